use glam::Vec2;

/// What is left of a velocity once the part that goes into a surface is taken away.
///
/// ```
/// # use hitlab::{collide::slide, glam::{Vec2, vec2}};
/// assert_eq!(slide(vec2(3.0, 4.0), Vec2::NEG_Y), vec2(3.0, 0.0));
/// ```
#[inline]
pub fn slide(velocity: Vec2, normal: Vec2) -> Vec2 {
    let outward = velocity.dot(normal);
    if outward >= 0.0 {
        return velocity; // already leaving
    }
    velocity - normal * outward
}

/// A velocity after a bounce. `restitution` is the share of the speed into the surface that
/// comes back, from 0 to 1.
///
/// ```
/// # use hitlab::{collide::bounce, glam::{Vec2, vec2}};
/// assert_eq!(bounce(vec2(3.0, 4.0), Vec2::NEG_Y, 0.5), vec2(3.0, -2.0));
/// ```
#[inline]
pub fn bounce(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    let outward = velocity.dot(normal);
    if outward >= 0.0 {
        return velocity; // already leaving
    }
    velocity - normal * outward * (1.0 + restitution)
}
