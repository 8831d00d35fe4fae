//! A pane beside the stage, for tables that belong to the figure.

use egui::{Frame, Label, Margin, Panel, RichText, ScrollArea, Ui};

use super::fonts;
use super::theme::Palette;
use crate::trace::SiteState;

/// Call it before the stage, which then takes the rest. A narrow stage gets it underneath.
pub fn side_pane(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let is_beside = ui.available_width() >= (width + 340.0).min(720.0);
    let panel = if is_beside {
        Panel::right("side pane").exact_size(width.min(ui.available_width() - 300.0))
    } else {
        Panel::bottom("under pane").exact_size(ui.available_height() * 0.35)
    };
    let frame = Frame::new().inner_margin(Margin::symmetric(16, 12));
    let shown = panel.resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            contents(ui);
            super::keyboard::scrollable(ui, "Scroll the pane");
        });
    });
    // Underneath, it is a strip that scrolls, which a picture could show only a piece of.
    if !is_beside {
        super::figure_area::end_above(ui, shown.response.rect);
    }
}

/// One line of a list of conditions, with its outcome at the right.
pub fn condition_row(ui: &mut Ui, height: f32, state: SiteState, condition: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let outcome = match (state, state.truth()) {
        (_, Some(true)) => {
            RichText::new("true").font(fonts::bold(14.0)).color(palette.construction)
        }
        (_, Some(false)) => RichText::new("false").font(fonts::bold(14.0)).color(palette.ink),
        (SiteState::Skipped, _) => RichText::new("skipped").color(palette.muted),
        _ => RichText::new("…").color(palette.muted),
    };
    egui::Sides::new().height(height).show(ui, condition, |ui| {
        ui.add_space(4.0);
        ui.add(Label::new(outcome).extend());
    });
}
