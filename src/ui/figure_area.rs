//! Tells the figure from the controls around it and in it.

use egui::{Id, Panel, Rect, Ui};

use super::controls::{row, top_row};
use super::{DrawOptions, theme};

fn id() -> Id {
    Id::unique("figure area")
}

/// Runs `stage` in the rest of `ui`, and returns what its rows of controls leave of that.
pub fn measured(ui: &mut Ui, stage: impl FnOnce(&mut Ui)) -> Rect {
    let whole = ui.available_rect_before_wrap();
    ui.data_mut(|data| data.insert_temp(id(), whole));
    stage(ui);
    ui.data(|data| data.get_temp(id())).unwrap_or(whole)
}

fn narrow(ui: &Ui, change: impl FnOnce(&mut Rect)) {
    ui.data_mut(|data| change(data.get_temp_mut_or(id(), Rect::NOTHING)));
}

/// A row of controls above the figure.
pub fn head_row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let result = top_row(ui, name, contents);
    let top = ui.available_rect_before_wrap().top();
    narrow(ui, |figure| figure.min.y = top);
    result
}

/// The row of controls under the figure.
pub fn foot_row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::bottom("foot").resizable(false).frame(theme::bar());
    let shown = panel.show(ui, |ui| row(ui, contents));
    end_above(ui, shown.response.rect);
    shown.inner
}

/// Leaves `area`, and whatever is under it, out of the figure.
pub(super) fn end_above(ui: &Ui, area: Rect) {
    narrow(ui, |figure| figure.max.y = area.top());
}

/// For controls inside the figure. A printed figure has a gap in their place.
pub fn unprinted(ui: &mut Ui, options: DrawOptions, controls: impl FnOnce(&mut Ui)) {
    ui.scope(|ui| {
        if options.is_printing {
            ui.set_invisible();
        }
        controls(ui);
    });
}
