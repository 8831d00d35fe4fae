//! The controls that every stage has.

use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use super::SceneEditor;
use crate::course::Step;
use crate::scene::{Named, Role, Topic};
use crate::ui::chip::Chip;
use crate::ui::controls::row_end;
use crate::ui::icon::Icon;

/// Undo, Redo and Reset, at the end of a row. Returns whether Reset was pressed.
pub fn history_buttons<T: Topic>(ui: &mut Ui, editor: &mut SceneEditor<T>) -> bool {
    let is_typing = ui.text_edit_focused();
    let pressed = |modifiers, key| {
        let shortcut = KeyboardShortcut::new(modifiers, key);
        !is_typing && ui.input_mut(|input| input.consume_shortcut(&shortcut))
    };
    // Redo is asked first, since Undo's shortcut also matches with Shift held.
    let redo = pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
        || pressed(Modifiers::COMMAND, Key::Y);
    let undo = pressed(Modifiers::COMMAND, Key::Z);
    const WORDS_WIDTH: f32 = 186.0;
    const ICONS_WIDTH: f32 = 141.0;
    let saves_a_row = (ICONS_WIDTH..WORDS_WIDTH + 1.0).contains(&ui.available_size_before_wrap().x);
    let is_narrow = ui.max_rect().width() < 800.0 || saves_a_row;
    let chip = |icon, name| if is_narrow { Chip::icon_only(icon, name) } else { Chip::new(name) };
    row_end(ui, if is_narrow { ICONS_WIDTH } else { WORDS_WIDTH }, |ui| {
        if chip(Icon::Undo, "Undo").clicked_if(ui, editor.can_undo()) || undo {
            editor.undo();
        }
        if chip(Icon::Redo, "Redo").clicked_if(ui, editor.can_redo()) || redo {
            editor.redo();
        }
        Chip::new("Reset").clicked(ui)
    })
}

pub fn bug_switch<T: Topic>(ui: &mut Ui, editor: &mut SceneEditor<T>, step: &Step) {
    if step.bug.is_none() {
        return;
    }
    let is_on = editor.scene().bug.is_some();
    if Chip::new("Correct").selected(!is_on).clicked(ui) {
        editor.set_bug(None);
    }
    if Chip::new("Classic bug").role(Role::Hit).selected(is_on).clicked(ui) {
        editor.set_bug(step.bug.map(Named::named));
    }
    ui.add_space(10.0);
}

/// Whether no drag or held key is under way, so that what has changed makes one step of undo.
pub fn is_between_gestures(ui: &Ui) -> bool {
    ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty())
}
