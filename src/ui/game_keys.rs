//! A game's controls, from the keyboard and from buttons on the screen.

use egui::{Key, Rect, Response, Ui, UiBuilder, Vec2};

use super::chip::Chip;
use super::keyboard::{can_take_focus, keep_arrows};
use super::pointing::Fingers;

const WIDEST_BUTTON: f32 = 96.0;
const BUTTON_GAP: f32 = 4.0;

pub struct Binding {
    pub button: &'static str,
    pub thumb: Thumb,
    /// Keys that other controls use too.
    pub keys: &'static [Key],
    pub letter: Option<Key>,
}

/// Which thumb presses a button on a touch screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thumb {
    Left,
    Right,
}

struct Control {
    binding: &'static Binding,
    is_held: bool,
    /// A press waits here until an update takes it, so that a quick tap is never lost.
    is_tapped: bool,
    is_button_down: bool,
}

impl Control {
    fn button(&mut self, ui: &mut Ui, chip: Chip, fingers: &Fingers) {
        let button = ui.add(chip.selected(self.is_held));
        // The pointer follows the first finger, even after that has slid onto another button.
        self.is_button_down = match ui.input(|input| input.any_touches()) {
            true => fingers.are_on(button.rect.expand(BUTTON_GAP / 2.0)),
            false => button.is_pointer_button_down_on(),
        };
        self.is_tapped |= button.clicked() && !self.is_held;
    }
}

pub struct GameKeys {
    controls: Vec<Control>,
    fingers: Fingers,
    wants_focus: bool,
}

impl GameKeys {
    pub fn new(bindings: &'static [Binding]) -> Self {
        let control =
            |binding| Control { binding, is_held: false, is_tapped: false, is_button_down: false };
        Self {
            controls: bindings.iter().map(control).collect(),
            fingers: Fingers::default(),
            wants_focus: false,
        }
    }

    /// Takes the focus from the button that opened the step, which Space would press again.
    pub fn claim_focus(&mut self) {
        self.wants_focus = true;
    }

    /// Ordinary buttons, for a mouse.
    pub fn buttons(&mut self, ui: &mut Ui) {
        self.fingers.follow(ui);
        for control in &mut self.controls {
            control.button(ui, Chip::new(control.binding.button), &self.fingers);
        }
    }

    /// Large buttons, in one area for each thumb.
    pub fn thumb_pad(&mut self, ui: &mut Ui, areas: [Rect; 2]) {
        self.fingers.follow(ui);
        for (thumb, area) in [Thumb::Left, Thumb::Right].into_iter().zip(areas) {
            let own = self.controls.iter_mut().filter(|control| control.binding.thumb == thumb);
            let controls: Vec<&mut Control> = own.collect();
            let places = button_places(area, thumb, controls.len());
            for (control, place) in controls.into_iter().zip(places) {
                let name = control.binding.button;
                let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(place));
                control.button(
                    ui,
                    Chip::new(name).sized(place.size().max(egui::Vec2::ZERO)),
                    &self.fingers,
                );
            }
        }
    }

    /// Returns whether a press is waiting.
    ///
    /// Arrows and Space belong to the game only while no other control has the focus. The field
    /// then takes it, so that those keys cannot wander off and press Next.
    pub fn read(&mut self, ui: &Ui, field: &Response) -> bool {
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
        let is_free = field.has_focus() || is_unclaimed;
        let takes_letters = !ui.text_edit_focused() && !ui.input(|input| input.modifiers.command);
        let mut by_key = false;
        for control in &mut self.controls {
            let letter = control.binding.letter.filter(|_| takes_letters);
            let shared_keys = control.binding.keys.iter().copied().filter(|_| is_free);
            let keys: Vec<Key> = shared_keys.chain(letter).collect();
            let is_down = ui.input(|input| keys.iter().any(|&key| input.key_down(key)));
            let was_pressed = ui.input(|input| keys.iter().any(|&key| input.key_pressed(key)));
            let is_button_down = std::mem::take(&mut control.is_button_down);
            control.is_tapped |= (was_pressed || is_button_down) && !control.is_held;
            control.is_held = is_down || is_button_down;
            by_key |= is_down || was_pressed;
        }
        let takes_over = std::mem::take(&mut self.wants_focus) && can_take_focus(ui);
        if by_key || field.clicked() || takes_over {
            field.request_focus();
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        keep_arrows(field);
        self.controls.iter().any(|control| control.is_tapped)
    }

    /// Which controls one update sees, in the order of the bindings.
    pub fn take_each(&mut self) -> impl Iterator<Item = bool> {
        self.controls
            .iter_mut()
            .map(|control| std::mem::take(&mut control.is_tapped) || control.is_held)
    }

    /// The same, for a game that knows how many it has.
    pub fn take<const N: usize>(&mut self) -> [bool; N] {
        let mut seen = self.take_each();
        std::array::from_fn(|_| seen.next().unwrap_or_default())
    }
}

/// A row that keeps to the thumb's edge of `area`, or in a narrow area, a column at its foot.
fn button_places(area: Rect, thumb: Thumb, count: usize) -> Vec<Rect> {
    let axis = usize::from(area.height() > area.width());
    let pitch = ((area.size()[axis] + BUTTON_GAP) / count as f32).min(WIDEST_BUTTON);
    let mut size = area.size();
    size[axis] = pitch - BUTTON_GAP;
    let mut first = area.min;
    if thumb == Thumb::Right {
        first[axis] = area.max[axis] + BUTTON_GAP - pitch * count as f32;
    }
    let stride = [Vec2::X, Vec2::Y][axis] * pitch;
    (0..count).map(|index| Rect::from_min_size(first + stride * index as f32, size)).collect()
}
