//! Does a circle meet a rectangle?

pub mod panel;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::collide::circle_rect;
use crate::scene::geometry::{Corners, Disc, View};
use crate::scene::limits::COORDINATE;
use crate::scene::{Bug, Facts, Role, Topic, Verdict, Vocabulary};
use crate::trace::{Moment, Trace, record, twins};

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
        let (center, rect) = (self.circle.0.center, self.rect.rect());
        [0, 1].map(|axis| {
            i32::from(center[axis] > rect.max()[axis]) - i32::from(center[axis] < rect.min()[axis])
        })
    }
}

pub fn region_name([column, row]: [i32; 2]) -> &'static str {
    ["inside", "edge", "corner"][(column.abs() + row.abs()) as usize]
}

impl Topic for CircleRect {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "circle-rect",
        parts: &[
            ("circle", Role::A),
            ("rect", Role::B),
            ("nearest", Role::Construction),
            ("gap", Role::Construction),
            ("outline", Role::Construction),
            ("grown", Role::Hit),
        ],
        layers: &["nearest", "clamp", "regions", "outline"],
        listings: &[("test", "Test")],
        bugs: &[Bug { name: "grown-box" }],
    };

    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.circle.check("circle", COORDINATE)?;
        self.rect.check("rect", COORDINATE)
    }

    fn run(&self, bug: Option<&Bug>) -> Outcome {
        let (circle, rect) = (self.circle.0, self.rect.rect());
        let correct = record(|| twins::circle_rect(circle, rect));
        let nearest = Moment::end(&correct.1).vector("nearest").unwrap_or_default();
        let (hit, test) = if bug.is_some() {
            record(|| twins::circle_in_grown_rect(circle, rect))
        } else {
            correct
        };
        Outcome { verdict: Verdict { hit, truth: circle_rect(circle, rect) }, test, nearest }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let circle = self.circle.0;
        (outcome.verdict.facts())
            .given("x", Role::A, circle.center.x)
            .given("y", Role::A, circle.center.y)
            .given("radius", Role::A, circle.radius)
            .given("nearest_x", Role::Construction, outcome.nearest.x)
            .given("nearest_y", Role::Construction, outcome.nearest.y)
            .given("region", Role::Construction, region_name(self.region()))
            .found("distance", Role::Construction, circle.center.distance(outcome.nearest))
    }
}
