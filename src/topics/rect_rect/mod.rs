//! Do two rectangles overlap, and does one hold the other?

pub mod panel;

use serde::{Deserialize, Serialize};

use crate::collide::{point_rect, rect_rect};
use crate::rules::Relation;
use crate::scene::geometry::{Corners, View};
use crate::scene::limits::COORDINATE;
use crate::scene::{Bug, Facts, Role, Topic, Verdict, Vocabulary};
use crate::shapes::Rect;
use crate::trace::{Trace, number_text, record, twins};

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
    pub shared: (Option<Rect>, Trace),
    pub contains: (bool, Trace),
    pub relation: (Relation, Trace),
}

pub fn size_text(rect: Rect) -> String {
    format!("{} × {}", number_text(rect.size().x), number_text(rect.size().y))
}

impl Topic for RectRect {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "rect-rect",
        parts: &[
            ("a", Role::A),
            ("b", Role::B),
            ("shadows", Role::Construction),
            ("gap", Role::Construction),
            ("shared", Role::Hit),
            ("corners", Role::Construction),
        ],
        layers: &["gap", "shadows", "shared", "relation", "corners"],
        listings: &[
            ("overlap", "Overlap"),
            ("shared", "Shared part"),
            ("contains", "Contains"),
            ("relation", "Which of four"),
        ],
        bugs: &[Bug { name: "corners-only" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check("a", COORDINATE)?;
        self.b.check("b", COORDINATE)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let (a, b) = (self.a.rect(), self.b.rect());
        let test = if bug.is_some() { twins::corners_only } else { twins::rect_rect };
        let (hit, overlap) = record(|| test(a, b));
        Outcome {
            verdict: Verdict { hit, truth: rect_rect(a, b) },
            overlap,
            shared: record(|| twins::shared_rect(a, b)),
            contains: record(|| twins::rect_contains(a, b)),
            relation: record(|| twins::rect_relation(a, b)),
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let (a, b) = (self.a.rect(), self.b.rect());
        let corners_in =
            |of: Rect, other| of.corners().into_iter().filter(|&at| point_rect(at, other)).count();

        let shadows = |meet: bool| if meet { "meet" } else { "have a gap" };
        (outcome.verdict.facts())
            .found("x_shadows", Role::Construction, shadows(a.left <= b.right && b.left <= a.right))
            .found("y_shadows", Role::Construction, shadows(a.top <= b.bottom && b.top <= a.bottom))
            .found("shared_size", Role::Hit, outcome.shared.0.map_or("none".to_owned(), size_text))
            .found("contains", Role::Plain, outcome.contains.0)
            .found("relation", Role::Plain, format!("{:?}", outcome.relation.0).to_lowercase())
            .found("corners_inside", Role::Construction, corners_in(a, b) + corners_in(b, a))
    }
}
