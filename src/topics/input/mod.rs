//! Presses arrive in frames, and the game lives in ticks.

pub mod panel;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::bugs::step_reading_frames;
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Bug, Facts, Role, Topic, Vocabulary};
use crate::sim::lag::{FrameTime, Lag, millis};
use crate::sim::lane::Lane;
use crate::timing::{Accumulator, step_with_presses};
use crate::trace::{Trace, shown};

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
    is_buggy: bool,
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

    fn frame(&self, game: &mut Game, time: FrameTime, is_buggy: bool, is_traced: bool) -> u32 {
        let (presses, mut ticks, mut shots) = (self.presses_in(time).count() as u32, 0, 0);
        game.waiting += presses;
        let available = game.waiting;
        let tick = &mut |pressed| (ticks, shots) = (ticks + 1, shots + u32::from(pressed));
        if is_buggy {
            shown!(
                is_traced,
                step_reading_frames(&mut game.clock, &mut game.waiting, tick, time.length)
            );
        } else {
            shown!(
                is_traced,
                step_with_presses(&mut game.clock, &mut game.waiting, tick, time.length)
            );
        }
        *game = Game {
            new_shots: shots,
            shots: game.shots + shots,
            presses: game.presses + presses,
            ..*game
        };
        game.lost += available.saturating_sub(shots + game.waiting);
        game.extra += shots.saturating_sub(available);
        ticks
    }

    pub fn trace(&self, outcome: &Outcome, now: Duration) -> Trace {
        outcome.lane.trace_at(now, |game, time| self.frame(game, time, outcome.is_buggy, true))
    }
}

impl Topic for Input {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "input",
        parts: &[
            ("presses", Role::B),
            ("waiting", Role::B),
            ("frames", Role::Plain),
            ("tick", Role::A),
            ("shots", Role::Hit),
        ],
        layers: &["press"],
        listings: &[("loop", "Loop")],
        bugs: &[Bug { name: "per-frame" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        within("span_ms", self.span_ms, 10.0..=10_000.0)?;
        within("the number of presses", self.presses_ms.len(), 0..=MAX_PRESSES)?;
        self.presses_ms.iter().try_for_each(|&at| within("presses_ms", at, 0.0..=self.span_ms))?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let start = Game {
            clock: accumulator(self.step_ms),
            waiting: 0,
            new_shots: 0,
            shots: 0,
            presses: 0,
            lost: 0,
            extra: 0,
        };
        let is_buggy = bug.is_some();
        Outcome {
            is_buggy,
            lane: Lane::run(&self.lag, self.span(), start, |game, time| {
                self.frame(game, time, is_buggy, false)
            }),
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let (frames, end) = (&outcome.lane.frames, outcome.lane.last().state);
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
