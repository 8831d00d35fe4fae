//! A box that runs and jumps on tiles. The keys are part of the scene, so a run can be rewound,
//! shared, and played again under other lag or in another level.
//!
//! # In a lesson file
//!
//! **Scene:** `rows`?: 10 rows of 26 of `#` and `.`; `start`?: `[x, y]`; `keys`?: a list of
//! `[ms, "LRJ"]`, each with the keys that are down from then on; `step_ms`?; `variable_step`?;
//! `lag`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::time::Duration;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::{Level, Pad, Runner, SKIN};
use crate::collide::{rect_contact, rect_rect, tile_at};
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::recording::{Recorded, Recording, Tape};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::Lane;
use crate::sim::run_frame;
use crate::timing::Accumulator;

use crate::trace::{Function, Trace, Value, include_twins, inspect, point_text};

include_twins!("platformer");

vocabulary! {
    slug = "platformer";
    parts {
        RUNNER = ("runner", A),
        TILE = ("tile", B),
        LEGS = ("legs", Construction),
        FLAG = ("flag", Hit),
    }
    layers {
        LEGS = ("legs", "Sideways, then up or down"),
        PAINT = ("paint", "Painting tiles"),
        LAG = ("lag", "Lag controls"),
    }
    listings {
        Move = ("move", "Move"),
        Keys = ("keys", "Keys"),
    }
    bugs {
        Seam = ("seam", "Caught on a flat floor"),
    }
}

pub const FLAG: IVec2 = ivec2(24, 2);

