//! The hero on a hill of any angle, which is played with the keys.
//!
//! # In a lesson file
//!
//! **Scene:** `degrees`?: from 25 to 75; `steepest`?: the most degrees that the hero can walk;
//! `start`?: `"foot"`, `"middle"` or `"top"`; `keys`?, as in `platformer`

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::{HERO_SIZE, HERO_SPEED, Keys, TICK};
use crate::character::{Character, Solid, can_stand_on};
use crate::scene::limits::within;
use crate::scene::props::Prop;
use crate::scene::recording::{KeysDuring, Recorded, Recording, Tape};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag};
use crate::sim::lane::Lane;
use crate::toys::{Actor, GROUND, VIEW};
use crate::trace::{Value, include_twins, inspect};

include_twins!("slopes");

vocabulary! {
    slug = "slopes";
    parts {
        HERO = ("hero", A),
        HILL = ("hill", B),
        NORMAL = ("normal", Construction),
        PATH = ("path", Construction),
        AIR = ("air", Hit),
    }
    layers {
        NORMAL = ("normal", "The hill's normal"),
        PUSH = ("push", "One tick at rest"),
        CLIMB = ("climb", "One tick uphill"),
        ANGLE = ("angle", "Hill slider"),
        LIMIT = ("limit", "Slider for the steepest hill"),
    }
    listings {
        Move = ("move", "Move"),
        Walk = ("walk", "Walk"),
        Snap = ("snap", "Snap"),
        Ground = ("ground", "Ground"),
    }
    bugs {
        PushOut = ("push-out", "The push goes downhill"),
        NoSnap = ("no-snap", "Hopping downhill"),
    }
}

pub const DEGREES: RangeInclusive<f64> = 25.0..=75.0;
/// The top of the hill, where its flat part begins.
pub const PEAK: Vec2 = vec2(144.0, 48.0);
pub const FLAG_X: f32 = 180.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slopes {
    pub degrees: f64,
    pub steepest: f64,
    pub start: Start,
    pub keys: Recording,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    Foot,
    Middle,
    Top,
}

impl Default for Slopes {
    fn default() -> Self {
        Self { degrees: 45.0, steepest: 50.0, start: Start::Middle, keys: Recording::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub hero: Character,
    pub faces_left: bool,
    pub air_ticks: u32,
    pub jumps: u32,
    pub has_flag: bool,
}

pub struct Outcome {
    /// One tick in each frame.
    pub lane: Lane<Play>,
    /// Whether a bug has changed the run.
    is_wrong: bool,
}

impl From<KeysDuring<'_>> for Keys {
    fn from(keys: KeysDuring) -> Self {
        Self {
            left: keys.is_held('L'),
            right: keys.is_held('R'),
            down: keys.was_down('D'),
            jump: keys.was_down('J'),
            jump_pressed: keys.was_pressed('J'),
        }
    }
}

/// The hero turns only when a key says so.
pub fn faces_left(keys: Keys, did_before: bool) -> bool {
    if keys.left == keys.right { did_before } else { keys.left }
}

/// The hero's picture, which is a little larger than its box.
pub fn hero_actor(body: Rect, faces_left: bool) -> Actor {
    let center = vec2(body.center().x, body.bottom - Prop::Hero.size().y / 2.0);
    Actor { is_mirrored: faces_left, ..Actor::new(Prop::Hero, center) }
}

fn slope_of(degrees: f64) -> f32 {
    libm::tan(degrees.to_radians()) as f32
}

impl Slopes {
    pub fn ramp(&self) -> Solid {
        // Rounding keeps 45 degrees exact.
        let width = ((GROUND - PEAK.y) / slope_of(self.degrees) * 16.0).round() / 16.0;
        Solid::ramp_up(Rect::from_corners(vec2(PEAK.x - width, GROUND), PEAK))
    }

    /// The ramp, the flat top and the floor.
    pub fn solids(&self) -> [Solid; 3] {
        let top = Rect::from_corners(PEAK, vec2(VIEW.right, GROUND));
        let floor = Rect::from_corners(vec2(0.0, GROUND), VIEW.max());
        [self.ramp(), Solid::block(top), Solid::block(floor)]
    }

