//! The crowd at one moment, with what a method found in it and how long that took.

use std::time::Duration;

use web_time::Instant;

use crate::shapes::Circle;
use crate::topics::broad_phase::{MAX_TESTS, Method, Outcome};
use crate::trace::Trace;

pub struct Snapshot {
    pub circles: Vec<Circle>,
    pub tests: u64,
    /// Absent if the method is too slow for this crowd.
    pub found: Option<(Vec<[usize; 2]>, Duration)>,
    pub trace: Trace,
}

impl Snapshot {
    /// Counting a large crowd's tests takes as long as doing them, so an earlier count may stand in.
    pub fn take(outcome: &Outcome, method: Method, seconds: f32, known_tests: Option<u64>) -> Self {
        let circles = outcome.crowd.at(seconds);
        let tests = known_tests.unwrap_or_else(|| outcome.tests(method, &circles));
        let found = (tests <= MAX_TESTS).then(|| timed(outcome, method, &circles));
        Self { tests, found, trace: outcome.trace(method, &circles), circles }
    }
}

/// A browser's clock is too coarse for one quick run, so quick ones are repeated.
fn timed(outcome: &Outcome, method: Method, circles: &[Circle]) -> (Vec<[usize; 2]>, Duration) {
    const LONG_ENOUGH: Duration = Duration::from_micros(500);
    const MAX_RUNS: u32 = 2000;
    let start = Instant::now();
    let mut runs = 0;
    loop {
        let pairs = outcome.pairs(method, std::hint::black_box(circles));
        runs += 1;
        if start.elapsed() >= LONG_ENOUGH || runs == MAX_RUNS {
            return (pairs, start.elapsed() / runs);
        }
    }
}
