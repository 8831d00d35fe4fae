use std::time::Duration;

use hitlab::internal::{Experiment, FixedStep, FrameTime, Lag, STALL, Topic, millis};

fn frames(lag: &Lag, ticks: u32) -> Vec<FrameTime> {
    let mut clock = lag.frames();
    (0..400).map(|_| clock.next(ticks)).collect()
}

#[test]
fn a_seed_gives_the_same_frames_every_time() {
    let lag = Lag { jitter_ms: 12.0, spike_ms: 100.0, ..Lag::default() };
    assert_eq!(frames(&lag, 1), frames(&lag, 1));
    assert_ne!(frames(&lag, 1), frames(&Lag { seed: 2, ..lag.clone() }, 1));
}

#[test]
fn jitter_stays_in_its_range_and_never_stops_the_clock() {
    let lengths: Vec<Duration> = frames(&Lag { jitter_ms: 40.0, ..Lag::default() }, 0)
        .iter()
        .map(|frame| frame.length)
        .collect();
    assert_eq!(lengths.iter().min(), Some(&millis(1.0)));
    assert!((millis(50.0)..=millis(56.0)).contains(lengths.iter().max().unwrap()));
}

#[test]
fn lanes_that_pay_for_different_ticks_meet_the_same_spikes() {
    let lag = Lag { spike_ms: 100.0, tick_cost_ms: 3.0, ..Lag::default() };
    let spikes = |ticks: u32| {
        let hitches = frames(&lag, ticks).into_iter().filter(|frame| frame.is_hitch).take(10);
        hitches.map(|frame| frame.length - millis(16.0) - millis(3.0) * ticks).collect::<Vec<_>>()
    };
    assert_eq!(spikes(0).len(), 10);
    assert_eq!(spikes(0), spikes(4));
}

#[test]
fn a_stall_during_a_stall_is_served_too() {
    let lag = Lag { stalls_ms: vec![20.0, 100.0], ..Lag::default() };
    assert_eq!(frames(&lag, 0)[399].end(), millis(16.0) * 400 + 2 * STALL);
}

#[test]
fn the_harshest_settings_give_finite_numbers() {
    for experiment in [Experiment::Coast, Experiment::Jump, Experiment::Spring, Experiment::Ease] {
        for (step_ms, frame_ms) in [(1.0, 1.0), (1.0, 500.0), (500.0, 1.0), (110.0, 110.0)] {
            let lag = Lag {
                frame_ms,
                spike_ms: 500.0,
                tick_cost_ms: 30.0,
                stalls_ms: vec![0.0; 16],
                ..Lag::default()
            };
            let setup = FixedStep { experiment, step_ms, lag };
            setup.check().unwrap();
            let outcome = setup.run(None);
            assert!(
                outcome
                    .runs
                    .iter()
                    .flat_map(|run| &run.lane.log)
                    .all(|tick| tick.position.is_finite()),
                "{setup:?}"
            );
        }
    }
}
