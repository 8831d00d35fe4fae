//! Lessons as data: the files, and what they are read into. No drawing.

mod lesson;
mod markdown;
mod prose;
mod read;

pub use lesson::{Blurb, Lesson, LessonError, Preset, Step};
pub use prose::{Block, Content, Span, Style};
pub use read::{read_blurb, read_lesson};
