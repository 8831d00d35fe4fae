//! Drawing any shape, what two of them share, and where one was struck.

use egui::Stroke;
use glam::Vec2;

use super::{Figure, Pen, Region, Side};
use crate::collide::ray_cast;
use crate::shapes::{Capsule, Polygon, Ring, Segment, Shape};

/// A polygon with so many corners that it looks like the capsule.
fn rim_of(capsule: Capsule) -> Polygon {
    const PARTS: u8 = 32;
    let side = capsule.segment.along().normalize_or(Vec2::X).perp() * capsule.radius;
    let half_ring = |center: Vec2, side: Vec2| {
        let angle = |part| std::f32::consts::PI * f32::from(part) / f32::from(PARTS);
        (0..=PARTS).map(move |part| center + Vec2::from_angle(angle(part)).rotate(side))
    };
    let rim = half_ring(capsule.segment.from, side).chain(half_ring(capsule.segment.to, -side));
    Polygon::unchecked(&Ring(rim.collect()).hull())
}

/// A shape as circles, rectangles and polygons.
fn convex_pieces(shape: &Shape) -> Vec<Shape> {
    match shape {
        Shape::Compound(compound) => compound.parts().iter().copied().map(Shape::Circle).collect(),
        Shape::Outline(outline) => outline.convex_parts().into_iter().map(Shape::Polygon).collect(),
        Shape::Capsule(capsule) => vec![Shape::Polygon(rim_of(*capsule))],
        Shape::Turned(turned) => vec![Shape::Polygon((*turned).into())],
        other => vec![other.clone()],
    }
}

fn region_of(piece: &Shape) -> Option<Region<'_>> {
    match piece {
        Shape::Rect(rect) => Some(Region::Rect(*rect)),
        Shape::Circle(circle) => Some(Region::Circle(*circle)),
        Shape::Polygon(polygon) if polygon.corners().len() > 2 => Some(Region::Polygon(polygon)),
        _ => None,
    }
}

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
            Shape::Outline(outline) => {
                self.fill_parts(&outline.convex_parts(), pen);
                self.closed_path(outline.corners(), pen);
            }
            Shape::Polygon(polygon) => self.polygon(polygon, pen),
            Shape::Turned(turned) => self.polygon(&(*turned).into(), pen),
            Shape::Capsule(capsule) => self.polygon(&rim_of(*capsule), pen),
        }
    }

    pub fn polygon(&self, polygon: &Polygon, pen: Pen) {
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

    /// As one mesh, since smoothed edges would show as seams.
    pub fn fill_parts(&self, parts: &[Polygon], pen: Pen) {
        let mut mesh = egui::Mesh::default();
        for part in parts {
            let first = mesh.vertices.len() as u32;
            for &corner in part.corners() {
                mesh.colored_vertex(self.camera.to_screen(corner), pen.tint());
            }
            for last in 2..part.corners().len() as u32 {
                mesh.add_triangle(first, first + last - 1, first + last);
            }
        }
        self.painter.add(mesh);
    }

    /// Only its outline, dashed: where a shape would be.
    pub fn ghost(&self, shape: &Shape, pen: Pen) {
        match (shape, shape.as_polygon()) {
            (Shape::Circle(circle), _) => self.ring(*circle, pen.dashed()),
            (Shape::Capsule(capsule), _) => {
                self.closed_path(rim_of(*capsule).corners(), pen.dashed())
            }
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
                let [pieces_a, pieces_b] = [a, b].map(convex_pieces);
                for own in pieces_a.iter().filter_map(region_of) {
                    for other in pieces_b.iter().filter_map(region_of) {
                        self.hatch(&[own, other]);
                    }
                }
            }
        }
    }

    /// An arrow whose head stops short of the handle on its tip.
    pub fn held_arrow(&self, from: Vec2, to: Vec2, pen: Pen) {
        let gap = if self.options.is_printing { 0.0 } else { self.points(8.0) };
        self.arrow(from, to.move_towards(from, gap), pen);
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
            self.reserve(crate::shapes::Rect::from_corners(at, tip));
            self.label("normal", tip, Side::toward(normal), pen);
        }
    }
}
