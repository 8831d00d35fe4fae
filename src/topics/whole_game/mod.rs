//! A whole platformer: its loop under lag, a level to paint, and a program to take home.
//!
//! # In a lesson file
//!
//! **Scene:** `level`?: a text with a line for each row of tiles, best written between `'''`.
//! Its signs are `.` air, `#` wall, `/` and `\` slopes, `=` a one-way ledge, `-` and `|` the track
//! of a lift, `o` a coin, `^` spikes, `<` and `>` cannons, `F` a flag, and one `S` for the start.
//! `name`?; `keys`?, as in `platforms`; `lag`?; `off`?: a list of the loop's parts that are switched
//! off, from `"clock"`, `"clamp"`, `"presses"`, `"platforms"`, `"triggers"` and `"interpolation"`

pub mod bugs;
pub mod home;
mod opener;
pub mod panel;
pub mod rules;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::rules::{
    CANNONBALL, Cannonball, Game, GameLevel, HERO, LONGEST_FRAME, level_of, new_game,
    things_in_view,
};
use crate::scene::limits::{check_lag, within};
use crate::scene::props::Prop;
use crate::scene::recording::{Recorded, Recording, Tape};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::{Frame, Lane};
use crate::topics::platforms::actors::actor_of;
use crate::topics::platforms::level::{MOST_LIFTS, TileLevel};
use crate::topics::platforms::rules::{AIR, CANNON_LEFT, COIN, FLAG, SPIKES, Thing};
use crate::topics::slopes::rules::{Keys, TICK};
use crate::topics::slopes::{faces_left, hero_actor};
use crate::toys::Actor;
use crate::trace::{Value, counted, include_twins, inspect};

include_twins!("whole-game");

vocabulary! {
    slug = "whole-game";
    parts {
        HERO = ("hero", A),
        TRAIL = ("trail", Construction),
    }
    layers {
        LOOP = ("loop", "Table of the loop"),
        CLOCK = ("clock", "Switch for the clock"),
        PRESSES = ("presses", "Switch for the presses"),
        TICK = ("tick", "Switches for the tick"),
        INTERPOLATE = ("interpolate", "Switch for interpolation"),
        LAG = ("lag", "Choice of lag"),
        TRAIL = ("trail", "The hero's trail"),
        PAINT = ("paint", "Painting the level"),
        HOME = ("home", "Buttons to take it home"),
    }
    listings {
        Frame = ("frame", "Frame"),
        Tick = ("tick", "Tick"),
    }
    bugs {
        NoClamp = ("no-clamp", "A long frame is not clamped"),
    }
}

pub const MOST_COINS: usize = 300;
pub const MOST_CANNONS: usize = 20;
pub const LONGEST_NAME: usize = 60;
const LEVEL: &str = include_str!("level.txt");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WholeGame {
    pub name: String,
    pub level: TileLevel,
    pub keys: Recording,
    pub off: BTreeSet<LoopPart>,
    pub lag: Lag,
}

impl Default for WholeGame {
    fn default() -> Self {
        Self {
            name: "My platformer".to_owned(),
            level: TileLevel::built_in(LEVEL),
            keys: Recording::default(),
            off: BTreeSet::new(),
            lag: Lag::default(),
        }
    }
}

/// What can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LoopPart {
    Clock,
    Clamp,
    Presses,
    Platforms,
    Triggers,
    Interpolation,
}

/// The game after a frame, and what that frame did.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// Frames that change nothing share it, and so do a run and the next one.
    pub game: Rc<Game>,
    pub blend: f32,
    /// The frame's time, as the game read it, and as it counted it.
    pub elapsed: Duration,
    pub counted: Duration,
    pub is_pressed: bool,
    pub faces_left: bool,
    pub presses: u32,
    pub jumps: u32,
    pub hits: u32,
    pub most_ticks: u32,
}

pub struct Outcome {
    /// With all that there is to draw, even if its triggers are off.
    pub level: GameLevel,
    pub lane: Lane<Play>,
}

