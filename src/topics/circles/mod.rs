//! Do two circles meet? With a radius of zero, `a` is a point.
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`: circles, within ±100,000, where an `a` of radius 0 is a point; `view`?

pub mod bugs;
mod opener;
pub mod panel;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::collide::circle_circle;
use crate::scene::art::{Art, Recipe};
use crate::scene::geometry::{Disc, View};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Mask;
use crate::sim::sprites::{Kind, Team};
use crate::trace::{
    Moment, Observed, Trace, Variable, comparison_text, include_twins, record, variable,
};

include_twins!("circles");

vocabulary! {
    slug = "circles";
    parts {
        A = ("a", A),
        B = ("b", B),
        POINT = ("point", A),
        CIRCLE = ("circle", B),
        TRIANGLE = ("triangle", Construction),
        DX = ("dx", Construction),
        DY = ("dy", Construction),
        DISTANCE = ("distance", Construction),
        REACH = ("reach", Construction),
    }
    layers {
        DISTANCE = ("distance", "Distance"),
        TRIANGLE = ("triangle", "Triangle of dx and dy"),
        REACH = ("reach", "Sum of the radii"),
        SHIP = ("ship", "A ship in circle b"),
    }
    listings {
        Test = ("test", "Test"),
    }
    bugs {
        Unsquared = ("unsquared", "One side is not squared"),
        Overflow = ("overflow", "The squares overflow"),
    }
}

const DX: Variable<f32> =
    variable!(dx in point_circle, circle_circle, circles_unsquared, circles_in_i32);
const DY: Variable<f32> =
    variable!(dy in point_circle, circle_circle, circles_unsquared, circles_in_i32);
const REACH: Variable<f32> =
    variable!(reach in point_circle, circle_circle, circles_unsquared, circles_in_i32);

/// Far enough for a squared gap to overflow 32 bits.
pub const LIMIT: f32 = 100_000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circles {
    pub a: Disc,
    pub b: Disc,
    #[serde(default)]
    pub view: View,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub test: Trace,
}

/// The ship that the last step draws inside circle b.
pub static SHIP: LazyLock<Art> = LazyLock::new(|| {
    Art::generate(Recipe { kind: Kind::Ship, seed: 3, width: 32, team: Team::Orange })
});

/// The radius, in its own pixels, of the smallest circle about a mask's middle that holds it.
pub fn enclosing_radius(mask: &Mask) -> f32 {
    let middle = mask.size().as_vec2() / 2.0;
    let pixels =
        (0..mask.size().y).flat_map(|y| (0..mask.size().x).map(move |x| glam::ivec2(x, y)));
    let far_corner = |pixel: glam::IVec2| ((pixel.as_vec2() + 0.5 - middle).abs() + 0.5).length();
    pixels.filter(|pixel| mask.is_solid(pixel.x, pixel.y)).map(far_corner).fold(0.0, f32::max)
}

impl Topic for Circles {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check("a", LIMIT)?;
        self.b.check("b", LIMIT)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let Disc(a) = self.a;
        let Disc(b) = self.b;
        let (hit, test) = record(|| match bug {
            Some(Bug::Unsquared) => twins::circles_unsquared(a, b),
            Some(Bug::Overflow) => twins::circles_in_i32(a, b),
            None if a.radius == 0.0 => twins::point_circle(a.center, b),
            None => twins::circle_circle(a, b),
        });
        Outcome { verdict: Verdict { hit, truth: circle_circle(a, b) }, test }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = Moment::end(&outcome.test);
        let traced = |variable| end.value(variable).unwrap_or_default();
        let (left_side, right_side) = match end.deciding().map(|event| &event.observed) {
            Some(Observed::Comparison { left, right, .. }) => comparison_text(left, right),
            _ => Default::default(),
        };
        let ship = SHIP.mask();
        let filled = ship.count() as f32 / (std::f32::consts::PI * enclosing_radius(ship).powi(2));
        (outcome.verdict.facts())
            .given("a_radius", Role::A, self.a.0.radius)
            .given("b_radius", Role::B, self.b.0.radius)
            .given("dx", Role::Construction, traced(DX))
            .given("dy", Role::Construction, traced(DY))
            .given("reach", Role::Construction, traced(REACH))
            .given("i32_max", Role::Plain, i32::MAX)
            .given("ship_percent", Role::B, (filled * 100.0).round())
            .found("distance", Role::Construction, self.a.0.center.distance(self.b.0.center))
            .found("left_side", Role::Construction, left_side)
            .found("right_side", Role::Construction, right_side)
    }
}
