//! The keys that work everywhere, and the list of all keys.

use egui::{Key, Modifiers, Popup, Ui};

use super::dialogs::Dialog;
use super::printing::Format;
use super::view::{Sheet, zoom_by};
use super::{App, Turn};

/// What `?` shows.
pub const LIST: &[(&str, &str)] = &[
    ("Page Down, Page Up", "Next and previous step"),
    ("H", "Hide or show the answer"),
    ("P", "Start or stop presenting; Esc stops too"),
    ("C", "Open or fold the code"),
    ("T", "Open or fold the text, while presenting"),
    ("Tab, Shift+Tab", "Move between controls and handles"),
    ("Space, Enter", "Press the control that has the focus"),
    ("Arrow keys", "Nudge a handle; with Shift, five steps"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+O", "Open a scene or a lesson"),
    ("Ctrl+S", "Save the scene"),
    ("Ctrl+P", "Save the figure as a large PNG"),
    ("Ctrl and + − 0", "Zoom in, out and back"),
    ("Arrows or W A S D", "Steer, in a game; Space fires"),
    ("Ctrl+Enter", "Check your code; Esc leaves the editor"),
    ("?", "This list"),
];

impl App {
    pub(super) fn keys(&mut self, ui: &Ui) {
        let command = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
        // A browser zooms the whole page on these keys by itself.
        if !cfg!(target_arch = "wasm32") {
            for (key, tenths) in
                [(Key::Plus, 1), (Key::Equals, 1), (Key::Minus, -1), (Key::Num0, 0)]
            {
                if command(key) {
                    zoom_by(&mut self.navigator.state.settings, tenths);
                }
            }
        }
        let was_typing = std::mem::replace(&mut self.view.was_typing, ui.text_edit_focused());
        if let Some(kept) = self.notices.just_kept().filter(|_| {
            self.room.is_none() && !ui.input(|input| input.modifiers.shift) && command(Key::Z)
        }) {
            self.asked_back = Some(kept.clone());
        }
        if ui.text_edit_focused() {
            return;
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Questionmark) {
            self.dialog = self.dialog.is_none().then_some(Dialog::Keys);
        }
        if self.dialog.is_some() || self.room.is_some() {
            return;
        }
        if command(Key::O) {
            self.choose_file(ui.ctx());
        }
        if command(Key::S) {
            self.save_scene(ui.ctx());
        }
        if command(Key::P) {
            self.files.asked_figure = Some(Format::Png);
        }
        for (key, turn) in [(Key::PageUp, Turn::Back), (Key::PageDown, Turn::Next)] {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                self.navigator.turn(turn);
            }
        }
        self.view.hide_verdict ^= pressed(Key::H);
        let may_leave =
            self.view.presenting.is_some() && !Popup::is_any_open(ui.ctx()) && !was_typing;
        if pressed(Key::P) || (may_leave && pressed(Key::Escape)) {
            self.view.toggle_presenting();
        }
        if pressed(Key::T) {
            match &mut self.view.presenting {
                Some(presenting) => presenting.shows_text = !presenting.shows_text,
                None => self.view.sheet = Sheet::Text,
            }
        }
        if pressed(Key::C) {
            match (self.is_compact(ui), self.view.sheet) {
                (false, _) => self.navigator.current_mut().toggle_code(),
                (true, Sheet::Code) => self.view.sheet = Sheet::Text,
                (true, Sheet::Text | Sheet::Controls) => self.view.sheet = Sheet::Code,
            }
        }
    }
}
