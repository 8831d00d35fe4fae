use glam::Vec2;

use crate::shapes::{Circle, Rect};

/// Whether a point is in a circle or on its rim.
///
/// ```
/// # use hitlab::{collide::point_circle, glam::vec2, shapes::Circle};
/// let shield = Circle::new(vec2(0.0, 0.0), 5.0);
/// assert!(point_circle(vec2(3.0, 4.0), shield));
/// assert!(!point_circle(vec2(4.0, 4.0), shield));
/// ```
#[inline]
pub fn point_circle(point: Vec2, circle: Circle) -> bool {
    let dx = circle.center.x - point.x;
    let dy = circle.center.y - point.y;
    let reach = circle.radius;
    dx * dx + dy * dy <= reach * reach
}

/// Whether two circles overlap or touch.
///
/// ```
/// # use hitlab::{collide::circle_circle, glam::vec2, shapes::Circle};
/// let a = Circle::new(vec2(0.0, 0.0), 2.0);
/// let b = Circle::new(vec2(3.0, 4.0), 3.0);
/// assert!(circle_circle(a, b));
/// ```
#[inline]
pub fn circle_circle(a: Circle, b: Circle) -> bool {
    let dx = b.center.x - a.center.x;
    let dy = b.center.y - a.center.y;
    let reach = a.radius + b.radius;
    dx * dx + dy * dy <= reach * reach
}

/// Whether a circle and a rectangle overlap or touch.
///
/// ```
/// # use hitlab::{collide::circle_rect, glam::vec2, shapes::{Circle, Rect}};
/// let wall = Rect::from_corners(vec2(0.0, 0.0), vec2(10.0, 10.0));
/// assert!(circle_rect(Circle::new(vec2(13.0, 14.0), 5.0), wall));
/// assert!(!circle_rect(Circle::new(vec2(14.0, 14.0), 5.0), wall));
/// ```
///
/// # Panics
///
/// If `rect` is inside out or has a NaN edge.
#[inline]
pub fn circle_rect(circle: Circle, rect: Rect) -> bool {
    let x = circle.center.x.clamp(rect.left, rect.right);
    let y = circle.center.y.clamp(rect.top, rect.bottom);
    let nearest = Vec2::new(x, y);
    let gap = circle.center - nearest;
    let reach = circle.radius;
    gap.x * gap.x + gap.y * gap.y <= reach * reach
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn circle(x: f32, y: f32, radius: f32) -> Circle {
        Circle::new(vec2(x, y), radius)
    }

    #[test]
    fn touching_is_a_hit_and_a_hair_more_is_not() {
        assert!(circle_circle(circle(0.0, 0.0, 2.0), circle(3.0, 4.0, 3.0)));
        assert!(!circle_circle(circle(0.0, 0.0, 2.0), circle(3.0, 4.0, 2.999)));
    }

    #[test]
    fn two_points_at_one_place_hit() {
        assert!(circle_circle(circle(1.0, 1.0, 0.0), circle(1.0, 1.0, 0.0)));
    }

    #[test]
    fn a_gap_whose_square_overflows_an_i32_is_a_miss() {
        assert!(!circle_circle(circle(0.0, 0.0, 10.0), circle(50_000.0, 0.0, 10.0)));
    }

    #[test]
    fn either_shape_wholly_inside_the_other_is_a_hit() {
        let rect = Rect::from_corners(vec2(0.0, 0.0), vec2(10.0, 10.0));
        assert!(circle_rect(circle(5.0, 5.0, 1.0), rect));
        assert!(circle_rect(circle(-1.0, 5.0, 99.0), rect));
    }
}
