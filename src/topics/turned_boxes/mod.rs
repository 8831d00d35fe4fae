//! A rectangle at any angle, against a point, a circle or another one.
//!
//! # In a lesson file
//!
//! **Scene:** `turned`: `[x, y, width, height, degrees]`; `other`: a `point`, a `circle` or a
//! `turned`; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::direction_at;
use crate::collide::{hit, seen_from_box};
use crate::scene::geometry::{Turned, View};
use crate::scene::item::Item;
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Shape, TurnedBox};
use crate::trace::{Trace, include_twins, point_text, record};

include_twins!("turned-boxes");

vocabulary! {
    slug = "turned-boxes";
    parts {
        BOX = ("box", A),
        OTHER = ("other", B),
        DIRECTION = ("direction", Construction),
        SIDEWAYS = ("sideways", Construction),
        GAP = ("gap", Construction),
        TESTED = ("tested", Hit),
    }
    layers {
        ANGLE = ("angle", "Angle slider"),
        DIRECTION = ("direction", "The box's direction"),
        CORNER = ("corner", "The way to a corner"),
        OWN_SPACE = ("own-space", "The view from the box"),
        AXES = ("axes", "Axes"),
        ORIGIN = ("origin", "The world's origin"),
    }
    listings {
        Test = ("test", "Test"),
        Direction = ("direction", "Direction"),
        Corner = ("corner", "Corner"),
    }
    bugs {
        UprightBox = ("upright-box", "The upright box is tested"),
        Degrees = ("degrees", "Degrees for radians"),
        Origin = ("origin", "Turned about the wrong point"),
        OtherWay = ("other-way", "Turned the other way"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnedBoxes {
    pub turned: Turned,
    pub other: Item,
    #[serde(default = "usual_view")]
    pub view: View,
}

fn usual_view() -> View {
    View::new(0.0, 0.0, 200.0, 130.0)
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The box as the picture has it.
    pub drawn: TurnedBox,
    /// The box that the code has worked out. A bug puts it elsewhere.
    pub tested: TurnedBox,
    pub test: Trace,
    pub direction: Trace,
    pub corner: Trace,
}

impl TurnedBoxes {
    /// The corner that the lesson follows, measured from the middle.
    pub fn front_corner(&self) -> Vec2 {
        self.turned.size / 2.0
    }

    pub fn other_center(&self) -> Vec2 {
        self.other.shape().bounds().center()
    }
}

impl Topic for TurnedBoxes {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.turned.check("turned", COORDINATE)?;
        self.other.check_among("other", &["point", "circle", "turned"])
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let Turned { center, size, degrees } = self.turned;
        let drawn = TurnedBox::new(center, size, direction_at(degrees));
        let (way, direction) = record(|| match bug {
            Some(Bug::Degrees) => twins::direction_without_radians(degrees),
            Some(Bug::OtherWay) => twins::direction_the_other_way(degrees),
            None | Some(Bug::Origin | Bug::UprightBox) => twins::direction_at(degrees),
        });
        let place =
            if bug == Some(Bug::Origin) { twins::corner_about_origin } else { twins::place_corner };
        let tested = TurnedBox::new(place(Vec2::ZERO, center, way), size, way);
        let (_, corner) = record(|| place(self.front_corner(), center, way));

        let other = self.other.shape();
        let (is_hit, test) = record(|| match bug {
            Some(Bug::UprightBox) => twins::upright_boxes_hit(tested, other.bounds()),
            None | Some(Bug::Degrees | Bug::Origin | Bug::OtherWay) => {
                twins::hit(&Shape::Turned(tested), &other)
            }
        });
        let verdict = Verdict { hit: is_hit, truth: hit(&Shape::Turned(drawn), &other) };
        Outcome { verdict, drawn, tested, test: test.chosen_test(), direction, corner }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let half = self.front_corner();
        let local = seen_from_box(self.other_center(), outcome.drawn);
        let way = outcome.tested.direction;
        let tested_degrees = libm::atan2f(way.y, way.x).to_degrees().round().rem_euclid(360.0);
        let is_within = local.abs().cmple(half + vec2(1e-4, 1e-4));
        (outcome.verdict.facts())
            .given("degrees", Role::A, self.turned.degrees)
            .given("radians", Role::A, self.turned.degrees.to_radians())
            .given("tested_degrees", Role::Hit, tested_degrees)
            .given("direction", Role::Construction, point_text(outcome.drawn.direction))
            .given("half_width", Role::A, half.x)
            .given("half_height", Role::A, half.y)
            .given("corner", Role::A, point_text(outcome.drawn.corners()[2]))
            .given("offset", Role::B, point_text(self.other_center() - self.turned.center))
            .found("x", Role::Construction, local.x)
            .found("y", Role::Construction, local.y)
            .found("is_within_width", Role::Plain, is_within.x)
            .found("is_within_height", Role::Plain, is_within.y)
    }
}
