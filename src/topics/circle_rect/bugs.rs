use crate::collide::point_rect;
use crate::shapes::{Circle, Rect};

/// Wrong on purpose: the grown box has square corners where it should have round ones.
pub fn circle_in_grown_rect(circle: Circle, rect: Rect) -> bool {
    let reach = circle.radius;
    let min = rect.min() - reach;
    let max = rect.max() + reach;
    let grown = Rect::from_corners(min, max); // bug: square corners
    point_rect(circle.center, grown)
}
