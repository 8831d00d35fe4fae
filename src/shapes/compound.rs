use glam::Vec2;

use crate::shapes::{Circle, Rect};

/// Several circles that act as one shape. With no parts, it hits nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Compound {
    parts: Vec<Circle>,
    bounds: Circle,
}

impl Compound {
    /// Joins `parts`, and works out a circle around them all.
    pub fn new(parts: Vec<Circle>) -> Self {
        let around = parts.iter().map(|part| part.bounds()).reduce(Rect::union);
        let center = around.map_or(Vec2::ZERO, Rect::center);
        let reach = parts.iter().map(|part| center.distance(part.center) + part.radius);
        // A hair too large, so that rounding cannot reject what touches a part.
        let radius = reach.fold(0.0, f32::max) * 1.0001 + 0.01;
        Self { parts, bounds: Circle::new(center, radius) }
    }

    /// The circles, in the order given.
    pub fn parts(&self) -> &[Circle] {
        &self.parts
    }

    /// A circle that holds every part. It need not be the smallest one.
    pub fn bounding_circle(&self) -> Circle {
        self.bounds
    }
}
