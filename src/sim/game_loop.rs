//! The choice between the two loops that lessons race against each other.

use std::time::Duration;

use crate::timing::{Accumulator, fixed_step, variable_step};

/// Runs one frame of a variable or a fixed loop, and returns how often that called `update`.
pub fn run_frame(
    is_variable: bool,
    clock: &mut Accumulator,
    elapsed: Duration,
    mut update: impl FnMut(Duration),
) -> u32 {
    let mut ticks = 0;
    let mut world = |dt| {
        ticks += 1;
        update(dt);
    };
    match is_variable {
        true => variable_step(&mut world, elapsed),
        false => fixed_step(clock, &mut world, elapsed),
    }
    ticks
}
