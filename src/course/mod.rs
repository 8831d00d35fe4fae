//! Lessons, scene files, links and saved state as data. No drawing.

mod catalogue;
mod document;
mod lesson;
pub mod link;
mod markdown;
mod prose;
mod read;
mod scene_file;
pub mod state;
mod summary;

pub use catalogue::Catalogue;
pub use document::{FileError, MAX_BYTES, text_of};
pub use lesson::{Blurb, Lesson, Preset, Step};
pub use prose::{Block, Content, Marker, Span, Style};
pub use read::{read_blurb, read_lesson};
pub use scene_file::{SharedScene, Staged, Visit};
pub use summary::summary;
