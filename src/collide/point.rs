use glam::Vec2;

use crate::shapes::Rect;

/// Whether a point is in a rectangle or on its edge.
///
/// ```
/// # use hitlab::{collide::point_rect, glam::vec2, shapes::Rect};
/// let monster = Rect::from_corners(vec2(0.0, 0.0), vec2(8.0, 8.0));
/// assert!(point_rect(vec2(8.0, 3.0), monster));
/// assert!(!point_rect(vec2(9.0, 3.0), monster));
/// ```
#[inline]
pub fn point_rect(point: Vec2, rect: Rect) -> bool {
    point.x >= rect.left // not too far left
        && point.x <= rect.right // not too far right
        && point.y >= rect.top // not too high
        && point.y <= rect.bottom // not too low
}

/// Whether a point misses a rectangle: the opposite of [`point_rect`].
///
/// ```
/// # use hitlab::{collide::point_outside_rect, glam::vec2, shapes::Rect};
/// let screen = Rect::from_corners(vec2(0.0, 0.0), vec2(320.0, 200.0));
/// assert!(point_outside_rect(vec2(160.0, -1.0), screen));
/// ```
#[inline]
pub fn point_outside_rect(point: Vec2, rect: Rect) -> bool {
    point.x < rect.left // too far left
        || point.x > rect.right // too far right
        || point.y < rect.top // too high
        || point.y > rect.bottom // too low
}

/// Like [`point_rect`], but the right and bottom edges are outside.
///
/// Of two rectangles that share an edge, exactly one holds a point on it.
///
/// ```
/// # use hitlab::{collide::point_rect_half_open, glam::vec2, shapes::Rect};
/// let cell = Rect::from_corners(vec2(0.0, 0.0), vec2(8.0, 8.0));
/// assert!(point_rect_half_open(vec2(0.0, 3.0), cell));
/// assert!(!point_rect_half_open(vec2(8.0, 3.0), cell));
/// ```
#[inline]
pub fn point_rect_half_open(point: Vec2, rect: Rect) -> bool {
    point.x >= rect.left // the left edge is in
        && point.x < rect.right // the right edge is out
        && point.y >= rect.top // the top edge is in
        && point.y < rect.bottom // the bottom edge is out
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    const RECT: Rect = Rect { left: 0.0, top: 0.0, right: 8.0, bottom: 4.0 };

    #[test]
    fn every_corner_is_a_hit() {
        for corner in RECT.corners() {
            assert!(point_rect(corner, RECT));
            assert!(!point_outside_rect(corner, RECT));
        }
    }

    #[test]
    fn one_step_past_any_edge_is_a_miss() {
        for point in [vec2(-1.0, 2.0), vec2(9.0, 2.0), vec2(4.0, -1.0), vec2(4.0, 5.0)] {
            assert!(!point_rect(point, RECT));
            assert!(point_outside_rect(point, RECT));
        }
    }

    #[test]
    fn half_open_keeps_only_the_top_left_corner() {
        let kept = RECT.corners().map(|corner| point_rect_half_open(corner, RECT));
        assert_eq!(kept, [true, false, false, false]);
    }
}
