//! Two heroes walk apart for two seconds, in steps of a fraction of a pixel.
//!
//! # In a lesson file
//!
//! **Scene:** `speed`?, in pixels a second; `fps`?: frames a second; `start`?: the x of both heroes

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scene::limits::within;
use crate::scene::{FactValue, Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::Lag;
use crate::sim::lane::Lane;
use crate::trace::include_twins;

include_twins!("whole-pixels");

vocabulary! {
    slug = "whole-pixels";
    parts {
        RIGHT = ("right", A),
        LEFT = ("left", B),
        STEP = ("step", Construction),
        LOST = ("lost", Hit),
    }
    layers {
        RULER = ("ruler", "Ruler"),
        SPEED = ("speed", "Speed slider"),
        FPS = ("fps", "Frame rate slider"),
    }
    listings {
        Right = ("right", "Going right"),
        Left = ("left", "Going left"),
        Draw = ("draw", "Draw"),
    }
    bugs {
        CutOff = ("cut-off", "The fraction is cut off"),
        Rounded = ("rounded", "The position is rounded"),
    }
}

pub const SECONDS: u32 = 2;
pub const SPEEDS: RangeInclusive<f64> = 5.0..=60.0;
pub const FRAME_RATES: RangeInclusive<f64> = 10.0..=240.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WholePixels {
    pub speed: f64,
    pub fps: u32,
    pub start: u32,
}

impl Default for WholePixels {
    fn default() -> Self {
        Self { speed: 20.0, fps: 50, start: 500 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// As the game keeps it.
    pub x: f32,
    /// Where it is drawn, counted from the start.
    pub pixel: i32,
}

pub struct Outcome {
    pub right: Lane<Walker>,
    pub left: Lane<Walker>,
}

impl WholePixels {
    /// How far one frame should go.
    pub fn step(&self) -> f64 {
        self.speed / f64::from(self.fps)
    }

    pub fn target(&self) -> f64 {
        self.speed * f64::from(SECONDS)
    }

    /// How far it is from the start to the next number that a float of 32 bits can hold.
    pub fn float_gap(&self) -> f32 {
        (self.start as f32).next_up() - self.start as f32
    }

    fn lane(&self, way: f32, bug: Option<Bug>) -> Lane<Walker> {
        let frame = Duration::from_secs(1) / self.fps;
        let speed = way * self.speed as f32;
        let seconds = 1.0 / self.fps as f32;
        let camera = self.start as f32;
        let span = frame * (self.fps * SECONDS) - frame / 2;
        Lane::run(&Lag::steady(frame), span, Walker { x: camera, pixel: 0 }, move |walker, _| {
            let whole = walker.x as i32;
            walker.x = match bug {
                None => twins::step_exactly(walker.x, speed, seconds),
                Some(Bug::CutOff) => twins::step_and_cut_off(whole, speed, seconds) as f32,
                Some(Bug::Rounded) => twins::step_and_round(whole, speed, seconds) as f32,
            };
            walker.pixel = twins::pixel_for(walker.x, camera);
            1
        })
    }
}

impl Topic for WholePixels {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("speed", self.speed, SPEEDS)?;
        within("fps", self.fps.into(), FRAME_RATES)?;
        within("start", self.start, 500..=100_000_000)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        Outcome { right: self.lane(1.0, bug), left: self.lane(-1.0, bug) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let right = outcome.right.last().state.pixel;
        let left = -outcome.left.last().state.pixel;
        let is_wrong = [right, left].iter().any(|&moved| f64::from(moved) != self.target().round());
        Facts::default()
            .given("speed", Role::Plain, self.speed)
            .given("fps", Role::Plain, self.fps)
            .given("frames", Role::Plain, self.fps * SECONDS)
            .given("start", Role::Plain, FactValue::Count(self.start.into()))
            .given("step", Role::Construction, self.step())
            .given("target", Role::Plain, self.target())
            .given("gap", Role::Hit, self.float_gap())
            .found("right_step", Role::A, outcome.right.frames[0].state.pixel)
            .found("left_step", Role::B, -outcome.left.frames[0].state.pixel)
            .found("right", Role::A, right)
            .found("left", Role::B, left)
            .found("wrong", Role::Plain, is_wrong)
    }
}
