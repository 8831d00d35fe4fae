use glam::Vec2;

use crate::collide::{
    Impact, hit, lies_inside, point_segment, ray_segment, segment_circle, side_of,
};
use crate::shapes::{Circle, Compound, Outline, Segment, Shape};

/// Whether a point is in an outline or on one of its edges.
///
/// ```
/// # use hitlab::{collide::point_outline, glam::vec2, shapes::Outline};
/// let arrow = Outline::new(vec![vec2(0.0, 0.0), vec2(4.0, 3.0), vec2(8.0, 0.0), vec2(4.0, 9.0)])?;
/// assert!(point_outline(vec2(4.0, 5.0), &arrow));
/// assert!(!point_outline(vec2(4.0, 1.0), &arrow)); // in the dent
/// # Ok::<(), hitlab::shapes::OutlineError>(())
/// ```
#[inline]
pub fn point_outline(point: Vec2, outline: &Outline) -> bool {
    let mut crossings: i32 = 0;
    for edge in outline.edges() {
        if point_segment(point, edge) {
            return true; // touching counts
        }
        if crosses_on_the_right(point, edge) {
            crossings += 1;
        }
    }
    crossings.rem_euclid(2) == 1
}

/// Whether a level ray from a point to the right crosses an edge.
/// A corner that is level with the point counts as being above it.
#[inline]
pub fn crosses_on_the_right(point: Vec2, edge: Segment) -> bool {
    let starts_below = edge.from.y > point.y;
    let ends_below = edge.to.y > point.y;
    if starts_below == ends_below {
        return false; // both ends are on one side of the ray
    }
    let side = side_of(edge, point);
    if ends_below { side > 0.0 } else { side < 0.0 }
}

/// Whether a circle and an outline overlap or touch.
#[inline]
pub fn circle_outline(circle: Circle, outline: &Outline) -> bool {
    for edge in outline.edges() {
        if segment_circle(edge, circle) {
            return true;
        }
    }
    point_outline(circle.center, outline) // it may be wholly inside
}

/// Whether an outline hits any other shape.
pub fn outline_hit(outline: &Outline, other: &Shape) -> bool {
    for edge in outline.edges() {
        if hit(&Shape::Segment(edge), other) {
            return true;
        }
    }
    lies_inside(other, outline)
}

pub(crate) fn has_part_inside(compound: &Compound, outline: &Outline) -> bool {
    for part in compound.parts() {
        if point_outline(part.center, outline) {
            return true;
        }
    }
    false
}

/// Where a ray first touches an outline.
#[inline]
pub fn ray_outline(ray: Segment, outline: &Outline) -> Option<Impact> {
    if point_outline(ray.from, outline) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let mut first: Option<Impact> = None;
    for edge in outline.edges() {
        first = Impact::earlier(first, ray_segment(ray, edge));
    }
    first
}
