use glam::Vec2;

use crate::shapes::Rect;

/// The rectangle between two opposite corners, whichever way round they come.
#[inline]
pub(crate) fn sort_corners(from: Vec2, to: Vec2) -> Rect {
    let left = from.x.min(to.x);
    let right = from.x.max(to.x);
    let top = from.y.min(to.y);
    let bottom = from.y.max(to.y);
    Rect { left, top, right, bottom }
}
