//! A guard's line of sight through a map of tiles.
//!
//! # In a lesson file
//!
//! **Scene:** `guard`, `hero`: points within 192×112; `walls`: 7 rows of 12, with `#` for a wall
//! and `.` for floor; `step`?: from 1 to 40, for the bug; `rays`?: from 3 to 180, for the torch

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;
mod walls;

use std::ops::RangeInclusive;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use self::rules::first_wall;
use self::walls::{SIZE, Walls};
use crate::collide::{ray_rect, t_of_next_line, tile_at, tiles_along};
use crate::scene::limits::within;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Rect, Segment, TileGrid, Turn};
use crate::trace::{Trace, include_twins, record};

include_twins!("grid-rays");

vocabulary! {
    slug = "grid-rays";
    parts {
        GUARD = ("guard", B),
        HERO = ("hero", A),
        RAY = ("ray", Construction),
        TILES = ("tiles", Construction),
        STEPS = ("steps", Construction),
        UPRIGHT = ("upright", A),
        LEVEL = ("level", B),
        WALL = ("wall", Hit),
    }
    layers {
        STEP = ("step", "Step slider"),
        LINES = ("lines", "First grid lines"),
        NUMBERS = ("numbers", "Numbers on the tiles"),
        TORCH = ("torch", "Torch"),
        PAINT = ("paint", "Painting walls"),
    }
    listings {
        Look = ("look", "Look"),
        Next = ("next", "Next tile"),
    }
    bugs {
        FixedSteps = ("fixed-steps", "Steps skip corners"),
        Diagonal = ("diagonal", "A leak between two walls"),
    }
}

pub const GRID: TileGrid = TileGrid { width: 16.0, height: 16.0 };
pub const MAP: Rect = Rect {
    left: 0.0,
    top: 0.0,
    right: GRID.width * SIZE.x as f32,
    bottom: GRID.height * SIZE.y as f32,
};
pub const STEPS: RangeInclusive<f64> = 1.0..=40.0;
pub const RAYS: RangeInclusive<f64> = 3.0..=180.0;
/// The whole angle that the torch lights.
const BEAM_DEGREES: f32 = 100.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GridRays {
    pub guard: Vec2,
    pub hero: Vec2,
    pub walls: Walls,
    #[serde(default = "usual_step")]
    pub step: f32,
    #[serde(default = "usual_rays")]
    pub rays: u32,
}

fn usual_step() -> f32 {
    16.0
}

fn usual_rays() -> u32 {
    24
}

pub struct Outcome {
    /// A hit is a wall in the way.
    pub verdict: Verdict,
    /// The one that the code has found.
    pub wall: Option<IVec2>,
    pub look: Trace,
    /// The first step of the walk.
    pub next: Trace,
}

impl GridRays {
    pub fn sight(&self) -> Segment {
        Segment::new(self.guard, self.hero)
    }

    /// How far along the line of sight the first upright and the first level grid line are.
    pub fn first_lines(&self) -> [Option<f32>; 2] {
        let [tile, last] = [self.guard, self.hero].map(|point| tile_at(point, GRID));
        [0, 1].map(|axis| {
            let t = t_of_next_line(
                tile[axis],
                last[axis],
                GRID.size()[axis],
                self.guard[axis],
                self.sight().along()[axis],
            );
            t.is_finite().then_some(t as f32)
        })
    }

    /// A ray as far as it gets before a wall.
    pub fn cut_short(&self, ray: Segment, wall: Option<IVec2>) -> Segment {
        let Some(area) = wall.map(|tile| GRID.rect_of(tile)) else { return ray };
        // Rounding can let a ray that only meets a corner pass it by.
        let end =
            ray_rect(ray, area).map_or(area.nearest_point(ray.from), |impact| ray.at(impact.t));
        Segment::new(ray.from, end)
    }

    /// Where each ray of the guard's torch ends. The torch points at the hero.
    pub fn torch(&self) -> Vec<Vec2> {
        let ahead = self.guard + self.sight().along().normalize_or(Vec2::X) * MAP.size().length();
        let end_of = |index: u32| {
            let degrees = (index as f32 / (self.rays - 1) as f32 - 0.5) * BEAM_DEGREES;
            let ray =
                Segment::new(self.guard, Turn::from_degrees(self.guard, degrees).apply(ahead));
            self.cut_short(ray, first_wall(ray, GRID, &self.walls.0)).to
        };
        (0..self.rays).map(end_of).collect()
    }
}

impl Topic for GridRays {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        for (name, point) in [("guard", self.guard), ("hero", self.hero)] {
            within(&format!("{name}.x"), point.x, MAP.left..=MAP.right)?;
            within(&format!("{name}.y"), point.y, MAP.top..=MAP.bottom)?;
        }
        within("step", self.step.into(), STEPS)?;
        within("rays", self.rays.into(), RAYS)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let sight = self.sight();
        let map = &self.walls.0;
        let (wall, look) = record(|| match bug {
            None => twins::first_wall(sight, GRID, map),
            Some(Bug::FixedSteps) => twins::first_wall_by_steps(sight, GRID, map, self.step),
            Some(Bug::Diagonal) => twins::first_wall_with_diagonals(sight, GRID, map),
        });
        let (_, next) = record(|| {
            twins::next_tile(tile_at(self.guard, GRID), tile_at(self.hero, GRID), sight, GRID)
        });
        let verdict =
            Verdict { hit: wall.is_some(), truth: first_wall(sight, GRID, map).is_some() };
        Outcome { verdict, wall, look, next }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [first, last] = [self.guard, self.hero].map(|point| tile_at(point, GRID));
        let tiles = tiles_along(self.sight(), GRID);
        let visited = tiles
            .iter()
            .position(|&tile| Some(tile) == outcome.wall)
            .map_or(tiles.len(), |place| place + 1);
        let [t_x, t_y] = self.first_lines().map(|t| t.unwrap_or(f32::INFINITY));
        let way = match (first == last, t_x <= t_y) {
            (true, _) => "nowhere",
            (false, true) => "sideways",
            (false, false) => "up or down",
        };
        (outcome.verdict.facts())
            .given("step", Role::Construction, self.step)
            .given("rays", Role::Construction, self.rays)
            .given("columns", Role::Plain, first.x.abs_diff(last.x))
            .given("rows", Role::Plain, first.y.abs_diff(last.y))
            .given("walls", Role::Plain, self.walls.0.solid.len())
            .found("is_seen", Role::Plain, !outcome.verdict.hit)
            .found("visited", Role::Construction, visited)
            .found("first_way", Role::Construction, way)
    }
}
