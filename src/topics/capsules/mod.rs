//! A segment with a radius, against a point, a circle, another capsule or a polygon.
//!
//! # In a lesson file
//!
//! **Scene:** `capsule`: `[x0, y0, x1, y1, radius]`; `other`: a `point`, a `circle`, a `capsule`
//! or a `polygon`; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::collide::{Gap, circle_circle, hit, nearest_points};
use crate::scene::geometry::{Pill, View};
use crate::scene::item::Item;
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Circle, Shape};
use crate::trace::{Trace, include_twins, point_text, record};

include_twins!("capsules");

vocabulary! {
    slug = "capsules";
    parts {
        CAPSULE = ("capsule", A),
        SEGMENT = ("segment", A),
        OTHER = ("other", B),
        NEAREST = ("nearest", Construction),
        GAP = ("gap", Construction),
        LINE = ("line", Hit),
    }
    layers {
        RADIUS = ("radius", "Radius slider"),
        SHARE = ("share", "How far along"),
        NEAREST = ("nearest", "Nearest point"),
        GAP = ("gap", "The gap"),
        FLIGHT = ("flight", "A flying circle"),
    }
    listings {
        Test = ("test", "Test"),
        Nearest = ("nearest", "Nearest"),
    }
    bugs {
        NoClamp = ("no-clamp", "The line never ends"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Capsules {
    pub capsule: Pill,
    pub other: Item,
    #[serde(default = "usual_view")]
    pub view: View,
}

const ROUNDING: f32 = 1e-4;

fn usual_view() -> View {
    View::new(0.0, 0.0, 200.0, 120.0)
}

pub struct Outcome {
    pub verdict: Verdict,
    pub test: Trace,
    /// The point that the code takes to be nearest to the other shape's centre.
    pub nearest: Vec2,
    pub search: Trace,
    /// The true one, unless they hit.
    pub gap: Option<Gap>,
}

impl Capsules {
    /// The other shape, if it is a circle or a point.
    pub fn ball(&self) -> Option<Circle> {
        match self.other {
            Item::Point(point) => Some(Circle::new(point, 0.0)),
            Item::Circle(disc) => Some(disc.0),
            _ => None,
        }
    }

    pub fn other_center(&self) -> Vec2 {
        self.other.shape().bounds().center()
    }

    /// How far along the endless line the other shape's centre is, from 0 at the start to 1 at the end.
    pub fn share(&self) -> f32 {
        let segment = self.capsule.0.segment;
        let along = segment.along();
        (self.other_center() - segment.from).dot(along)
            / along.length_squared().max(f32::MIN_POSITIVE)
    }
}

impl Topic for Capsules {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.capsule.check("capsule", COORDINATE)?;
        self.other.check_among("other", &["point", "circle", "capsule", "polygon"])
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let capsule = self.capsule.0;
        let shapes = [Shape::Capsule(capsule), self.other.shape()];
        let truth = hit(&shapes[0], &shapes[1]);
        let (nearest, search) = record(|| match bug {
            None => twins::nearest_on_segment(self.other_center(), capsule.segment),
            Some(Bug::NoClamp) => {
                twins::nearest_on_endless_line(self.other_center(), capsule.segment)
            }
        });
        // At a mere touch, a gap may be off by rounding. So only a clear overlap goes against `truth`.
        let by_gap = |gap: f32| truth || gap < -ROUNDING;
        let (is_hit, test) = record(|| match (self.ball(), bug) {
            (Some(ball), None) => by_gap(twins::gap_to_capsule(ball, capsule)),
            (Some(ball), Some(Bug::NoClamp)) => {
                by_gap(twins::gap_to_endless_capsule(ball, capsule))
            }
            (None, None | Some(Bug::NoClamp)) => twins::hit(&shapes[0], &shapes[1]),
        });
        let gap = nearest_points(&shapes[0], &shapes[1]).expect("both are convex");
        Outcome {
            verdict: Verdict { hit: is_hit, truth },
            test: test.chosen_test(),
            nearest,
            search,
            gap,
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let capsule = self.capsule.0;
        let ball = self.ball().unwrap_or(Circle::new(self.other_center(), 0.0));
        let along = capsule.segment.along();
        let offset = ball.center - capsule.segment.from;
        let ends = [capsule.segment.from, capsule.segment.to];
        let hits_an_end =
            ends.iter().any(|&end| circle_circle(Circle::new(end, capsule.radius), ball));
        (outcome.verdict.facts())
            .given("radius", Role::A, capsule.radius)
            .given("length", Role::A, along.length())
            .given("from", Role::A, point_text(capsule.segment.from))
            .given("to", Role::A, point_text(capsule.segment.to))
            .given("center", Role::B, point_text(ball.center))
            .given("other_radius", Role::B, ball.radius)
            .given("reach", Role::Plain, capsule.radius + ball.radius)
            .found("dot", Role::Construction, offset.dot(along))
            .given("squared", Role::A, along.length_squared())
            .found("share", Role::Construction, self.share())
            .found("t", Role::Construction, self.share().clamp(0.0, 1.0))
            .found("nearest", Role::Construction, point_text(outcome.nearest))
            .found("distance", Role::Construction, ball.center.distance(outcome.nearest))
            .found("gap", Role::Construction, outcome.gap.map_or(0.0, |gap| gap.distance))
            .found("hits_an_end", Role::Plain, hits_an_end)
    }
}
