//! One-way platforms, lifts and forgiving jumps, in a level that is played with the keys.
//!
//! # In a lesson file
//!
//! **Scene:** `level`, as in `whole-game`, but with no coins, spikes or cannons; `keys`?, as in
//! `platformer`, and with `D` for down; `late`? and `early`?, in ticks; `nudge`?, in pixels

pub mod actors;
pub mod bugs;
pub mod level;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::level::{MOST_LIFTS, TileLevel};
use self::rules::{
    CANNON_LEFT, CANNON_RIGHT, COIN, EARLY_TICKS, FLAG, JumpTimers, LATE_TICKS, Lift, NUDGE,
    SPIKES, Terrain, Thing, hero_at_start, solids_near, terrain_of,
};
use crate::character::Character;
use crate::scene::limits::within;
use crate::scene::recording::{Recorded, Recording, Tape};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::topics::slopes::faces_left;
use crate::topics::slopes::rules::{Keys, TICK, obey_keys};
use crate::trace::{Value, counted, include_twins, inspect, point_text};

include_twins!("platforms");

vocabulary! {
    slug = "platforms";
    parts {
        HERO = ("hero", A),
        PLATFORM = ("platform", B),
        PATH = ("path", Construction),
        FEET = ("feet", Construction),
        PRESS = ("press", Hit),
    }
    layers {
        FEET = ("feet", "Line at the feet"),
        LATE = ("late", "Coyote time slider"),
        EARLY = ("early", "Jump buffer slider"),
        NUDGE = ("nudge", "Nudge slider"),
    }
    listings {
        Move = ("move", "Move"),
        OneWay = ("one-way", "One way"),
        Ride = ("ride", "Ride"),
        Jump = ("jump", "Jump"),
        Rise = ("rise", "Rise"),
    }
    bugs {
        SnapUp = ("snap-up", "Pulled up from halfway"),
        LeftBehind = ("left-behind", "The lift leaves the hero"),
        Frozen = ("frozen", "Frozen inside a wall"),
    }
}

pub const FORGIVEN_TICKS: RangeInclusive<f64> = 0.0..=20.0;
pub const NUDGES: RangeInclusive<f64> = 0.0..=6.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Platforms {
    pub level: TileLevel,
    #[serde(default)]
    pub keys: Recording,
    #[serde(default = "late_ticks")]
    pub late: i32,
    #[serde(default = "early_ticks")]
    pub early: i32,
    #[serde(default = "nudge")]
    pub nudge: f32,
}

fn late_ticks() -> i32 {
    LATE_TICKS
}

fn early_ticks() -> i32 {
    EARLY_TICKS
}

fn nudge() -> f32 {
    NUDGE
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub hero: Character,
    timers: JumpTimers,
    pub ticks: i32,
    pub faces_left: bool,
    pub is_pressed: bool,
    pub jumps: u32,
    /// The ticks in which Left or Right was held, and the hero did not move sideways.
    pub blocked_ticks: u32,
    /// How long the hero had been in the air at the latest press.
    late_by: i32,
    pub is_crushed: bool,
    was_crushed: bool,
    pub has_flag: bool,
}

pub struct Outcome {
    pub terrain: Rc<Terrain>,
    /// One tick in each frame.
    pub lane: Lane<Play>,
    /// Whether a bug has changed where the hero ends up.
    is_wrong: bool,
}

impl Platforms {
    pub fn new(level: &str, keys: Recording) -> Self {
        let level = TileLevel::built_in(level);
        Self { level, keys, late: LATE_TICKS, early: EARLY_TICKS, nudge: NUDGE }
    }

