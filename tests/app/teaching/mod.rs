//! A teacher's week: their own lesson, its pages and worksheets, and marking what comes back.

mod lessons;
mod marking;
mod pages;
mod playing;
mod writing;

use std::path::{Path, PathBuf};

use hitlab::internal::{Lesson, SavedScene, SharedScene, catalogue, link};

pub use self::marking::{a_hand_in, marked_pile};

pub const LESSON: &str = include_str!("ball-and-bat.md");

fn read(text: &str) -> Lesson {
    catalogue().own(text).unwrap()
}

/// What Share gives on that step.
pub fn link_to(text: &str, step: &str) -> String {
    let lesson = read(text);
    let scene = SavedScene::untouched(&lesson, lesson.position_of(step).unwrap());
    link::to_scene("", &SharedScene::of(&lesson, scene).unwrap().text).unwrap()
}

fn file(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    std::fs::write(&path, text).unwrap();
    path
}
