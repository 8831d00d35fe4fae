//! What it takes to work without a pointer.

use egui::{Event, EventFilter, Key, Response, Sense, StrokeKind, Ui, WidgetInfo};
use glam::Vec2;

use super::theme::Palette;

/// Scrolls to a control that Tab has reached.
pub fn reveal_on_focus(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// egui rings a text field in the colour of selected text, which here is the paper's.
pub fn ring_text_field(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused());
    if let Some(field) = focused.and_then(|id| ui.ctx().read_response(id)) {
        let painter = ui.ctx().layer_painter(field.layer_id);
        let ring = Palette::of(ui).focus_ring();
        painter.rect_stroke(field.interact_rect, 4, ring, StrokeKind::Inside);
    }
}

/// The arrow keys are this control's while it has the focus, instead of moving the focus on.
pub fn keep_arrows(response: &Response) {
    let arrows =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
}

/// The steps that the arrow keys ask for in this frame. With Shift, each counts five.
pub fn arrow_keys(ui: &Ui) -> Option<Vec2> {
    // Shift is read from each press: in a slow frame it may be up again already.
    let steps = |event: &Event| {
        let Event::Key { key, pressed: true, modifiers, .. } = event else { return Vec2::ZERO };
        let along = |less, more| f32::from(*key == more) - f32::from(*key == less);
        let step =
            Vec2::new(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown));
        step * if modifiers.shift { 5.0 } else { 1.0 }
    };
    Some(ui.input(|input| input.events.iter().map(steps).sum())).filter(|&all| all != Vec2::ZERO)
}

/// Call it last inside a scroll area. If the contents do not fit, they become a stop for Tab,
/// and the arrow keys scroll them.
pub fn scrollable(ui: &Ui, name: &str) {
    let seen = ui.clip_rect().intersect(ui.min_rect().expand(2.0));
    if ui.clip_rect().expand(1.0).contains_rect(ui.min_rect()) {
        return;
    }
    let id = ui.scope_id().with("scroll by keys");
    let response = ui.interact(seen, id, Sense::focusable_noninteractive());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::ScrollView, true, name));
    if response.has_focus() {
        keep_arrows(&response);
        ui.painter().rect_stroke(seen, 4, Palette::of(ui).focus_ring(), StrokeKind::Inside);
        if let Some(steps) = arrow_keys(ui) {
            ui.scroll_with_delta(egui::vec2(steps.x, steps.y) * -46.0);
        }
    }
}