    fn tick(&self, play: &mut Play, time: FrameTime, terrain: &Terrain, bug: Option<Bug>) {
        let keys = Keys::from(self.keys.during(time.start, TICK));
        let hero = &mut play.hero;
        play.ticks += 1;
        play.timers.count(hero.is_grounded, keys.jump_pressed);
        if keys.jump_pressed {
            play.late_by = play.timers.since_ground;
        }
        let does_jump = twins::should_jump(&mut play.timers, self.late, self.early);
        obey_keys(hero, keys, does_jump);
        let solids = &solids_near(terrain, hero, play.ticks);
        let x_before = hero.position.x;
        match bug {
            None => play.is_crushed = twins::move_character(hero, solids).is_crushed,
            Some(Bug::SnapUp) => twins::land_by_direction(hero, solids),
            Some(Bug::LeftBehind) => twins::move_without_riding(hero, solids),
            Some(Bug::Frozen) => twins::move_only_if_free(hero, solids),
        }
        play.blocked_ticks += u32::from(keys.left != keys.right && hero.position.x == x_before);
        play.faces_left = faces_left(keys, play.faces_left);
        play.is_pressed = keys.jump_pressed;
        play.jumps += u32::from(does_jump);
        play.was_crushed |= play.is_crushed;
        play.has_flag |= terrain.tiles_in(hero.rect()).iter().any(|tile| tile.kind == FLAG);
    }

    fn lane(&self, terrain: &Rc<Terrain>, bug: Option<Bug>) -> Lane<Play> {
        let start = Play {
            hero: Character { nudge: self.nudge, is_grounded: true, ..hero_at_start(terrain) },
            timers: JumpTimers::fresh(),
            ticks: 0,
            faces_left: false,
            is_pressed: false,
            jumps: 0,
            blocked_ticks: 0,
            late_by: 0,
            is_crushed: false,
            was_crushed: false,
            has_flag: false,
        };
        let setup = self.clone();
        let terrain = terrain.clone();
        Lane::run(&Lag::steady(TICK), self.keys.span(), start, move |play, time| {
            setup.tick(play, time, &terrain, bug);
            1
        })
    }
}

impl Recorded for Platforms {
    const TAPE: Tape = Tape { letters: "LRJD", seconds: 60, wait_ms: 6000.0 };

    fn keys(&self) -> &Recording {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut Recording {
        &mut self.keys
    }
}

impl Topic for Platforms {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        if self.level.count(|kind| [COIN, SPIKES, CANNON_LEFT, CANNON_RIGHT].contains(&kind)) > 0 {
            return Err("coins, spikes and cannons need the panel `whole-game`".to_owned());
        }
        within("the number of lifts", self.level.lifts(), 0..=MOST_LIFTS)?;
        within("late", self.late.into(), FORGIVEN_TICKS)?;
        within("early", self.early.into(), FORGIVEN_TICKS)?;
        within("nudge", self.nudge.into(), NUDGES)?;
        self.keys.check(Self::TAPE)
    }

    fn work(&self) -> usize {
        4 * self.keys.span().div_duration_f32(TICK) as usize
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let terrain = Rc::new(terrain_of(self.level.tiles()));
        let lane = self.lane(&terrain, bug);
        let end_of = |lane: &Lane<Play>| lane.last().state.hero.position;
        let is_wrong = bug.is_some() && end_of(&lane) != end_of(&self.lane(&terrain, None));
        Outcome { terrain, lane, is_wrong }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let moved = end.hero.position - outcome.lane.start.hero.position;
        let press = if end.jumps > 0 { "jumps" } else { "falls" };
        Facts::default()
            .given("late", Role::Plain, self.late)
            .given("late_ms", Role::Plain, f64::from(self.late) * in_millis(TICK))
            .given("early", Role::Plain, self.early)
            .given("nudge", Role::Plain, self.nudge)
            .given("late_by", Role::Hit, end.late_by)
            .found("across", Role::A, moved.x.round())
            .found("climbed", Role::A, -moved.y.round() + 0.0)
            .found("jumps", Role::Plain, end.jumps)
            .found("fate", Role::A, press)
            .found("was_crushed", Role::Hit, end.was_crushed)
            .found("has_flag", Role::Hit, end.has_flag)
            .found("wrong", Role::Plain, outcome.is_wrong)
    }
}

inspect! {
    JumpTimers => |_it| Value::Text("two timers".to_owned()),
    Terrain => |it| Value::Text(format!("{}×{} tiles", it.tiles[0].len(), it.tiles.len())),
    Lift => |it| Value::Text(format!("from {}", point_text(it.start))),
    Thing => |it| Value::Rect(it.area),
    Vec<Lift> => |it| counted(it.len(), "lift"),
    Vec<Thing> => |it| counted(it.len(), "thing"),
    Vec<Vec<i32>> => |it| counted(it.len(), "row"),
}
