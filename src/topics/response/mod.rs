//! What to do about a hit: push out, slide, bounce.
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`: rects, circles, polygons or turned boxes, as shapes; `velocity`?:
//! `[x, y]`; `restitution`?: 0 to 1; `view`?
//!
//! The bug `overlap-length` shows with two rects.

pub mod bugs;
mod opener;
pub mod panel;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::collide::{Contact, contact};
use crate::scene::geometry::View;
use crate::scene::item::Item;
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Shape;
use crate::trace::{Call, Trace, Value, include_twins, record};

include_twins!("response");

vocabulary! {
    slug = "response";
    parts {
        A = ("a", A),
        B = ("b", B),
        CIRCLE = ("circle", A),
        RECT = ("rect", B),
        NORMAL = ("normal", Hit),
        GHOST = ("ghost", A),
        VELOCITY = ("velocity", A),
        OUTWARD = ("outward", Plain),
        AFTER = ("after", Construction),
    }
    layers {
        WAYS = ("ways", "Four ways out"),
        GHOST = ("ghost", "Where a is pushed to"),
        SLIDE = ("slide", "Sliding"),
        BOUNCE = ("bounce", "Bouncing"),
        PATH = ("path", "The whole path"),
    }
    listings {
        Contact = ("contact", "Contact"),
        Slide = ("slide", "Slide"),
        Bounce = ("bounce", "Bounce"),
        Path = ("path", "In flight"),
    }
    bugs {
        OverlapLength = ("overlap-length", "Pushed, but not out"),
        AlwaysBounce = ("always-bounce", "The ball sticks"),
    }
}

pub const TICKS: usize = 20;
pub const TICK_SECONDS: f32 = 0.125;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    pub a: Item,
    pub b: Item,
    /// Of a, in a second.
    #[serde(default)]
    pub velocity: Vec2,
    #[serde(default = "half")]
    pub restitution: f32,
    #[serde(default)]
    pub view: View,
}

fn half() -> f32 {
    0.5
}

pub struct Outcome {
    pub contact: Option<Contact>,
    /// The depth that remains once a has been pushed.
    pub left_over: f32,
    pub slid: Vec2,
    pub bounced: Vec2,
    pub path: Path,
    pub is_wrong: bool,
    pub contact_trace: Trace,
    pub slide_trace: Trace,
    pub bounce_trace: Trace,
}

/// A flight in which a bounces, and is never pushed out.
pub struct Path {
    /// How far a has moved after each tick, and whether it then hits b.
    pub ticks: Vec<(Vec2, bool)>,
    pub is_stuck: bool,
    /// The second bounce, which is the one that the bug gets wrong; or else the only one.
    pub trace: Trace,
}

impl Response {
    fn contact_at(&self, offset: Vec2) -> Option<Contact> {
        contact(&self.a.moved(offset).shape(), &self.b.shape()).expect("neither is a compound")
    }

    fn bounce(&self, velocity: Vec2, found: Option<Contact>, bug: Option<Bug>) -> (Vec2, Trace) {
        let (bounce, function): (fn(Vec2, Vec2, f32) -> Vec2, _) = match bug {
            None | Some(Bug::OverlapLength) => (twins::bounce, &twins::bounce::FUNCTION),
            Some(Bug::AlwaysBounce) => (twins::bounce_always, &twins::bounce_always::FUNCTION),
        };
        match found {
            Some(found) => record(|| bounce(velocity, found.normal, self.restitution)),
            None => (velocity, Call::not_run(function)),
        }
    }

    fn path(&self, bug: Option<Bug>) -> Path {
        let mut offset = Vec2::ZERO;
        let mut velocity = self.velocity;
        let mut bounces = 0;
        let mut trace = self.bounce(velocity, None, bug).1;
        let tick = |_| {
            offset += velocity * TICK_SECONDS;
            let found = self.contact_at(offset);
            let bounced = self.bounce(velocity, found, bug);
            bounces += usize::from(found.is_some());
            velocity = bounced.0;
            if found.is_some() && bounces <= 2 {
                trace = bounced.1;
            }
            (offset, found.is_some())
        };
        let ticks: Vec<(Vec2, bool)> = (0..TICKS).map(tick).collect();
        Path { is_stuck: ticks[TICKS - 1].1, ticks, trace }
    }
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        Verdict { hit: self.contact.is_some(), truth: self.contact.is_some() }
    }
}

impl Topic for Response {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        const KINDS: [&str; 4] = ["rect", "circle", "polygon", "turned"];
        self.a.check_among("a", &KINDS)?;
        self.b.check_among("b", &KINDS)?;
        coordinates("velocity", self.velocity.to_array(), COORDINATE)?;
        within("restitution", self.restitution, 0.0..=1.0)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let shapes = (self.a.shape_with_box_as_polygon(), self.b.shape_with_box_as_polygon());
        let (found, contact_trace) = record(|| match shapes {
            (Shape::Rect(a), Shape::Rect(b)) if bug == Some(Bug::OverlapLength) => {
                twins::contact_by_overlap(a, b)
            }
            (a, b) => twins::contact(&a, &b).expect("neither is a compound"),
        });
        let (slid, slide_trace) = match found {
            Some(found) => record(|| twins::slide(self.velocity, found.normal)),
            None => (self.velocity, Call::not_run(&twins::slide::FUNCTION)),
        };

        let (bounced, bounce_trace) = self.bounce(self.velocity, found, bug);
        let path = self.path(bug);
        let remains = found.and_then(|found| self.contact_at(found.push()));
        let left_over = remains.map_or(0.0, |rest| rest.depth);
        let is_wrong = match bug {
            Some(Bug::OverlapLength) => {
                found.map(|found| found.depth)
                    != self.contact_at(Vec2::ZERO).map(|right| right.depth)
            }
            Some(Bug::AlwaysBounce) => path.ticks != self.path(None).ticks,
            None => false,
        };
        let contact_trace = contact_trace.chosen_test();
        Outcome {
            contact: found,
            left_over,
            slid,
            bounced,
            path,
            is_wrong,
            contact_trace,
            slide_trace,
            bounce_trace,
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let Contact { normal, depth } = outcome.contact.unwrap_or(Contact::new(Vec2::ZERO, 0.0));
        let pair = |vector: Vec2| Value::Vector((vector * 100.0).round() / 100.0).to_string();
        (outcome.verdict().facts())
            .given("velocity", Role::A, pair(self.velocity))
            .given("velocity_y", Role::A, self.velocity.y)
            .given("speed", Role::A, self.velocity.length())
            .given("restitution", Role::Plain, self.restitution)
            .given("percent", Role::Plain, (self.restitution * 100.0).round())
            .given("ticks", Role::Plain, TICKS)
            .found("depth", Role::Hit, depth)
            .found("normal", Role::Hit, pair(normal))
            .found("normal_x", Role::Hit, normal.x)
            .found("normal_y", Role::Hit, normal.y)
            .found("outward", Role::Plain, self.velocity.dot(normal))
            .found("slid", Role::Construction, pair(outcome.slid))
            .found("slide_speed", Role::Construction, outcome.slid.length())
            .found("bounced", Role::Construction, pair(outcome.bounced))
            .found("bounce_x", Role::Construction, outcome.bounced.x)
            .found("bounce_y", Role::Construction, outcome.bounced.y)
            .found("left_over", Role::Hit, outcome.left_over)
            .found("stuck", Role::Plain, outcome.path.is_stuck)
            .found("wrong", Role::Plain, outcome.is_wrong)
    }
}
