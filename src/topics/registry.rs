//! The course as a whole: finding a lesson in it, and opening one.

use std::rc::Rc;

use crate::course::state::SavedLesson;
use crate::course::{Catalogue, Lesson};
use crate::exercises::Exercise;
use crate::player::{Entry, OpenLesson};
use crate::workshop::Workshop;

/// The `ENTRY` of each topic's panel, in the order of the lines in `mod.rs`.
pub static COURSE: &[Entry] = include!(concat!(env!("OUT_DIR"), "/course.rs"));

pub fn catalogue() -> Catalogue {
    Catalogue(COURSE.iter().map(|entry| (entry.topic, entry.text)).collect())
}

/// The id of each lesson, followed by those of its exercises.
pub fn path() -> Vec<String> {
    let ids = |entry: &'static Entry| {
        [entry.slug().to_owned()].into_iter().chain(entry.exercises().map(Exercise::id))
    };
    COURSE.iter().flat_map(ids).collect()
}

/// Runs a lesson on its panel, from where `saved` left it.
pub fn open(lesson: Lesson, saved: &SavedLesson) -> Box<dyn OpenLesson> {
    if let Some(exercise) = lesson.exercise {
        return Box::new(Workshop::new(exercise, Rc::new(lesson), saved));
    }
    let entry = find(lesson.topic.vocabulary.panel).expect("a lesson's panel is in the course");
    (COURSE[entry].open)(Rc::new(lesson), saved)
}

/// A lesson's place in [`COURSE`].
pub fn find(slug: &str) -> Option<usize> {
    COURSE.iter().position(|entry| entry.slug() == slug)
}