impl WholeGame {
    /// The lesson's bug is another way to switch the clamp off.
    pub fn is_on(&self, part: LoopPart, bug: Option<Bug>) -> bool {
        let is_broken = part == LoopPart::Clamp && bug == Some(Bug::NoClamp);
        !is_broken && !self.off.contains(&part)
    }

    fn level_to_draw(&self) -> GameLevel {
        let mut level = level_of(self.level.tiles());
        if self.off.contains(&LoopPart::Platforms) {
            level.terrain.lifts.iter_mut().for_each(|lift| lift.distance = 0.0);
        }
        level
    }

    fn level_to_play(&self) -> GameLevel {
        let mut level = self.level_to_draw();
        if self.off.contains(&LoopPart::Triggers) {
            level.coins.clear();
            level.cannons.clear();
            let tiles = level.terrain.tiles.iter_mut().flatten();
            tiles.filter(|kind| [SPIKES, FLAG].contains(kind)).for_each(|kind| *kind = AIR);
        }
        level
    }

    fn frame(&self, play: &mut Play, time: FrameTime, level: &GameLevel, bug: Option<Bug>) -> u32 {
        let is_on = |part| self.is_on(part, bug);
        // The keys are read when the frame's time has passed, and so they are as they were last.
        let keys = Keys::from(self.keys.during(time.start, time.length));
        let before = play.game.clone();
        let game = Rc::make_mut(&mut play.game);
        play.elapsed = if is_on(LoopPart::Clock) { time.length } else { TICK };
        let blend = if is_on(LoopPart::Clamp) {
            play.counted = play.elapsed.min(LONGEST_FRAME);
            twins::play_frame(game, level, keys, play.elapsed)
        } else {
            play.counted = play.elapsed;
            twins::frame_without_clamp(game, level, keys, play.elapsed)
        };
        game.is_press_waiting &= is_on(LoopPart::Presses);

        let ticks = (game.ticks - before.ticks) as u32;
        let has_jumped = game.hero.velocity.y < before.hero.velocity.y.min(0.0);
        let is_hit = game.health.hearts < before.health.hearts || game.restarts > before.restarts;
        play.blend = if is_on(LoopPart::Interpolation) { blend } else { 1.0 };
        play.is_pressed = keys.jump_pressed;
        play.faces_left = faces_left(keys, play.faces_left);
        play.presses += u32::from(keys.jump_pressed);
        play.jumps += u32::from(has_jumped);
        play.hits += u32::from(is_hit);
        play.most_ticks = play.most_ticks.max(ticks);
        ticks
    }

    /// `known` are first frames that need not be played again.
    fn run_from(&self, known: &[Frame<Play>], bug: Option<Bug>) -> Outcome {
        let level = self.level_to_play();
        let start = Play {
            game: Rc::new(new_game(&level)),
            blend: 1.0,
            elapsed: Duration::ZERO,
            counted: Duration::ZERO,
            is_pressed: false,
            faces_left: false,
            presses: 0,
            jumps: 0,
            hits: 0,
            most_ticks: 0,
        };
        let setup = self.clone();
        let lane =
            Lane::run_after(known, &self.lag, self.keys.span(), start, move |play, time, _| {
                setup.frame(play, time, &level, bug)
            });
        Outcome { level: self.level_to_draw(), lane }
    }

    /// The pictures of all that is in `view`.
    pub fn actors(&self, level: &GameLevel, play: &Play, view: Rect) -> Vec<Actor> {
        let mut things = things_in_view(&play.game, level, view, play.blend);
        if self.off.contains(&LoopPart::Triggers) {
            things.splice(0..0, level.coins.iter().map(|&area| Thing { kind: COIN, area }));
        }
        let actor = |thing: Thing| match thing.kind {
            HERO => Some(hero_actor(thing.area, play.faces_left)),
            CANNONBALL => Some(Actor::filling(Prop::Rock, thing.area)),
            _ => actor_of(thing, &level.terrain),
        };
        things.into_iter().filter_map(actor).collect()
    }

