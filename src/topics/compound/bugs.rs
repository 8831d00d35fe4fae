use glam::Vec2;

use crate::shapes::Circle;

/// Wrong on purpose: a circle does not care about turning, but its centre does.
pub fn leave_part(part: Circle, _degrees: f32) -> Circle {
    let x = part.center.x; // bug: the angle is not used
    let y = part.center.y;
    Circle::new(Vec2::new(x, y), part.radius)
}
