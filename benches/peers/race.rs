//! Timing for a comparison. The runners take turns, so that a busy moment slows them alike.

use std::hint::black_box;
use std::time::Instant;

use rand_pcg::rand_core::Rng as _;

const ROUNDS: usize = 41;

/// The median time of each, in nanoseconds. They return something, so that their work is kept.
pub fn race<const N: usize>(mut runners: [&mut dyn FnMut() -> usize; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for (runner, times) in runners.iter_mut().zip(&mut times) {
            let start = Instant::now();
            black_box(runner());
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e9)
}

pub fn report(work: &str, ours: f64, peer: &str, theirs: f64) {
    let text = |nanos: f64| match nanos {
        ..1e3 => format!("{nanos:.1} ns"),
        ..1e5 => format!("{:.2} µs", nanos / 1e3),
        _ => format!("{:.2} ms", nanos / 1e6),
    };
    println!("| {work} | {} | {peer} | {} | {:.1} |", text(ours), text(theirs), theirs / ours);
}

/// Numbers from 0 to 1 that are the same in every run.
pub fn fractions() -> impl FnMut() -> f32 {
    let mut generator = rand_pcg::Pcg32::new(1, 0);
    move || generator.next_u32() as f32 / u32::MAX as f32
}
