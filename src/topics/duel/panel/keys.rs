//! The player's controls.

use egui::Key;

use crate::topics::duel::rules::Controls;
use crate::ui::game_keys::Binding;

pub const BINDINGS: [Binding; 5] = [
    Binding { button: "Left", keys: &[Key::ArrowLeft], letter: Some(Key::A) },
    Binding { button: "Thrust", keys: &[Key::ArrowUp], letter: Some(Key::W) },
    Binding { button: "Right", keys: &[Key::ArrowRight], letter: Some(Key::D) },
    Binding { button: "Reverse", keys: &[Key::ArrowDown], letter: Some(Key::S) },
    Binding { button: "Fire", keys: &[Key::Space], letter: None },
];

pub fn controls([left, thrust, right, reverse, fire]: [bool; 5]) -> Controls {
    Controls { left, right, thrust, reverse, fire }
}
