use std::time::Duration;

use crate::timing::Accumulator;

/// Wrong on purpose: a press lasts for its frame, however many ticks that has.
pub fn step_reading_frames(
    clock: &mut Accumulator,
    waiting: &mut u32,
    tick: &mut impl FnMut(bool),
    elapsed: Duration,
) {
    let pressed = *waiting > 0;
    *waiting = 0; // bug: cleared each frame
    clock.owed += elapsed;
    while clock.owed >= clock.step {
        tick(pressed);
        clock.owed -= clock.step;
    }
}
