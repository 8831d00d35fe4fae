//! Drawing any shape, what two of them share, and where one was struck.

use egui::Stroke;
use glam::Vec2;

use super::{Figure, Pen, Region, Side};
use crate::collide::ray_cast;
use crate::shapes::{Segment, Shape};

impl Figure<'_> {
    /// A point is left to its handle.
    pub fn shape(&self, shape: &Shape, pen: Pen) {
        match shape {
            Shape::Point(_) => {}
            Shape::Rect(rect) => self.rect(*rect, pen),
            Shape::Circle(circle) => self.circle(*circle, pen),
            Shape::Compound(compound) => {
                compound.parts().iter().for_each(|part| self.circle(*part, pen))
            }
            Shape::Segment(segment) => self.line(segment.from, segment.to, pen),
            Shape::Polygon(polygon) => {
                let points = polygon.corners().iter().map(|&corner| self.camera.to_screen(corner));
                // A polygon with no area is not filled: egui's edge smoothing would draw a spike.
                if polygon.corners().len() > 2 {
                    self.painter.add(egui::Shape::convex_polygon(
                        points.collect(),
                        pen.tint(),
                        Stroke::NONE,
                    ));
                }
                self.closed_path(polygon.corners(), pen);
            }
        }
    }

    /// Only its outline, dashed: where a shape would be.
    pub fn ghost(&self, shape: &Shape, pen: Pen) {
        match (shape, shape.as_polygon()) {
            (Shape::Circle(circle), _) => self.ring(*circle, pen.dashed()),
            (_, Some(polygon)) => self.closed_path(polygon.corners(), pen.dashed()),
            _ => {}
        }
    }

    pub fn closed_path(&self, corners: &[Vec2], pen: Pen) {
        let start = corners[0].midpoint(corners[corners.len() - 1]);
        self.path(&[&[start], corners, &[start]].concat(), pen);
    }

    /// Hatches what two shapes that hit share. Where that can have no area, it marks the place.
    pub fn shared(&self, a: &Shape, b: &Shape) {
        match (a, b) {
            (Shape::Point(point), _) | (_, Shape::Point(point)) => self.spark(*point),
            (Shape::Segment(segment), other) | (other, Shape::Segment(segment)) => {
                ray_cast(*segment, other)
                    .into_iter()
                    .for_each(|impact| self.spark(segment.at(impact.t)));
            }
            _ => {
                for own in Region::all_of(a) {
                    Region::all_of(b).into_iter().for_each(|other| self.hatch(&[own, other]));
                }
            }
        }
    }

    /// An arrow whose head stops short of the handle on its tip.
    pub fn held_arrow(&self, from: Vec2, to: Vec2, pen: Pen) {
        self.arrow(from, to.move_towards(from, self.points(8.0)), pen);
    }

    /// The endless line that a segment lies on.
    pub fn extended(&self, segment: Segment, pen: Pen) {
        let way = segment.along().normalize_or_zero();
        let seen = self.camera.visible();
        let middle = segment.from + way * (seen.center() - segment.from).dot(way);
        let half = way * seen.size().length() / 2.0;
        self.line(middle - half, middle + half, pen);
    }

    /// A normal, as a short arrow out of the place that was hit.
    pub fn normal(&mut self, at: Vec2, normal: Vec2, pen: Pen) {
        if normal != Vec2::ZERO {
            let tip = at + normal * self.points(44.0);
            self.arrow(at, tip, pen);
            self.label("normal", tip, Side::toward(normal), pen);
        }
    }
}
