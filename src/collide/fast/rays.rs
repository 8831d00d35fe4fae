use glam::Vec2;

use crate::collide::{Impact, bite, circle_entry, point_circle, side_of};
use crate::shapes::{Circle, Segment};

/// The same as [`collide::ray_circle`](crate::collide::ray_circle), but for rounding.
#[inline]
pub fn ray_circle(ray: Segment, circle: Circle) -> Option<Impact> {
    if point_circle(ray.from, circle) {
        return Some(Impact::new(0.0, Vec2::ZERO));
    }
    let along = ray.along();
    let toward = (circle.center - ray.from).dot(along);
    if toward <= 0.0 {
        return None;
    }
    let stops_short = (circle.center - ray.to).dot(along) >= 0.0 && !point_circle(ray.to, circle);
    if stops_short {
        return None;
    }
    let depth = bite(ray, circle);
    if depth < 0.0 {
        return None;
    }
    // Both of these are too large by the ray's length squared, which saves dividing them.
    let half_chord = (depth as f32).sqrt();
    let outward = along * -half_chord - along.perp() * side_of(ray, circle.center);
    let squared = along.length_squared();
    let outward_length = circle.radius * squared;
    // Very large or very small shapes take that out of the range of `f32`.
    if !(1e-12..1e12).contains(&outward_length) {
        return Some(circle_entry(ray, circle));
    }
    let t = (toward - half_chord) / squared;
    Some(Impact::new(t, outward / outward_length))
}
