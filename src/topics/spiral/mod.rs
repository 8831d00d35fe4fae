//! Ticks cost time too, and a fixed loop can fall ever further behind.
//!
//! # In a lesson file
//!
//! **Scene:** `step_ms`; `span_ms`; `lag`; `guard`?: `"none"`, `"clamp"` or `"cap"`

pub mod bugs;
mod game;
mod opener;
pub mod panel;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis, millis};
use crate::sim::lane::{Frame, Lane};
use crate::timing::Accumulator;
use crate::trace::{include_twins, number_text};

include_twins!("spiral");

vocabulary! {
    slug = "spiral";
    parts {
        UNGUARDED = ("unguarded", B),
        GUARDED = ("guarded", A),
        OWED = ("owed", Construction),
        DROPPED = ("dropped", Hit),
    }
    layers {
        COSTS = ("costs", "Cost sliders"),
        GUARD = ("guard", "Choice of guard"),
        STALL = ("stall", "Stall button"),
        DEBT = ("debt", "Plot of game time"),
    }
    listings {
        Unguarded = ("unguarded", "No guard"),
        Guarded = ("guarded", "Guarded"),
    }
    bugs {
        KeptDebt = ("kept-debt", "The cap drops nothing"),
    }
}

const MAX_FRAME: Duration = Duration::from_millis(250);
const MAX_TICKS: u32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spiral {
    pub step_ms: f64,
    pub span_ms: f64,
    /// What the second lane does about it. With none, there is one lane.
    #[serde(default)]
    pub guard: Guard,
    /// Its frame time is the cost of drawing.
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    #[default]
    None,
    Clamp,
    Cap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub clock: Accumulator,
    pub lived: Duration,
    pub dropped: Duration,
}

pub struct Outcome {
    /// Unguarded, then guarded.
    pub lanes: [Lane<Game>; 2],
}

impl Spiral {
    pub fn span(&self) -> Duration {
        millis(self.span_ms)
    }

    /// Where frame times settle, in milliseconds, if they do.
    pub fn settles_at(&self) -> Option<f64> {
        let load = self.lag.tick_cost_ms / self.step_ms;
        (load < 1.0).then(|| self.lag.frame_ms / (1.0 - load))
    }
}

/// Runs one frame of a loop with this guard, and returns its ticks.
fn frame(game: &mut Game, time: FrameTime, guard: Guard, bug: Option<Bug>) -> u32 {
    let clock = &mut game.clock;
    let elapsed = time.length;
    let mut ticks = 0;
    let world = &mut |_| ticks += 1;
    match (guard, bug) {
        (Guard::None, None | Some(Bug::KeptDebt)) => twins::fixed_step(clock, world, elapsed),
        (Guard::Clamp, None) => {
            game.dropped += twins::clamped_step(clock, world, elapsed, MAX_FRAME)
        }
        (Guard::Cap, None) => game.dropped += twins::capped_step(clock, world, elapsed, MAX_TICKS),
        (Guard::Clamp | Guard::Cap, Some(Bug::KeptDebt)) => {
            twins::cap_keeping_debt(clock, world, elapsed, MAX_TICKS)
        }
    }
    game.lived += game.clock.step() * ticks;
    ticks
}

impl Topic for Spiral {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        within("span_ms", self.span_ms, 100.0..=10_000.0)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let start = Game {
            clock: accumulator(self.step_ms),
            lived: Duration::ZERO,
            dropped: Duration::ZERO,
        };
        let lane = |guard| {
            Lane::run(&self.lag, self.span(), start, move |game, time| {
                frame(game, time, guard, bug)
            })
        };
        Outcome { lanes: [Guard::None, self.guard].map(lane) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [unguarded, guarded] = outcome.lanes.each_ref().map(|lane| lane.until(self.span()));
        let most_ticks =
            |frames: &[Frame<Game>]| frames.iter().map(|frame| frame.ticks).max().unwrap_or(0);
        let first_ticks: Vec<String> =
            unguarded.iter().take(5).map(|frame| frame.ticks.to_string()).collect();
        let later = &unguarded[unguarded.len() / 2..];
        let mean = later.iter().map(|frame| in_millis(frame.time.length)).sum::<f64>()
            / later.len().max(1) as f64;
        let end = outcome.lanes[1].state_at(self.span());
        let settles = self.settles_at().map_or("never settle".to_owned(), |ms| {
            format!("settle at {}\u{a0}ms", number_text(ms))
        });
        Facts::default()
            .given("cost_ms", Role::B, self.lag.tick_cost_ms)
            .given("draw_ms", Role::Plain, self.lag.frame_ms)
            .given("spare_ms", Role::Construction, self.step_ms - self.lag.tick_cost_ms)
            .given("step_ms", Role::Plain, self.step_ms)
            .given("max_frame_ms", Role::A, in_millis(MAX_FRAME))
            .given("max_ticks", Role::A, MAX_TICKS)
            .found("settles", Role::Construction, settles)
            .found(
                "has_settled",
                Role::Plain,
                self.settles_at().is_some_and(|ms| (mean / ms - 1.0).abs() < 0.05),
            )
            .found("mean_ms", Role::B, (mean * 10.0).round() / 10.0)
            .found("first_ticks", Role::B, first_ticks.join(", "))
            .found("unguarded_ticks", Role::B, most_ticks(unguarded))
            .found("guarded_ticks", Role::A, most_ticks(guarded))
            .found("dropped_ms", Role::Hit, in_millis(end.dropped).round())
            .found(
                "wrong",
                Role::Plain,
                guarded.iter().any(|frame| frame.state.clock.owed() >= end.clock.step()),
            )
    }
}
