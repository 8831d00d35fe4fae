//! The player's controls, from the keyboard and from buttons on the screen.

use egui::{Key, Response, Ui};

use crate::rules::Controls;
use crate::ui::chip::Chip;
use crate::ui::keyboard::keep_arrows;
use crate::ui::pointing::Fingers;

const LETTERS: [Key; 4] = [Key::A, Key::D, Key::W, Key::S];
/// In the order of the fields of [`Controls`].
const KEYS: [Key; 5] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Space];
const BUTTONS: [&str; 5] = ["Left", "Right", "Thrust", "Reverse", "Fire"];

#[derive(Default)]
pub struct Keys {
    held: [bool; 5],
    /// Presses wait here until an update takes them, so that a quick tap is never lost.
    tapped: [bool; 5],
    by_button: [bool; 5],
    fingers: Fingers,
}

impl Keys {
    pub fn buttons(&mut self, ui: &mut Ui) {
        self.fingers.follow(ui);
        ui.horizontal_wrapped(|ui| {
            for index in [0, 2, 1, 3, 4] {
                let button = ui.add(Chip::new(BUTTONS[index]).selected(self.held[index]));
                let is_down =
                    button.is_pointer_button_down_on() || self.fingers.are_on(button.rect);
                self.tapped[index] |= button.clicked() && !self.by_button[index];
                self.by_button[index] = is_down;
            }
        });
    }

    /// Returns whether any control is in use.
    ///
    /// Arrows and Space belong to the game only while no other control has the focus. The field
    /// then takes it, so that those keys cannot wander off and press Next.
    pub fn read(&mut self, ui: &Ui, field: &Response) -> bool {
        let is_free = field.has_focus() || ui.memory(|memory| memory.focused().is_none());
        let takes_letters = !ui.text_edit_focused() && !ui.input(|input| input.modifiers.command);
        let mut by_key = false;
        for (index, key) in KEYS.into_iter().enumerate() {
            let letter = LETTERS.get(index).copied().filter(|_| takes_letters);
            let keys = is_free.then_some(key).into_iter().chain(letter);
            let states =
                keys.map(|key| ui.input(|input| (input.key_down(key), input.key_pressed(key))));
            let (is_down, was_pressed) =
                states.fold((false, false), |all, key| (all.0 || key.0, all.1 || key.1));
            self.tapped[index] |= (was_pressed || self.by_button[index]) && !self.held[index];
            self.held[index] = is_down || self.by_button[index];
            by_key |= is_down || was_pressed;
        }
        if by_key || field.clicked() {
            field.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        keep_arrows(field);
        self.tapped.contains(&true)
    }

    /// The controls for one update.
    pub fn take(&mut self) -> Controls {
        let tapped = std::mem::take(&mut self.tapped);
        let [left, right, thrust, reverse, fire] =
            std::array::from_fn(|index| self.held[index] || tapped[index]);
        Controls { left, right, thrust, reverse, fire }
    }
}
