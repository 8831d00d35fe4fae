//! Does a circle meet a rectangle?
//!
//! # In a lesson file
//!
//! **Scene:** `circle`; `rect`; `view`?

pub mod bugs;
mod opener;
pub mod panel;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::scene::geometry::{Corners, Disc, View};
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::trace::{Moment, Trace, Variable, include_twins, record, variable};

include_twins!("circle-rect");

vocabulary! {
    slug = "circle-rect";
    parts {
        CIRCLE = ("circle", A),
        RECT = ("rect", B),
        NEAREST = ("nearest", Construction),
        GAP = ("gap", Construction),
        OUTLINE = ("outline", Construction),
        GROWN = ("grown", Hit),
    }
    layers {
        NEAREST = ("nearest", "Nearest point"),
        CLAMP = ("clamp", "The two clamps"),
        REGIONS = ("regions", "Nine regions"),
        OUTLINE = ("outline", "Every centre that hits"),
    }
    listings {
        Test = ("test", "Test"),
    }
    bugs {
        GrownBox = ("grown-box", "Square corners"),
    }
}

const NEAREST: Variable<Vec2> = variable!(nearest in circle_rect);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CircleRect {
    pub circle: Disc,
    pub rect: Corners,
    #[serde(default = "small_view")]
    pub view: View,
}

fn small_view() -> View {
    View::new(-22.0, -7.0, 38.0, 21.0)
}

pub struct Outcome {
    pub verdict: Verdict,
    pub test: Trace,
    /// The point of the rectangle that is nearest to the centre.
    pub nearest: Vec2,
}

impl CircleRect {
    /// Which of the nine regions the centre is in: -1, 0 or 1 on each axis.
    pub fn region(&self) -> [i32; 2] {
        let center = self.circle.0.center;
        let rect = self.rect.rect();
        [0, 1].map(|axis| {
            i32::from(center[axis] > rect.max()[axis]) - i32::from(center[axis] < rect.min()[axis])
        })
    }
}

pub fn region_name([column, row]: [i32; 2]) -> &'static str {
    ["inside", "edge", "corner"][(column.abs() + row.abs()) as usize]
}

impl Topic for CircleRect {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.circle.check("circle", COORDINATE)?;
        self.rect.check("rect", COORDINATE)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let circle = self.circle.0;
        let rect = self.rect.rect();
        let (truth, correct) = record(|| twins::circle_rect(circle, rect));
        let nearest = Moment::end(&correct).value(NEAREST).unwrap_or_default();
        let (hit, test) = match bug {
            None => (truth, correct),
            Some(Bug::GrownBox) => record(|| twins::circle_in_grown_rect(circle, rect)),
        };
        Outcome { verdict: Verdict { hit, truth }, test, nearest }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let circle = self.circle.0;
        (outcome.verdict.facts())
            .given("x", Role::A, circle.center.x)
            .given("y", Role::A, circle.center.y)
            .given("left", Role::B, self.rect.rect().left)
            .given("radius", Role::A, circle.radius)
            .given("nearest_x", Role::Construction, outcome.nearest.x)
            .given("nearest_y", Role::Construction, outcome.nearest.y)
            .given("region", Role::Construction, region_name(self.region()))
            .found("distance", Role::Construction, circle.center.distance(outcome.nearest))
    }
}
