//! The course as a whole: finding a lesson in it, and opening one.

use std::rc::Rc;

use crate::course::state::SavedLesson;
use crate::course::{Catalogue, Lesson, SavedScene};
use crate::exercises::Exercise;
use crate::player::{Entry, OpenLesson, Opened, WordsPlayer};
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

/// Runs a lesson on its panels, from where `saved` left it.
pub fn open(lesson: impl Into<Rc<Lesson>>, saved: &SavedLesson) -> Opened {
    Opened::new(lesson.into(), saved, player)
}

/// Runs a lesson from this step, as a new learner would find it.
pub fn open_at(lesson: &Rc<Lesson>, step: usize) -> Opened {
    let step = Some(lesson.steps[step].id.clone());
    open(lesson.clone(), &SavedLesson { step, ..SavedLesson::default() })
}

fn player(lesson: Rc<Lesson>, index: usize, saved: &[SavedScene]) -> Box<dyn OpenLesson> {
    let step = &lesson.steps[index];
    match (step.exercise.clone(), find(step.topic.slug())) {
        (Some(exercise), _) => Box::new(Workshop::new(exercise, lesson, index, saved)),
        (None, Some(entry)) => (COURSE[entry].open)(lesson, index, saved),
        (None, None) => Box::new(WordsPlayer::new(lesson, index)),
    }
}

/// A lesson's place in [`COURSE`].
pub fn find(slug: &str) -> Option<usize> {
    COURSE.iter().position(|entry| entry.slug() == slug)
}
