//! A plot of one quantity against another, with both axes logarithmic.

use egui::{RichText, Stroke, Ui};
use egui_plot::{AxisHints, GridMark, Line, PlotBounds, Points, Polygon, VLine};

use super::fonts;
use super::plots::{axis, still_plot};
use super::stage::{Label, Side};
use super::theme::Palette;
use crate::scene::Role;

/// The room for a name at the end of its line.
const NAME_WIDTH: f32 = 70.0;

pub struct Chart<'a> {
    /// With the units.
    pub title: &'a str,
    pub x: Scale<'a>,
    pub y: Scale<'a>,
    pub curves: Vec<Curve>,
    /// A convex area to shade.
    pub shaded: Vec<[f64; 2]>,
    pub notes: Vec<Curve>,
    pub cursor: Option<f64>,
}

/// The values to mark, from the lowest to the highest, each with its text.
pub type Scale<'a> = &'a [(f64, &'static str)];

/// Its name goes by its last point. A single point is drawn as a dot.
pub struct Curve {
    pub name: &'static str,
    pub role: Role,
    pub points: Vec<[f64; 2]>,
}

fn logs(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    points.iter().map(|point| point.map(|value| value.max(1e-9).log10())).collect()
}

/// Small squares all along a line, for labels to keep clear of.
fn covered_by(corners: Vec<egui::Pos2>) -> Vec<egui::Rect> {
    const SPACING: f32 = 8.0;
    let squares = corners.windows(2).flat_map(|ends| {
        let count = (ends[0].distance(ends[1]) / SPACING).ceil().clamp(1.0, 400.0);
        let place = move |index| ends[0].lerp(ends[1], index as f32 / count);
        (0..=count as u32).map(place).map(|at| egui::Rect::from_pos(at).expand(2.0))
    });
    squares.collect()
}

impl Chart<'_> {
    pub fn show(&self, ui: &mut Ui, area: egui::Rect) {
        if area.width() < 150.0 || area.height() < 70.0 {
            return;
        }
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(area).id_salt(self.title));
        let palette = Palette::of(ui);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(self.title).font(fonts::bold(14.0)));
        let marks = |scale: Scale| -> Vec<GridMark> {
            // A plot leaves out the marks whose step is too short on the screen.
            let step_size = (scale[scale.len() - 1].0 / scale[0].0).log10() / scale.len() as f64;
            scale.iter().map(|(value, _)| GridMark { value: value.log10(), step_size }).collect()
        };
        let hints = |hints: AxisHints<'static>, scale: Scale| {
            let scale = scale.to_vec();
            axis(hints, palette).formatter(move |mark, _| {
                let text = scale.iter().find(|(value, _)| value.log10() == mark.value);
                text.map_or("", |(_, text)| text).to_owned()
            })
        };
        let ends = |scale: Scale, before: f64, after: f64| {
            let [low, high] = [scale[0].0, scale[scale.len() - 1].0].map(f64::log10);
            [low - (high - low) * before, high + (high - low) * after]
        };
        let names_a_line = |curve: &Curve| !curve.name.is_empty() && curve.points.len() != 1;
        let gutter = if self.curves.iter().any(names_a_line) { NAME_WIDTH } else { 20.0 };
        let after = (gutter / (area.width() - 2.0 * NAME_WIDTH)).min(0.5);
        let [left, right] = ends(self.x, 0.05, after.into());
        let [low, high] = ends(self.y, 0.08, 0.1);
        let plot = still_plot(ui, self.title)
            .custom_x_axes(vec![hints(AxisHints::new_x(), self.x)])
            .custom_y_axes(vec![hints(AxisHints::new_y(), self.y).min_thickness(40.0)])
            .x_grid_spacer(|_| marks(self.x))
            .y_grid_spacer(|_| marks(self.y));
        let shown = plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max([left, low], [right, high]));
            let shade =
                Polygon::new("", logs(&self.shaded)).fill_color(palette.hit.gamma_multiply(0.14));
            plot.polygon(shade.stroke(Stroke::NONE).allow_hover(false));
            if let Some(cursor) = self.cursor {
                plot.vline(VLine::new("", cursor.log10()).stroke((1.0, palette.ink)));
            }
            for Curve { name, role, points } in &self.curves {
                let colour = palette.role(*role);
                let line =
                    Line::new(*name, logs(points)).stroke((2.5 * palette.line_weight, colour));
                plot.line(line.allow_band(false).allow_hover(false));
                if points.len() == 1 {
                    plot.points(
                        Points::new(*name, logs(points))
                            .radius(5.5)
                            .color(colour)
                            .allow_hover(false),
                    );
                }
            }
        });
        let frame = *shown.transform.frame();
        shown.response.accessible_name(self.title);
        let on_screen = |point: [f64; 2]| shown.transform.position_from_point(&point.into());
        let mut taken: Vec<egui::Rect> = (self.curves.iter())
            .flat_map(|curve| covered_by(logs(&curve.points).into_iter().map(on_screen).collect()))
            .collect();
        let sides = self
            .curves
            .iter()
            .map(|curve| (curve, if curve.points.len() == 1 { Side::Below } else { Side::Right }))
            .chain(self.notes.iter().map(|note| (note, Side::On)));
        for (curve, side) in sides {
            let Some(&last) = logs(&curve.points).last().filter(|_| !curve.name.is_empty()) else {
                continue;
            };
            let galley = ui.painter().layout_no_wrap(
                curve.name.to_owned(),
                fonts::bold(13.0),
                palette.role(curve.role),
            );
            let label = Label { galley, at: on_screen(last), side, is_backed: true };
            if let Some(place) = label.place(ui.ctx(), frame, &taken) {
                ui.painter().rect_filled(place, 4, palette.paper.gamma_multiply(0.7));
                ui.painter().galley(
                    place.center() - label.galley.size() / 2.0,
                    label.galley,
                    palette.ink,
                );
                taken.push(place);
            }
        }
    }
}
