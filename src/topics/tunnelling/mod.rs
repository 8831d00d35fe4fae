//! One bullet, one thin wall, and four ways to move it.
//!
//! # In a lesson file
//!
//! **Scene:** for the race, `speed`?, `thickness`?, `step_ms`?, `substeps`? and `lag`?; for the
//! figure, rects `a`? and `b`?, `motion`?: `[x, y]`, and `view`?
//!
//! The facts `variable`, `fixed`, `substeps` and `swept` are each "hits" or "goes through". `hit`,
//! `verdict`, `truth`, `wrong`, `t` and `touch` are of the figure.

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::Bullet;
use crate::collide::{Impact, sweep_rect};
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::{COORDINATE, STEP_MS, accumulator, check_lag, coordinates, within};
use crate::scene::{Facts, Part, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::sim::run_frame;
use crate::timing::Accumulator;
use crate::trace::{Trace, Value, include_twins, inspect, point_text, record, unrecorded};

include_twins!("tunnelling");

vocabulary! {
    slug = "tunnelling";
    parts {
        VARIABLE = ("variable", B),
        FIXED = ("fixed", A),
        SUBSTEPS = ("substeps", Plain),
        SWEPT = ("swept", Construction),
        A = ("a", A),
        B = ("b", B),
        MOTION = ("motion", A),
        GROWN = ("grown", Construction),
    }
    layers {
        FIXED = ("fixed", "Fixed-step bullet"),
        SUBSTEPS = ("substeps", "Bullet with substeps"),
        SWEPT = ("swept", "Swept bullet"),
        LAG = ("lag", "Choice of lag"),
        SPEED = ("speed", "Speed slider"),
        WALL = ("wall", "Wall slider"),
        STEPS = ("steps", "Tick slider"),
        MAP = ("map", "Map of what gets through"),
        FIGURE = ("figure", "Two boxes, and no race"),
    }
    listings {
        Variable = ("variable", "Variable"),
        Fixed = ("fixed", "Fixed"),
        Substeps = ("substeps", "Substeps"),
        Swept = ("swept", "Swept"),
        Sweep = ("sweep", "Sweep"),
    }
    bugs {
        CentreOnly = ("centre-only", "Only the middle is swept"),
    }
}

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

    /// The fact that says what becomes of its bullet has this name too.
    pub fn part(self) -> Part {
        match self {
            Self::Variable => part::VARIABLE,
            Self::Fixed => part::FIXED,
            Self::Substeps => part::SUBSTEPS,
            Self::Swept => part::SWEPT,
        }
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

    fn frame(&self, way: Way, flight: &mut Flight, time: FrameTime) -> u32 {
        let Flight { clock, bullet } = flight;
        run_frame(way != Way::Fixed, clock, time.length, |dt| {
            if bullet.position.x < WALL {
                self.fly(way, bullet, dt);
            } else {
                // The code view stays on the move that reached the wall.
                unrecorded(|| self.fly(way, bullet, dt));
            }
        })
    }

    fn fly(&self, way: Way, bullet: &mut Bullet, dt: Duration) {
        if bullet.has_hit {
            return;
        }
        match way {
            Way::Variable | Way::Fixed => twins::fly(bullet, self.wall(), dt),
            Way::Substeps => twins::fly_in_parts(bullet, self.wall(), dt, self.substeps),
            Way::Swept => twins::fly_swept(bullet, self.wall(), dt),
        }
    }
}

impl Outcome {
    /// The latest move up to `now`; or the one that reached the wall, once there has been one.
    pub fn trace(&self, way: Way, now: Duration) -> Trace {
        let function = match way {
            Way::Variable | Way::Fixed => &twins::fly::FUNCTION,
            Way::Substeps => &twins::fly_in_parts::FUNCTION,
            Way::Swept => &twins::fly_swept::FUNCTION,
        };
        self.lanes[way as usize].latest_call(function, now)
    }

    fn longest_frame_ms(&self) -> f64 {
        self.lanes[0].frames.iter().map(|frame| in_millis(frame.time.length)).fold(0.0, f64::max)
    }
}

impl Topic for Tunnelling {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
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

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let bullet =
            Bullet { position: Vec2::ZERO, velocity: vec2(self.speed as f32, 0.0), has_hit: false };
        let start = Flight { clock: accumulator(self.step_ms), bullet };
        let lanes = Way::ALL.map(|way| {
            let setup = self.clone();
            Lane::run(&self.lag, self.span(), start, move |flight, time| {
                setup.frame(way, flight, time)
            })
        });
        let a = self.a.rect();
        let b = self.b.rect();
        let test = match bug {
            None => twins::sweep_rect,
            Some(Bug::CentreOnly) => twins::sweep_centre_only,
        };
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
            let fate = lane.last().state.fate(self.wall()).unwrap_or("falls short");
            facts.found(way.part().name, way.part().role, fate)
        });
        facts.impact(outcome.impact)
    }
}

// How the code view writes the types of the rules.
inspect! {
    Bullet => |it| Value::Text(format!("at {}", point_text(it.position))),
}
