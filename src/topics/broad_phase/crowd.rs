//! Equal circles that drift through each other and bounce off the edges of their field.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::shapes::{Circle, Rect};
use crate::sim::Dice;

pub const FIELD: Rect = Rect { left: 0.0, top: 0.0, right: 480.0, bottom: 190.0 };
/// The circles' total area, as a share of the area that they move in.
const COVER: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    #[default]
    Even,
    /// All in one narrow, upright strip.
    Column,
}

pub struct Crowd {
    pub radius: f32,
    /// Where the centres stay.
    room: Rect,
    /// Each start and velocity, in units of the room's size.
    courses: Vec<(Vec2, Vec2)>,
}

impl Crowd {
    pub fn new(count: usize, layout: Layout, seed: u32) -> Self {
        let half =
            FIELD.size() / 2.0 * if layout == Layout::Column { vec2(0.06, 1.0) } else { Vec2::ONE };
        let radius = (COVER * 4.0 * half.element_product() / (PI * count as f32)).sqrt();
        let free = (half - radius).max(Vec2::ONE);
        let mut dice = Dice::new(seed, 50);
        let speed = 4.0 + radius;
        let mut pair = |low: f32, high: f32| vec2(dice.between(low, high), dice.between(low, high));
        let courses =
            (0..count).map(|_| (pair(0.0, 1.0), pair(-speed, speed) / (2.0 * free))).collect();
        Self {
            radius,
            room: Rect::from_corners(FIELD.center() - free, FIELD.center() + free),
            courses,
        }
    }

    /// A bounce is a fold in a straight course, so any moment can be had at once.
    pub fn at(&self, seconds: f32) -> Vec<Circle> {
        let place = |&(start, velocity): &(Vec2, Vec2)| {
            // Truncating is much faster than flooring. Bouncing is symmetric about zero, so `abs` is safe.
            let laps = (start + velocity * seconds).abs() / 2.0;
            let folded = 1.0 - (2.0 * (laps - laps.as_ivec2().as_vec2()) - 1.0).abs();
            Circle::new(self.room.min() + folded * self.room.size(), self.radius)
        };
        self.courses.iter().map(place).collect()
    }
}
