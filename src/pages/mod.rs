//! Lessons and worksheets as web pages, from the templates in `templates/`, and figures as files.

pub mod book;
mod figure;
mod html;
mod listing;
mod step;
pub mod studio;
mod words;
pub mod worksheet;

pub use step::Audience;
