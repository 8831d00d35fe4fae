//! One dot should move a pixel every 20 ms, on three computers.
//!
//! # In a lesson file
//!
//! **Scene:** `pacing`: `"each-frame"`, `"delta-time"`, `"deadline"`, `"catch-up"`, `"steady"` or `"counting"`;
//! `lag`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scene::limits::check_lag;
use crate::scene::{Facts, Part, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis, millis};
use crate::sim::lane::Lane;
use crate::timing::Deadline;
use crate::trace::include_twins;

include_twins!("frame-rate");

vocabulary! {
    slug = "frame-rate";
    parts {
        FAST = ("fast", A),
        MIDDLING = ("middling", Construction),
        SLOW = ("slow", B),
        TARGET = ("target", Plain),
    }
    layers {
        LAG = ("lag", "Choice of lag"),
        COST = ("cost", "Slider for a move's cost"),
    }
    listings {
        Slow = ("slow", "Slow"),
        Middling = ("middling", "Average"),
        Fast = ("fast", "Fast"),
    }
    bugs {
        SameNow = ("same-now", "Each move gets the same time"),
        Reread = ("reread", "The clock is read twice"),
    }
}

pub const SPAN: Duration = Duration::from_secs(10);
pub const PERIOD: Duration = Duration::from_millis(20);
/// In pixels a second.
const SPEED: f32 = 1000.0 / PERIOD.as_millis() as f32;

pub struct Computer {
    pub part: Part,
    pub title: &'static str,
    pub frame_ms: f64,
}

pub const COMPUTERS: [Computer; 3] = [
    Computer { part: part::FAST, title: "Fast computer", frame_ms: 1.0 },
    Computer { part: part::MIDDLING, title: "Average one", frame_ms: 16.0 },
    Computer { part: part::SLOW, title: "Slow one", frame_ms: 100.0 },
];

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
    DeltaTime,
    Deadline,
    CatchUp,
    Steady,
    /// Steady, but the logic counts its own runs instead of being told the time.
    Counting,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub x: u32,
    /// With its fraction, where it moves by delta time.
    exact_x: f32,
    deadline: Deadline,
    done: Duration,
    /// A millisecond for each run of the logic.
    lived: Duration,
}

pub struct Outcome {
    /// One for each of [`COMPUTERS`].
    pub lanes: [Lane<Dot>; 3],
    /// Whether a bug has changed where any dot ends up.
    is_wrong: bool,
}

/// Where the dot should be.
pub fn target(now: Duration) -> f64 {
    now.min(SPAN).div_duration_f64(PERIOD)
}

impl FrameRate {
    /// Returns the number of moves.
    fn frame(&self, dot: &mut Dot, time: FrameTime, bug: Option<Bug>) -> u32 {
        let now = time.end().min(SPAN);
        let moves = Cell::new(0);
        let mut logic = |time| {
            dot.lived += Duration::from_millis(1);
            let time = if self.pacing == Pacing::Counting { dot.lived } else { time };
            let is_due = match self.pacing {
                Pacing::Steady | Pacing::Counting => {
                    twins::steady_deadline_passed(&mut dot.deadline, time)
                }
                _ => twins::deadline_passed(&mut dot.deadline, time),
            };
            moves.set(moves.get() + u32::from(is_due));
        };
        let read_clock = || now + millis(self.lag.tick_cost_ms) * moves.get();
        match self.pacing {
            Pacing::EachFrame => {
                twins::move_each_frame(&mut dot.x);
                return 1;
            }
            Pacing::DeltaTime => {
                let dt = (now - std::mem::replace(&mut dot.done, now)).as_secs_f32();
                dot.exact_x = twins::move_by_time(dot.exact_x, SPEED, dt);
                dot.x = dot.exact_x.round() as u32;
                return 1;
            }
            Pacing::Deadline => logic(now),
            Pacing::CatchUp | Pacing::Steady | Pacing::Counting => match bug {
                None => twins::catch_up(&mut dot.done, now, &mut logic),
                Some(Bug::SameNow) => twins::catch_up_same_now(&mut dot.done, now, &mut logic),
                Some(Bug::Reread) => {
                    twins::catch_up_rereading(&mut dot.done, &read_clock, &mut logic)
                }
            },
        }
        dot.x += moves.get();
        moves.get()
    }

    fn lanes(&self, bug: Option<Bug>) -> [Lane<Dot>; 3] {
        let start = Dot {
            x: 0,
            exact_x: 0.0,
            deadline: Deadline::new(PERIOD),
            done: Duration::ZERO,
            lived: Duration::ZERO,
        };
        COMPUTERS.map(|Computer { frame_ms, .. }| {
            let lag = Lag { frame_ms, ..self.lag.clone() };
            let setup = self.clone();
            Lane::run(&lag, SPAN, start, move |dot, time| setup.frame(dot, time, bug))
        })
    }
}

/// Where the dot ends up on each computer.
fn ends(lanes: &[Lane<Dot>; 3]) -> [u32; 3] {
    lanes.each_ref().map(|lane| lane.last().state.x)
}

impl Topic for FrameRate {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let lanes = self.lanes(bug);
        let is_wrong = bug.is_some() && ends(&lanes) != ends(&self.lanes(None));
        Outcome { lanes, is_wrong }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [fast, middling, slow] = ends(&outcome.lanes);
        Facts::default()
            .given("period_ms", Role::Plain, in_millis(PERIOD))
            .given("seconds", Role::Plain, SPAN.as_secs_f64())
            .given("target", Role::Plain, target(SPAN))
            .given("cost_ms", Role::Plain, self.lag.tick_cost_ms)
            .found("fast", Role::A, fast)
            .found("fast_roughly", Role::A, (fast + 5) / 10 * 10)
            .found("middling", Role::Construction, middling)
            .found("slow", Role::B, slow)
            .found("wrong", Role::Plain, outcome.is_wrong)
    }
}
