use glam::Vec2;

use crate::timing::Accumulator;

/// Where to draw something, between its last two ticks. It is smooth, and one tick late.
///
/// After a teleport, set `previous` to `current`, or it is drawn sweeping across.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::{glam::vec2, timing::{Accumulator, fixed_step, interpolate}};
/// let mut clock = Accumulator::new(Duration::from_millis(250))?;
/// fixed_step(&mut clock, &mut |_dt| {}, Duration::from_millis(375));
/// assert_eq!(interpolate(vec2(0.0, 0.0), vec2(10.0, 0.0), &clock), vec2(5.0, 0.0));
/// # Ok::<(), hitlab::timing::ZeroStepError>(())
/// ```
pub fn interpolate(previous: Vec2, current: Vec2, clock: &Accumulator) -> Vec2 {
    let blend = clock.owed.div_duration_f32(clock.step);
    let stride = current - previous;
    previous + stride * blend
}

/// Where to draw something if it has kept its velocity, in units a second, since its last tick.
///
/// It is on time, and wrong whenever the next tick changes that velocity.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::{glam::vec2, timing::{Accumulator, extrapolate, fixed_step}};
/// let mut clock = Accumulator::new(Duration::from_millis(250))?;
/// fixed_step(&mut clock, &mut |_dt| {}, Duration::from_millis(375));
/// assert_eq!(extrapolate(vec2(10.0, 0.0), vec2(40.0, 0.0), &clock), vec2(15.0, 0.0));
/// # Ok::<(), hitlab::timing::ZeroStepError>(())
/// ```
pub fn extrapolate(current: Vec2, velocity: Vec2, clock: &Accumulator) -> Vec2 {
    let seconds = clock.owed.as_secs_f32();
    let guess = velocity * seconds;
    current + guess
}
