//! Tests and time against the count, measured one crowd in each frame.

use egui::Ui;

use super::snapshot::Snapshot;
use crate::scene::{Role, Topic};
use crate::topics::broad_phase::{BroadPhase, Method};
use crate::ui::chart::{Chart, Curve, Scale};

const COUNTS: [usize; 9] = [10, 30, 100, 300, 1000, 2500, 10_000, 30_000, 100_000];
/// The best time of several rounds is spared the computer's other work.
const ROUNDS: usize = 3;
const ROLES: [Role; 3] = [Role::B, Role::A, Role::Construction];

#[derive(Default)]
pub struct Measurements {
    /// What it is of, but for the count and the method.
    of: BroadPhase,
    /// Count by count and method by method: the tests, and the milliseconds if it was run.
    results: Vec<(f64, Option<f64>)>,
    /// How many measurements have been made, over all rounds.
    taken: usize,
}

impl Measurements {
    pub fn advance(&mut self, ui: &Ui, setup: &BroadPhase) {
        let wanted = BroadPhase { count: 0, method: Method::All, ..setup.clone() };
        if self.of != wanted {
            *self = Self { of: wanted, ..Self::default() };
        }
        let in_a_round = COUNTS.len() * 3;
        if self.taken == ROUNDS * in_a_round {
            return;
        }
        let index = self.taken % in_a_round;
        let outcome = BroadPhase { count: COUNTS[index / 3], ..self.of.clone() }.run(None);
        let known_tests = self.results.get(index).map(|(tests, _)| *tests as u64);
        let snapshot = Snapshot::take(&outcome, Method::NAMED[index % 3].0, 0.0, known_tests);
        let time = snapshot.found.map(|(_, time)| time.as_secs_f64() * 1e3);
        match self.results.get_mut(index) {
            Some((_, best)) => *best = best.zip(time).map(|(best, time)| best.min(time)),
            None => self.results.push((snapshot.tests as f64, time)),
        }
        self.taken += 1;
        ui.request_repaint();
    }

    pub fn charts(&self, count: usize, is_hidden: bool) -> [Chart<'static>; 2] {
        const X: Scale = &[(10.0, "10"), (1e3, "1,000"), (1e5, "100,000")];
        const TESTS: Scale = &[(1.0, "1"), (1e3, "1,000"), (1e6, "million"), (1e10, "10 billion")];
        const TIMES: Scale =
            &[(1e-4, "0.0001"), (0.01, "0.01"), (1.0, "1"), (16.0, "16"), (300.0, "")];
        let chart = |title, y, value: fn(&(f64, Option<f64>)) -> Option<f64>| {
            let curve = |(method, name): (Method, &'static str)| {
                let own = self.results.iter().skip(method as usize).step_by(3).zip(COUNTS);
                let points = own.filter_map(|(result, count)| {
                    Some([count as f64, value(result).filter(|&y| y > 0.0)?])
                });
                Curve {
                    name,
                    role: ROLES[method as usize],
                    points: points.filter(|_| !is_hidden).collect(),
                }
            };
            let curves = Method::NAMED.map(curve).into();
            Chart {
                title,
                x: X,
                y,
                curves,
                shaded: Vec::new(),
                notes: Vec::new(),
                cursor: Some(count as f64),
            }
        };
        [
            chart("Tests, by count", TESTS, |result| Some(result.0)),
            chart("Time here (ms), by count", TIMES, |result| result.1),
        ]
    }
}
