//! Boxes of very different sizes, in a grid and in a quadtree.
//!
//! # In a lesson file
//!
//! **Scene:** `crowd`?: `"town"`, `"waiting"`, `"even"`, `"posts"` or `"swarms"`; `seed`?; `player`?: a
//! rect within 192×128; `cell`?: from 4 to 64; `levels`?: from 0 to 5, for the layer `levels`

pub mod bugs;
mod crowd;
mod opener;
pub mod panel;
mod work;

use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::crowd::{Crowd, WORLD};
use self::work::{GridWork, METHODS, grid_of};
use crate::collide::{query_tree, rect_contains, rect_rect};
use crate::scene::geometry::Corners;
use crate::scene::limits::within;
use crate::scene::{FactValue, Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::{Quadtree, Rect, TreeEntry};
use crate::trace::{Trace, include_twins, record};

include_twins!("trees");

vocabulary! {
    slug = "trees";
    parts {
        PLAYER = ("player", A),
        BOXES = ("boxes", Plain),
        CELLS = ("cells", Construction),
        TREE = ("tree", Construction),
        TESTED = ("tested", B),
        BORDER = ("border", B),
        LOST = ("lost", Hit),
    }
    layers {
        GRID = ("grid", "A grid, for comparison"),
        LEVELS = ("levels", "Slider for the levels"),
        BORDERS = ("borders", "Boxes on a border"),
        QUERY = ("query", "A player who asks"),
        DEPTH = ("depth", "A corner, close up"),
        RACE = ("race", "Race of the methods"),
    }
    listings {
        Split = ("split", "Split"),
        Query = ("query", "Query"),
        Pairs = ("pairs", "Pairs"),
        Grid = ("grid", "Grid"),
    }
    bugs {
        LostOnBorder = ("lost-on-border", "Lost on a border"),
        Endless = ("endless", "Splitting for ever"),
    }
}

pub const CELLS: RangeInclusive<f64> = 4.0..=64.0;
pub const LEVELS: RangeInclusive<f64> = 0.0..=5.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trees {
    pub crowd: Crowd,
    pub seed: u32,
    pub player: Corners,
    pub cell: f32,
    pub levels: u32,
}

impl Default for Trees {
    fn default() -> Self {
        let player = Corners::new(126.0, 30.0, 142.0, 46.0);
        Self { crowd: Crowd::Town, seed: 1, player, cell: 32.0, levels: 1 }
    }
}

/// All that does not change when the player moves.
pub struct Filed {
    pub boxes: Vec<Rect>,
    pub tree: Quadtree,
    pub split: Trace,
    pub pairs: Trace,
    pub pair_count: usize,
    /// The steps of each of the [`METHODS`].
    pub race: [usize; 4],
}

pub struct Outcome {
    pub filed: Rc<Filed>,
    pub grid: Rc<(GridWork, Trace)>,
    /// The boxes that the tree says the player hits.
    pub found: Vec<usize>,
    /// Those that it does hit, and that the tree has lost.
    pub missed: Vec<usize>,
    pub query: Trace,
}

/// A tree and all below it, each with its level.
pub fn all_of(tree: &Quadtree, level: u32) -> Vec<(&Quadtree, u32)> {
    let below = tree.quarters.iter().flat_map(|quarter| all_of(quarter, level + 1));
    [(tree, level)].into_iter().chain(below).collect()
}

impl Filed {
    fn of(boxes: Vec<Rect>, bug: Option<Bug>) -> Self {
        let items =
            boxes.iter().enumerate().map(|(index, &rect)| TreeEntry { index, rect }).collect();
        let (tree, split) = record(|| match bug {
            None => twins::split_tree(items, WORLD, 0),
            Some(Bug::LostOnBorder) => twins::split_and_lose_borders(items, WORLD, 0),
            Some(Bug::Endless) => twins::split_without_limit(items, WORLD, 0),
        });
        let (found, pairs) = record(|| twins::pairs_in_tree(&tree, &[]));
        Self { race: work::race(&boxes, &tree), pair_count: found.len(), boxes, tree, split, pairs }
    }

    pub fn depth(&self) -> u32 {
        all_of(&self.tree, 0).iter().map(|&(_, level)| level).max().unwrap_or(0)
    }

    pub fn winner(&self) -> usize {
        (0..METHODS.len()).min_by_key(|&method| self.race[method]).unwrap_or(0)
    }

    /// The boxes that the tree does not have.
    pub fn lost(&self) -> Vec<Rect> {
        let kept = query_tree(&self.tree, WORLD);
        (0..self.boxes.len())
            .filter(|index| !kept.contains(index))
            .map(|index| self.boxes[index])
            .collect()
    }
}

impl Trees {
    fn grid(&self, boxes: &[Rect]) -> Rc<(GridWork, Trace)> {
        let (_, trace) = record(|| twins::grid_rect_pairs(boxes, grid_of(self.cell)));
        Rc::new((GridWork::of(boxes, self.cell), trace))
    }

    fn asked(&self, filed: Rc<Filed>, grid: Rc<(GridWork, Trace)>) -> Outcome {
        let player = self.player.rect();
        let (found, query) = record(|| twins::query_tree(&filed.tree, player));
        let is_missed =
            |index: &usize| rect_rect(filed.boxes[*index], player) && !found.contains(index);
        let missed = (0..filed.boxes.len()).filter(is_missed).collect();
        Outcome { filed, grid, found, missed, query }
    }
}

impl Topic for Trees {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        if !rect_contains(WORLD, self.player.rect()) {
            return Err(format!("`player` must lie within {}×{}", WORLD.right, WORLD.bottom));
        }
        self.player.check("player", WORLD.right)?;
        within("cell", self.cell.into(), CELLS)?;
        within("levels", self.levels.into(), LEVELS)
    }

    fn work(&self) -> usize {
        if matches!(self.crowd, Crowd::Town | Crowd::Waiting) { 0 } else { 30_000 }
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let filed = Rc::new(Filed::of(self.crowd.boxes(self.seed), bug));
        let grid = self.grid(&filed.boxes);
        self.asked(filed, grid)
    }

    fn run_after(&self, bug: Option<Bug>, earlier: &Self, outcome: &Outcome) -> Outcome {
        if (self.crowd, self.seed) != (earlier.crowd, earlier.seed) {
            return self.run(bug);
        }
        let grid = if self.cell == earlier.cell {
            outcome.grid.clone()
        } else {
            self.grid(&outcome.filed.boxes)
        };
        self.asked(outcome.filed.clone(), grid)
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let filed = &outcome.filed;
        let grid = &outcome.grid.0;
        let player = self.player.rect();
        let opened = work::opened(&filed.tree, player);
        let holders =
            all_of(&filed.tree, 0).into_iter().filter(|(tree, _)| !tree.quarters.is_empty());
        let on_borders: usize = holders.map(|(tree, _)| tree.items.len()).sum();
        let quarters = filed.tree.quarters.iter().filter(|quarter| rect_rect(quarter.area, player));
        let is_wrong = !outcome.missed.is_empty() || filed.depth() == bugs::GIVE_UP_LEVEL as u32;
        let count = |count: usize| FactValue::Count(count as f64);
        Facts::default()
            .given("boxes", Role::Plain, count(filed.boxes.len()))
            .given("levels", Role::Construction, self.levels)
            .given("on_borders", Role::B, on_borders)
            .found("filings", Role::Construction, count(grid.filings))
            .found("grid_tests", Role::Construction, count(grid.tests))
            .found("depth", Role::Construction, filed.depth())
            .found("quarters", Role::Construction, quarters.count())
            .found("tested", Role::B, opened.iter().map(|tree| tree.items.len()).sum::<usize>())
            .found("found", Role::Hit, outcome.found.len())
            .found("missed", Role::Hit, outcome.missed.len())
            .found("pairs", Role::Hit, count(filed.pair_count))
            .found("winner", Role::Construction, METHODS[filed.winner()])
            .found("wrong", Role::Plain, is_wrong)
    }
}
