//! Runs a lesson on a panel: steps, undo, predictions and challenges.

mod cached;
mod entry;
mod history;
mod lesson_player;
mod open_lesson;
mod panel;
mod scene_editor;
pub mod step_scenes;
mod tasks;
pub mod toolbar;

pub use cached::Cached;
pub use entry::Entry;
pub use open_lesson::{Areas, OpenLesson, Viewing};
pub use panel::{DRAG_HINT, Panel};
pub use scene_editor::SceneEditor;
pub use tasks::TextPane;
