//! What goes on top of a figure: labels, ruler numbers and handles.

use egui::{Align2, FontId, Pos2};
use glam::Vec2;

use super::labels::Label;
use super::{Figure, Look, Pen, Side};
use crate::scene::Part;
use crate::shapes::{Rect, Segment};
use crate::ui::fonts;

impl Figure<'_> {
    pub fn label(&mut self, text: impl Into<String>, at: Vec2, side: Side, pen: Pen) {
        let font = if pen.is_lit { fonts::bold(14.0) } else { fonts::regular(14.0) };
        let galley = self.painter.layout_no_wrap(text.into(), font, pen.colour);
        self.labels.push(Label { galley, at: self.camera.to_screen(at), side, is_backed: true });
    }

    /// A label at the middle of a line, which keeps off it on the side of `outward`.
    pub fn label_beside(
        &mut self,
        text: impl Into<String>,
        line: Segment,
        outward: Vec2,
        pen: Pen,
    ) {
        let across = line.along().perp().normalize_or(Vec2::NEG_Y);
        let across = if across.dot(outward) < 0.0 { -across } else { across };
        // A long label would cross any line that is not nearly level.
        let side = Side::toward(if across.x.abs() > 0.2 { across.with_y(0.0) } else { across });
        let clearance = self.points(10.0) * across.y.abs() * across.x.abs().min(0.2) * 5.0;
        self.label(text, line.at(0.5) + across * clearance, side, pen);
    }

    /// A label that a class can read from the back of the room.
    pub fn heading(&mut self, text: String, at: Vec2, side: Side, pen: Pen) {
        let size = if self.camera.canvas.width() < 600.0 { 14.0 } else { 17.0 };
        let galley = self.painter.layout_no_wrap(text, fonts::bold(size), pen.colour);
        self.labels.push(Label { galley, at: self.camera.to_screen(at), side, is_backed: true });
    }

    /// A shape's name, in large type.
    pub fn name(&mut self, part: Part, at: Vec2, side: Side) {
        let size = if part.name.len() == 1 { 22.0 } else { 17.0 };
        let galley = self.painter.layout_no_wrap(
            part.name.to_owned(),
            fonts::bold(size),
            self.pen(part).colour,
        );
        self.labels.push(Label {
            galley,
            at: self.camera.to_screen(at),
            side,
            is_backed: side != Side::On || !self.options.props.is_empty(),
        });
    }

    /// A label that stays exactly where it is put, or is left out if something else is there.
    pub fn margin_note(&mut self, text: String, at: Vec2, pen: Pen) {
        let galley = self.painter.layout_no_wrap(text, fonts::bold(12.0), pen.colour);
        let at = self.camera.to_screen(at) - galley.size() / 2.0;
        self.rulers.insert(0, Label { galley, at, side: Side::On, is_backed: false });
    }

    /// Ruler numbers give way to everything else.
    pub(super) fn ruler_text(&mut self, at: Pos2, align: Align2, text: &str, font: FontId) {
        let galley = self.painter.layout_no_wrap(text.to_owned(), font, self.palette.muted);
        let at = align.anchor_size(at, galley.size()).min;
        self.rulers.push(Label { galley, at, side: Side::On, is_backed: false });
    }

    /// Keeps labels out of an area that holds something of its own.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(self.camera.rect_to_screen(rect));
    }

    pub fn finish(mut self) {
        let canvas = self.camera.canvas;
        if let Some(cell) = self.brush_cursor {
            self.cursor(cell, true);
            let pen = self.grey_pen();
            self.label(
                "Arrows move, Space paints",
                cell.center().with_y(cell.top),
                Side::Above,
                pen,
            );
        }
        let targets = self
            .handles
            .iter()
            .map(|mark| egui::Rect::from_center_size(mark.at, egui::Vec2::splat(18.0)));
        self.taken.extend(targets);
        for label in &self.labels {
            let Some(place) = label.place(self.painter.ctx(), canvas, &self.taken) else {
                continue;
            };
            if label.is_backed {
                self.painter.rect_filled(place, 4, self.palette.paper.gamma_multiply(0.94));
            }
            self.painter.galley(
                place.center() - label.galley.size() / 2.0,
                label.galley.clone(),
                self.palette.ink,
            );
            self.taken.push(place);
        }
        for ruler in &self.rulers {
            let place = egui::Rect::from_min_size(ruler.at, ruler.galley.size());
            if canvas.contains_rect(place)
                && !self.taken.iter().any(|other| other.intersects(place.expand(2.0)))
            {
                self.painter.rect_filled(
                    place.expand2(egui::vec2(2.0, 0.0)),
                    3,
                    self.palette.paper,
                );
                self.painter.galley(ruler.at, ruler.galley.clone(), self.palette.muted);
                self.taken.push(place);
            }
        }
        // A point goes last: it may lie on another shape's handle.
        self.handles.sort_by_key(|mark| mark.look == Look::Dot);
        for mark in &self.handles {
            let pen = self.pen_or_grey(mark.part);
            if mark.has_focus || (pen.is_lit && mark.look == Look::Dot) {
                self.painter.circle(
                    mark.at,
                    12.0,
                    pen.colour.gamma_multiply(0.22),
                    if mark.has_focus {
                        self.palette.focus_ring()
                    } else {
                        (1.0, pen.colour).into()
                    },
                );
            }
            // On paper nothing can be grabbed, but a centre or a corner is still worth a mark.
            if self.options.is_printing && mark.look != Look::Dot {
                self.painter.circle_filled(mark.at, 2.5, pen.colour);
                continue;
            }
            if mark.look == Look::Cross {
                for arm in [egui::Vec2::X, egui::Vec2::Y] {
                    self.painter.line_segment(
                        [mark.at - arm * 6.0, mark.at + arm * 6.0],
                        (2.0, pen.colour),
                    );
                }
                continue;
            }
            self.painter.circle_filled(mark.at, 8.5, pen.colour);
            if mark.look == Look::Ring {
                self.painter.circle_filled(mark.at, 6.0, self.palette.paper);
            }
        }
    }
}
