//! Any shapes and sprites, each tested against all the others.
//!
//! # In a lesson file
//!
//! **Scene:** `items`: up to 24 shapes, `{ compound = [circles] }` and `{ sprite = … }`, within ±100,000;
//! `velocities`?: an `[x, y]` for each of the first items; `variable_step`?; `lag`?; `pair`?: two
//! of them, counted from 0; `sprites_by`?: `"box"` or `"circles"`

mod motion;
mod opener;
pub mod panel;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use self::motion::{Meeting, Motion, SPAN, room};
use crate::collide::hit;
use crate::scene::art::Sprite;
use crate::scene::geometry::View;
use crate::scene::item::Item;
use crate::scene::limits::{FAR_COORDINATE, check_lag, coordinates, within};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Circle, Compound, Shape};
use crate::sim::lag::Lag;
use crate::topics::bit_masks::rules::sprites_hit;
use crate::trace::{Trace, record, twins};

vocabulary! {
    slug = "sandbox";
    parts {
        A = ("a", A),
        B = ("b", B),
        TOUCHING = ("touching", Hit),
    }
    layers {
        STAND_IN = ("stand-in", "Choice of a sprite's hitbox"),
        MOTION = ("motion", "Velocities and Run"),
    }
    listings {
        Test = ("test", "Test"),
    }
    bugs {}
}

pub const MAX_ITEMS: usize = 24;
pub const VIEW: View = View::new(0.0, 0.0, 180.0, 90.0);
/// How many circles stand in for a sprite.
const FITTED: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandbox {
    pub items: Vec<Item>,
    /// The two items whose test is shown, counted from 0.
    #[serde(default = "first_two")]
    pub pair: [usize; 2],
    #[serde(default)]
    pub sprites_by: StandIn,
    /// Of the first items, in a second. The rest stand still.
    #[serde(default)]
    pub velocities: Vec<Vec2>,
    #[serde(default)]
    pub variable_step: bool,
    #[serde(default)]
    pub lag: Lag,
}

fn first_two() -> [usize; 2] {
    [0, 1]
}

/// What a sprite is, to a shape that is no sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StandIn {
    #[default]
    Box,
    Circles,
}

pub struct Outcome {
    /// One for each item.
    pub shapes: Vec<Shape>,
    pub touching: Vec<[usize; 2]>,
    /// The picked pair's test, if there are two items.
    pub picked: Option<(Verdict, Trace)>,
}

impl Sandbox {
    /// Its kind and its number, from 1.
    pub fn name(&self, index: usize) -> String {
        format!("{} {}", self.items[index].kind(), index + 1)
    }

    pub fn pair_name(&self, [a, b]: [usize; 2]) -> String {
        format!("{} + {}", self.name(a), self.name(b))
    }

    pub fn velocity(&self, index: usize) -> Vec2 {
        self.velocities.get(index).copied().unwrap_or_default()
    }

    pub fn set_velocity(&mut self, index: usize, velocity: Vec2) {
        self.velocities.resize(self.items.len(), Vec2::ZERO);
        self.velocities[index] = velocity;
    }

    fn shape(&self, index: usize) -> Shape {
        match (&self.items[index], self.sprites_by) {
            (Item::Sprite(sprite), StandIn::Circles) => {
                let placed = |part: &Circle| {
                    Circle::new(sprite.bounds().center() + part.center, part.radius)
                };
                Shape::Compound(Compound::new(
                    sprite.art.fitted(FITTED).iter().map(placed).collect(),
                ))
            }
            (item, _) => item.shape(),
        }
    }

    fn shapes(&self) -> Vec<Shape> {
        (0..self.items.len()).map(|index| self.shape(index)).collect()
    }

    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.items.len()).flat_map(|a| (a + 1..self.items.len()).map(move |b| [a, b]))
    }

    fn touches(&self, pair: [usize; 2], shapes: (&Shape, &Shape)) -> bool {
        match self.sprites(pair) {
            Some((a, b)) => sprites_hit(a.art.mask(), a.at, b.art.mask(), b.at),
            None => hit(shapes.0, shapes.1),
        }
    }

    fn touching(&self, shapes: &[Shape]) -> Vec<[usize; 2]> {
        self.pairs().filter(|&[a, b]| self.touches([a, b], (&shapes[a], &shapes[b]))).collect()
    }

    /// The picked pair becomes this item and the one that was picked before it.
    pub fn pick(&mut self, index: usize) {
        if self.pair[0] != index {
            self.pair = [index, self.pair[0]];
        }
    }

    pub fn add(&mut self, item: Item) {
        self.items.push(item);
        self.pick(self.items.len() - 1);
    }

    pub fn remove(&mut self, index: usize) {
        self.items.remove(index);
        if index < self.velocities.len() {
            self.velocities.remove(index);
        }
        let survivors = self
            .pair
            .into_iter()
            .filter(|&item| item != index)
            .map(|item| item - usize::from(item > index));
        let mut candidates = survivors.filter(|&item| item < self.items.len()).chain(0..2);
        let first = candidates.next().unwrap_or(0);
        self.pair = [first, candidates.find(|&item| item != first).unwrap_or(1)];
    }

    pub fn sprites(&self, [a, b]: [usize; 2]) -> Option<(&Sprite, &Sprite)> {
        match (&self.items[a], &self.items[b]) {
            (Item::Sprite(a), Item::Sprite(b)) => Some((a, b)),
            _ => None,
        }
    }
}

impl Topic for Sandbox {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("the number of items", self.items.len(), 0..=MAX_ITEMS)?;
        self.pair
            .into_iter()
            .try_for_each(|index| within("pair", index, 0..=self.items.len().max(2) - 1))?;
        if self.pair[0] == self.pair[1] {
            return Err("`pair` must be two different items".to_owned());
        }
        if self.work() > crate::scene::art::MAX_FITTING_WORK {
            return Err("`sprites_by`: these sprites are too many and too large to fit circles to"
                .to_owned());
        }
        within("the number of velocities", self.velocities.len(), 0..=self.items.len())?;
        coordinates("velocities", self.velocities.iter().flat_map(Vec2::to_array), FAR_COORDINATE)?;
        check_lag(&self.lag)?;
        self.items.iter().try_for_each(|item| item.check("items", FAR_COORDINATE))
    }

    fn work(&self) -> usize {
        let work = |item: &Item| match (item, self.sprites_by) {
            (Item::Sprite(sprite), StandIn::Circles) => sprite.art.fitting_work(FITTED),
            _ => 0,
        };
        self.items.iter().map(work).sum()
    }

    fn run(&self, _bug: Option<Bug>) -> Outcome {
        let shapes = self.shapes();
        let picked = (shapes.len() >= 2).then(|| {
            let (hit, trace) = record(|| match self.sprites(self.pair) {
                Some((a, b)) => twins::masks_hit(a.art.mask(), b.art.mask(), b.at - a.at),
                None => twins::hit(&shapes[self.pair[0]], &shapes[self.pair[1]]),
            });
            (Verdict { hit, truth: hit }, trace.chosen_test())
        });
        Outcome { touching: self.touching(&shapes), picked, shapes }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let count = self.items.len();
        let verdict =
            outcome.picked.as_ref().map_or(Verdict { hit: false, truth: false }, |picked| picked.0);
        (verdict.facts())
            .given("items", Role::Plain, count)
            .given("pairs", Role::Plain, count * count.saturating_sub(1) / 2)
            .found("touching", Role::Hit, outcome.touching.len())
    }
}
