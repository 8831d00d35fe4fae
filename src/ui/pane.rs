//! A pane beside the stage, for tables that belong to the figure.

use egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};

use super::fonts;
use super::theme::Palette;
use crate::trace::SiteState;

/// Enough for “skipped”.
const OUTCOME_WIDTH: f32 = 66.0;

/// Call it before the stage, which then takes the rest. A tall, narrow stage gets it underneath.
pub fn side_pane(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let room = ui.available_size();
    let is_beside = room.x >= width + 340.0 || room.x > 1.3 * room.y;
    let panel = if is_beside {
        Panel::right("side pane").exact_size(width.min(room.x - 280.0).max(0.0))
    } else {
        Panel::bottom("under pane").exact_size(room.y * 0.48)
    };
    let frame = Frame::new().inner_margin(Margin::symmetric(16, 12));
    panel.resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            // When the window is magnified, rounding a fraction up would bring a scroll bar.
            ui.set_max_width(ui.available_width().floor());
            contents(ui);
            super::keyboard::scrollable(ui, "Scroll the pane");
        });
    });
}

/// One line of a list of conditions, with its outcome at the right.
pub fn condition_row(ui: &mut Ui, height: f32, state: SiteState, condition: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let language = super::language::of(ui);
    let outcome = match (state, state.truth()) {
        (_, Some(true)) => {
            RichText::new(language.truth(true)).font(fonts::bold(14.0)).color(palette.construction)
        }
        (_, Some(false)) => {
            RichText::new(language.truth(false)).font(fonts::bold(14.0)).color(palette.ink)
        }
        (SiteState::Skipped, _) => RichText::new("skipped").color(palette.muted),
        _ => RichText::new("…").color(palette.muted),
    };
    let room = (ui.available_width() - OUTCOME_WIDTH).max(0.0);
    let wrapped = |ui: &mut Ui| {
        ui.set_max_width(room);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        condition(ui);
    };
    egui::Sides::new().height(height).show(ui, wrapped, |ui| {
        ui.add_space(4.0);
        ui.add(Label::new(outcome).extend());
    });
}
