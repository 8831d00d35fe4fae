//! Game loops: how much the world moves when a frame has taken `elapsed`.
//!
//! Call one of these functions once a frame, then draw. None reads a clock, so a test can
//! feed in any frame times.

mod accumulator;
mod ease;
mod fixed;
mod variable;
mod world;

pub use accumulator::{Accumulator, ZeroStepError};
pub use ease::ease;
pub use fixed::{clamped_step, fixed_step};
pub use variable::variable_step;
pub use world::World;
