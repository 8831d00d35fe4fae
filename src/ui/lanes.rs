//! The band in which one game loop runs: its name, its track and one big number.

use egui::{Align2, Color32, Painter, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::theme::Palette;
use super::{DrawOptions, fonts};
use crate::scene::Part;

pub struct LaneBand<'a> {
    /// The part that prose calls it by. It gives the colour.
    pub part: Part,
    pub title: &'a str,
    pub subtitle: &'a str,
    /// What the number measures.
    pub measure: &'a str,
    pub reading: &'a str,
}

/// Where a lane's picture goes.
pub struct Track {
    pub painter: Painter,
    pub rect: Rect,
    pub colour: Color32,
}

impl Track {
    /// The x at a share of the way along. It stops at the ends.
    pub fn x_at(&self, share: f64) -> f32 {
        egui::lerp(self.rect.x_range(), share.clamp(0.0, 1.0) as f32)
    }

    /// The line that a ball rolls along.
    pub fn rail(&self, palette: &Palette) {
        self.painter.hline(self.rect.x_range(), self.rect.center().y, (1.0, palette.border));
    }

    pub fn ball(&self, x: f32, palette: &Palette) {
        self.painter.circle(pos2(x, self.rect.center().y), 10.0, self.colour, (1.5, palette.paper));
    }

    /// A dashed upright line, where something ought to be.
    pub fn marker(&self, x: f32, is_lit: bool, palette: &Palette) {
        let stroke = if is_lit {
            egui::Stroke::new(3.0, palette.ink)
        } else {
            egui::Stroke::new(1.3 * palette.line_weight, palette.muted)
        };
        let ends = [pos2(x, self.rect.top() - 6.0), pos2(x, self.rect.bottom() + 6.0)];
        self.painter.extend(egui::Shape::dashed_line(&ends, stroke, 5.0, 4.0));
    }
}

impl LaneBand<'_> {
    pub fn show(&self, ui: &mut Ui, options: DrawOptions, height: f32) -> Track {
        let palette = Palette::of(ui);
        let colour = palette.role(self.part.role);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let reading = if options.hide_verdict { "?" } else { self.reading };
        let description = format!("{}: {} {reading}", self.title, self.measure);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Figure, true, &description));

        let painter = ui.painter_at(rect);
        if options.is_lit(self.part) {
            painter.rect_filled(rect, 0, colour.gamma_multiply(0.1));
        }
        painter.hline(rect.x_range(), rect.bottom() - 0.5, palette.rule());
        let text = |x: f32, y: f32, align, text: &str, font, colour| {
            painter.text(pos2(x, y), align, text, font, colour);
        };
        let left = rect.left() + 16.0;
        let middle = rect.center().y;
        let track = if rect.width() < 600.0 {
            let top = rect.top() + 4.0;
            text(left, top, Align2::LEFT_TOP, self.title, fonts::bold(13.0), colour);
            let summary = format!("{} {reading}", self.measure);
            text(
                rect.right() - 16.0,
                top,
                Align2::RIGHT_TOP,
                &summary,
                fonts::regular(13.0),
                colour,
            );
            Rect::from_min_max(pos2(left, top + 20.0), rect.max - vec2(16.0, 6.0))
        } else {
            let right = rect.right() - 124.0;
            text(left, middle, Align2::LEFT_BOTTOM, self.title, fonts::bold(16.0), colour);
            text(
                left,
                middle + 3.0,
                Align2::LEFT_TOP,
                self.subtitle,
                fonts::regular(13.0),
                palette.muted,
            );
            text(
                right,
                middle - 7.0,
                Align2::LEFT_BOTTOM,
                self.measure,
                fonts::regular(13.0),
                palette.muted,
            );
            text(right, middle - 6.0, Align2::LEFT_TOP, reading, fonts::bold(24.0), colour);
            Rect::from_min_max(
                pos2(left + 150.0, rect.top() + 12.0),
                pos2(right - 28.0, rect.bottom() - 13.0),
            )
        };
        Track {
            painter,
            rect: Rect::from_min_max(track.min, track.max.max(track.min + vec2(1.0, 1.0))),
            colour,
        }
    }
}
