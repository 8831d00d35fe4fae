//! When a game's frames reach the screen, and what the game does in between.
//!
//! # In a lesson file
//!
//! **Scene:** `hz`?: from 30 to 240; `work_ms`?: from 1 to 40; `wait`?: `"none"`, `"timer"` or
//! `"vsync"`; `overshoot_ms`?: from 0 to 16; `noise_ms`?: from 0 to 2; `own_ms`?: up to 2,000 frame times, for the layer `own`

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;
mod run;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::run::Run;
use crate::scene::limits::{FRAME_MS, within};
use crate::scene::{FactValue, Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{LONGEST_PATTERN, in_millis};
use crate::trace::include_twins;

include_twins!("pacing");

vocabulary! {
    slug = "pacing";
    parts {
        WORK = ("work", A),
        SCREEN = ("screen", B),
        REFRESH = ("refresh", Plain),
        WAIT = ("wait", Construction),
        TEAR = ("tear", Hit),
        TICKS = ("ticks", Construction),
    }
    layers {
        HZ = ("hz", "Choice of screen"),
        WAIT = ("wait", "Choice of waiting"),
        WORK = ("work", "Work slider"),
        OVERSHOOT = ("overshoot", "Oversleep slider"),
        TICKS = ("ticks", "Ticks in each frame"),
        OWN = ("own", "Your own frame times"),
    }
    listings {
        Wait = ("wait", "Wait"),
        Ticks = ("ticks", "Ticks"),
    }
    bugs {
        Spinning = ("spinning", "Spinning to wait"),
        WholeSleep = ("whole-sleep", "Sleeping a whole frame"),
        Noisy = ("noisy", "Noise decides the ticks"),
    }
}

pub const WORK_MS: RangeInclusive<f64> = 1.0..=40.0;
pub const OVERSHOOT_MS: RangeInclusive<f64> = 0.0..=16.0;
/// The learner sees these until they bring their own.
const EXAMPLE_MS: [f64; 24] = [
    16.6, 16.9, 16.4, 16.8, 16.7, 33.4, 16.5, 16.8, 16.3, 17.1, 16.6, 16.7, 16.9, 16.4, 50.1, 16.6,
    16.8, 16.5, 16.7, 17.0, 16.3, 16.7, 33.2, 16.8,
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pacing {
    pub hz: u32,
    pub work_ms: f64,
    pub wait: Wait,
    pub overshoot_ms: f64,
    pub noise_ms: f64,
    pub own_ms: Vec<f64>,
}

/// What the game does once a frame's work is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wait {
    None,
    Timer,
    Vsync,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            hz: 60,
            work_ms: 6.0,
            wait: Wait::Vsync,
            overshoot_ms: 0.0,
            noise_ms: 0.0,
            own_ms: Vec::new(),
        }
    }
}

impl Pacing {
    /// The learner's frame times, or else an example.
    pub fn own_or_example(&self) -> &[f64] {
        if self.own_ms.is_empty() { &EXAMPLE_MS } else { &self.own_ms }
    }
}

impl Topic for Pacing {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Run;

    fn check(&self) -> Result<(), String> {
        within("hz", self.hz, 30..=240)?;
        within("work_ms", self.work_ms, WORK_MS)?;
        within("overshoot_ms", self.overshoot_ms, OVERSHOOT_MS)?;
        within("noise_ms", self.noise_ms, 0.0..=2.0)?;
        within("the length of `own_ms`", self.own_ms.len(), 0..=LONGEST_PATTERN)?;
        self.own_ms.iter().try_for_each(|&frame| within("own_ms", frame, FRAME_MS))
    }

    fn run(&self, bug: Option<Bug>) -> Run {
        Run::of(self, bug)
    }

    fn facts(&self, run: &Run) -> Facts {
        let own = self.own_or_example();
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        let uneven = run.frames.iter().filter(|frame| frame.ticks != 1).count();
        let correct = Run::of(self, None);
        let measures = |run: &Run| {
            (run.busy_share(), run.frames.iter().map(|frame| frame.ticks).collect::<Vec<_>>())
        };
        let wait = match self.wait {
            Wait::None => "none",
            Wait::Timer => "timer",
            Wait::Vsync => "vsync",
        };
        Facts::default()
            .given("hz", Role::B, self.hz)
            .given("refresh_ms", Role::B, tenths(in_millis(run.refresh)))
            .given("work_ms", Role::A, self.work_ms)
            .given("overshoot_ms", Role::Construction, self.overshoot_ms)
            .given("wait", Role::Construction, wait)
            .given("has_own", Role::Plain, !self.own_ms.is_empty())
            .given("own_frames", Role::Plain, FactValue::Count(own.len() as f64))
            .given("own_average", Role::A, tenths(own.iter().sum::<f64>() / own.len() as f64))
            .given("own_longest", Role::Hit, tenths(own.iter().copied().fold(0.0, f64::max)))
            .found("fps", Role::A, run.frames_a_second().round())
            .found(
                "refreshes",
                Role::B,
                run.frames[0].time.length.div_duration_f64(run.refresh).round(),
            )
            .found("busy", Role::A, (run.busy_share() * 100.0).round())
            .found("is_torn", Role::Hit, run.is_torn())
            .found("frames", Role::Plain, run.frames.len())
            .found("uneven", Role::Hit, uneven)
            .found("wrong", Role::Plain, measures(run) != measures(&correct))
    }
}
