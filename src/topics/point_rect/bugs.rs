use glam::Vec2;

use crate::shapes::Rect;

/// Wrong on purpose: assumes that a drag runs from top-left to bottom-right.
pub fn keep_corners(from: Vec2, to: Vec2) -> Rect {
    let left = from.x; // bug: `from` may be on the right
    let right = to.x;
    let top = from.y; // bug: or at the bottom
    let bottom = to.y;
    Rect { left, top, right, bottom }
}
