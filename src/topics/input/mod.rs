//! Presses arrive in frames, and the game lives in ticks.
//!
//! # In a lesson file
//!
//! **Scene:** `step_ms`; `span_ms`; `presses_ms`?: a list of times; `lag`?

pub mod bugs;
mod opener;
pub mod panel;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, millis};
use crate::sim::lane::Lane;
use crate::timing::Accumulator;
use crate::trace::include_twins;

include_twins!("input");

vocabulary! {
    slug = "input";
    parts {
        PRESSES = ("presses", B),
        WAITING = ("waiting", B),
        FRAMES = ("frames", Plain),
        TICK = ("tick", A),
        SHOTS = ("shots", Hit),
    }
    layers {
        PRESS = ("press", "Press button"),
    }
    listings {
        Loop = ("loop", "Loop"),
    }
    bugs {
        PerFrame = ("per-frame", "A press lasts one frame"),
    }
}

pub const MAX_PRESSES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Input {
    pub step_ms: f64,
    pub span_ms: f64,
    #[serde(default)]
    pub presses_ms: Vec<f64>,
    #[serde(default)]
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    clock: Accumulator,
    pub waiting: u32,
    /// In the last frame. They are its first ticks.
    pub new_shots: u32,
    pub shots: u32,
    pub presses: u32,
    /// Presses that fired nothing.
    pub lost: u32,
    /// Shots that had no press of their own.
    pub extra: u32,
}

pub struct Outcome {
    pub lane: Lane<Game>,
}

impl Input {
    pub fn span(&self) -> Duration {
        millis(self.span_ms)
    }

    /// The presses that a frame collects.
    pub fn presses_in(&self, time: FrameTime) -> impl Iterator<Item = Duration> {
        self.presses_ms
            .iter()
            .map(|&at| millis(at))
            .filter(move |at| (time.start..time.end()).contains(at))
    }

    fn frame(&self, game: &mut Game, time: FrameTime, bug: Option<Bug>) -> u32 {
        let presses = self.presses_in(time).count() as u32;
        game.waiting += presses;
        let available = game.waiting;
        let mut ticks = 0;
        let mut shots = 0;
        let tick = &mut |pressed| {
            ticks += 1;
            shots += u32::from(pressed);
        };
        let Game { clock, waiting, .. } = game;
        match bug {
            None => twins::step_with_presses(clock, waiting, tick, time.length),
            Some(Bug::PerFrame) => twins::step_reading_frames(clock, waiting, tick, time.length),
        }
        game.new_shots = shots;
        game.shots += shots;
        game.presses += presses;
        game.lost += available.saturating_sub(shots + game.waiting);
        game.extra += shots.saturating_sub(available);
        ticks
    }
}

impl Topic for Input {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        within("span_ms", self.span_ms, 10.0..=10_000.0)?;
        within("the number of presses", self.presses_ms.len(), 0..=MAX_PRESSES)?;
        self.presses_ms.iter().try_for_each(|&at| within("presses_ms", at, 0.0..=self.span_ms))?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let start = Game {
            clock: accumulator(self.step_ms),
            waiting: 0,
            new_shots: 0,
            shots: 0,
            presses: 0,
            lost: 0,
            extra: 0,
        };
        let run_for = |span| {
            let setup = self.clone();
            Lane::run(&self.lag, span, start, move |game, time| setup.frame(game, time, bug))
        };
        // The run goes on until every press has been read, and has had a tick to take it.
        let mut lane = run_for(self.span());
        while lane.last().state.waiting > 0
            || (lane.last().state.presses as usize) < self.presses_ms.len()
        {
            let ticks_needed = lane.last().state.waiting.max(1);
            lane = run_for(lane.last().time.end() + millis(self.step_ms) * ticks_needed);
        }
        Outcome { lane }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let frames = &outcome.lane.frames;
        let end = outcome.lane.last().state;
        let list = |value: &dyn Fn(usize) -> u128| {
            (0..frames.len().min(4)).map(|n| value(n).to_string()).collect::<Vec<_>>().join(", ")
        };
        Facts::default()
            .given("step_ms", Role::A, self.step_ms)
            .given("first_frames", Role::Plain, list(&|n| frames[n].time.length.as_millis()))
            .given("first_ticks", Role::A, list(&|n| frames[n].ticks.into()))
            .given("presses", Role::B, end.presses)
            .found("shots", Role::Hit, end.shots)
            .found("lost", Role::Hit, end.lost)
            .found("extra", Role::Hit, end.extra)
            .found("wrong", Role::Plain, end.lost + end.extra > 0)
    }
}
