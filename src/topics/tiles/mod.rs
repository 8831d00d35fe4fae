//! Which tile is a point in, and which tiles are under a box?
//!
//! # In a lesson file
//!
//! **Scene:** `player`: `{ point = [x, y] }` or `{ rect = [x0, y0, x1, y1] }`; `size`?:
//! `[width, height]`, each 8 to 48; `solid`?: a list of `[column, row]`

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::TileMap;
use crate::collide::{tile_at, tiles_under};
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{TileGrid, TileRange};
use crate::trace::{Trace, Value, Variable, include_twins, inspect, record, variable};

include_twins!("tiles");

vocabulary! {
    slug = "tiles";
    parts {
        POINT = ("point", A),
        RECT = ("rect", A),
        SOLID = ("solid", B),
        TILE = ("tile", Construction),
        COLUMN = ("column", Construction),
        ROW = ("row", Construction),
        UNDER = ("under", Construction),
    }
    layers {
        SIZE = ("size", "Tile size sliders"),
        PAINT = ("paint", "Painting tiles"),
    }
    listings {
        Divide = ("divide", "Divide"),
        Scan = ("scan", "Scan"),
        Range = ("range", "Tiles under"),
        Box = ("box", "Box test"),
    }
    bugs {
        Truncating = ("truncating", "Rounding towards zero"),
    }
}

const SCANNED_TILE: Variable<IVec2> = variable!(tile in scan_tiles);

pub const TILE_SIDE: RangeInclusive<f64> = 8.0..=48.0;
const MAX_SOLID: usize = 4096;
pub const VIEW: View = View::new(-104.0, -40.0, 136.0, 56.0);
/// The part of the world that the slow way has to search.
const LEVEL: Corners = Corners::new(-80.0, -32.0, 96.0, 48.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    pub player: Player,
    #[serde(default = "square")]
    pub size: Vec2,
    /// Each is `[column, row]`.
    #[serde(default = "small_level")]
    pub solid: BTreeSet<[i32; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Point(Vec2),
    Rect(Corners),
}

fn square() -> Vec2 {
    vec2(16.0, 16.0)
}

fn small_level() -> BTreeSet<[i32; 2]> {
    let floor = (-5..6).map(|column| [column, 2]);
    floor.chain([[-1, 0], [-1, 1], [-4, -1], [-3, -1], [3, -1], [4, -1], [5, 1]]).collect()
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The tile that the code gives for the point, or for the box's top-left corner.
    pub tile: IVec2,
    pub true_tile: IVec2,
    pub under: TileRange,
    pub divide: Trace,
    pub scan: Trace,
    pub range: Trace,
    pub box_test: Trace,
}

impl Tiles {
    pub fn grid(&self) -> TileGrid {
        TileGrid::new(self.size).expect("`check` refuses a size of zero")
    }

    pub fn level(&self) -> TileRange {
        tiles_under(LEVEL.rect(), self.grid())
    }

    pub fn corners(&self) -> Corners {
        match self.player {
            Player::Point(point) => Corners { from: point, to: point },
            Player::Rect(corners) => corners,
        }
    }
}

fn count(range: TileRange) -> i32 {
    (range.last - range.first + 1).element_product()
}

impl Topic for Tiles {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.corners().check("player", COORDINATE)?;
        self.size
            .to_array()
            .into_iter()
            .try_for_each(|side| within("size", side.into(), TILE_SIDE))?;
        within("the number of solid tiles", self.solid.len(), 0..=MAX_SOLID)?;
        coordinates("solid", self.solid.iter().flatten().map(|&index| index as f32), COORDINATE)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let grid = self.grid();
        let rect = self.corners().rect();
        let map = TileMap { solid: self.solid.clone() };
        let divide = match bug {
            None => twins::tile_at,
            Some(Bug::Truncating) => twins::tile_by_truncating,
        };
        let (tile, divide) = record(|| divide(rect.min(), grid));
        let (under, range) = record(|| twins::tiles_under(rect, grid));
        let (truth, box_test) = record(|| twins::rect_tiles(rect, grid, &map));
        let hit =
            if let Player::Point(_) = self.player { map.is_solid(tile.x, tile.y) } else { truth };
        Outcome {
            verdict: Verdict { hit, truth },
            tile,
            true_tile: tile_at(rect.min(), grid),
            under,
            divide,
            scan: record(|| twins::scan_tiles(rect.min(), grid, self.level())).1,
            range,
            box_test,
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let rect = self.corners().rect();
        let corner = rect.min();
        (outcome.verdict.facts())
            .given("x", Role::A, corner.x)
            .given("y", Role::A, corner.y)
            .given("right", Role::A, rect.right)
            .given("bottom", Role::A, rect.bottom)
            .given("width", Role::Plain, self.size.x)
            .given("height", Role::Plain, self.size.y)
            .given("box_area", Role::A, rect.size().element_product())
            .given("across", Role::Construction, corner.x / self.size.x)
            .given("down", Role::Construction, corner.y / self.size.y)
            .given("level_tiles", Role::Plain, count(self.level()))
            .found("column", Role::Construction, outcome.tile.x)
            .found("row", Role::Construction, outcome.tile.y)
            .found("last_column", Role::Construction, outcome.under.last.x)
            .found("last_row", Role::Construction, outcome.under.last.y)
            .found("true_column", Role::Construction, outcome.true_tile.x)
            .found("scanned", Role::Construction, outcome.scan.times_set(SCANNED_TILE))
            .found("covered", Role::Construction, count(outcome.under))
    }
}

// How the code view writes the types of the rules.
inspect! {
    TileMap => |it| Value::Text(format!("{} solid tiles", it.solid.len())),
}
