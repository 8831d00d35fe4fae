use glam::Vec2;

use crate::collide::point_rect;
use crate::shapes::{Circle, Rect};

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
    for (of_a, of_b) in a.corners().into_iter().zip(b.corners()) {
        if point_rect(of_a, b) || point_rect(of_b, a) {
            return true;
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
    let dy2 = dy.wrapping_mul(dy);
    dx2.wrapping_add(dy2) <= reach.wrapping_mul(reach)
}
