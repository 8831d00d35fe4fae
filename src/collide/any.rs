use crate::collide::{
    circle_circle, circle_rect, compound_hit, point_circle, point_rect, rect_rect,
};
use crate::shapes::{Circle, Shape};

/// Whether any two shapes share a point. The order does not matter.
///
/// ```
/// # use hitlab::{collide::hit, glam::vec2, shapes::{Circle, Shape}};
/// let shot = Shape::Point(vec2(3.0, 4.0));
/// let ship = Shape::Circle(Circle::new(vec2(0.0, 0.0), 5.0));
/// assert!(hit(&shot, &ship) && hit(&ship, &shot));
/// ```
pub fn hit(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Point(a), Shape::Point(b)) => a == b,
        (Shape::Point(a), Shape::Rect(b)) => point_rect(*a, *b),
        (Shape::Point(a), Shape::Circle(b)) => point_circle(*a, *b),
        (Shape::Rect(a), Shape::Rect(b)) => rect_rect(*a, *b),
        (Shape::Circle(a), Shape::Circle(b)) => circle_circle(*a, *b),
        (Shape::Circle(a), Shape::Rect(b)) => circle_rect(*a, *b),
        (Shape::Compound(a), _) => compound_hit(a, b),
        _ => hit(b, a),
    }
}

/// Whether a circle hits any other shape.
pub(crate) fn circle_hit(circle: Circle, other: &Shape) -> bool {
    hit(&Shape::Circle(circle), other)
}
