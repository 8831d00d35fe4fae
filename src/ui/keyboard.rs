//! What it takes to work without a pointer.

use egui::{Event, EventFilter, Id, Key, Response, Sense, StrokeKind, Ui, WidgetInfo};
use glam::Vec2;

use super::theme::Palette;

/// The keys that do something for as long as they are down.
const HOLDABLE: [Key; 10] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Space,
    Key::Enter,
    Key::W,
    Key::A,
    Key::S,
    Key::D,
];
/// How many controls are remembered as having had the focus.
const FOCUS_HISTORY: usize = 12;

/// Call it first in every frame.
pub fn begin_frame(ui: &Ui) {
    forget_other_keys(ui);
    end_typing_on_a_press_elsewhere(ui);
    resume_tab_order(ui);
}

/// If Shift is let go first, `?` goes down and `/` comes up, so egui would hold `?` for ever.
/// A Mac reports no release at all for a key that was pressed with Cmd.
fn forget_other_keys(ui: &Ui) {
    ui.input_mut(|input| {
        let is_shortcut = input.modifiers.command;
        input.keys_down.retain(|key| HOLDABLE.contains(key) && !is_shortcut);
    });
}

/// A press on this button leaves the focus where it is, so a touch screen's keyboard stays up.
pub fn treat_as_typing_key(button: &Response) {
    button.ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<egui::Rect>>(Id::unique("typing keys")).push(button.rect)
    });
}

/// A field hands over what was typed when it loses the focus. That has to happen before the
/// press selects another shape or turns the page.
fn end_typing_on_a_press_elsewhere(ui: &Ui) {
    let keys: Vec<egui::Rect> =
        ui.data_mut(|data| data.remove_temp(Id::unique("typing keys"))).unwrap_or_default();
    let pointer = ui.input(|input| input.pointer.interact_pos());
    let is_on_a_key = pointer.is_some_and(|at| keys.iter().any(|key| key.contains(at)));
    let rule =
        if is_on_a_key { egui::SurrenderFocusOn::Never } else { egui::SurrenderFocusOn::Clicks };
    ui.ctx().options_mut(|options| options.input_options.surrender_focus_on = rule);

    let press = pointer.filter(|_| !is_on_a_key && ui.input(|input| input.pointer.any_pressed()));
    if let Some((field, press)) = text_field(ui).zip(press)
        && !field.interact_rect.contains(press)
    {
        field.surrender_focus();
    }
}

/// When nothing has the focus, egui's Tab starts again at the first control. Here it goes on
/// from the last one that had the focus and is still there.
fn resume_tab_order(ui: &Ui) {
    let id = Id::unique("focus history");
    let mut history: Vec<Id> = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    match ui.memory(|memory| memory.focused()) {
        Some(focused) if history.first() != Some(&focused) => {
            history.insert(0, focused);
            history.truncate(FOCUS_HISTORY);
            ui.data_mut(|data| data.insert_temp(id, history));
        }
        None if ui.input(|input| input.key_pressed(Key::Tab)) => {
            let still_there = history.into_iter().filter_map(|id| ui.ctx().read_response(id));
            let mut usable = still_there.filter(|control| {
                let is_behind_a_dialog =
                    !ui.memory(|memory| memory.allows_interaction(control.layer_id));
                control.sense.is_focusable() && control.enabled() && !is_behind_a_dialog
            });
            if let Some(control) = usable.next() {
                control.request_focus();
            }
        }
        _ => {}
    }
}

/// The field that is being typed in.
fn text_field(ui: &Ui) -> Option<Response> {
    let focused = ui.memory(|memory| memory.focused()).filter(|_| ui.text_edit_focused())?;
    ui.ctx().read_response(focused)
}

/// Scrolls to a control that Tab has reached.
pub fn reveal_on_focus(response: &Response) {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Names a text field for a screen reader. In a page, that hears only of events, in which egui
/// leaves a field's name out.
pub fn named_field(field: Response, name: &str) -> Response {
    if field.gained_focus() {
        let info =
            egui::WidgetInfo::labeled(egui::Role::Group, true, format!("{name}, a text field"));
        field
            .ctx
            .output_mut(|output| output.events.push(egui::output::OutputEvent::FocusGained(info)));
    }
    field.accessible_name(name)
}

/// egui rings a text field in the colour of selected text, which here is the paper's.
pub fn ring_text_field(ui: &Ui) {
    if let Some(field) = text_field(ui) {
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

/// Whether a button has the focus, and a game that has just opened should take it. Someone who is
/// typing, as beside a preview, keeps it.
pub fn can_take_focus(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_some()) && !ui.text_edit_focused()
}
