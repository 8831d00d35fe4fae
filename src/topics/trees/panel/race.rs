//! A bar for each method, as long as the steps that it takes.

use egui::Ui;
use glam::vec2;

use crate::scene::Role;
use crate::shapes::Rect;
use crate::topics::trees::Filed;
use crate::topics::trees::work::METHODS;
use crate::trace::grouped;
use crate::ui::stage::{Figure, Side};
use crate::ui::{DrawOptions, spoken};

const NAME_WIDTH: f32 = 78.0;
const MARGIN: f32 = 5.0;
const NUMBER_WIDTH: f32 = 150.0;

pub fn height(ui: &Ui) -> f32 {
    (ui.available_height() * 0.3).clamp(102.0, 130.0).min(ui.available_height() * 0.6)
}

pub fn show(ui: &Ui, options: DrawOptions, canvas: egui::Rect, filed: &Filed) {
    let mut figure = Figure::in_points(ui, options, canvas);
    let pitch = (canvas.height() - 2.0 * MARGIN) / METHODS.len() as f32;
    let room = (canvas.width() - NAME_WIDTH - NUMBER_WIDTH).max(1.0);
    // Testing all pairs takes so long that it would leave the other bars too short to compare.
    let longest = filed.race[1..].iter().copied().max().unwrap_or(1) as f32 * 1.15;
    for (method, (name, steps)) in METHODS.into_iter().zip(filed.race).enumerate() {
        let is_winner = method == filed.winner() && !options.hide_verdict;
        let pen = if is_winner { figure.role_pen(Role::Construction) } else { figure.grey_pen() };
        let start = vec2(NAME_WIDTH, MARGIN + (method as f32 + 0.5) * pitch);
        figure.margin_note(name.to_owned(), start.with_x(NAME_WIDTH / 2.0), pen);
        if options.hide_verdict {
            continue;
        }
        let share = steps as f32 / longest;
        let end = start + vec2(share.min(1.0) * room, 0.0);
        let half = vec2(0.0, pitch * 0.26);
        figure.wash(Rect::from_corners(start - half, end + half), pen.colour);
        if share > 1.0 {
            // A gap shows that some of the bar is left out.
            let middle = figure.camera.to_screen(end - vec2(0.06 * room, 0.0));
            let slant = egui::vec2(0.2, -0.36) * pitch;
            figure
                .painter
                .line_segment([middle - slant, middle + slant], (7.0, figure.palette.paper));
        }
        let count = grouped(steps as u64);
        let words = match (share > 1.0, is_winner) {
            (true, _) => format!("{count} (bar cut)"),
            (false, true) => format!("wins: {count} steps"),
            (false, false) => format!("{count} steps"),
        };
        spoken::say_of_lane(ui, &format!("{name}: {words}"));
        figure.label(words, end, Side::Right, pen);
    }
    figure.finish();
}
