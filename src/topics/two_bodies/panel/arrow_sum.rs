//! Under the stage: a's motion, then b's turned round, and the arrow that they make together.

use egui::Ui;
use glam::{Vec2, vec2};

use crate::shapes::Rect;
use crate::topics::two_bodies::arrows::tip_to_tail;
use crate::topics::two_bodies::{TwoBodies, part};
use crate::trace::point_text;
use crate::ui::DrawOptions;
use crate::ui::stage::{Figure, Side};

/// Of the three lines that name the arrows. All lengths here are in points.
const WORDS_WIDTH: f32 = 190.0;
const LINE_HEIGHT: f32 = 22.0;
const MARGIN: f32 = 8.0;
/// Of the words and the arrows together, so that they stay near each other.
const LARGEST_WIDTH: f32 = 660.0;

pub fn height(ui: &Ui) -> f32 {
    (ui.available_height() * 0.3).clamp(80.0, 160.0).min(ui.available_height() * 0.5)
}

/// The arrows are as long as on the stage, which has `stage_scale`, if they fit.
pub fn show(
    ui: &Ui,
    options: DrawOptions,
    canvas: egui::Rect,
    setup: &TwoBodies,
    stage_scale: f32,
) {
    let mut figure = Figure::in_points(ui, options, canvas);
    let size = vec2(canvas.width(), canvas.height());
    figure.line(Vec2::ZERO, size.with_y(0.0), figure.grey_pen());

    let left = (size.x - LARGEST_WIDTH).max(0.0) / 2.0;
    let room =
        Rect::from_corners(vec2(left + WORDS_WIDTH, MARGIN), size.with_x(size.x - left) - MARGIN);
    let arrows = tip_to_tail(setup.motion_a, -setup.motion_b, room, stage_scale);
    let lines = [
        ("a’s motion", setup.motion_a, figure.pen(part::A)),
        ("b’s reversed", Vec2::ZERO - setup.motion_b, figure.pen(part::B)),
        ("as b sees it", setup.motion_a - setup.motion_b, figure.pen(part::RELATIVE).width(4.0)),
    ];
    // The thick one goes underneath.
    for (row, (arrow, (name, motion, pen))) in arrows.into_iter().zip(lines).enumerate().rev() {
        figure.arrow(arrow.from, arrow.to, pen);
        let y = size.y / 2.0 + (row as f32 - 1.0) * LINE_HEIGHT;
        figure.label(format!("{name}: {}", point_text(motion)), vec2(left, y), Side::Right, pen);
    }
    figure.finish();
}
