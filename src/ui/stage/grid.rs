//! The grid, its rulers, and the mark of a broken axis.

use egui::{Align2, Shape, Stroke, pos2};
use glam::Vec2;

use super::Figure;
use crate::scene::geometry::View;
use crate::trace::number_text;
use crate::ui::fonts;

/// The grid's spacing. It follows the scene's view, so snapping is the same in any window.
pub fn step(view: View) -> f32 {
    round_at_least(view.rect().size().x / 72.0).max(1.0)
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_at_least(least: f32) -> f32 {
    let decade = 10_f32.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * decade)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}

pub fn paint(figure: &mut Figure, step: f32, has_lines: bool) {
    let camera = figure.camera;
    let palette = figure.palette;
    let canvas = camera.canvas;
    let fine = round_at_least(7.0 / camera.scale).max(step);
    let coarse = round_at_least(70.0 / camera.scale).max(step);
    let across = |axis: usize, at: f32| match axis {
        0 => [pos2(at, canvas.top()), pos2(at, canvas.bottom())],
        _ => [pos2(canvas.left(), at), pos2(canvas.right(), at)],
    };

    for axis in (0..2).filter(|_| has_lines) {
        for (_, at) in lines(figure, axis, fine) {
            let at = figure.painter.round_to_pixel_center(at);
            figure.painter.line_segment(across(axis, at), Stroke::new(1.0, palette.grid));
        }
    }
    figure.ruler_text(
        canvas.left_bottom() + egui::vec2(6.0, -3.0),
        Align2::LEFT_BOTTOM,
        "x →  y ↓",
        fonts::regular(11.0),
    );
    for axis in 0..2 {
        for (value, at) in lines(figure, axis, coarse) {
            let (place, align) = match axis {
                0 => (pos2(at, canvas.top() + 3.0), Align2::CENTER_TOP),
                // Up there it would read as one of the numbers across.
                _ if at < canvas.top() + 24.0 => continue,
                _ => (pos2(canvas.left() + 6.0, at), Align2::LEFT_CENTER),
            };
            figure.ruler_text(place, align, &number_text(value), fonts::regular(11.0));
        }
        if let Some(cut) = camera.cuts[axis] {
            let [start, end] = across(axis, camera.to_screen(Vec2::splat(cut.at))[axis]);
            let along = (end - start).normalized();
            let zigzag = |shift: f32| -> Vec<_> {
                let teeth = (0..=(start.distance(end) / 12.0) as usize + 1).map(|tooth| {
                    start
                        + along * 12.0 * tooth as f32
                        + along.rot90() * (shift + if tooth % 2 == 0 { 4.0 } else { -4.0 })
                });
                teeth.collect()
            };
            figure.painter.add(Shape::line(zigzag(0.0), Stroke::new(9.0, palette.backdrop)));
            for shift in [-6.0, 6.0] {
                figure.painter.add(Shape::line(zigzag(shift), Stroke::new(1.2, palette.muted)));
            }
        }
    }
}

/// The visible multiples of `step` on an axis, each with its place on the screen.
fn lines(figure: &Figure, axis: usize, step: f32) -> Vec<(f32, f32)> {
    let camera = figure.camera;
    let low = camera.visible().min()[axis];
    let high = camera.visible().max()[axis];
    let stretches = match camera.cuts[axis] {
        Some(cut) => vec![(low, cut.at), (cut.at + cut.length, high)],
        None => vec![(low, high)],
    };
    let multiples = stretches
        .into_iter()
        .flat_map(|(from, to)| (from / step).ceil() as i64..=(to / step).floor() as i64);
    multiples
        .map(|count| count as f32 * step)
        .map(|value| (value, camera.to_screen(Vec2::splat(value))[axis]))
        .collect()
}
