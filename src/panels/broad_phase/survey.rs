//! Tests and time against the count, measured one crowd in each frame.

use egui::Ui;

use super::snapshot::Snapshot;
use crate::topics::broad_phase::{BroadPhase, Method};
use crate::topics::{Role, Topic};
use crate::ui::chart::{Chart, Curve, Scale};

const COUNTS: [usize; 9] = [10, 30, 100, 300, 1000, 2500, 10_000, 30_000, 100_000];
const ROLES: [Role; 3] = [Role::B, Role::A, Role::Construction];

#[derive(Default)]
pub struct Survey {
    /// What it is of, but for the count and the method.
    of: BroadPhase,
    /// Count by count and method by method: the tests, and the milliseconds if it was run.
    results: Vec<(f64, Option<f64>)>,
}

impl Survey {
    pub fn advance(&mut self, ui: &Ui, setup: &BroadPhase) {
        let wanted = BroadPhase { count: 0, method: Method::All, ..setup.clone() };
        if self.of != wanted {
            *self = Self { of: wanted, results: Vec::new() };
        }
        let Some(&count) = COUNTS.get(self.results.len() / 3) else { return };
        let outcome = BroadPhase { count, ..self.of.clone() }.run(None);
        let take = |_| Snapshot::take(&outcome, Method::NAMED[self.results.len() % 3].0, 0.0, None);
        // The best of three, where that is quick, is spared the computer's other work.
        let snapshots: Vec<Snapshot> = (0..if count <= 1000 { 3 } else { 1 }).map(take).collect();
        let time = snapshots.iter().filter_map(|snapshot| Some(snapshot.found.as_ref()?.1)).min();
        self.results.push((snapshots[0].tests as f64, time.map(|time| time.as_secs_f64() * 1e3)));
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
