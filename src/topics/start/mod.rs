//! The first lesson: a game that plays itself, and a point to drag.
//!
//! # In a lesson file
//!
//! **Scene:** `point`: `[x, y]`

mod opener;
pub mod panel;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::scene::limits::{COORDINATE, coordinates};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Circle;
use crate::trace::{Trace, record, twins};

vocabulary! {
    slug = "start";
    parts {
        POINT = ("point", A),
        CIRCLE = ("circle", B),
        PLAYER = ("player", A),
        ENEMY = ("enemy", B),
        COLLIDER = ("collider", Construction),
        X = ("x", Construction),
        Y = ("y", Construction),
    }
    layers {
        GAME = ("game", "The space game"),
        SLOW = ("slow", "Slow motion"),
        LANGUAGE = ("language", "Choice of language"),
    }
    listings {
        Point = ("point", "Point"),
        Hit = ("hit", "Did it hit?"),
        Drift = ("drift", "When does it move?"),
    }
    bugs {}
}

pub const TARGET: Circle = Circle::new(vec2(300.0, 130.0), 40.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub point: Vec2,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub test: Trace,
}

impl Topic for Start {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        coordinates("point", self.point.to_array(), COORDINATE)
    }

    fn run(&self, _bug: Option<Bug>) -> Outcome {
        let (hit, test) = record(|| twins::point_circle(self.point, TARGET));
        Outcome { verdict: Verdict { hit, truth: hit }, test }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        (outcome.verdict.facts()).given("x", Role::Construction, self.point.x).given(
            "y",
            Role::Construction,
            self.point.y,
        )
    }
}
