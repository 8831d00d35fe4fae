//! The learner's own art coming in, and colliders going out. No drawing.

mod cutout;
pub mod export;
mod import;
pub mod png;

pub use cutout::{Cutout, Remark, Rgb};
pub use import::{Import, MAX_WORKING_SIDE};
