//! Three ways to draw a ball between its ticks.

pub mod panel;

use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::bugs::teleport_carelessly;
use crate::rules::{Mover, latest_state, teleport};
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Bug, Facts, Role, Topic, Vocabulary};
use crate::sim::lag::{FrameTime, Lag, millis};
use crate::sim::lane::Lane;
use crate::timing::{Accumulator, extrapolate, fixed_step, interpolate};
use crate::trace::{Call, Function, Trace, record, record_all, shown};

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

impl Game {
    /// Where the ball is drawn: 0 is the latest state, 1 interpolated, 2 extrapolated.
    pub fn drawn(&self, way: usize, is_traced: bool) -> f32 {
        let Self { clock, ball } = self;
        let place: Vec2 = match way {
            0 => shown!(is_traced, latest_state(ball)),
            1 => shown!(is_traced, interpolate(ball.previous, ball.current, clock)),
            _ => shown!(is_traced, extrapolate(ball.current, ball.velocity, clock)),
        };
        place.x
    }
}

pub struct Outcome {
    is_buggy: bool,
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

    fn frame(&self, game: &mut Game, time: FrameTime, is_buggy: bool, is_traced: bool) -> u32 {
        let (ball, mut ticks) = (&mut game.ball, 0);
        let mut world = |dt: Duration| {
            ticks += 1;
            ball.previous = ball.current;
            ball.current += ball.velocity * dt.as_secs_f32();
            let beyond = ball.current.x - ball.current.x.clamp(0.0, WIDTH);
            match (beyond != 0.0, self.wraps) {
                (false, _) => {}
                (true, false) => {
                    (ball.current.x, ball.velocity) =
                        (ball.current.x - 2.0 * beyond, -ball.velocity)
                }
                (true, true) if is_buggy => {
                    shown!(is_traced, teleport_carelessly(ball, vec2(-WIDTH, 0.0)))
                }
                (true, true) => shown!(is_traced, teleport(ball, vec2(-WIDTH, 0.0))),
            }
        };
        fixed_step(&mut game.clock, &mut world, time.length);
        ticks
    }

    pub fn trace_drawing(&self, outcome: &Outcome, way: usize, now: Duration) -> Trace {
        record(|| outcome.lane.state_at(now).drawn(way, true)).1
    }

    /// The latest teleport by `now`.
    pub fn trace_teleport(&self, outcome: &Outcome, now: Duration) -> Trace {
        let frames =
            outcome.lane.until(now).iter().rev().filter(|frame| self.wraps && frame.ticks > 0);
        let mut traces = frames.filter_map(|frame| {
            let mut before = *outcome.lane.replay_at(frame.time.end()).0;
            record_all(|| self.frame(&mut before, frame.time, outcome.is_buggy, true)).1.pop()
        });
        let name = if outcome.is_buggy { "teleport_carelessly" } else { "teleport" };
        traces.next().unwrap_or_else(|| Call::not_run(Function::named(name)))
    }
}

impl Topic for Interpolation {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "interpolation",
        parts: &[
            ("latest", Role::B),
            ("interpolated", Role::A),
            ("extrapolated", Role::Construction),
            ("ghosts", Role::Plain),
            ("exact", Role::Plain),
        ],
        layers: &["interpolated", "extrapolated", "step", "lag", "strides"],
        listings: &[
            ("latest", "Latest"),
            ("interpolated", "Interpolated"),
            ("extrapolated", "Extrapolated"),
            ("teleport", "Teleport"),
        ],
        bugs: &[Bug { name: "across-teleport" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        within("span_ms", self.span_ms, 100.0..=60_000.0)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let ball = Mover { previous: Vec2::ZERO, current: Vec2::ZERO, velocity: vec2(SPEED, 0.0) };
        let (start, is_buggy) = (Game { clock: accumulator(self.step_ms), ball }, bug.is_some());
        Outcome {
            is_buggy,
            lane: Lane::run(&self.lag, self.span(), start, |game, time| {
                self.frame(game, time, is_buggy, false)
            }),
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let frames = &outcome.lane.frames;
        let poke = frames
            .iter()
            .map(|frame| (frame.state.drawn(2, false) - WIDTH / 2.0).abs() - WIDTH / 2.0)
            .fold(0.0, f32::max);
        let doubles: Vec<f64> = frames
            .iter()
            .filter(|frame| frame.ticks > 1)
            .map(|frame| frame.time.end().as_secs_f64())
            .collect();
        let beat = doubles.last().map_or(0.0, |last| last / doubles.len() as f64);
        let sweeps_back = |game: &Game| self.wraps && game.ball.previous.x > game.ball.current.x;
        Facts::default()
            .given("step_ms", Role::Plain, self.step_ms)
            .given("step_hz", Role::Plain, 1e3 / self.step_ms)
            .given("frame_hz", Role::Plain, 1e3 / self.lag.frame_ms)
            .found("poke", Role::Construction, poke.round())
            .found("beat_s", Role::B, (beat * 10.0).round() / 10.0)
            .found("wrong", Role::Plain, frames.iter().any(|frame| sweeps_back(&frame.state)))
    }
}
