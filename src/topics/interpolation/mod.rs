//! Three ways to draw a ball between its ticks.
//!
//! # In a lesson file
//!
//! **Scene:** `step_ms`; `span_ms`; `wraps`?: true or false; `lag`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::Mover;
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, millis};
use crate::sim::lane::Lane;
use crate::sim::run_frame;
use crate::timing::Accumulator;
use crate::trace::{Value, include_twins, inspect};

include_twins!("interpolation");

vocabulary! {
    slug = "interpolation";
    parts {
        LATEST = ("latest", B),
        INTERPOLATED = ("interpolated", A),
        EXTRAPOLATED = ("extrapolated", Construction),
        GHOSTS = ("ghosts", Plain),
        EXACT = ("exact", Plain),
    }
    layers {
        INTERPOLATED = ("interpolated", "Interpolated ball"),
        EXTRAPOLATED = ("extrapolated", "Extrapolated ball"),
        STEP = ("step", "Tick slider"),
        LAG = ("lag", "Choice of lag"),
        STRIDES = ("strides", "Plots of the strides"),
    }
    listings {
        Latest = ("latest", "Latest"),
        Interpolated = ("interpolated", "Interpolated"),
        Extrapolated = ("extrapolated", "Extrapolated"),
        Teleport = ("teleport", "Teleport"),
    }
    bugs {
        AcrossTeleport = ("across-teleport", "Blending across a teleport"),
    }
}

/// The distance between the walls, in pixels.
pub const WIDTH: f32 = 100.0;
const SPEED: f32 = 92.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Interpolation {
    pub step_ms: f64,
    pub span_ms: f64,
    /// Whether the ball goes out at one wall and in at the other, instead of bouncing.
    #[serde(default)]
    pub wraps: bool,
    #[serde(default)]
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub clock: Accumulator,
    pub ball: Mover,
}

/// How a ball is drawn between two ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Latest,
    Interpolated,
    Extrapolated,
}

impl Game {
    /// How far from the left wall the ball is drawn.
    pub fn drawn(&self, way: Way) -> f32 {
        let Self { clock, ball } = self;
        let place = match way {
            Way::Latest => twins::latest_state(ball),
            Way::Interpolated => twins::interpolate(ball.previous, ball.current, clock),
            Way::Extrapolated => twins::extrapolate(ball.current, ball.velocity, clock),
        };
        place.x
    }
}

pub struct Outcome {
    pub lane: Lane<Game>,
}

impl Interpolation {
    pub fn span(&self) -> Duration {
        millis(self.span_ms)
    }

    /// Where a ball with no ticks at all would be.
    pub fn exact(&self, now: Duration) -> f32 {
        let distance = SPEED * now.min(self.span()).as_secs_f32();
        if self.wraps { distance % WIDTH } else { WIDTH - (distance % (2.0 * WIDTH) - WIDTH).abs() }
    }

    fn tick(&self, ball: &mut Mover, dt: Duration, bug: Option<Bug>) {
        ball.previous = ball.current;
        ball.current += ball.velocity * dt.as_secs_f32();
        let beyond = ball.current.x - ball.current.x.clamp(0.0, WIDTH);
        if beyond == 0.0 {
            return;
        }
        if self.wraps {
            let teleport = match bug {
                None => twins::teleport,
                Some(Bug::AcrossTeleport) => twins::teleport_carelessly,
            };
            teleport(ball, vec2(-WIDTH, 0.0));
        } else {
            ball.current.x -= 2.0 * beyond;
            ball.velocity = -ball.velocity;
        }
    }
}

impl Topic for Interpolation {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        within("span_ms", self.span_ms, 100.0..=60_000.0)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let ball = Mover { previous: Vec2::ZERO, current: Vec2::ZERO, velocity: vec2(SPEED, 0.0) };
        let start = Game { clock: accumulator(self.step_ms), ball };
        let setup = self.clone();
        let on_frame = move |game: &mut Game, time: FrameTime| {
            run_frame(false, &mut game.clock, time.length, |dt| setup.tick(&mut game.ball, dt, bug))
        };
        Outcome { lane: Lane::run(&self.lag, self.span(), start, on_frame) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let frames = &outcome.lane.frames;
        let poke = frames
            .iter()
            .map(|frame| (frame.state.drawn(Way::Extrapolated) - WIDTH / 2.0).abs() - WIDTH / 2.0)
            .fold(0.0, f32::max);
        let doubles: Vec<f64> = frames
            .iter()
            .filter(|frame| frame.ticks > 1)
            .map(|frame| frame.time.end().as_secs_f64())
            .collect();
        let beat = doubles.last().map_or(0.0, |last| last / doubles.len() as f64);
        let strides = frames.iter().map(|frame| {
            frame.state.ball.velocity.x.abs() * frame.state.clock.step().as_secs_f32()
        });
        let sweeps_back = |game: &Game| self.wraps && game.ball.previous.x > game.ball.current.x;
        Facts::default()
            .given("speed", Role::Plain, SPEED)
            .given("step_ms", Role::Plain, self.step_ms)
            .given("step_hz", Role::Plain, 1e3 / self.step_ms)
            .given("frame_hz", Role::Plain, 1e3 / self.lag.frame_ms)
            .found("stride", Role::A, strides.fold(0.0, f32::max))
            .found("poke", Role::Construction, poke.round())
            .found("beat_s", Role::B, (beat * 10.0).round() / 10.0)
            .found("wrong", Role::Plain, frames.iter().any(|frame| sweeps_back(&frame.state)))
    }
}

// How the code view writes the types of the rules.
inspect! {
    Mover => |it| Value::Text(format!("at {}", it.current.inspect())),
}
