use super::Failure;
use crate::app::window;
use crate::panels::registry::{self, COURSE, Entry};

pub(super) fn run(slug: Option<&str>) -> Result<(), Failure> {
    let lesson = match slug {
        None => 0,
        Some(slug) => registry::find(slug).ok_or_else(|| {
            let known: Vec<&str> = COURSE.iter().map(Entry::slug).collect();
            Failure::Refused(format!(
                "there is no lesson `{slug}`. The lessons are: {}",
                known.join(", ")
            ))
        })?,
    };
    window::run(lesson).map_err(|error| Failure::Refused(error.to_string()))
}
