use std::time::Duration;

use hitlab::glam::vec2;
use hitlab::timing::*;
use proptest::collection::vec;
use proptest::prelude::*;

fn frames() -> impl Strategy<Value = Vec<Duration>> {
    vec(prop_oneof![0..40_000_000_u64, 0..900_000_000_u64].prop_map(Duration::from_nanos), 1..60)
}

fn step() -> impl Strategy<Value = Duration> {
    (1_000_000..100_000_000_u64).prop_map(Duration::from_nanos)
}

/// A pendulum, whose rounding errors would show any difference in `dt`.
#[derive(Default)]
struct Pendulum {
    angle: f32,
    speed: f32,
    history: Vec<u32>,
}

impl World for Pendulum {
    fn update(&mut self, dt: Duration) {
        self.speed += 30.0 * self.angle.cos() * dt.as_secs_f32();
        self.angle += self.speed * dt.as_secs_f32();
        self.history.push(self.angle.to_bits());
    }
}

proptest! {
    #![proptest_config(crate::seeded(250))]

    #[test]
    fn no_time_is_lost_or_invented(step in step(), frames in frames()) {
        let mut clock = Accumulator::new(step).unwrap();
        let mut passed = Duration::ZERO;
        let mut lived = Duration::ZERO;
        for frame in frames {
            fixed_step(&mut clock, &mut |dt| lived += dt, frame);
            passed += frame;
            prop_assert_eq!(lived + clock.owed(), passed);
            prop_assert_eq!(clock.owed().as_nanos(), passed.as_nanos() % step.as_nanos());
        }
    }

    #[test]
    fn a_clamp_accounts_for_all_that_it_drops(step in step(), frames in frames()) {
        let mut clock = Accumulator::new(step).unwrap();
        let max_frame = Duration::from_millis(250);
        let mut lived = Duration::ZERO;
        let mut dropped = Duration::ZERO;
        for &frame in &frames {
            let lost = clamped_step(&mut clock, &mut |dt| lived += dt, frame, max_frame);
            prop_assert_eq!(lost, frame.saturating_sub(max_frame));
            dropped += lost;
        }
        prop_assert_eq!(lived + clock.owed() + dropped, frames.iter().sum::<Duration>());
    }

    #[test]
    fn any_lag_gives_the_same_state_at_the_same_tick(step in step(), lag in frames()) {
        let mut clock = Accumulator::new(step).unwrap();
        let mut lagging = Pendulum::default();
        lag.iter().for_each(|&frame| fixed_step(&mut clock, &mut lagging, frame));
        let mut steady = Pendulum::default();
        let ticks = lag.iter().sum::<Duration>().as_nanos() / step.as_nanos();
        (0..ticks).for_each(|_| steady.update(step));
        prop_assert_eq!(lagging.history, steady.history);
    }

    #[test]
    fn a_cap_is_never_passed_and_accounts_for_all_that_it_drops(step in step(), frames in frames(), cap in 0..8_u32) {
        let mut clock = Accumulator::new(step).unwrap();
        let mut accounted = Duration::ZERO;
        for &frame in &frames {
            let mut ticks = 0;
            accounted += capped_step(&mut clock, &mut |_| ticks += 1, frame, cap);
            accounted += step * ticks;
            prop_assert!(ticks <= cap && clock.owed() < step);
        }
        prop_assert_eq!(accounted + clock.owed(), frames.iter().sum::<Duration>());
    }

    #[test]
    fn every_press_reaches_exactly_one_tick(step in step(), frames in frames(), presses in vec(0..3_u32, 60)) {
        let mut clock = Accumulator::new(step).unwrap();
        let mut waiting = 0;
        let mut taken = 0;
        for (&frame, new) in frames.iter().zip(&presses) {
            waiting += new;
            step_with_presses(&mut clock, &mut waiting, &mut |pressed| taken += u32::from(pressed), frame);
        }
        step_with_presses(&mut clock, &mut waiting, &mut |pressed| taken += u32::from(pressed), step * 200);
        prop_assert_eq!(taken, presses[..frames.len()].iter().sum::<u32>());
    }

    #[test]
    fn catching_up_visits_every_millisecond_once(frames in frames()) {
        let mut now = Duration::ZERO;
        let mut done = Duration::ZERO;
        let mut seen = Vec::new();
        for frame in frames {
            now += frame;
            catch_up(&mut done, now, &mut |time| seen.push(time.as_millis()));
        }
        prop_assert!(seen.into_iter().eq(1..=now.as_millis()));
    }

    #[test]
    fn elapsed_time_survives_the_wrap(before: u32, gap: u32) {
        prop_assert_eq!(elapsed_ms(before, ((u64::from(before) + u64::from(gap)) % (1 << 32)) as u32), gap);
    }

    #[test]
    fn easing_does_not_depend_on_how_time_is_cut_up(frames in frames(), rate in 0.0..1.0_f32) {
        let eased = frames.iter().fold(100.0, |gap, &frame| ease(gap, rate, frame));
        let exact = 100.0 * (-f64::from(rate) * frames.iter().sum::<Duration>().as_secs_f64()).exp();
        prop_assert!((f64::from(eased) - exact).abs() < 0.001);
    }
}

#[test]
fn a_variable_step_depends_on_the_lag() {
    let angle_after = |frames: &[u64]| {
        let mut pendulum = Pendulum::default();
        frames.iter().for_each(|&ms| variable_step(&mut pendulum, Duration::from_millis(ms)));
        pendulum.angle
    };
    assert!((angle_after(&[50; 4]) - angle_after(&[10, 190])).abs() > 0.1);
}

#[test]
fn a_deadline_drifts_unless_it_counts_on_from_the_last_one() {
    let moves = |passed: fn(&mut Deadline, Duration) -> bool, frame_ms: usize| {
        let mut deadline = Deadline::new(Duration::from_millis(20));
        let readings = (frame_ms as u64..=10_000).step_by(frame_ms);
        readings.filter(|&now| passed(&mut deadline, Duration::from_millis(now))).count()
    };
    assert_eq!([1, 16, 100].map(|frame_ms| moves(deadline_passed, frame_ms)), [477, 313, 100]);
    assert_eq!(
        [1, 16, 100].map(|frame_ms| moves(steady_deadline_passed, frame_ms)),
        [500, 500, 100]
    );
}

#[test]
fn drawing_between_ticks_goes_by_the_time_that_is_owed() {
    let mut clock = Accumulator::new(Duration::from_millis(500)).unwrap();
    fixed_step(&mut clock, &mut |_| {}, Duration::from_millis(625));
    assert_eq!(interpolate(vec2(8.0, 4.0), vec2(16.0, -4.0), &clock), vec2(10.0, 2.0));
    assert_eq!(extrapolate(vec2(16.0, -4.0), vec2(16.0, -8.0), &clock), vec2(18.0, -5.0));
    assert!((ease(100.0, 0.5, Duration::from_secs(2)) - 36.788).abs() < 0.001);
}
