//! A variable and a fixed loop run one experiment under the same lag.
//!
//! # In a lesson file
//!
//! **Scene:** `experiment`: `"coast"`, `"jump"`, `"spring"` or `"ease"`; `step_ms`; `lag`?

pub mod bugs;
mod ledge;
mod opener;
pub mod panel;
pub mod rules;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::rules::{Ball, GRAVITY, STIFFNESS};
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{FactValue, Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::timing::Accumulator;
use crate::trace::{Call, Trace, Value, include_twins, inspect, number_text};

include_twins!("fixed-step");

vocabulary! {
    slug = "fixed-step";
    parts {
        FIXED = ("fixed", A),
        VARIABLE = ("variable", B),
        EXACT = ("exact", Plain),
        OWED = ("owed", Construction),
        LONG_FRAMES = ("long-frames", Hit),
    }
    layers {
        LAG = ("lag", "Choice of lag"),
        SLIDERS = ("sliders", "Lag sliders"),
        STEP = ("step", "Tick slider"),
        TICKS = ("ticks", "A dot for each update"),
        BUCKET = ("bucket", "Bucket of time"),
        RERUN = ("rerun", "A second run"),
    }
    listings {
        Variable = ("variable", "Variable"),
        Fixed = ("fixed", "Fixed"),
        Rule = ("rule", "One update"),
    }
    bugs {
        RateTimesDt = ("rate-times-dt", "Easing times dt"),
    }
}

const LAUNCH: f32 = 10.0;
const EASE_GAP: f32 = 100.0;
const EASE_RATE: f32 = 1.0;
/// A spring that has flown this far is left alone, so that its numbers stay finite.
const BROKEN_SPRING: f32 = 1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FixedStep {
    pub experiment: Experiment,
    /// The fixed loop's tick.
    pub step_ms: f64,
    #[serde(default)]
    pub lag: Lag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Experiment {
    Coast,
    Jump,
    Spring,
    Ease,
}

impl Experiment {
    pub const SPAN: Duration = Duration::from_secs(1);

    pub fn start(self) -> Ball {
        let (position, velocity) = match self {
            Self::Coast | Self::Jump => (0.0, LAUNCH),
            Self::Spring => (1.0, 0.0),
            Self::Ease => (EASE_GAP, 0.0),
        };
        Ball { position, velocity }
    }

    fn update(self, ball: &mut Ball, dt: Duration, bug: Option<Bug>) {
        match self {
            Self::Coast => twins::coast(ball, dt),
            Self::Jump => twins::fall(ball, dt),
            Self::Spring if ball.position.abs() > BROKEN_SPRING => {}
            Self::Spring => twins::bounce_on_spring(ball, dt),
            Self::Ease => {
                ball.position = match bug {
                    None => twins::ease(ball.position, EASE_RATE, dt),
                    Some(Bug::RateTimesDt) => twins::ease_by_rate(ball.position, EASE_RATE, dt),
                };
            }
        }
    }

    /// Where mathematics puts the ball.
    pub fn exact(self, time: Duration) -> f32 {
        let t = time.as_secs_f32();
        match self {
            Self::Coast => LAUNCH * t,
            Self::Jump => LAUNCH * t - GRAVITY * t * t / 2.0,
            Self::Spring => libm::cosf(STIFFNESS.sqrt() * t),
            Self::Ease => EASE_GAP * libm::expf(-EASE_RATE * t),
        }
    }

    /// The one number that sums a run up: a peak, or where the ball is when the time is up.
    pub fn result(self, ticks: &[Tick]) -> f32 {
        let positions = ticks.iter().map(|tick| tick.position);
        match self {
            Self::Jump => positions.fold(0.0, f32::max),
            Self::Spring => positions.map(f32::abs).fold(1.0, f32::max),
            Self::Coast => ticks.last().map_or(0.0, |tick| tick.position / tick.time.as_secs_f32()),
            Self::Ease => {
                let in_time = ticks.iter().rev().find(|tick| tick.time <= Self::SPAN);
                in_time.map_or(EASE_GAP, |tick| tick.position)
            }
        }
    }

    pub fn exact_result(self) -> f32 {
        let tick = |time| Tick { time, position: self.exact(time) };
        self.result(&[tick(Self::SPAN / 2), tick(Self::SPAN)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loop {
    Variable,
    Fixed,
}

/// The ball after one update.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tick {
    /// Game time: the sum of the updates so far.
    pub time: Duration,
    pub position: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    pub ball: Ball,
    pub time: Duration,
    pub clock: Accumulator,
    /// How many updates have run.
    pub ticks: usize,
}

pub struct Run {
    /// Its log has the ball after each update.
    pub lane: Lane<Game, Tick>,
}

impl Run {
    /// The ticks that have run by `now`.
    pub fn ticks_until(&self, now: Duration) -> &[Tick] {
        &self.lane.log[..self.lane.state_at(now).ticks]
    }

    /// The largest difference so far between two runs at the same tick number.
    pub fn difference(&self, other: &Self, now: Duration) -> f32 {
        let in_time = |tick: &&Tick| tick.time <= Experiment::SPAN;
        let pairs =
            self.ticks_until(now).iter().filter(in_time).zip(other.lane.log.iter().filter(in_time));
        pairs.map(|(mine, theirs)| (mine.position - theirs.position).abs()).fold(0.0, f32::max)
    }
}

pub struct Outcome {
    /// Indexed by [`Loop`].
    pub runs: [Run; 2],
    /// The same, with the lag's next seed.
    pub reruns: [Run; 2],
}

impl Outcome {
    pub fn run(&self, kind: Loop) -> &Run {
        &self.runs[kind as usize]
    }

    /// The experiment's rule, as the variable loop called it in the frame at `now`.
    pub fn trace_rule(&self, now: Duration) -> Trace {
        let lane = &self.run(Loop::Variable).lane;
        // Before any frame has ended, the first frame's trace tells which function to show.
        let first_end = lane.frames[0].time.end();
        let frame = lane.trace_at(now.max(first_end));
        let rule = frame.events.iter().find_map(|event| event.calls.first()).unwrap_or(&frame);
        if now < first_end { Call::not_run(rule.function) } else { rule.clone() }
    }
}

impl FixedStep {
    fn race(&self, kind: Loop, lag: &Lag, bug: Option<Bug>) -> Run {
        let experiment = self.experiment;
        let clock = accumulator(self.step_ms);
        let start = Game { ball: experiment.start(), time: Duration::ZERO, clock, ticks: 0 };
        let on_frame = move |game: &mut Game, time: FrameTime, log: &mut Vec<Tick>| {
            let ticks_before = game.ticks;
            let mut world = |dt| {
                experiment.update(&mut game.ball, dt, bug);
                game.time += dt;
                game.ticks += 1;
                log.push(Tick { time: game.time, position: game.ball.position });
            };
            match kind {
                Loop::Variable => twins::variable_step(&mut world, time.length),
                Loop::Fixed => twins::fixed_step(&mut game.clock, &mut world, time.length),
            }
            (game.ticks - ticks_before) as u32
        };
        Run { lane: Lane::run_with_log(lag, Experiment::SPAN, start, on_frame) }
    }
}

impl Topic for FixedStep {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let both = |lag: &Lag| [Loop::Variable, Loop::Fixed].map(|kind| self.race(kind, lag, bug));
        let next_seed = Lag { seed: self.lag.seed.wrapping_add(1), ..self.lag.clone() };
        Outcome { runs: both(&self.lag), reruns: both(&next_seed) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [variable, fixed] = &outcome.runs;
        let measure = |value: f32| FactValue::Measure(value.into());
        let result = |run: &Run| self.experiment.result(&run.lane.log);
        let lands = |run: &Run| {
            self.experiment == Experiment::Jump && ledge::Flight::of(&run.lane.log).is_over_wall
        };
        let longest = variable.lane.frames.iter().map(|frame| frame.time.length).max();
        let off_curve =
            |tick: &Tick| (tick.position - self.experiment.exact(tick.time)).abs() > 0.01;
        let is_wrong =
            self.experiment == Experiment::Ease && variable.lane.log.iter().any(off_curve);
        Facts::default()
            .given("launch", Role::Plain, LAUNCH)
            .given("gravity", Role::Plain, GRAVITY)
            .given("start_gap", Role::Plain, EASE_GAP)
            .given("step_ms", Role::A, self.step_ms)
            .given("step_hz", Role::A, (1e3 / self.step_ms).round())
            .given("frame_hz", Role::B, (1e3 / self.lag.frame_ms).round())
            .given("frame_ms", Role::B, self.lag.frame_ms)
            .given(
                "has_long_frame",
                Role::Hit,
                variable.lane.frames.iter().any(|frame| frame.time.is_hitch),
            )
            .given("longest_ms", Role::Hit, in_millis(longest.unwrap_or_default()))
            .given("exact", Role::Plain, measure(self.experiment.exact_result()))
            .found("variable", Role::B, measure(result(variable)))
            .found("fixed", Role::A, measure(result(fixed)))
            .found(
                "variable_difference",
                Role::B,
                measure(variable.difference(&outcome.reruns[0], Duration::MAX)),
            )
            .found(
                "fixed_difference",
                Role::A,
                measure(fixed.difference(&outcome.reruns[1], Duration::MAX)),
            )
            .found("first_ticks", Role::A, fixed.lane.frames[0].ticks)
            .found(
                "first_left_ms",
                Role::Construction,
                in_millis(fixed.lane.frames[0].state.clock.owed()),
            )
            .found("variable_lands", Role::B, lands(variable))
            .found("fixed_lands", Role::A, lands(fixed))
            .found("wrong", Role::Plain, is_wrong)
    }
}

// How the code view writes the types of the rules.
inspect! {
    Ball => |it| Value::Text(format!("at {}", number_text(it.position))),
}
