//! Do two rectangles overlap, and does one hold the other?
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`: rects; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use serde::{Deserialize, Serialize};

use self::rules::Relation;
use crate::collide::{point_rect, rect_rect};
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::trace::{Trace, Value, include_twins, inspect, number_text, record};

include_twins!("rect-rect");

vocabulary! {
    slug = "rect-rect";
    parts {
        A = ("a", A),
        B = ("b", B),
        SHADOWS = ("shadows", Construction),
        GAP = ("gap", Construction),
        SHARED = ("shared", Hit),
        CORNERS = ("corners", Construction),
    }
    layers {
        GAP = ("gap", "Four ways of being apart"),
        SHADOWS = ("shadows", "Shadows on x and y"),
        SHARED = ("shared", "Shared part"),
        RELATION = ("relation", "Overlap or inside"),
        CORNERS = ("corners", "Corners"),
    }
    listings {
        Overlap = ("overlap", "Overlap"),
        Shared = ("shared", "Shared part"),
        Contains = ("contains", "Contains"),
        Relation = ("relation", "Which of four"),
    }
    bugs {
        CornersOnly = ("corners-only", "Only the corners are tested"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RectRect {
    pub a: Corners,
    pub b: Corners,
    #[serde(default)]
    pub view: View,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub overlap: Trace,
    pub shared: Option<Rect>,
    pub shared_trace: Trace,
    pub contains: bool,
    pub contains_trace: Trace,
    pub relation: Relation,
    pub relation_trace: Trace,
}

pub fn size_text(rect: Rect) -> String {
    format!("{} × {}", number_text(rect.size().x), number_text(rect.size().y))
}

impl Topic for RectRect {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check("a", COORDINATE)?;
        self.b.check("b", COORDINATE)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let a = self.a.rect();
        let b = self.b.rect();
        let test = match bug {
            None => twins::rect_rect,
            Some(Bug::CornersOnly) => twins::corners_only,
        };
        let (hit, overlap) = record(|| test(a, b));
        let (shared, shared_trace) = record(|| twins::shared_rect(a, b));
        let (contains, contains_trace) = record(|| twins::rect_contains(a, b));
        let (relation, relation_trace) = record(|| twins::rect_relation(a, b));
        let verdict = Verdict { hit, truth: rect_rect(a, b) };
        Outcome {
            verdict,
            overlap,
            shared,
            shared_trace,
            contains,
            contains_trace,
            relation,
            relation_trace,
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let a = self.a.rect();
        let b = self.b.rect();
        let corners_in =
            |of: Rect, other| of.corners().into_iter().filter(|&at| point_rect(at, other)).count();

        let stretch = |from: f32, to: f32| format!("{} to {}", number_text(from), number_text(to));
        let shadows = |meet: bool| if meet { "meet" } else { "have a gap" };
        (outcome.verdict.facts())
            .given("a_across", Role::A, stretch(a.left, a.right))
            .given("a_down", Role::A, stretch(a.top, a.bottom))
            .given("b_across", Role::B, stretch(b.left, b.right))
            .given("b_down", Role::B, stretch(b.top, b.bottom))
            .found("x_shadows", Role::Construction, shadows(a.left <= b.right && b.left <= a.right))
            .found("y_shadows", Role::Construction, shadows(a.top <= b.bottom && b.top <= a.bottom))
            .found("shared_size", Role::Hit, outcome.shared.map_or("none".to_owned(), size_text))
            .found("contains", Role::Plain, outcome.contains)
            .found("relation", Role::Plain, format!("{:?}", outcome.relation).to_lowercase())
            .found("corners_inside", Role::Construction, corners_in(a, b) + corners_in(b, a))
    }
}

// How the code view writes the types of the rules.
inspect! {
    Relation => |it| Value::Text(format!("{it:?}")),
}
