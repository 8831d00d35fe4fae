//! Separating axes.
//!
//! # In a lesson file
//!
//! **Scene:** `a`: a polygon, turned box or circle; `b`: a polygon, turned box, or a rect, which
//! stands for an L along its left and bottom; `axis`?: `[x, y]`; `view`?
//!
//! The bug `concave` shows against an L.

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::collide::{hit, rect_rect, separates, shadow_of};
use crate::scene::geometry::View;
use crate::scene::item::Item;
use crate::scene::limits::{COORDINATE, coordinates};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Polygon, Rect, Shape, Span};
use crate::trace::number_text;
use crate::trace::{Call, Trace, Variable, include_twins, record, variable};

include_twins!("polygons");

vocabulary! {
    slug = "polygons";
    parts {
        A = ("a", A),
        B = ("b", B),
        CIRCLE = ("circle", A),
        POLYGON = ("polygon", B),
        SHADOW_A = ("shadow_a", A),
        SHADOW_B = ("shadow_b", B),
        AXIS = ("axis", Construction),
        EDGE = ("edge", Construction),
    }
    layers {
        DIAL = ("dial", "A dial for the axis"),
        BOXES = ("boxes", "Upright boxes"),
        AXES = ("axes", "Each edge's axis"),
    }
    listings {
        Test = ("test", "Test"),
        ByHand = ("by-hand", "One axis"),
    }
    bugs {
        Concave = ("concave", "A shape has a dent"),
    }
}

const AXIS: Variable<Vec2> = variable!(axis in polygon_polygon);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Polygons {
    pub a: Item,
    /// A rect stands for an L along its left and bottom edges.
    pub b: Item,
    /// The one that is turned by hand.
    #[serde(default = "rightward")]
    pub axis: Vec2,
    #[serde(default)]
    pub view: View,
}

fn rightward() -> Vec2 {
    vec2(50.0, 0.0)
}

pub struct Outcome {
    pub a: Shape,
    /// b, or the two parts of the L.
    pub parts: Vec<Polygon>,
    pub verdict: Verdict,
    pub test: Trace,
    pub by_hand: Trace,
}

/// The upright and the foot of an L.
fn arms(rect: Rect) -> [Rect; 2] {
    let thickness = (rect.size().min_element() / 4.0).round();
    let corner = vec2(rect.left + thickness, rect.bottom - thickness);
    [Rect { right: corner.x, ..rect }, Rect::from_corners(corner, rect.max())]
}

pub fn outline_of_l(rect: Rect) -> [Vec2; 6] {
    let [upright, foot] = arms(rect).map(Rect::corners);
    [upright[0], upright[1], foot[0], foot[1], foot[2], upright[3]]
}

/// On a unit axis.
pub fn shadow(shape: &Shape, axis: Vec2) -> Span {
    match (shape, shape.as_polygon()) {
        (Shape::Circle(circle), _) => {
            let middle = circle.center.dot(axis);
            Span::between(middle - circle.radius, middle + circle.radius)
        }
        (_, polygon) => polygon.map_or(Span::NEVER, |polygon| shadow_of(&polygon, axis)),
    }
}

impl Outcome {
    /// The room between the shadows, which is negative if they overlap.
    pub fn gap(&self, axis: Vec2) -> f32 {
        let [a, b] = self.shadows(axis.normalize());
        (b.start - a.end).max(a.start - b.end)
    }

    /// On a unit axis.
    pub fn shadows(&self, axis: Vec2) -> [Span; 2] {
        let corners = self.parts.iter().flat_map(Polygon::corners);
        let b = corners.fold(Span::NEVER, |span, corner| span.including(corner.dot(axis)));
        [shadow(&self.a, axis), b]
    }

    pub fn boxes(&self) -> [Rect; 2] {
        let [ax, bx] = self.shadows(Vec2::X);
        let [ay, by] = self.shadows(Vec2::Y);
        [(ax, ay), (bx, by)].map(|(x, y)| Rect {
            left: x.start,
            top: y.start,
            right: x.end,
            bottom: y.end,
        })
    }
}

impl Topic for Polygons {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check_among("a", &["polygon", "turned", "circle"])?;
        self.b.check_among("b", &["polygon", "turned", "rect"])?;
        if matches!((&self.a, &self.b), (Item::Circle(_), Item::Rect(_))) {
            return Err("`a` cannot be a circle where `b` is an L".to_owned());
        }
        coordinates("axis", self.axis.to_array(), COORDINATE)?;
        if self.axis.length() < 0.1 {
            return Err("`axis` needs a direction".to_owned());
        }
        Ok(())
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let a = self.a.shape_with_box_as_polygon();
        let parts: Vec<Polygon> = match self.b.shape() {
            Shape::Rect(rect) => arms(rect).map(Polygon::from).into(),
            other => other.as_polygon().into_iter().map(|polygon| polygon.into_owned()).collect(),
        };
        let truth = parts.iter().any(|part| hit(&a, &Shape::Polygon(part.clone())));
        let (hit, test) = record(|| match (&a, &self.b) {
            (Shape::Polygon(a), Item::Rect(l)) => match bug {
                None => twins::hits_any_part(a, &parts),
                Some(Bug::Concave) => twins::as_if_convex(a, &outline_of_l(l.rect())),
            },
            _ => twins::hit(&a, &Shape::Polygon(parts[0].clone())),
        });
        let by_hand = match (&a, &parts[..]) {
            (Shape::Polygon(a), [b]) => record(|| twins::separates(self.axis.normalize(), a, b)).1,
            _ => Call::not_run(&twins::separates::FUNCTION),
        };
        Outcome { a, parts, verdict: Verdict { hit, truth }, test: test.chosen_test(), by_hand }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let mut axes = 0;
        let mut separating = 0;
        if let (Shape::Polygon(a), [b]) = (&outcome.a, &outcome.parts[..]) {
            axes = a.axes().chain(b.axes()).count();
            separating = a.axes().chain(b.axes()).filter(|&axis| separates(axis, a, b)).count();
        }
        let [a_box, b_box] = outcome.boxes();
        let gap = outcome.gap(self.axis);
        let stretch =
            |span: Span| format!("{} to {}", number_text(span.start), number_text(span.end));
        let [a_shadow, b_shadow] = outcome.shadows(self.axis.normalize()).map(stretch);
        (outcome.verdict.facts())
            .given("a_shadow", Role::A, a_shadow)
            .given("b_shadow", Role::B, b_shadow)
            .given("axes", Role::Construction, axes)
            .found("separating", Role::Construction, separating)
            .found("tried", Role::Construction, outcome.test.times_set(AXIS))
            .found("gap", Role::Construction, gap)
            .found("shadows", Role::Construction, if gap > 0.0 { "have a gap" } else { "overlap" })
            .found("boxes_hit", Role::Plain, rect_rect(a_box, b_box))
    }
}
