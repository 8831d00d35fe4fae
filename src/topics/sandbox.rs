//! Any shapes and sprites, each tested against all the others.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::art::Sprite;
use super::geometry::{Corners, Disc, View};
use super::limits::{COORDINATE, coordinates, within};
use super::{Bug, Facts, Role, Topic, Verdict, Vocabulary};
use crate::collide::hit;
use crate::rules::sprites_hit;
use crate::shapes::{Circle, Compound, Shape};
use crate::trace::{Trace, record, twins};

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
}

fn first_two() -> [usize; 2] {
    [0, 1]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    Point(Vec2),
    Rect(Corners),
    Circle(Disc),
    Compound(Vec<Disc>),
    Sprite(Sprite),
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

impl Item {
    fn shape(&self, sprites_by: StandIn) -> Shape {
        match (self, sprites_by) {
            (Self::Point(point), _) => Shape::Point(*point),
            (Self::Rect(corners), _) => Shape::Rect(corners.rect()),
            (Self::Circle(disc), _) => Shape::Circle(disc.0),
            (Self::Compound(discs), _) => {
                Shape::Compound(Compound::new(discs.iter().map(|disc| disc.0).collect()))
            }
            (Self::Sprite(sprite), StandIn::Box) => Shape::Rect(sprite.bounds()),
            (Self::Sprite(sprite), StandIn::Circles) => {
                let placed = |part: &Circle| {
                    Circle::new(sprite.bounds().center() + part.center, part.radius)
                };
                Shape::Compound(Compound::new(
                    sprite.art.fitted(FITTED).iter().map(placed).collect(),
                ))
            }
        }
    }

    fn check(&self) -> Result<(), String> {
        match self {
            Self::Point(point) => coordinates("point", point.to_array(), COORDINATE),
            Self::Rect(corners) => corners.check("rect", COORDINATE),
            Self::Circle(disc) => disc.check("circle", COORDINATE),
            Self::Compound(discs) => {
                within("the number of circles", discs.len(), 1..=super::art::MAX_CIRCLES)?;
                discs.iter().try_for_each(|disc| disc.check("compound", COORDINATE))
            }
            Self::Sprite(sprite) => sprite.check("sprite.at"),
        }
    }
}

impl Sandbox {
    /// Its kind and its number, from 1.
    pub fn name(&self, index: usize) -> String {
        let kind = match self.items[index] {
            Item::Point(_) => "point",
            Item::Rect(_) => "rect",
            Item::Circle(_) => "circle",
            Item::Compound(_) => "compound",
            Item::Sprite(_) => "sprite",
        };
        format!("{kind} {}", index + 1)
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

/// Skips the calls that only choose a test.
fn chosen_test(trace: Trace) -> Trace {
    let callee = trace.events.last().and_then(|event| event.calls.last());
    callee.filter(|_| trace.function.name == "hit").cloned().map_or(trace, chosen_test)
}

impl Topic for Sandbox {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "sandbox",
        parts: &[("a", Role::A), ("b", Role::B), ("touching", Role::Hit)],
        layers: &["stand-in"],
        listings: &[("test", "Test")],
        bugs: &[],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("the number of items", self.items.len(), 0..=MAX_ITEMS)?;
        self.pair
            .into_iter()
            .try_for_each(|index| within("pair", index, 0..=self.items.len().max(2) - 1))?;
        if self.pair[0] == self.pair[1] {
            return Err("`pair` must be two different items".to_owned());
        }
        if self.fitting_work() > super::art::MAX_FITTING_WORK {
            return Err("`sprites_by`: these sprites are too many and too large to fit circles to"
                .to_owned());
        }
        self.items.iter().try_for_each(Item::check)
    }

    fn fitting_work(&self) -> usize {
        let work = |item: &Item| match (item, self.sprites_by) {
            (Item::Sprite(sprite), StandIn::Circles) => sprite.art.fitting_work(FITTED),
            _ => 0,
        };
        self.items.iter().map(work).sum()
    }

    fn run(&self, _bug: Option<&Bug>) -> Outcome {
        let shapes: Vec<Shape> =
            self.items.iter().map(|item| item.shape(self.sprites_by)).collect();
        let touches = |pair: &[usize; 2]| match self.sprites(*pair) {
            Some((a, b)) => sprites_hit(a.art.mask(), a.at, b.art.mask(), b.at),
            None => hit(&shapes[pair[0]], &shapes[pair[1]]),
        };
        let pairs = (0..shapes.len()).flat_map(|a| (a + 1..self.items.len()).map(move |b| [a, b]));
        let picked = (shapes.len() >= 2).then(|| {
            let (hit, trace) = record(|| match self.sprites(self.pair) {
                Some((a, b)) => twins::masks_hit(a.art.mask(), b.art.mask(), b.at - a.at),
                None => twins::hit(&shapes[self.pair[0]], &shapes[self.pair[1]]),
            });
            (Verdict { hit, truth: hit }, chosen_test(trace))
        });
        Outcome { touching: pairs.filter(touches).collect(), picked, shapes }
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
