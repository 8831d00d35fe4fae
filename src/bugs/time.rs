use std::time::Duration;

use glam::Vec2;

use crate::rules::Mover;
use crate::timing::{Accumulator, World, catch_up};

/// Wrong on purpose: multiplying by `dt` does not make easing independent of the frame rate.
pub fn ease_by_rate(gap: f32, rate: f32, dt: Duration) -> f32 {
    let seconds = dt.as_secs_f32();
    let kept = 1.0 - rate * seconds; // bug: not a steady speed
    gap * kept
}

/// Wrong on purpose: every run of the logic is told the same time.
pub fn catch_up_same_now(done: &mut Duration, now: Duration, logic: &mut impl FnMut(Duration)) {
    let tick = Duration::from_millis(1);
    while *done + tick <= now {
        *done += tick;
        logic(now); // bug: not *done
    }
}

/// Wrong on purpose: the time that the logic took is marked as done, and never simulated.
pub fn catch_up_rereading(
    done: &mut Duration,
    read_clock: &impl Fn() -> Duration,
    logic: &mut impl FnMut(Duration),
) {
    let now = read_clock();
    catch_up(done, now, logic);
    *done = read_clock(); // bug: later than `now`
}

/// Wrong on purpose: limits the ticks but keeps the debt, so the game races to repay it.
pub fn cap_keeping_debt(
    clock: &mut Accumulator,
    world: &mut impl World,
    elapsed: Duration,
    max_ticks: u32,
) {
    clock.owed += elapsed; // bug: none of it is ever dropped
    let mut ticks = 0;
    while clock.owed >= clock.step && ticks < max_ticks {
        world.update(clock.step);
        clock.owed -= clock.step;
        ticks += 1;
    }
}

/// Wrong on purpose: leaves `previous` on the far side of the jump.
pub fn teleport_carelessly(mover: &mut Mover, distance: Vec2) {
    mover.current += distance; // bug: previous stays behind
}

/// Wrong on purpose: the deadline wraps to a small number before the clock does.
pub fn cooled_by_deadline(fired_at: u32, now: u32, wait: u32) -> bool {
    let deadline = fired_at.wrapping_add(wait); // bug: may wrap
    now >= deadline
}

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
