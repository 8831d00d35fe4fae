//! A box that runs and jumps on tiles. The keys are part of the scene, so a run can be rewound,
//! shared, and played again under other lag or in another level.

mod keys;
pub mod panel;

use std::time::Duration;

use glam::{IVec2, Vec2, ivec2, vec2};
use serde::{Deserialize, Serialize};

pub use self::keys::Recording;
use crate::bugs::move_then_push_out;
use crate::collide::{rect_contact, rect_rect, tile_at};
use crate::rules::{Level, Runner, SKIN, TileMap, move_runner, obey_pad};
use crate::scene::limits::{STEP_MS, accumulator, check_lag, within};
use crate::scene::{Bug, Facts, Role, Topic, Vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::{FrameTime, Lag, in_millis};
use crate::sim::lane::{Frame, Lane};
use crate::sim::run_frame;
use crate::timing::Accumulator;
use crate::trace::{Call, Function, Trace, record_all, shown};

pub const FLAG: IVec2 = ivec2(24, 2);
/// Time for the runner to land and stop after the last key.
const TAIL: Duration = Duration::from_millis(1200);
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
    pub lane: Lane<Play>,
    /// Where the runner starts, and where it is after each update.
    pub trail: Vec<Vec2>,
    is_buggy: bool,
}

impl Platformer {
    pub fn level(&self) -> Level {
        let tiles = (0..).zip(&self.rows).flat_map(|(row, text)| {
            (0..)
                .zip(text.bytes())
                .filter(|(_, tile)| *tile == b'#')
                .map(move |(column, _)| [column, row])
        });
        Level(TileMap(tiles.collect()))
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
        self.keys.end() + TAIL
    }

    fn frame(
        &self,
        play: &mut Play,
        time: FrameTime,
        stage: (&Level, bool),
        trail: &mut Vec<Vec2>,
        is_traced: bool,
    ) -> u32 {
        let (level, is_buggy) = stage;
        run_frame(self.variable_step, &mut play.clock, time.length, |dt| {
            let runner = &mut play.runner;
            shown!(is_traced, obey_pad(runner, self.keys.during(play.time, dt), dt));
            let intended = *runner;
            match is_buggy {
                true => shown!(is_traced, move_then_push_out(runner, level, dt)),
                false => shown!(is_traced, move_runner(runner, level, dt)),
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

    /// The latest update's call of the function behind a listing.
    pub fn trace(&self, outcome: &Outcome, listing: &str, now: Duration) -> Trace {
        let name = match (listing, outcome.is_buggy) {
            ("keys", _) => "obey_pad",
            (_, true) => "move_then_push_out",
            (_, false) => "move_runner",
        };
        let frames = outcome.lane.until(now);
        let snagged = frames.windows(2).rfind(|two| two[1].state.snags > two[0].state.snags);
        // While the runner stands where it was caught, that is what there is to see.
        let is_still_there = |frame: &&Frame<Play>| {
            frames
                .last()
                .is_some_and(|last| last.state.runner.position == frame.state.runner.position)
        };
        let frame = snagged
            .map(|two| &two[1])
            .filter(is_still_there)
            .or(frames.iter().rfind(|frame| frame.ticks > 0));
        let calls = frame.map(|frame| {
            let mut before = *outcome.lane.replay_at(frame.time.end()).0;
            let stage = (&outcome.level, outcome.is_buggy);
            record_all(|| self.frame(&mut before, frame.time, stage, &mut Vec::new(), true)).1
        });
        let latest = calls.into_iter().flatten().rfind(|call| call.function.name == name);
        latest.unwrap_or_else(|| Call::not_run(Function::named(name)))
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

impl Topic for Platformer {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "platformer",
        parts: &[
            ("runner", Role::A),
            ("tile", Role::B),
            ("legs", Role::Construction),
            ("flag", Role::Hit),
        ],
        layers: &["legs", "paint", "lag"],
        listings: &[("move", "Move"), ("keys", "Keys")],
        bugs: &[Bug { name: "seam" }],
    };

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
        self.keys.check()?;
        within("step_ms", self.step_ms, STEP_MS)?;
        check_lag(&self.lag)
    }

    /// About one for each update.
    fn work(&self) -> usize {
        let update_ms = if self.variable_step { self.lag.frame_ms } else { self.step_ms };
        (in_millis(self.span()) / update_ms) as usize
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let (level, is_buggy, mut trail) = (self.level(), bug.is_some(), vec![self.start]);
        let start = Play {
            clock: accumulator(self.step_ms),
            time: Duration::ZERO,
            runner: Runner { position: self.start, ..Runner::default() },
            updates: 0,
            snags: 0,
            caught: None,
            has_flag: false,
        };
        let lane = Lane::run(&self.lag, self.span(), start, |play, time| {
            self.frame(play, time, (&level, is_buggy), &mut trail, false)
        });
        Outcome { level, lane, trail, is_buggy }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let highest = outcome.trail.iter().map(|place| place.y).fold(self.start.y, f32::min);
        let row = tile_at(end.runner.rect().center(), Level::GRID).y;
        Facts::default()
            .given("skin", Role::Construction, SKIN)
            .given("step_ms", Role::Plain, self.step_ms)
            .given("frame_ms", Role::Plain, self.lag.frame_ms)
            .found("height", Role::A, (self.start.y - highest).round())
            .found("end_x", Role::A, end.runner.position.x.round())
            .found("end_row", Role::A, row)
            .found("has_flag", Role::Hit, end.has_flag)
            .found("snags", Role::Hit, end.snags)
            .found("wrong", Role::Plain, end.snags > 0)
    }
}
