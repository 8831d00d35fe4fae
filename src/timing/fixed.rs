use std::time::Duration;

use crate::timing::{Accumulator, World};

/// Moves the world in equal ticks, and carries what is left over to the next frame.
///
/// The world is the same after the same number of ticks, whatever the frame times were.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::{Accumulator, fixed_step};
/// let mut clock = Accumulator::new(Duration::from_millis(10))?;
/// let mut ticks = 0;
/// fixed_step(&mut clock, &mut |_dt| ticks += 1, Duration::from_millis(25));
/// assert_eq!((ticks, clock.owed()), (2, Duration::from_millis(5)));
/// # Ok::<(), hitlab::timing::ZeroStepError>(())
/// ```
pub fn fixed_step(clock: &mut Accumulator, world: &mut impl World, elapsed: Duration) {
    clock.owed += elapsed;
    while clock.owed >= clock.step {
        world.update(clock.step);
        clock.owed -= clock.step;
    }
}

/// Like [`fixed_step`], but counts at most `max_frame` of a frame. Returns the time dropped.
///
/// After a long pause the game resumes instead of racing to catch up. 250 ms is usual.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::{Accumulator, clamped_step};
/// let ms = Duration::from_millis;
/// let mut clock = Accumulator::new(ms(10))?;
/// let mut ticks = 0;
/// let dropped = clamped_step(&mut clock, &mut |_dt| ticks += 1, ms(5000), ms(250));
/// assert_eq!((ticks, dropped), (25, ms(4750)));
/// # Ok::<(), hitlab::timing::ZeroStepError>(())
/// ```
pub fn clamped_step(
    clock: &mut Accumulator,
    world: &mut impl World,
    elapsed: Duration,
    max_frame: Duration,
) -> Duration {
    let counted = elapsed.min(max_frame);
    fixed_step(clock, world, counted);
    elapsed - counted
}

/// Like [`fixed_step`], but runs at most `max_ticks` in a frame. Returns the time dropped.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::{Accumulator, capped_step};
/// let ms = Duration::from_millis;
/// let mut clock = Accumulator::new(ms(10))?;
/// let mut ticks = 0;
/// let dropped = capped_step(&mut clock, &mut |_dt| ticks += 1, ms(1003), 5);
/// assert_eq!((ticks, dropped + clock.owed()), (5, ms(953)));
/// # Ok::<(), hitlab::timing::ZeroStepError>(())
/// ```
pub fn capped_step(
    clock: &mut Accumulator,
    world: &mut impl World,
    elapsed: Duration,
    max_ticks: u32,
) -> Duration {
    // Under one tick is carried in, so no extra tick can fit.
    let max_frame = clock.step.saturating_mul(max_ticks);
    clamped_step(clock, world, elapsed, max_frame)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timing::ZeroStepError;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_frame_runs_no_tick_one_tick_or_many() {
        let mut clock = Accumulator::new(ms(10)).unwrap();
        let ticks = [4, 4, 4, 25].map(|frame| {
            let mut ticks = 0;
            fixed_step(&mut clock, &mut |_| ticks += 1, ms(frame));
            ticks
        });
        assert_eq!((ticks, clock.owed()), ([0, 0, 1, 2], ms(7)));
    }

    #[test]
    fn exactly_one_step_runs_one_tick() {
        let mut clock = Accumulator::new(ms(10)).unwrap();
        let mut steps = Vec::new();
        fixed_step(&mut clock, &mut |dt| steps.push(dt), ms(10));
        assert_eq!((steps, clock.owed()), (vec![ms(10)], Duration::ZERO));
    }

    #[test]
    fn a_step_of_zero_is_refused() {
        assert_eq!(Accumulator::new(Duration::ZERO), Err(ZeroStepError));
    }
}
