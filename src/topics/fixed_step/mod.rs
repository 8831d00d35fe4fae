//! A variable and a fixed loop run one experiment under the same lag.

pub mod panel;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::bugs::ease_by_rate;
use crate::rules::{Ball, GRAVITY, STIFFNESS, bounce_on_spring, coast, fall};
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Bug, FactValue, Facts, Role, Topic, Vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::sim::run_frame;
use crate::timing::{Accumulator, ease};
use crate::trace::{Call, Trace, shown, twins};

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
    pub lane: Lane<Game>,
    pub ticks: Vec<Tick>,
}

impl Run {
    /// The ticks that have run by `now`.
    pub fn ticks_until(&self, now: Duration) -> &[Tick] {
        &self.ticks[..self.lane.state_at(now).ticks]
    }

    /// The largest difference so far between two runs at the same tick number.
    pub fn difference(&self, other: &Self, now: Duration) -> f32 {
        let in_time = |tick: &&Tick| tick.time <= Experiment::SPAN;
        let pairs =
            self.ticks_until(now).iter().filter(in_time).zip(other.ticks.iter().filter(in_time));
        pairs.map(|(mine, theirs)| (mine.position - theirs.position).abs()).fold(0.0, f32::max)
    }
}

pub struct Outcome {
    is_buggy: bool,
    /// Indexed by [`Loop`].
    pub runs: [Run; 2],
    /// The same, with the lag's next seed.
    pub reruns: [Run; 2],
}

impl FixedStep {
    fn race(&self, kind: Loop, lag: &Lag, is_buggy: bool) -> Run {
        let clock = accumulator(self.step_ms);
        let start = Game { ball: self.experiment.start(), time: Duration::ZERO, clock, ticks: 0 };
        let mut ticks = Vec::new();
        let lane =
            Lane::run(lag, Experiment::SPAN, start, |game, FrameTime { length: elapsed, .. }| {
                let ran = run_frame(kind == Loop::Variable, &mut game.clock, elapsed, |dt| {
                    self.update(&mut game.ball, dt, is_buggy, false);
                    game.time += dt;
                    ticks.push(Tick { time: game.time, position: game.ball.position });
                });
                game.ticks = ticks.len();
                ran
            });
        Run { lane, ticks }
    }

    fn update(&self, ball: &mut Ball, dt: Duration, is_buggy: bool, is_traced: bool) {
        match self.experiment {
            Experiment::Coast => shown!(is_traced, coast(ball, dt)),
            Experiment::Jump => shown!(is_traced, fall(ball, dt)),
            Experiment::Spring if ball.position.abs() > BROKEN_SPRING => {}
            Experiment::Spring => shown!(is_traced, bounce_on_spring(ball, dt)),
            Experiment::Ease if is_buggy => {
                ball.position = shown!(is_traced, ease_by_rate(ball.position, EASE_RATE, dt))
            }
            Experiment::Ease => {
                ball.position = shown!(is_traced, ease(ball.position, EASE_RATE, dt))
            }
        }
    }

    /// Runs the frame that is on screen at `now` again, with the twins.
    pub fn trace_frame(&self, outcome: &Outcome, kind: Loop, now: Duration) -> Trace {
        outcome.runs[kind as usize].lane.trace_at(now, |game, time| {
            let mut ticks = 0;
            let mut world = |dt| {
                self.update(&mut game.ball, dt, outcome.is_buggy, true);
                ticks += 1;
            };
            match kind {
                Loop::Variable => twins::variable_step(&mut world, time.length),
                Loop::Fixed => twins::fixed_step(&mut game.clock, &mut world, time.length),
            }
            ticks
        })
    }

    /// The experiment's rule, as the variable loop called it in the frame at `now`.
    pub fn trace_rule(&self, outcome: &Outcome, now: Duration) -> Trace {
        // Before any frame has ended, the first one still says which rule it is.
        let first_end = outcome.runs[Loop::Variable as usize].lane.frames[0].time.end();
        let frame = self.trace_frame(outcome, Loop::Variable, now.max(first_end));
        let rule = frame.events.iter().find_map(|event| event.calls.first()).unwrap_or(&frame);
        if now < first_end { Call::not_run(rule.function) } else { rule.clone() }
    }
}

impl Topic for FixedStep {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "fixed-step",
        parts: &[
            ("fixed", Role::A),
            ("variable", Role::B),
            ("exact", Role::Plain),
            ("owed", Role::Construction),
            ("long-frames", Role::Hit),
        ],
        layers: &["lag", "sliders", "step", "ticks", "bucket", "rerun"],
        listings: &[("variable", "Variable"), ("fixed", "Fixed"), ("rule", "One update")],
        bugs: &[Bug { name: "rate-times-dt" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("step_ms", self.step_ms, STEP_MS)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let is_buggy = bug.is_some();
        let both =
            |lag: &Lag| [Loop::Variable, Loop::Fixed].map(|kind| self.race(kind, lag, is_buggy));
        let next_seed = Lag { seed: self.lag.seed.wrapping_add(1), ..self.lag.clone() };
        Outcome { is_buggy, runs: both(&self.lag), reruns: both(&next_seed) }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [variable, fixed] = &outcome.runs;
        let measure = |value: f32| FactValue::Measure(value.into());
        let result = |run: &Run| self.experiment.result(&run.ticks);
        let longest = variable.lane.frames.iter().map(|frame| frame.time.length).max();
        let off_curve =
            |tick: &Tick| (tick.position - self.experiment.exact(tick.time)).abs() > 0.01;
        let is_wrong = self.experiment == Experiment::Ease && variable.ticks.iter().any(off_curve);
        Facts::default()
            .given("launch", Role::Plain, LAUNCH)
            .given("gravity", Role::Plain, GRAVITY)
            .given("start_gap", Role::Plain, EASE_GAP)
            .given("step_ms", Role::A, self.step_ms)
            .given("step_hz", Role::A, (1e3 / self.step_ms).round())
            .given("frame_hz", Role::B, (1e3 / self.lag.frame_ms).round())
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
            .found("wrong", Role::Plain, is_wrong)
    }
}
