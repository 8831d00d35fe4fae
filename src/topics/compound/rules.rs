use glam::Vec2;

use crate::shapes::Circle;

/// Where a part of a ship is, once the ship has turned clockwise about the origin.
pub fn turn_part(part: Circle, degrees: f32) -> Circle {
    let sin = libm::sinf(degrees.to_radians());
    let cos = libm::cosf(degrees.to_radians());
    let x = part.center.x * cos - part.center.y * sin;
    let y = part.center.x * sin + part.center.y * cos;
    Circle::new(Vec2::new(x, y), part.radius)
}
