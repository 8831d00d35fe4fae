use glam::Vec2;

use crate::collide::{
    Impact, bite, point_circle, point_polygon, point_rect, point_segment, segment_circle,
    segment_segment, side_of,
};
use crate::shapes::{Circle, Polygon, Rect, Segment, Span};

/// Where a ray first touches a rectangle.
///
/// ```
/// # use hitlab::{collide::ray_rect, glam::vec2, shapes::{Rect, Segment}};
/// let wall = Rect::from_corners(vec2(10.0, 0.0), vec2(14.0, 4.0));
/// let along_its_top = Segment::new(vec2(0.0, 0.0), vec2(20.0, 0.0));
/// assert_eq!(ray_rect(along_its_top, wall).map(|impact| impact.t), Some(0.5));
/// ```
#[inline]
pub fn ray_rect(ray: Segment, rect: Rect) -> Option<Impact> {
    if point_rect(ray.from, rect) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let x = slab(ray.from.x, ray.along().x, rect.left, rect.right);
    let y = slab(ray.from.y, ray.along().y, rect.top, rect.bottom);
    let enter = x.start.max(y.start).max(0.0);
    let leave = x.end.min(y.end).min(1.0);
    if enter > leave {
        return None;
    }
    Some(Impact::new(enter, face_entered(x, y, ray.along())))
}

/// The values of t for which `from + along * t` is from `low` to `high`.
#[inline]
fn slab(from: f32, along: f32, low: f32, high: f32) -> Span {
    if along != 0.0 {
        Span::between((low - from) / along, (high - from) / along)
    } else if low <= from && from <= high {
        Span::ALWAYS
    } else {
        Span::NEVER
    }
}

/// The normal of the face by which a box is entered: that of the slab that is entered last.
#[inline]
pub(crate) fn face_entered(x: Span, y: Span, along: Vec2) -> Vec2 {
    if x.start > y.start {
        Vec2::new(-along.x.signum(), 0.0)
    } else {
        Vec2::new(0.0, -along.y.signum())
    }
}

/// Where a ray first touches a circle.
///
/// ```
/// # use hitlab::{collide::ray_circle, glam::vec2, shapes::{Circle, Segment}};
/// let shot = Segment::new(vec2(-10.0, 0.0), vec2(10.0, 0.0));
/// let impact = ray_circle(shot, Circle::new(vec2(0.0, 0.0), 5.0)).unwrap();
/// assert_eq!((impact.t, impact.normal), (0.25, vec2(-1.0, 0.0)));
/// ```
#[inline]
pub fn ray_circle(ray: Segment, circle: Circle) -> Option<Impact> {
    if point_circle(ray.from, circle) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let to_center = circle.center - ray.from;
    let heads_away = to_center.dot(ray.along()) <= 0.0;
    if heads_away || !segment_circle(ray, circle) {
        return None;
    }
    Some(circle_entry(ray, circle))
}

/// Where a ray enters a circle, if it is known to reach it from outside.
#[inline]
pub(crate) fn circle_entry(ray: Segment, circle: Circle) -> Impact {
    let along = ray.along();
    let to_center = circle.center - ray.from;
    // The ray is nearest to the centre halfway through the circle.
    let halfway = to_center.dot(along) / along.length_squared();
    let half = half_chord(ray, circle);
    Impact::new(halfway - half, rim_normal(ray, circle, half))
}

/// Half of the way that a ray's line runs inside a circle, as a share of the ray.
#[inline]
fn half_chord(ray: Segment, circle: Circle) -> f32 {
    let depth = bite(ray, circle).max(0.0); // rounding may go below zero
    depth.sqrt() as f32 / ray.along().length_squared()
}

/// The normal where a ray enters a circle, with little lost to rounding if the circle is tiny.
#[inline]
fn rim_normal(ray: Segment, circle: Circle, half: f32) -> Vec2 {
    let along = ray.along();
    let squared = along.length_squared();
    let side = side_of(ray, circle.center);
    if side == 0.0 {
        return -along / squared.max(f32::MIN_POSITIVE).sqrt(); // it is met head-on
    }
    let outward = along * -half - along.perp() * (side / squared);
    let normal = outward / circle.radius;
    Vec2::new(normal.x.clamp(-1.0, 1.0), normal.y.clamp(-1.0, 1.0)) // rounding may go past 1
}

/// Where a ray first touches a segment.
#[inline]
pub fn ray_segment(ray: Segment, wall: Segment) -> Option<Impact> {
    if !segment_segment(ray, wall) {
        return None;
    }
    if point_segment(ray.from, wall) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let before = side_of(wall, ray.from);
    let after = side_of(wall, ray.to);
    if before == after {
        return Some(end_on(ray, wall));
    }
    let facing = wall.along().perp() * before.signum();
    Some(Impact::new(before / (before - after), facing.normalize_or(Vec2::NEG_Y)))
}

/// For a ray that runs into a segment on the same line.
#[inline]
fn end_on(ray: Segment, wall: Segment) -> Impact {
    let along = ray.along();
    let one_end = (wall.from - ray.from).dot(along);
    let other_end = (wall.to - ray.from).dot(along);
    let nearer = one_end.min(other_end);
    Impact::new(nearer / along.length_squared(), -along.normalize_or(Vec2::Y))
}

/// Where a ray first touches a convex polygon.
#[inline]
pub fn ray_polygon(ray: Segment, polygon: &Polygon) -> Option<Impact> {
    if point_polygon(ray.from, polygon) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let mut first: Option<Impact> = None;
    for edge in polygon.edges() {
        first = Impact::earlier(first, ray_segment(ray, edge));
    }
    first
}
