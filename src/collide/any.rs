//! The functions that only choose another one, by the kinds of their shapes.

use crate::collide::{
    Contact, Impact, Unsupported, capsule_capsule, capsule_polygon, circle_capsule,
    circle_capsule_contact, circle_circle, circle_contact, circle_outline, circle_polygon,
    circle_polygon_contact, circle_rect, circle_rect_contact, circle_turned, circle_turned_contact,
    compound_hit, contact_of_cores, has_part_inside, outline_hit, point_capsule, point_circle,
    point_outline, point_polygon, point_rect, point_segment, point_turned, polygon_contact,
    polygon_polygon, ray_capsule, ray_circle, ray_outline, ray_polygon, ray_rect, ray_segment,
    ray_turned, rect_contact, rect_rect, segment_circle, segment_segment, turned_turned,
};
use crate::shapes::{Capsule, Circle, Outline, Polygon, Segment, Shape, TurnedBox};

/// Whether any two shapes share a point. The order does not matter. Each has to be one of the
/// kinds of `Shape`.
///
/// ```
/// # use hitlab::{collide::hit, glam::vec2, shapes::{Circle, Shape}};
/// let shot = Shape::Point(vec2(3.0, 4.0));
/// let ship = Shape::Circle(Circle::new(vec2(0.0, 0.0), 5.0));
/// assert!(hit(&shot, &ship) && hit(&ship, &shot));
/// ```
pub fn hit(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Point(a), Shape::Point(b)) => a == b,
        (Shape::Point(a), Shape::Rect(b)) => point_rect(*a, *b),
        (Shape::Point(a), Shape::Circle(b)) => point_circle(*a, *b),
        (Shape::Point(a), Shape::Segment(b)) => point_segment(*a, *b),
        (Shape::Point(a), Shape::Polygon(b)) => point_polygon(*a, b),
        (Shape::Point(a), Shape::Capsule(b)) => point_capsule(*a, *b),
        (Shape::Point(a), Shape::Turned(b)) => point_turned(*a, *b),
        (Shape::Point(a), Shape::Outline(b)) => point_outline(*a, b),
        (Shape::Rect(a), Shape::Rect(b)) => rect_rect(*a, *b),
        (Shape::Rect(a), Shape::Polygon(b)) => polygon_polygon(&Polygon::from_rect(*a), b),
        (Shape::Circle(a), Shape::Circle(b)) => circle_circle(*a, *b),
        (Shape::Circle(a), Shape::Rect(b)) => circle_rect(*a, *b),
        (Shape::Circle(a), Shape::Polygon(b)) => circle_polygon(*a, b),
        (Shape::Circle(a), Shape::Capsule(b)) => circle_capsule(*a, *b),
        (Shape::Circle(a), Shape::Turned(b)) => circle_turned(*a, *b),
        (Shape::Circle(a), Shape::Outline(b)) => circle_outline(*a, b),
        (Shape::Segment(a), Shape::Segment(b)) => segment_segment(*a, *b),
        (Shape::Segment(a), Shape::Rect(b)) => ray_rect(*a, *b).is_some(),
        (Shape::Segment(a), Shape::Circle(b)) => segment_circle(*a, *b),
        (Shape::Segment(a), Shape::Polygon(b)) => polygon_polygon(&Polygon::from_segment(*a), b),
        (Shape::Polygon(a), Shape::Polygon(b)) => polygon_polygon(a, b),
        (Shape::Capsule(a), Shape::Rect(b)) => capsule_polygon(*a, &Polygon::from_rect(*b)),
        (Shape::Capsule(a), Shape::Segment(b)) => capsule_capsule(*a, Capsule::new(*b, 0.0)),
        (Shape::Capsule(a), Shape::Polygon(b)) => capsule_polygon(*a, b),
        (Shape::Capsule(a), Shape::Capsule(b)) => capsule_capsule(*a, *b),
        (Shape::Capsule(a), Shape::Turned(b)) => capsule_polygon(*a, &Polygon::from_turned(*b)),
        (Shape::Turned(a), Shape::Rect(b)) => turned_turned(*a, TurnedBox::from_rect(*b)),
        (Shape::Turned(a), Shape::Segment(b)) => ray_turned(*b, *a).is_some(),
        (Shape::Turned(a), Shape::Polygon(b)) => polygon_polygon(&Polygon::from_turned(*a), b),
        (Shape::Turned(a), Shape::Turned(b)) => turned_turned(*a, *b),
        (Shape::Outline(_), Shape::Point(_)) => hit(b, a),
        (Shape::Outline(_), Shape::Circle(_)) => hit(b, a),
        (Shape::Outline(a), _) => outline_hit(a, b),
        (Shape::Compound(a), _) => compound_hit(a, b),
        _ => hit(b, a),
    }
}

