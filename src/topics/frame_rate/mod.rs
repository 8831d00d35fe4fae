//! One dot should move a pixel every 20 ms, on three computers.

pub mod panel;

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::bugs::{catch_up_rereading, catch_up_same_now};
use crate::rules::move_each_frame;
use crate::scene::limits::check_lag;
use crate::scene::{Bug, Facts, Role, Topic, Vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis, millis};
use crate::sim::lane::Lane;
use crate::timing::{Deadline, catch_up, deadline_passed, steady_deadline_passed};
use crate::trace::{Trace, shown};

pub const SPAN: Duration = Duration::from_secs(10);
pub const PERIOD: Duration = Duration::from_millis(20);
/// Each one's name, and what a frame takes on it in milliseconds.
pub const COMPUTERS: [(&str, f64); 3] = [("fast", 1.0), ("middling", 16.0), ("slow", 100.0)];

const SAME_NOW: Bug = Bug { name: "same-now" };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrameRate {
    pub pacing: Pacing,
    /// Each computer has its own frame time. Every move costs one tick.
    #[serde(default)]
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pacing {
    EachFrame,
    Deadline,
    CatchUp,
    Steady,
    /// Steady, but the logic counts its own runs instead of being told the time.
    Counting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub x: u32,
    deadline: Deadline,
    done: Duration,
    /// A millisecond for each run of the logic.
    lived: Duration,
}

pub struct Outcome {
    bug: Option<&'static Bug>,
    pub lanes: [Lane<Dot>; 3],
}

/// Where the dot should be.
pub fn target(now: Duration) -> f64 {
    now.min(SPAN).div_duration_f64(PERIOD)
}

impl FrameRate {
    /// Returns the number of moves.
    fn frame(&self, dot: &mut Dot, time: FrameTime, bug: Option<&Bug>, is_traced: bool) -> u32 {
        let (now, moves) = (time.end().min(SPAN), Cell::new(0));
        let mut logic = |time| {
            dot.lived += Duration::from_millis(1);
            let time = if self.pacing == Pacing::Counting { dot.lived } else { time };
            let is_due = match self.pacing {
                Pacing::Steady | Pacing::Counting => {
                    shown!(is_traced, steady_deadline_passed(&mut dot.deadline, time))
                }
                _ => shown!(is_traced, deadline_passed(&mut dot.deadline, time)),
            };
            moves.set(moves.get() + u32::from(is_due));
        };
        let read_clock = || now + millis(self.lag.tick_cost_ms) * moves.get();
        match (self.pacing, bug) {
            (Pacing::EachFrame, _) => {
                shown!(is_traced, move_each_frame(&mut dot.x));
                return 1;
            }
            (Pacing::Deadline, _) => logic(now),
            (_, None) => shown!(is_traced, catch_up(&mut dot.done, now, &mut logic)),
            (_, Some(&SAME_NOW)) => {
                shown!(is_traced, catch_up_same_now(&mut dot.done, now, &mut logic))
            }
            (_, Some(_)) => {
                shown!(is_traced, catch_up_rereading(&mut dot.done, &read_clock, &mut logic))
            }
        }
        dot.x += moves.get();
        moves.get()
    }

    fn lanes(&self, bug: Option<&Bug>) -> [Lane<Dot>; 3] {
        let start = Dot {
            x: 0,
            deadline: Deadline::new(PERIOD),
            done: Duration::ZERO,
            lived: Duration::ZERO,
        };
        COMPUTERS.map(|(_, frame_ms)| {
            let lag = Lag { frame_ms, ..self.lag.clone() };
            Lane::run(&lag, SPAN, start, |dot, time| self.frame(dot, time, bug, false))
        })
    }

    pub fn trace(&self, outcome: &Outcome, computer: usize, now: Duration) -> Trace {
        outcome.lanes[computer].trace_at(now, |dot, time| self.frame(dot, time, outcome.bug, true))
    }
}

impl Topic for FrameRate {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "frame-rate",
        parts: &[
            ("fast", Role::A),
            ("middling", Role::Construction),
            ("slow", Role::B),
            ("target", Role::Plain),
        ],
        layers: &["lag", "cost"],
        listings: &[("slow", "Slow"), ("middling", "Middling"), ("fast", "Fast")],
        bugs: &[SAME_NOW, Bug { name: "reread" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let bug = Self::VOCABULARY.bugs.iter().find(|known| Some(*known) == bug);
        Outcome { bug, lanes: self.lanes(bug) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let ends = |lanes: &[Lane<Dot>; 3]| lanes.each_ref().map(|lane| lane.last().state.x);
        let [fast, middling, slow] = ends(&outcome.lanes);
        Facts::default()
            .given("period_ms", Role::Plain, in_millis(PERIOD))
            .given("seconds", Role::Plain, SPAN.as_secs_f64())
            .given("target", Role::Plain, target(SPAN))
            .given("cost_ms", Role::Plain, self.lag.tick_cost_ms)
            .found("fast", Role::A, fast)
            .found("middling", Role::Construction, middling)
            .found("slow", Role::B, slow)
            .found(
                "wrong",
                Role::Plain,
                outcome.bug.is_some() && ends(&self.lanes(None)) != [fast, middling, slow],
            )
    }
}
