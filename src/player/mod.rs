//! Runs a lesson on a panel: steps, undo, predictions and challenges.

mod cached;
mod entry;
mod help;
mod history;
mod lesson_player;
mod open_lesson;
mod open_question;
mod opened;
mod opener;
mod panel;
mod practice;
mod recorded_play;
mod scene_editor;
mod presets;
mod step_controls;
pub mod step_scenes;
mod tasks;
pub mod undo;
mod words_player;

pub use cached::Cached;
pub use entry::Entry;
pub use help::HelpButtons;
pub use open_lesson::{Areas, Needs, OpenLesson, Request, Viewing};
pub use opened::Opened;
pub use panel::{CopyChoice, Panel};
pub use recorded_play::RecordedPlay;
pub use scene_editor::SceneEditor;
pub use step_controls::{ControlsPlace, StepControls};
pub use tasks::TextPane;
pub use words_player::WordsPlayer;
