//! What `open` and `figure` take: a place in the course, a file or a link.

use std::path::Path;

use super::{Failure, validate};
use crate::course::link::{self, Target};
use crate::course::{Contents, Visit};
use crate::host::ChosenFile;
use crate::topics::registry::{self, catalogue};

/// Also returns the file to watch, if the target is a lesson file.
pub(super) fn resolve(target: &str) -> Result<(Target, Option<ChosenFile>), Failure> {
    let path = Path::new(target);
    let is_link = target.contains('#') || target.contains("://");
    let is_file = path.is_file() || (!is_link && (path.extension().is_some() || path.exists()));
    if is_file && registry::find(target).is_none() {
        let (visit, lesson_file) = match validate::read(path)? {
            Contents::Lesson(lesson) => {
                (Visit { lesson: *lesson, saved: None }, Some(ChosenFile(path.to_owned())))
            }
            Contents::Scene(file) => (file.into_visit(), None),
            Contents::Progress(_) => {
                let advice = "holds progress; import it in the app, under More, Your progress";
                return Err(Failure::Refused(format!("{target} {advice}")));
            }
        };
        return Ok((Target::Visit(visit.into()), lesson_file));
    }
    let refusal = |cause| Failure::Refused(format!("the link was not opened: {cause}"));
    Ok((link::read(target, &catalogue()).map_err(refusal)?, None))
}