    pub fn coins_taken(&self, level: &GameLevel, game: &Game) -> usize {
        if self.off.contains(&LoopPart::Triggers) {
            0
        } else {
            level.coins.len() - game.coins.len()
        }
    }

    fn cannons(&self) -> usize {
        self.level.count(|kind| kind >= CANNON_LEFT)
    }
}

impl Recorded for WholeGame {
    const TAPE: Tape = Tape { letters: "LRJD", seconds: 180, wait_ms: 10_000.0 };

    fn keys(&self) -> &Recording {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut Recording {
        &mut self.keys
    }
}

impl Topic for WholeGame {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("the length of `name`", self.name.chars().count(), 0..=LONGEST_NAME)?;
        if self.name.contains(char::is_control) {
            return Err("`name` must be one line of plain text".to_owned());
        }
        within("the number of coins", self.level.count(|kind| kind == COIN), 0..=MOST_COINS)?;
        within("the number of cannons", self.cannons(), 0..=MOST_CANNONS)?;
        within("the number of lifts", self.level.lifts(), 0..=MOST_LIFTS)?;
        self.keys.check(Self::TAPE)?;
        check_lag(&self.lag)
    }

    /// Each frame keeps its own list of coins and of cannonballs.
    fn work(&self) -> usize {
        let shortest = self.lag.pattern_ms.iter().fold(self.lag.frame_ms, |a, &b| a.min(b));
        let frames = in_millis(self.keys.span()) / shortest.min(in_millis(TICK));
        let things = self.level.count(|kind| kind == COIN) + 18 * self.cannons();
        frames as usize * (4 + things / 20)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        self.run_from(&[], bug)
    }

    /// While the learner plays, only the end of the recording changes.
    fn run_after(&self, bug: Option<Bug>, earlier: &Self, outcome: &Outcome) -> Outcome {
        let is_same_world =
            (&self.level, &self.off, &self.lag) == (&earlier.level, &earlier.off, &earlier.lag);
        let known_until = self.keys.agrees_until(&earlier.keys);
        self.run_from(if is_same_world { outcome.lane.until(known_until) } else { &[] }, bug)
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let game = &end.game;
        let longest = outcome.lane.frames.iter().map(|frame| frame.time.length).max();
        let most_clamped = (LONGEST_FRAME + TICK).div_duration_f32(TICK) as u32;
        Facts::default()
            .given("tick_ms", Role::Plain, in_millis(TICK))
            .given("clamp_ms", Role::Plain, in_millis(LONGEST_FRAME))
            .given("frame_ms", Role::Plain, self.lag.frame_ms)
            .given("longest_ms", Role::Plain, in_millis(longest.unwrap_or_default()).round())
            .given("parts_off", Role::Plain, self.off.len())
            .given("coins", Role::Plain, outcome.level.coins.len())
            .given("presses", Role::Plain, end.presses)
            .found("jumps", Role::A, end.jumps)
            .found("first_ticks", Role::Construction, outcome.lane.frames[0].ticks)
            .found("most_ticks", Role::Construction, end.most_ticks)
            .found(
                "coins_left",
                Role::Plain,
                outcome.level.coins.len() - self.coins_taken(&outcome.level, game),
            )
            .found("hits", Role::Hit, end.hits)
            .found("end_x", Role::A, game.hero.position.x)
            .found("end_y", Role::A, game.hero.position.y)
            .found("has_won", Role::Hit, game.has_won)
            .found("wrong", Role::Plain, end.most_ticks > most_clamped)
    }
}

inspect! {
    Game => |it| Value::Text(format!("tick {}", it.ticks)),
    GameLevel => |it| it.terrain.inspect(),
    Cannonball => |it| Value::Vector(it.center),
    [Cannonball] => |it| counted(it.len(), "ball"),
    Vec<Cannonball> => |it| it[..].inspect(),
}
