//! One bullet, one thin wall, and four ways to move it.

pub mod panel;

use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::collide::{Impact, sweep_rect};
use crate::rules::{Bullet, fly, fly_in_parts, fly_swept};
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::{COORDINATE, STEP_MS, accumulator, check_lag, coordinates, within};
use crate::scene::{Bug, Facts, Role, Topic, Verdict, Vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::sim::run_frame;
use crate::timing::Accumulator;
use crate::trace::{Call, Function, Trace, record, record_all, shown, twins};

pub const WALL: f32 = 200.0;
pub const TRACK: f32 = 300.0;
pub const SPEED: RangeInclusive<f64> = 100.0..=2000.0;
pub const THICKNESS: RangeInclusive<f64> = 1.0..=40.0;
pub const SUBSTEPS: RangeInclusive<f64> = 1.0..=40.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tunnelling {
    pub speed: f64,
    pub thickness: f64,
    pub step_ms: f64,
    pub substeps: u32,
    pub lag: Lag,
    /// The rest is the figure of one sweep.
    pub a: Corners,
    pub b: Corners,
    pub motion: Vec2,
    pub view: View,
}

impl Default for Tunnelling {
    fn default() -> Self {
        Self {
            speed: 300.0,
            thickness: 6.0,
            step_ms: 20.0,
            substeps: 10,
            lag: Lag::default(),
            a: Corners::new(0.0, 0.0, 2.0, 2.0),
            b: Corners::new(20.0, -5.0, 22.0, 5.0),
            motion: vec2(40.0, 0.0),
            view: View::new(-6.0, -9.0, 48.0, 9.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Variable,
    Fixed,
    Substeps,
    Swept,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Variable, Self::Fixed, Self::Substeps, Self::Swept];

    /// Of its part, its listing, its fact and, but for the first, its layer.
    pub fn name(self) -> &'static str {
        ["variable", "fixed", "substeps", "swept"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    clock: Accumulator,
    pub bullet: Bullet,
}

impl Flight {
    /// What has become of the bullet, once it is settled.
    pub fn fate(&self, wall: Rect) -> Option<&'static str> {
        let is_past = self.bullet.position.x > wall.right;
        if self.bullet.has_hit { Some("hits") } else { is_past.then_some("goes through") }
    }
}

pub struct Outcome {
    /// In the order of [`Way::ALL`].
    pub lanes: [Lane<Flight>; 4],
    pub verdict: Verdict,
    pub impact: Option<Impact>,
    pub sweep: Trace,
}

impl Tunnelling {
    pub fn wall(&self) -> Rect {
        Rect::from_corners(vec2(WALL, -1.0), vec2(WALL + self.thickness as f32, 1.0))
    }

    /// Long enough for the fixed loop too, which is up to a tick behind.
    pub fn span(&self) -> Duration {
        Duration::from_secs_f64(f64::from(TRACK) / self.speed + self.step_ms / 1e3)
    }

    /// How far the bullet flies in this many milliseconds.
    pub fn stride(&self, ms: f64) -> f64 {
        self.speed * ms / 1e3
    }

    /// The distance between two looks of a lane, in a frame.
    pub fn spacing(&self, way: Way, frame: FrameTime) -> f64 {
        self.stride(match way {
            Way::Fixed => self.step_ms,
            Way::Substeps => in_millis(frame.length) / f64::from(self.substeps),
            Way::Variable | Way::Swept => in_millis(frame.length),
        })
    }

    /// Only moves that start before the wall are traced, so the last one is the one that mattered.
    fn frame(&self, way: Way, flight: &mut Flight, time: FrameTime, is_traced: bool) -> u32 {
        let (Flight { clock, bullet }, wall) = (flight, self.wall());
        run_frame(way != Way::Fixed, clock, time.length, |dt| {
            let is_traced = is_traced && bullet.position.x < WALL;
            match way {
                _ if bullet.has_hit => {}
                Way::Variable | Way::Fixed => shown!(is_traced, fly(bullet, wall, dt)),
                Way::Substeps => shown!(is_traced, fly_in_parts(bullet, wall, dt, self.substeps)),
                Way::Swept => shown!(is_traced, fly_swept(bullet, wall, dt)),
            }
        })
    }

    /// The latest move up to `now`; or the one that reached the wall, once there has been one.
    pub fn trace(&self, outcome: &Outcome, way: Way, now: Duration) -> Trace {
        let lane = &outcome.lanes[way as usize];
        let latest = lane.until(now).iter().rev().find_map(|frame| {
            let mut before = *lane.replay_at(frame.time.end()).0;
            record_all(|| self.frame(way, &mut before, frame.time, true)).1.pop()
        });
        let name = ["fly", "fly", "fly_in_parts", "fly_swept"][way as usize];
        latest.unwrap_or_else(|| Call::not_run(Function::named(name)))
    }
}

impl Outcome {
    fn longest_frame_ms(&self) -> f64 {
        self.lanes[0].frames.iter().map(|frame| in_millis(frame.time.length)).fold(0.0, f64::max)
    }
}

impl Topic for Tunnelling {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "tunnelling",
        parts: &[
            ("variable", Role::B),
            ("fixed", Role::A),
            ("substeps", Role::Plain),
            ("swept", Role::Construction),
            ("a", Role::A),
            ("b", Role::B),
            ("motion", Role::A),
            ("grown", Role::Construction),
        ],
        layers: &["fixed", "substeps", "swept", "lag", "speed", "wall", "steps", "map", "figure"],
        listings: &[
            ("variable", "Variable"),
            ("fixed", "Fixed"),
            ("substeps", "Substeps"),
            ("swept", "Swept"),
            ("sweep", "Sweep"),
        ],
        bugs: &[Bug { name: "centre-only" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("speed", self.speed, SPEED)?;
        within("thickness", self.thickness, THICKNESS)?;
        within("step_ms", self.step_ms, STEP_MS)?;
        within("substeps", self.substeps.into(), SUBSTEPS)?;
        self.a.check("a", COORDINATE)?;
        self.b.check("b", COORDINATE)?;
        coordinates("motion", self.motion.to_array(), COORDINATE)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let bullet =
            Bullet { position: Vec2::ZERO, velocity: vec2(self.speed as f32, 0.0), has_hit: false };
        let start = Flight { clock: accumulator(self.step_ms), bullet };
        let lanes = Way::ALL.map(|way| {
            Lane::run(&self.lag, self.span(), start, |flight, time| {
                self.frame(way, flight, time, false)
            })
        });
        let (a, b) = (self.a.rect(), self.b.rect());
        let test = if bug.is_some() { twins::sweep_centre_only } else { twins::sweep_rect };
        let (impact, sweep) = record(|| test(a, b, self.motion));
        let verdict =
            Verdict { hit: impact.is_some(), truth: sweep_rect(a, b, self.motion).is_some() };
        Outcome { lanes, verdict, impact, sweep }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let facts = (outcome.verdict.facts())
            .given("speed", Role::Plain, self.speed)
            .given("thickness", Role::Plain, self.thickness)
            .given("step_ms", Role::A, self.step_ms)
            .given("count", Role::Plain, self.substeps)
            .given("frame_ms", Role::B, self.lag.frame_ms)
            .given("frame_stride", Role::B, self.stride(self.lag.frame_ms))
            .found("longest_stride", Role::B, self.stride(outcome.longest_frame_ms()))
            .found("tick_stride", Role::A, self.stride(self.step_ms));
        let facts = Way::ALL.into_iter().zip(&outcome.lanes).fold(facts, |facts, (way, lane)| {
            let role = Self::VOCABULARY.role_of(way.name()).unwrap_or(Role::Plain);
            facts.found(
                way.name(),
                role,
                lane.last().state.fate(self.wall()).unwrap_or("falls short"),
            )
        });
        facts.impact(outcome.impact)
    }
}
