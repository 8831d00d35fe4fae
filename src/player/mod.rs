//! Runs a lesson on a panel: steps, undo, predictions and challenges.

mod bench;
mod history;
mod lab;
mod memo;
mod panel;
pub mod panel_lab;
pub mod stages;
mod tasks;
pub mod toolbar;

pub use bench::Bench;
pub use lab::{Areas, Lab, Viewing};
pub use memo::Memo;
pub use panel::Panel;
pub use tasks::Page;
