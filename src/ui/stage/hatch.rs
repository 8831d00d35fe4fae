//! The stripes that mark a hit without relying on colour.

use egui::Pos2;

use super::Figure;
use crate::shapes::{Circle, Rect};

/// A convex area that can be hatched.
#[derive(Clone, Copy)]
pub enum Region {
    Rect(Rect),
    Circle(Circle),
}

impl Figure<'_> {
    /// Hatches what all of `regions` share.
    pub fn hatch(&self, regions: &[Region]) {
        const SPACING: f32 = 10.0;
        let canvas = self.camera.canvas;
        // Each stripe is the line x + y = sum, cut down to the stretch of x inside every region.
        let sums = ((canvas.left() + canvas.top()) / SPACING) as i32
            ..=((canvas.right() + canvas.bottom()) / SPACING) as i32;
        for sum in sums.map(|stripe| stripe as f32 * SPACING) {
            let (mut from, mut to) = (canvas.left(), canvas.right());
            for region in regions {
                let (enter, leave) = match *region {
                    Region::Rect(rect) => {
                        let rect = self.camera.rect_to_screen(rect);
                        (rect.left().max(sum - rect.bottom()), rect.right().min(sum - rect.top()))
                    }
                    Region::Circle(circle) => {
                        let center = self.camera.to_screen(circle.center);
                        let shift = (sum - center.x - center.y) / 2.0;
                        let half = ((circle.radius * self.camera.scale).powi(2) / 2.0
                            - shift * shift)
                            .max(0.0)
                            .sqrt();
                        (center.x + shift - half, center.x + shift + half)
                    }
                };
                (from, to) = (from.max(enter), to.min(leave));
            }
            if from < to {
                let ends = [from, to].map(|x| Pos2::new(x, sum - x));
                self.painter.line_segment(ends, (2.2, self.palette.hit.gamma_multiply(0.7)));
            }
        }
    }
}
