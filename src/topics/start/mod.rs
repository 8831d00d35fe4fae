//! The opener: a game that plays itself, and a point to drag.

pub mod panel;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::scene::limits::{COORDINATE, coordinates};
use crate::scene::{Bug, Facts, Role, Topic, Verdict, Vocabulary};
use crate::shapes::Circle;
use crate::trace::{Trace, record, twins};

pub const TARGET: Circle = Circle::new(vec2(300.0, 130.0), 40.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub point: Vec2,
}

impl Topic for Start {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "start",
        parts: &[
            ("point", Role::A),
            ("circle", Role::B),
            ("player", Role::A),
            ("enemy", Role::B),
            ("collider", Role::Construction),
            ("x", Role::Construction),
            ("y", Role::Construction),
        ],
        layers: &["game", "slow"],
        listings: &[("point", "Point"), ("hit", "Did it hit?"), ("drift", "When does it move?")],
        bugs: &[],
    };

    type Outcome = (Verdict, Trace);

    fn check(&self) -> Result<(), String> {
        coordinates("point", self.point.to_array(), COORDINATE)
    }

    fn run(&self, _bug: Option<&Bug>) -> Self::Outcome {
        let (hit, trace) = record(|| twins::point_circle(self.point, TARGET));
        (Verdict { hit, truth: hit }, trace)
    }

    fn facts(&self, outcome: &Self::Outcome) -> Facts {
        outcome.0.facts().given("x", Role::Construction, self.point.x).given(
            "y",
            Role::Construction,
            self.point.y,
        )
    }
}