    pub fn normal(&self) -> Vec2 {
        let foot = self.ramp().area.corners()[3];
        self.ramp().normal_under(Rect::from_corners(foot, foot))
    }

    /// Half a degree more, so that a hill of exactly the limit can be walked.
    pub fn steepest_slope(&self) -> f32 {
        slope_of(self.steepest + 0.5)
    }

    fn hero(&self) -> Character {
        let ramp = self.ramp().area;
        let corner = match self.start {
            Start::Foot => vec2((ramp.left - 24.0).round(), GROUND),
            Start::Middle => ramp.center(),
            Start::Top => PEAK + vec2(24.0, 0.0),
        };
        let hero = Character::at(corner - HERO_SIZE, HERO_SIZE);
        let is_grounded = self.start != Start::Middle || self.is_walkable();
        Character { steepest: self.steepest_slope(), is_grounded, ..hero }
    }

    pub fn is_walkable(&self) -> bool {
        can_stand_on(self.normal(), self.steepest_slope())
    }

    fn tick(&self, play: &mut Play, time: FrameTime, bug: Option<Bug>) {
        let keys = Keys::from(self.keys.during(time.start, TICK));
        let hero = &mut play.hero;
        let does_jump = keys.jump_pressed && hero.is_grounded;
        twins::obey_keys(hero, keys, does_jump);
        match bug {
            None => _ = twins::move_character(hero, &self.solids()),
            Some(Bug::PushOut) => twins::push_out_and_slide(hero, &self.solids()),
            Some(Bug::NoSnap) => twins::move_without_snapping(hero, &self.solids()),
        }
        hero.position.x = hero.position.x.clamp(0.0, VIEW.right - HERO_SIZE.x);
        play.faces_left = faces_left(keys, play.faces_left);
        play.air_ticks += u32::from(!hero.is_grounded);
        play.jumps += u32::from(does_jump);
        play.has_flag |= hero.rect().right >= FLAG_X - 4.0 && self.start != Start::Top;
    }

    fn lane(&self, bug: Option<Bug>) -> Lane<Play> {
        let faces_left = self.start == Start::Top;
        let start = Play { hero: self.hero(), faces_left, air_ticks: 0, jumps: 0, has_flag: false };
        let setup = self.clone();
        Lane::run(&Lag::steady(TICK), self.keys.span(), start, move |play, time| {
            setup.tick(play, time, bug);
            1
        })
    }
}

impl Outcome {
    /// How far across the hero has come by then.
    pub fn moved(&self, play: &Play) -> f32 {
        (play.hero.position.x - self.lane.start.hero.position.x).abs().round()
    }
}

impl Recorded for Slopes {
    const TAPE: Tape = Tape { letters: "LRJ", seconds: 60, wait_ms: 0.0 };

    fn keys(&self) -> &Recording {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut Recording {
        &mut self.keys
    }
}

impl Topic for Slopes {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("degrees", self.degrees, DEGREES)?;
        within("steepest", self.steepest, DEGREES)?;
        self.keys.check(Self::TAPE)
    }

    fn work(&self) -> usize {
        self.keys.span().div_duration_f32(TICK) as usize
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let lane = self.lane(bug);
        let is_wrong = bug.is_some() && lane.last().state != self.lane(None).last().state;
        Outcome { lane, is_wrong }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let moved = outcome.moved(end);
        Facts::default()
            .given("degrees", Role::B, self.degrees)
            .given("steepest", Role::Plain, self.steepest)
            .given("speed", Role::A, HERO_SPEED)
            .given("drop", Role::B, HERO_SPEED * slope_of(self.degrees))
            .given("lift", Role::Construction, HERO_SPEED * self.steepest_slope())
            .found("is_walkable", Role::Plain, self.is_walkable())
            .found("moved", Role::A, moved)
            .found("fate", Role::A, if moved == 0.0 { "stays there" } else { "moves away" })
            .found("air_ticks", Role::Hit, end.air_ticks)
            .found("jumps", Role::Plain, end.jumps)
            .found("has_flag", Role::Hit, end.has_flag)
            .found("wrong", Role::Plain, outcome.is_wrong)
    }
}

inspect! {
    Keys => |it| Value::Text(format!("run {}, {}", it.direction(), if it.jump { "jump" } else { "no jump" })),
}
