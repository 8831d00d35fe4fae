use crate::collide::{circle_circle, circle_rect, point_circle, point_rect, rect_rect};
use crate::shapes::Shape;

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
        (Shape::Rect(_), Shape::Circle(_)) | (_, Shape::Point(_)) => hit(b, a),
    }
}
