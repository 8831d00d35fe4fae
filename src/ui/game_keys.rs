//! A game's controls, from the keyboard and from buttons on the screen.

use egui::{Key, Response, Ui};

use super::chip::Chip;
use super::keyboard::keep_arrows;
use super::pointing::Fingers;

pub struct Binding {
    pub button: &'static str,
    /// Keys that other controls use too.
    pub keys: &'static [Key],
    pub letter: Option<Key>,
}

pub struct GameKeys<const N: usize> {
    held: [bool; N],
    /// Presses wait here until an update takes them, so that a quick tap is never lost.
    tapped: [bool; N],
    by_button: [bool; N],
    fingers: Fingers,
}

impl<const N: usize> Default for GameKeys<N> {
    fn default() -> Self {
        Self {
            held: [false; N],
            tapped: [false; N],
            by_button: [false; N],
            fingers: Fingers::default(),
        }
    }
}

impl<const N: usize> GameKeys<N> {
    pub fn buttons(&mut self, ui: &mut Ui, bindings: &[Binding; N]) {
        self.fingers.follow(ui);
        for (index, binding) in bindings.iter().enumerate() {
            let button = ui.add(Chip::new(binding.button).selected(self.held[index]));
            let is_down = button.is_pointer_button_down_on() || self.fingers.are_on(button.rect);
            self.tapped[index] |= button.clicked() && !self.by_button[index];
            self.by_button[index] = is_down;
        }
    }

    /// Returns whether a press is waiting.
    ///
    /// Arrows and Space belong to the game only while no other control has the focus. The field
    /// then takes it, so that those keys cannot wander off and press Next.
    pub fn read(&mut self, ui: &Ui, field: &Response, bindings: &[Binding; N]) -> bool {
        let is_free = field.has_focus() || ui.memory(|memory| memory.focused().is_none());
        let takes_letters = !ui.text_edit_focused() && !ui.input(|input| input.modifiers.command);
        let mut by_key = false;
        for (index, binding) in bindings.iter().enumerate() {
            let letter = binding.letter.filter(|_| takes_letters);
            let keys: Vec<_> =
                binding.keys.iter().copied().filter(|_| is_free).chain(letter).collect();
            let is_down = ui.input(|input| keys.iter().any(|&key| input.key_down(key)));
            let was_pressed = ui.input(|input| keys.iter().any(|&key| input.key_pressed(key)));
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

    /// Which controls one update sees, in the order of the bindings.
    pub fn take(&mut self) -> [bool; N] {
        let tapped = std::mem::replace(&mut self.tapped, [false; N]);
        std::array::from_fn(|index| self.held[index] || tapped[index])
    }
}
