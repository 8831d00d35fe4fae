use crate::collide::circle_hit;
use crate::shapes::{Compound, Shape};

/// Whether any part of a compound hits another shape.
///
/// ```
/// # use hitlab::{collide::compound_hit, glam::vec2, shapes::{Circle, Compound, Shape}};
/// let wings = Compound::new([-6.0, 6.0].map(|x| Circle::new(vec2(x, 0.0), 3.0)).to_vec());
/// assert!(compound_hit(&wings, &Shape::Point(vec2(7.0, 1.0))));
/// assert!(!compound_hit(&wings, &Shape::Point(vec2(0.0, 0.0))));
/// ```
pub fn compound_hit(compound: &Compound, other: &Shape) -> bool {
    let bounds = compound.bounding_circle();
    if !circle_hit(bounds, other) {
        return false;
    }
    for &part in compound.parts() {
        if circle_hit(part, other) {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;
    use crate::shapes::Circle;

    #[test]
    fn no_parts_hit_nothing() {
        assert!(!compound_hit(&Compound::new(Vec::new()), &Shape::Point(Vec2::ZERO)));
    }

    #[test]
    fn the_bounding_circle_does_not_reject_a_touch_on_its_own_rim() {
        let parts = vec![Circle::new(vec2(-3.0, -4.0), 5.0), Circle::new(vec2(3.0, 4.0), 5.0)];
        assert!(compound_hit(&Compound::new(parts), &Shape::Point(vec2(6.0, 8.0))));
    }
}
