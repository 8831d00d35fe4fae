//! Three ways to find the touching pairs of a crowd.
//!
//! # In a lesson file
//!
//! **Scene:** `count`?: 2 to 100,000; `method`?: `"all"`, `"grid"` or `"sweep"`; `layout`?:
//! `"even"` or `"column"`; `cell`?: 1 to 60 radii; `seed`?
//!
//! The facts are those of the first frame.

pub mod bugs;
mod crowd;
mod opener;
pub mod panel;

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::crowd::{Crowd, Layout};
use crate::collide::fast;
use crate::scene::limits::within;
use crate::scene::{FactValue, Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::{Cells, Circle, Shadows, TileGrid};
use crate::trace::{Call, Trace, include_twins, record};

include_twins!("broad-phase");

vocabulary! {
    slug = "broad-phase";
    parts {
        I = ("i", A),
        J = ("j", B),
        TESTED = ("tested", Construction),
        CELL = ("cell", Construction),
        SHADOW = ("shadow", Construction),
        PAIRS = ("pairs", Hit),
    }
    layers {
        METHOD = ("method", "Choice of method"),
        COUNT = ("count", "Slider for the crowd"),
        CELL = ("cell", "Cell size slider"),
        PLOTS = ("plots", "Plots of the work"),
    }
    listings {
        Pairs = ("pairs", "Pairs"),
    }
    bugs {
        OncePerCell = ("once-per-cell", "A pair is found twice"),
    }
}

pub const COUNT: RangeInclusive<f64> = 2.0..=100_000.0;
pub const CELL: RangeInclusive<f64> = 1.0..=60.0;
/// A method that needs more tests than this in a frame is not run.
pub const MAX_TESTS: u64 = 4_000_000;
/// A larger crowd's trace would be too long to step through.
pub const MAX_TRACED: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BroadPhase {
    pub count: usize,
    pub method: Method,
    pub layout: Layout,
    /// A cell's side, in radii.
    pub cell: f64,
    pub seed: u32,
}

impl Default for BroadPhase {
    fn default() -> Self {
        Self { count: 12, method: Method::All, layout: Layout::Even, cell: 4.0, seed: 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    All,
    Grid,
    Sweep,
}

impl Method {
    pub const NAMED: [(Self, &str); 3] =
        [(Self::All, "All pairs"), (Self::Grid, "Grid"), (Self::Sweep, "Sweep")];

    pub fn label(self) -> &'static str {
        Self::NAMED[self as usize].1
    }
}

pub struct Outcome {
    pub crowd: Crowd,
    pub grid: TileGrid,
    bug: Option<Bug>,
}

impl Outcome {
    /// How many pairs a method would test, which is known without testing them.
    pub fn tests(&self, method: Method, circles: &[Circle]) -> u64 {
        match method {
            Method::All => circles.len() as u64 * (circles.len() as u64 - 1) / 2,
            Method::Grid => Cells::new(circles, self.grid).tests(),
            Method::Sweep => Shadows::new(circles).tests(),
        }
    }

    pub fn pairs(&self, method: Method, circles: &[Circle]) -> Vec<[usize; 2]> {
        match method {
            Method::All => twins::all_pairs(circles),
            Method::Grid => match self.bug {
                // It makes the same tests, and keeps a large crowd moving.
                None if circles.len() > MAX_TRACED => fast::grid_pairs(circles, self.grid),
                None => twins::grid_pairs(circles, self.grid),
                Some(Bug::OncePerCell) => twins::pairs_per_cell(circles, self.grid),
            },
            Method::Sweep => twins::sweep_pairs(circles),
        }
    }

    pub fn trace(&self, method: Method, circles: &[Circle]) -> Trace {
        if circles.len() <= MAX_TRACED {
            return record(|| self.pairs(method, circles)).1;
        }
        // Running it on no circles is a cheap way to find which function the method uses.
        Call::not_run(record(|| self.pairs(method, &[])).1.function)
    }
}

impl Topic for BroadPhase {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("count", self.count as f64, COUNT)?;
        within("cell", self.cell, CELL)
    }

    fn work(&self) -> usize {
        self.count
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let crowd = Crowd::new(self.count, self.layout, self.seed);
        let grid = TileGrid::new(Vec2::splat(self.cell as f32 * crowd.radius));
        Outcome { crowd, grid: grid.expect("a checked cell has a size"), bug }
    }

    /// Of the crowd as it starts.
    fn facts(&self, outcome: &Outcome) -> Facts {
        let circles = outcome.crowd.at(0.0);
        let tests = Method::NAMED.map(|(method, _)| outcome.tests(method, &circles));
        let pairs = fast::grid_pairs(&circles, Cells::grid_for(&circles)).len();
        let may_repeat = outcome.bug == Some(Bug::OncePerCell)
            && self.method == Method::Grid
            && tests[1] <= MAX_TESTS;
        let reported = if may_repeat { outcome.pairs(self.method, &circles).len() } else { pairs };
        Facts::default()
            .given("count", Role::Plain, FactValue::Count(self.count as f64))
            .given("cell", Role::Construction, self.cell)
            .given("max_tests", Role::Plain, FactValue::Count(MAX_TESTS as f64))
            .given("traced", Role::Plain, MAX_TRACED)
            .found("all_tests", Role::B, FactValue::Count(tests[0] as f64))
            .found("grid_tests", Role::A, FactValue::Count(tests[1] as f64))
            .found("sweep_tests", Role::Construction, FactValue::Count(tests[2] as f64))
            .found("pairs", Role::Hit, pairs)
            .found("reported", Role::Hit, reported)
            .found("wrong", Role::Plain, reported != pairs)
    }
}
