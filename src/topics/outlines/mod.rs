//! A polygon with dents, against a point or another shape.
//!
//! # In a lesson file
//!
//! **Scene:** `outline`: from 3 to 16 corners, each as `[x, y]`; `other`: a `point`, a `circle`,
//! a `rect` or a `capsule`; `view`?

pub mod bugs;
mod opener;
pub mod panel;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use self::bugs::reaches_on_the_right;
use crate::collide::{crosses_on_the_right, hit, point_segment};
use crate::scene::geometry::View;
use crate::scene::item::{Item, check_outline};
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Outline, Polygon, Segment, Shape};
use crate::trace::{Trace, include_twins, point_text, record};

include_twins!("outlines");

vocabulary! {
    slug = "outlines";
    parts {
        OUTLINE = ("outline", A),
        OTHER = ("other", B),
        RAY = ("ray", Construction),
        PARTS = ("parts", Construction),
        DENT = ("dent", Hit),
    }
    layers {
        DENTS = ("dents", "Dents"),
        RAY = ("ray", "Ray and crossings"),
        EDGES = ("edges", "Edges that touch"),
        PARTS = ("parts", "Convex parts"),
    }
    listings {
        Test = ("test", "Test"),
        Edge = ("edge", "One edge"),
    }
    bugs {
        CornerTwice = ("corner-twice", "A corner counts twice"),
        EdgesOnly = ("edges-only", "Only the edges are tested"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outlines {
    pub outline: Vec<Vec2>,
    pub other: Item,
    #[serde(default = "usual_view")]
    pub view: View,
}

fn usual_view() -> View {
    View::new(0.0, 0.0, 200.0, 125.0)
}

pub struct Outcome {
    pub verdict: Verdict,
    pub outline: Outline,
    pub test: Trace,
    /// The edges that the code counts, from left to right, and where the ray meets each.
    pub crossings: Vec<(Segment, Vec2)>,
    /// The test of the first of those, or else of the first edge.
    pub edge: Trace,
    pub parts: Vec<Polygon>,
}

impl Outlines {
    /// Where the ray starts.
    pub fn point(&self) -> Vec2 {
        self.other.shape().bounds().center()
    }
}

fn crossings(
    outline: &Outline,
    point: Vec2,
    counts: fn(Vec2, Segment) -> bool,
) -> Vec<(Segment, Vec2)> {
    let place = |edge: Segment| edge.at((point.y - edge.from.y) / edge.along().y);
    let counted = outline.edges().filter(|&edge| counts(point, edge));
    let mut crossings: Vec<_> = counted.map(|edge| (edge, place(edge))).collect();
    crossings.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
    crossings
}

impl Topic for Outlines {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        check_outline("outline", &self.outline, COORDINATE)?;
        self.other.check_among("other", &["point", "circle", "rect", "capsule"])
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let outline = Outline::unchecked(&self.outline);
        let other = self.other.shape();
        let point = self.point();
        let is_point = matches!(other, Shape::Point(_));
        let (is_hit, test) = record(|| match bug {
            Some(Bug::EdgesOnly) => twins::edges_hit(&outline, &other),
            Some(Bug::CornerTwice) if is_point => {
                twins::point_outline_with_both_ends(point, &outline)
            }
            None if is_point => twins::point_outline(point, &outline),
            None | Some(Bug::CornerTwice) => twins::outline_hit(&outline, &other),
        });
        let counts_twice = bug == Some(Bug::CornerTwice);
        let crossings = crossings(
            &outline,
            point,
            if counts_twice { reaches_on_the_right } else { crosses_on_the_right },
        );
        let first = crossings
            .first()
            .map_or(Segment::new(self.outline[0], self.outline[1]), |(edge, _)| *edge);
        let (_, edge) = record(|| match counts_twice {
            true => twins::reaches_on_the_right(point, first),
            false => twins::crosses_on_the_right(point, first),
        });
        let verdict = Verdict { hit: is_hit, truth: hit(&Shape::Outline(outline.clone()), &other) };
        Outcome { verdict, parts: outline.convex_parts(), outline, test, crossings, edge }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let point = self.point();
        let other = self.other.shape();
        let count = outcome.crossings.len();
        let is_level = |corner: &Vec2| corner.y == point.y && corner.x > point.x;
        (outcome.verdict.facts())
            .given("point", Role::B, point_text(point))
            .given("corners", Role::A, self.outline.len())
            .given("parts", Role::Construction, outcome.parts.len())
            .given("meets_a_corner", Role::Plain, self.outline.iter().any(is_level))
            .found("crossings", Role::Construction, count)
            .found("parity", Role::Construction, if count % 2 == 1 { "odd" } else { "even" })
            .found(
                "is_on_an_edge",
                Role::Plain,
                outcome.outline.edges().any(|edge| point_segment(point, edge)),
            )
            .found("touches_an_edge", Role::Plain, bugs::edges_hit(&outcome.outline, &other))
    }
}
