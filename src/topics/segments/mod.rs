//! A segment against a point, a segment, a box, a circle, or several walls.
//!
//! # In a lesson file
//!
//! **Scene:** `a`: `[x0, y0, x1, y1]`; `b`: a shape; `walls`?: up to 8 more, which make it a line
//! of sight; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use serde::{Deserialize, Serialize};

use crate::collide::{Impact, hit, ray_cast, side_of};
use crate::scene::geometry::{Corners, View};
use crate::scene::item::Item;
use crate::scene::limits::{COORDINATE, within};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Shape;
use crate::trace::{Trace, include_twins, record};

include_twins!("segments");

vocabulary! {
    slug = "segments";
    parts {
        A = ("a", A),
        B = ("b", B),
        LINE = ("line", A),
        RAY = ("ray", A),
        POINT = ("point", B),
        RECT = ("rect", B),
        CIRCLE = ("circle", B),
        WALLS = ("walls", B),
        OFFSET = ("offset", Construction),
        X = ("x", Construction),
        Y = ("y", Plain),
        NORMAL = ("normal", Hit),
    }
    layers {
        SIDES = ("sides", "The side of each end"),
        SLABS = ("slabs", "Slabs"),
    }
    listings {
        Test = ("test", "Test"),
    }
    bugs {
        ZeroTimesInfinity = ("zero-times-infinity", "Zero times infinity"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Segments {
    pub a: Corners,
    pub b: Item,
    /// With any of these, the question is whether one end of `a` can see the other.
    #[serde(default)]
    pub walls: Vec<Item>,
    #[serde(default)]
    pub view: View,
}

pub struct Outcome {
    /// `b`, then the walls.
    pub shapes: Vec<Shape>,
    pub verdict: Verdict,
    /// The first touch, as the code on screen has it.
    pub impact: Option<Impact>,
    pub test: Trace,
}

impl Segments {
    /// The cross product that says which side of `a` a point is on. Zero for any other `b`.
    pub fn cross(&self) -> f32 {
        if let Item::Point(point) = self.b { side_of(self.a.segment(), point) } else { 0.0 }
    }

    pub fn side(&self) -> &'static str {
        match self.cross() {
            0.0 => "on the line",
            ..0.0 => "on the left",
            _ => "on the right",
        }
    }
}

impl Topic for Segments {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        const KINDS: [&str; 6] = ["point", "segment", "rect", "circle", "polygon", "turned"];
        self.a.check("a", COORDINATE)?;
        self.b.check_among("b", &KINDS)?;
        within("the number of walls", self.walls.len(), 0..=8)?;
        self.walls.iter().try_for_each(|wall| wall.check_among("walls", &KINDS))
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let a = self.a.segment();
        let shapes: Vec<Shape> =
            [&self.b].into_iter().chain(&self.walls).map(Item::shape).collect();
        let truth = shapes.iter().any(|shape| hit(&Shape::Segment(a), shape));
        let mut impact = shapes.iter().map(|shape| ray_cast(a, shape)).fold(None, Impact::earlier);
        let (hit, test) = record(|| match &shapes[..] {
            [Shape::Point(point)] => twins::side_of(a, *point) == 0.0 && truth,
            [Shape::Segment(b)] => twins::segment_segment(a, *b),
            [Shape::Rect(rect)] if bug == Some(Bug::ZeroTimesInfinity) => {
                let normal = impact.map(|right| right.normal).unwrap_or_default();
                impact = twins::ray_rect_by_inverse(a, *rect).map(|t| Impact::new(t, normal));
                impact.is_some()
            }
            [shape] => twins::ray_cast(a, shape).is_some(),
            walls => !twins::can_see(a, walls),
        });
        Outcome { shapes, verdict: Verdict { hit, truth }, impact, test: test.chosen_test() }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let a = self.a.segment();
        let is_collinear = |b: Corners| side_of(a, b.from) == 0.0 && side_of(a, b.to) == 0.0;
        let offset =
            if let Item::Point(point) = self.b { point - a.from } else { glam::Vec2::ZERO };
        let facts = (outcome.verdict.facts())
            .given("along_x", Role::A, a.along().x)
            .given("along_y", Role::A, a.along().y)
            .given("offset_x", Role::Construction, offset.x)
            .given("offset_y", Role::Construction, offset.y)
            .found("first_product", Role::Plain, a.along().x * offset.y + 0.0)
            .found("second_product", Role::Plain, a.along().y * offset.x + 0.0)
            .found("cross", Role::Construction, self.cross())
            .found("side", Role::B, self.side())
            .found("collinear", Role::Plain, matches!(self.b, Item::Segment(b) if is_collinear(b)));
        facts.impact(outcome.impact)
    }
}
