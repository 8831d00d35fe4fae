use std::io::Write;
use std::path::Path;
use std::rc::Rc;

use super::{Failure, validate};
use crate::course::{Lesson, weeks};
use crate::pages::worksheet::{Order, worksheet};
use crate::topics::registry::{self, catalogue};

pub(super) fn run(names: &[String], order: Order, output: &mut impl Write) -> Result<(), Failure> {
    let mut lessons = Vec::new();
    for (index, name) in names.iter().enumerate() {
        if !names[..index].contains(name) {
            lessons.push(Rc::new(lesson(name)?));
        }
    }
    let page = worksheet(&lessons, order).map_err(Failure::Refused)?;
    Ok(writeln!(output, "{page}")?)
}

/// `name` is a slug, a week or a file.
fn lesson(name: &str) -> Result<Lesson, Failure> {
    let path = Path::new(name);
    let slug = name.to_lowercase();
    match weeks::find(&slug) {
        Some(text) => catalogue().own(text).map_err(|error| Failure::Refused(error.to_string())),
        None if registry::find(&slug).is_none()
            && (path.extension().is_some() || path.is_file()) =>
        {
            validate::read_lesson(path)
        }
        None => catalogue().built_in(&slug).map_err(Failure::Refused),
    }
}
