//! A good clock beside a flawed one, under the same frames.
//!
//! # In a lesson file
//!
//! **Scene:** `clock`: `"counting"`, `"coarse"`, `"float"` or `"counter"`; `grain_ms`?;
//! `uptime_ms`?; `lag`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::scene::limits::{check_lag, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis, millis};
use crate::sim::lane::Lane;
use crate::timing::elapsed_ms;
use crate::trace::include_twins;

include_twins!("clocks");

vocabulary! {
    slug = "clocks";
    parts {
        GOOD = ("good", A),
        FLAWED = ("flawed", B),
        WRAP = ("wrap", Hit),
    }
    layers {
        FRAME = ("frame", "Frame time slider"),
        UPTIME = ("uptime", "Uptime slider"),
    }
    listings {
        Clock = ("clock", "Clock"),
    }
    bugs {
        Deadline = ("deadline", "A deadline wraps early"),
    }
}

pub const SPAN: Duration = Duration::from_secs(1);
pub const DAY_MS: f64 = 86_400_000.0;
pub const UPTIME_DAYS: RangeInclusive<f64> = 0.0..=60.0;
/// The gun's cooldown.
const WAIT_MS: u32 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clocks {
    pub clock: Clock,
    /// How often a coarse clock ticks.
    #[serde(default = "one")]
    pub grain_ms: u32,
    /// How long the computer has been on when the run starts.
    #[serde(default)]
    pub uptime_ms: f64,
    #[serde(default)]
    pub lag: Lag,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Clock {
    /// No clock: frames are counted.
    Counting,
    Coarse,
    Float,
    /// A 32-bit millisecond counter that times a gun.
    Counter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Game {
    /// The last frame's length, as this lane's clock measured it.
    pub measured: Duration,
    /// The sum of those.
    pub lived: Duration,
    fired_at: u32,
    pub has_fired: bool,
    pub shots: u32,
}

pub struct Outcome {
    /// With a good clock that has just started, then with the flawed one.
    pub lanes: [Lane<Game>; 2],
}

impl Clocks {
    fn uptime(&self, lane: usize) -> Duration {
        millis(self.uptime_ms) * lane as u32
    }

    /// What a lane's 32-bit counter reads. The cast wraps as the counter does.
    pub fn reading(&self, lane: usize, time: Duration) -> u32 {
        (self.uptime(lane) + time).as_millis() as u32
    }

    fn frame(&self, lane: usize, game: &mut Game, time: FrameTime, bug: Option<Bug>) -> u32 {
        let before = self.uptime(lane) + time.start;
        let now = self.uptime(lane) + time.end();
        game.measured = match self.clock {
            Clock::Counter => {
                let now = self.reading(lane, time.end());
                game.has_fired = match bug {
                    Some(Bug::Deadline) => twins::cooled_by_deadline(game.fired_at, now, WAIT_MS),
                    None => twins::cooled_down(game.fired_at, now, WAIT_MS),
                };
                if game.has_fired {
                    game.fired_at = now;
                    game.shots += 1;
                }
                time.length
            }
            _ if lane == 0 => time.length,
            Clock::Counting => twins::assume_frame(before, now),
            Clock::Coarse => twins::coarse_frame(before, now, self.grain_ms),
            Clock::Float => twins::float_frame(before, now),
        };
        game.lived += game.measured;
        1
    }

    /// The frame in which the second lane's counter wraps, if there is one.
    pub fn wrap(&self, outcome: &Outcome) -> Option<FrameTime> {
        let mut times = outcome.lanes[1].frames.iter().map(|frame| frame.time);
        times.find(|time| self.reading(1, time.end()) < self.reading(1, time.start))
    }
}

impl Topic for Clocks {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("grain_ms", self.grain_ms, 1..=100)?;
        within("uptime_ms", self.uptime_ms, 0.0..=UPTIME_DAYS.end() * DAY_MS)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let lanes = [0, 1].map(|lane| {
            let start = Game { fired_at: self.reading(lane, Duration::ZERO), ..Game::default() };
            let setup = self.clone();
            Lane::run(&self.lag, SPAN, start, move |game, time| setup.frame(lane, game, time, bug))
        });
        Outcome { lanes }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let measured =
            || outcome.lanes[1].frames.iter().map(|frame| in_millis(frame.state.measured));
        let [good, flawed] = outcome.lanes.each_ref().map(|lane| lane.last().state);
        let [before, after] = self
            .wrap(outcome)
            .map_or([0; 2], |time| [time.start, time.end()].map(|at| self.reading(1, at)));
        let seconds = self.uptime(1).as_secs_f32();
        Facts::default()
            .given("frame_ms", Role::A, self.lag.frame_ms)
            .given("grain_ms", Role::B, self.grain_ms)
            .given("wait_ms", Role::Plain, WAIT_MS)
            .given("days", Role::Plain, tenths(self.uptime_ms / DAY_MS))
            .given("wrap_days", Role::Hit, tenths(f64::from(u32::MAX) / DAY_MS))
            .given("before", Role::B, before)
            .given("after", Role::B, after)
            .found("across", Role::B, elapsed_ms(before, after))
            .found("float_step_ms", Role::B, tenths(f64::from(seconds.next_up() - seconds) * 1e3))
            .found("shortest_ms", Role::B, tenths(measured().fold(f64::MAX, f64::min)))
            .found("longest_ms", Role::B, tenths(measured().fold(0.0, f64::max)))
            .found("percent", Role::B, (100.0 * flawed.lived.div_duration_f64(good.lived)).round())
            .found("good_shots", Role::A, good.shots)
            .found("flawed_shots", Role::B, flawed.shots)
            .found("wrong", Role::Plain, good.shots != flawed.shots)
    }
}
