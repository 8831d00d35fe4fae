use glam::{IVec2, Vec2};

use crate::collide::point_rect;
use crate::shapes::{Circle, Rect, TileGrid};

/// Wrong on purpose: assumes that a drag runs from top-left to bottom-right.
pub fn keep_corners(from: Vec2, to: Vec2) -> Rect {
    let left = from.x; // bug: `from` may be on the right
    let right = to.x;
    let top = from.y; // bug: or at the bottom
    let bottom = to.y;
    Rect { left, top, right, bottom }
}

/// Wrong on purpose: two rectangles can cross with no corner inside.
pub fn corners_only(a: Rect, b: Rect) -> bool {
    for (own, other) in [(a, b), (b, a)] {
        for corner in own.corners() {
            if point_rect(corner, other) {
                return true;
            }
        }
    }
    false // bug: they may still cross
}

/// Wrong on purpose: compares a squared distance with a plain one.
pub fn circles_unsquared(a: Circle, b: Circle) -> bool {
    let dx = b.center.x - a.center.x;
    let dy = b.center.y - a.center.y;
    let reach = a.radius + b.radius;
    dx * dx + dy * dy <= reach // bug: not squared
}

/// Wrong on purpose: the squares overflow 32 bits and wrap, as they do in Java or C#.
pub fn circles_in_i32(a: Circle, b: Circle) -> bool {
    let dx = (b.center.x - a.center.x) as i32;
    let dy = (b.center.y - a.center.y) as i32;
    let reach = (a.radius + b.radius) as i32;
    let dx2 = dx.wrapping_mul(dx); // bug: may not fit
    dx2.wrapping_add(dy.wrapping_mul(dy)) <= reach.wrapping_pow(2)
}

/// Wrong on purpose: the grown box has square corners where it should have round ones.
pub fn circle_in_grown_rect(circle: Circle, rect: Rect) -> bool {
    let reach = circle.radius;
    let min = rect.min() - reach;
    let max = rect.max() + reach;
    let grown = Rect::from_corners(min, max); // bug: square corners
    point_rect(circle.center, grown)
}

/// Wrong on purpose: truncating rounds toward zero, which is up for negative numbers.
pub fn tile_by_truncating(point: Vec2, grid: TileGrid) -> IVec2 {
    let across = point.x / grid.width;
    let down = point.y / grid.height;
    let column = across as i32; // bug: no floor
    let row = down as i32;
    IVec2::new(column, row)
}

/// Wrong on purpose: a circle does not care about turning, but its centre does.
pub fn leave_part(part: Circle, _degrees: f32) -> Circle {
    let x = part.center.x; // bug: the angle is not used
    let y = part.center.y;
    Circle::new(Vec2::new(x, y), part.radius)
}