/// Whether a circle hits any other shape.
pub(crate) fn circle_hit(circle: Circle, other: &Shape) -> bool {
    hit(&Shape::Circle(circle), other)
}

/// Where a ray first touches any shape. One that starts inside has a `t` of 0.
pub fn ray_cast(ray: Segment, shape: &Shape) -> Option<Impact> {
    match shape {
        Shape::Point(point) => ray_circle(ray, Circle::new(*point, 0.0)),
        Shape::Rect(rect) => ray_rect(ray, *rect),
        Shape::Circle(circle) => ray_circle(ray, *circle),
        Shape::Segment(wall) => ray_segment(ray, *wall),
        Shape::Polygon(polygon) => ray_polygon(ray, polygon),
        Shape::Capsule(capsule) => ray_capsule(ray, *capsule),
        Shape::Turned(turned) => ray_turned(ray, *turned),
        Shape::Outline(outline) => ray_outline(ray, outline),
        Shape::Compound(compound) => {
            let mut first: Option<Impact> = None;
            for &part in compound.parts() {
                first = Impact::earlier(first, ray_circle(ray, part));
            }
            first
        }
    }
}

/// The shortest way for `a` out of `b`, if they hit.
///
/// # Errors
///
/// If either is a compound or an outline, which need not be convex.
pub fn contact(a: &Shape, b: &Shape) -> Result<Option<Contact>, Unsupported> {
    if !is_convex(a) || !is_convex(b) {
        return Err(Unsupported);
    }
    Ok(convex_contact(a, b))
}

pub(crate) fn convex_contact(a: &Shape, b: &Shape) -> Option<Contact> {
    match (a, b) {
        (Shape::Circle(a), Shape::Capsule(b)) => circle_capsule_contact(*a, *b),
        (Shape::Capsule(a), Shape::Circle(b)) => Contact::swapped(circle_capsule_contact(*b, *a)),
        (Shape::Circle(a), Shape::Turned(b)) => circle_turned_contact(*a, *b),
        (Shape::Turned(a), Shape::Circle(b)) => Contact::swapped(circle_turned_contact(*b, *a)),
        (Shape::Capsule(_), _) => contact_of_cores(a, b),
        (_, Shape::Capsule(_)) => contact_of_cores(a, b),
        (Shape::Turned(_), _) => contact_of_cores(a, b),
        (_, Shape::Turned(_)) => contact_of_cores(a, b),
        (Shape::Polygon(a), Shape::Polygon(b)) => polygon_contact(a, b),
        (Shape::Rect(a), Shape::Rect(b)) => rect_contact(*a, *b),
        (Shape::Circle(a), Shape::Circle(b)) => circle_contact(*a, *b),
        (Shape::Circle(a), Shape::Rect(b)) => circle_rect_contact(*a, *b),
        (Shape::Rect(a), Shape::Circle(b)) => Contact::swapped(circle_rect_contact(*b, *a)),
        (Shape::Circle(a), _) => circle_polygon_contact(*a, &core_of(b)),
        (_, Shape::Circle(b)) => Contact::swapped(circle_polygon_contact(*b, &core_of(a))),
        _ => polygon_contact(&core_of(a), &core_of(b)),
    }
}

#[allow(clippy::match_like_matches_macro, reason = "shown code has no macros")]
pub(crate) fn is_convex(shape: &Shape) -> bool {
    match shape {
        Shape::Compound(_) => false,
        Shape::Outline(_) => false,
        _ => true,
    }
}

/// A convex shape without its radius. Any other shape gives the box around it.
pub(crate) fn core_of(shape: &Shape) -> Polygon {
    match shape {
        Shape::Point(point) => Polygon::from_segment(Segment::new(*point, *point)),
        Shape::Circle(circle) => Polygon::from_segment(Segment::new(circle.center, circle.center)),
        Shape::Segment(segment) => Polygon::from_segment(*segment),
        Shape::Capsule(capsule) => Polygon::from_segment(capsule.segment),
        Shape::Rect(rect) => Polygon::from_rect(*rect),
        Shape::Turned(turned) => Polygon::from_turned(*turned),
        Shape::Compound(compound) => Polygon::from_rect(compound.bounding_circle().bounds()),
        Shape::Outline(outline) => Polygon::from_rect(outline.bounds()),
        Shape::Polygon(polygon) => polygon.clone(),
    }
}

/// For a shape that touches no edge. One point of each of its pieces settles that piece.
pub(crate) fn lies_inside(shape: &Shape, outline: &Outline) -> bool {
    match shape {
        Shape::Outline(inner) => point_outline(inner.corners()[0], outline),
        Shape::Compound(compound) => has_part_inside(compound, outline),
        _ => point_outline(core_of(shape).corners()[0], outline),
    }
}
