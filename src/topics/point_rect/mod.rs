//! Is a point in a rectangle?
//!
//! # In a lesson file
//!
//! **Scene:** `point`: `[x, y]`; `rect`; `half_open`?: true or false; `view`?

pub mod bugs;
mod opener;
pub mod panel;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::collide::{point_rect, point_rect_half_open};
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::{COORDINATE, coordinates};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::trace::{Moment, Trace, include_twins, record};

include_twins!("point-rect");

vocabulary! {
    slug = "point-rect";
    parts {
        POINT = ("point", A),
        RECT = ("rect", B),
        LEFT = ("left", Construction),
        RIGHT = ("right", Construction),
        TOP = ("top", Construction),
        BOTTOM = ("bottom", Construction),
        FROM = ("from", B),
        TO = ("to", B),
        NEIGHBOUR = ("neighbour", Construction),
    }
    layers {
        EDGES = ("edges", "The four edges"),
        HALF_PLANES = ("half-planes", "The side that each test allows"),
        BOTH_TESTS = ("both-tests", "Both tests compared"),
        NEIGHBOUR = ("neighbour", "A second box"),
        CORNERS = ("corners", "The dragged corners"),
    }
    listings {
        Inside = ("inside", "Inside test"),
        Outside = ("outside", "Outside test"),
        Corners = ("corners", "Corners"),
    }
    bugs {
        InsideOut = ("inside-out", "The box is inside out"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PointRect {
    pub point: Vec2,
    pub rect: Corners,
    /// Whether the right and bottom edges count as outside.
    #[serde(default)]
    pub half_open: bool,
    #[serde(default)]
    pub view: View,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The rectangle that was tested. The bug can leave it inside out.
    pub rect: Rect,
    pub corners: Trace,
    pub inside: Trace,
    pub outside: Trace,
    pub in_neighbour: bool,
}

impl PointRect {
    /// A box of the same size that shares the rectangle's right edge.
    pub fn neighbour(&self) -> Rect {
        let rect = self.rect.rect();
        Rect::from_corners(vec2(rect.right, rect.top), rect.max() + vec2(rect.size().x, 0.0))
    }
}

impl Topic for PointRect {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        coordinates("point", self.point.to_array(), COORDINATE)?;
        self.rect.check("rect", COORDINATE)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let make_rect = match bug {
            None => twins::sort_corners,
            Some(Bug::InsideOut) => twins::keep_corners,
        };
        let (rect, corners) = record(|| make_rect(self.rect.from, self.rect.to));
        let twin = if self.half_open { twins::point_rect_half_open } else { twins::point_rect };
        let plain = if self.half_open { point_rect_half_open } else { point_rect };
        let (hit, inside) = record(|| twin(self.point, rect));
        Outcome {
            verdict: Verdict { hit, truth: plain(self.point, self.rect.rect()) },
            rect,
            corners,
            inside,
            outside: record(|| twins::point_outside_rect(self.point, rect)).1,
            in_neighbour: plain(self.point, self.neighbour()),
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let comparisons = |trace: &Trace| Moment::end(trace).events().len();
        let owners = u32::from(outcome.verdict.hit) + u32::from(outcome.in_neighbour);
        (outcome.verdict.facts())
            .given("x", Role::A, self.point.x)
            .given("y", Role::A, self.point.y)
            .given("left", Role::Construction, outcome.rect.left)
            .given("right", Role::Construction, outcome.rect.right)
            .given("top", Role::Construction, outcome.rect.top)
            .given("bottom", Role::Construction, outcome.rect.bottom)
            .found("inside_comparisons", Role::Plain, comparisons(&outcome.inside))
            .found("outside_comparisons", Role::Plain, comparisons(&outcome.outside))
            .found("owners", Role::Hit, owners)
    }
}
