use crate::collide::point_rect;
use crate::shapes::Rect;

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