const LEVEL: [&str; Level::SIZE.y as usize] = [
    "..........................",
    "..........................",
    "..........................",
    ".....................#####",
    "...............###........",
    "..........................",
    "..........###.............",
    ".....##...................",
    ".....##...................",
    "##########################",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Platformer {
    pub rows: Vec<String>,
    pub start: Vec2,
    pub keys: Recording,
    pub step_ms: f64,
    pub variable_step: bool,
    pub lag: Lag,
}

impl Default for Platformer {
    fn default() -> Self {
        Self {
            rows: LEVEL.map(str::to_owned).into(),
            start: vec2(18.0, 130.0),
            keys: Recording::default(),
            step_ms: 10.0,
            variable_step: false,
            lag: Lag::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    clock: Accumulator,
    /// Game time, by which the keys are read.
    time: Duration,
    pub runner: Runner,
    pub updates: usize,
    /// The updates in which it was stopped with no wall in its way.
    pub snags: u32,
    /// The latest of those, for as long as the runner stands where it left it.
    pub caught: Option<Snag>,
    pub has_flag: bool,
}

/// Where the runner had sunk to, and the tile that then pushed it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snag {
    pub body: Rect,
    pub tile: Rect,
}

pub struct Outcome {
    pub level: Level,
    /// Its log has where the runner is after each update.
    pub lane: Lane<Play, Vec2>,
}

impl Platformer {
    pub fn level(&self) -> Level {
        let tiles_of = |text: &String| text.bytes().map(|tile| tile == b'#').collect();
        Level { rows: self.rows.iter().map(tiles_of).collect() }
    }

    /// Does nothing outside the room, or where the runner starts.
    pub fn paint(&mut self, tile: IVec2, is_solid: bool) {
        let start = Runner { position: self.start, ..Runner::default() }.rect();
        let is_under_runner = rect_contact(start, Level::GRID.rect_of(tile))
            .is_some_and(|contact| contact.depth > 0.0);
        if Level::has_tile(tile) && !is_under_runner {
            let column = tile.x as usize;
            self.rows[tile.y as usize]
                .replace_range(column..=column, if is_solid { "#" } else { "." });
        }
    }

    pub fn span(&self) -> Duration {
        self.keys.span()
    }

    fn frame(
        &self,
        play: &mut Play,
        time: FrameTime,
        level: &Level,
        bug: Option<Bug>,
        trail: &mut Vec<Vec2>,
    ) -> u32 {
        run_frame(self.variable_step, &mut play.clock, time.length, |dt| {
            let runner = &mut play.runner;
            let keys = self.keys.during(play.time, dt);
            // A jump counts however briefly it was pressed.
            let pad =
                Pad { left: keys.is_held('L'), right: keys.is_held('R'), jump: keys.was_down('J') };
            twins::obey_pad(runner, pad, dt);
            let intended = *runner;
            match bug {
                None => twins::move_runner(runner, level, dt),
                Some(Bug::Seam) => twins::move_then_push_out(runner, level, dt),
            }
            if is_snag(&intended, runner, level, dt) {
                play.snags += 1;
                play.caught = snag(&intended, level, dt);
            } else if runner.position != intended.position {
                play.caught = None;
            }
            play.has_flag |= rect_rect(runner.rect(), Level::GRID.rect_of(FLAG));
            play.time += dt;
            play.updates += 1;
            trail.push(runner.position);
        })
    }
}

impl Outcome {
    /// Where the runner starts, and where it is after each update up to `play`.
    pub fn trail(&self, play: &Play) -> impl Iterator<Item = Vec2> {
        let later = self.lane.log[..play.updates].iter().copied();
        std::iter::once(self.lane.start.runner.position).chain(later)
    }

    /// Whether the runner's latest move across was to the left.
    pub fn faces_left(&self, play: &Play) -> bool {
        let now = play.runner.position.x;
        let before = self.lane.log[..play.updates].iter().rfind(|place| place.x != now);
        before.is_some_and(|place| place.x > now)
    }

    /// The latest call of `function`. While the runner stands where it was caught, the call that
    /// caught it. After the run, the last in which it ran, since standing still shows nothing.
    pub fn trace(&self, function: &'static Function, now: Duration) -> Trace {
        let position = self.lane.state_at(now).runner.position;
        let mut pairs = self.lane.until(now).windows(2);
        let snagged =
            pairs.rfind(|pair| pair[1].state.snags > pair[0].state.snags).map(|pair| &pair[1]);
        let still_caught = snagged.filter(|frame| frame.state.runner.position == position);
        let last_run = self
            .lane
            .frames
            .windows(2)
            .rfind(|pair| pair[0].state.runner.position.x != pair[1].state.runner.position.x);
        let after_the_run =
            last_run.map(|pair| &pair[1]).filter(|_| now >= self.lane.last().time.end());
        self.lane.latest_call(
            function,
            still_caught.or(after_the_run).map_or(now, |frame| frame.time.end()),
        )
    }
}

/// Whether the runner was stopped, though no tile stood beside it or beside where it ended up.
fn is_snag(intended: &Runner, moved: &Runner, level: &Level, dt: Duration) -> bool {
    if intended.velocity.x == 0.0 || moved.velocity.x != 0.0 {
        return false;
    }
    let across = intended.velocity.x * dt.as_secs_f32() + 2.0 * SKIN * intended.velocity.x.signum();
    let way = |body: Rect| body.union(body.moved(vec2(across, 0.0)));
    [intended, moved].iter().all(|runner| level.solid_near(way(runner.rect())).is_empty())
}

fn snag(intended: &Runner, level: &Level, dt: Duration) -> Option<Snag> {
    let body = intended.rect().moved(intended.velocity * dt.as_secs_f32());
    let pushes_back =
        |tile: &Rect| rect_contact(body, *tile).is_some_and(|way| way.normal.x != 0.0);
    level.solid_near(body).into_iter().find(pushes_back).map(|tile| Snag { body, tile })
}

impl Recorded for Platformer {
    const TAPE: Tape = Tape { letters: "LRJ", seconds: 60, wait_ms: 0.0 };

    fn keys(&self) -> &Recording {
        &self.keys
    }

    fn keys_mut(&mut self) -> &mut Recording {
        &mut self.keys
    }
}

impl Topic for Platformer {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        let [columns, rows] = Level::SIZE.to_array().map(|count| count as usize);
        let is_row =
            |row: &String| row.len() == columns && row.bytes().all(|tile| b"#.".contains(&tile));
        if self.rows.len() != rows || !self.rows.iter().all(is_row) {
            return Err(format!("`rows` must be {rows} rows of {columns} of `#` and `.`"));
        }
        let room = Level::SIZE.as_vec2() * Level::GRID.size() - Runner::SIZE;
        (0..2).try_for_each(|axis| within("start", self.start[axis], 0.0..=room[axis]))?;
        if !self
            .level()
            .solid_near(Runner { position: self.start, ..Runner::default() }.rect())
            .is_empty()
        {
            return Err("`start` is inside a solid tile".to_owned());
        }
        self.keys.check(Self::TAPE)?;
        within("step_ms", self.step_ms, STEP_MS)?;
        check_lag(&self.lag)
    }

    /// About one for each update.
    fn work(&self) -> usize {
        let update_ms = if self.variable_step { self.lag.frame_ms } else { self.step_ms };
        (in_millis(self.span()) / update_ms) as usize
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let start = Play {
            clock: accumulator(self.step_ms),
            time: Duration::ZERO,
            runner: Runner { position: self.start, ..Runner::default() },
            updates: 0,
            snags: 0,
            caught: None,
            has_flag: false,
        };
        let setup = self.clone();
        let level = self.level();
        let lane = Lane::run_with_log(&self.lag, self.span(), start, move |play, time, trail| {
            setup.frame(play, time, &level, bug, trail)
        });
        Outcome { level: self.level(), lane }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let highest = outcome.lane.log.iter().map(|place| place.y).fold(self.start.y, f32::min);
        let row = tile_at(end.runner.rect().center(), Level::GRID).y;
        Facts::default()
            .given("skin", Role::Construction, SKIN)
            .given("step_ms", Role::Plain, self.step_ms)
            .given("frame_ms", Role::Plain, self.lag.frame_ms)
            .found("height", Role::A, (self.start.y - highest).round())
            .given("feet", Role::A, self.start.y + Runner::SIZE.y)
            .given("floor_row", Role::B, row + 1)
            .found("fall", Role::A, (end.runner.position.y - self.start.y).round())
            .found("end_x", Role::A, end.runner.position.x.round())
            .found("end_row", Role::A, row)
            .found("has_flag", Role::Hit, end.has_flag)
            .found("snags", Role::Hit, end.snags)
            .found("wrong", Role::Plain, end.snags > 0)
    }
}

// How the code view writes the types of the rules.
inspect! {
    Runner => |it| Value::Text(format!("at {}", point_text(it.position))),
    Pad => |it| Value::Text(format!("run {}, {}", it.direction(), if it.jump { "jump" } else { "no jump" })),
    Level => |it| Value::Text(format!("{} solid tiles", it.solid_tiles().count())),
}
