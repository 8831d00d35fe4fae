//! The selected shape's coordinates, to read and to type.
//!
//! They are drawn with the step's controls, before the stage has its shapes. So they show the
//! shapes of the last frame, and what is typed waits for the stage.

use std::ops::RangeInclusive;

use egui::{DragValue, Response, Ui};

use super::{Field, Piece};
use crate::scene::Role;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, group};
use crate::ui::theme::control_height;

#[derive(Default)]
pub struct Fields {
    pieces: Vec<(String, Role)>,
    /// Whether the pieces are too many for a chip each.
    is_crowd: bool,
    /// The piece that `fields` are of.
    selected: usize,
    fields: Vec<Field>,
    /// The index of a field, and its new value.
    typed: Option<(usize, f32)>,
}

impl Fields {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn apply_typing(&mut self, pieces: &mut [Piece]) {
        let Some((index, value)) = self.typed.take() else { return };
        let piece = pieces.get_mut(self.selected);
        if let Some(piece) = piece.filter(|piece| index < piece.shape.fields().len()) {
            piece.shape.set_field(index, value);
        }
    }

    /// Returns whether the fields that were drawn in this frame are out of date.
    pub fn follow(&mut self, pieces: &[Piece], selected: usize) -> bool {
        let chip = |piece: &Piece| {
            (piece.name.to_owned(), piece.part.map_or(Role::Plain, |part| part.role))
        };
        let chips: Vec<_> = pieces.iter().map(chip).collect();
        let fields = pieces.get(selected).map(|piece| piece.shape.fields()).unwrap_or_default();
        let has_changed =
            chips != self.pieces || fields != self.fields || selected != self.selected;
        let is_crowd = pieces.iter().any(|piece| piece.is_quiet);
        *self = Self { pieces: chips, is_crowd, selected, fields, typed: None };
        has_changed
    }

    /// Returns the piece whose chip was pressed.
    pub fn show(&mut self, ui: &mut Ui) -> Option<usize> {
        let mut pressed = None;
        for (index, (name, role)) in self.pieces.iter().enumerate() {
            let is_selected = index == self.selected;
            if self.is_crowd && !is_selected {
                continue;
            }
            if Chip::new(name).role(*role).selected(is_selected).clicked(ui) {
                // A crowd shares one chip. Pressing it selects the next piece.
                pressed = Some(if self.is_crowd { (index + 1) % self.pieces.len() } else { index });
            }
        }
        let (piece, _) = self.pieces.get(self.selected)?;
        for (index, field) in self.fields.iter().enumerate() {
            let mut value = field.value;
            if number_field(ui, piece, field.name, &mut value, field.range.clone()).changed() {
                self.typed = Some((index, value));
            }
        }
        pressed
    }
}

/// A number of `owner` to type or drag, after its name.
pub fn number_field(
    ui: &mut Ui,
    owner: &str,
    name: &str,
    value: &mut f32,
    range: RangeInclusive<f32>,
) -> Response {
    const WIDTH: f32 = 54.0;
    let read = |text: &str| {
        let number: f64 = text.trim().replace('−', "-").parse().ok()?;
        number.is_finite().then_some(number)
    };
    let editor = DragValue::new(value)
        .range(range.clone())
        .clamp_existing_to_range(false)
        .min_size(egui::vec2(WIDTH, control_height(ui)))
        .custom_formatter(|number, _| (number as f32 + 0.0).to_string())
        .custom_parser(read)
        .update_while_editing(false);
    let full_name = format!("{owner} {name}");
    let response = group(ui, WIDTH + 7.0 + 7.5 * name.len() as f32, |ui| {
        caption(ui, name);
        // Its id must not depend on the controls before it, which may come and go as it is typed in.
        let own_id = egui::UiBuilder::new().scope_id(egui::Id::unique("field").with(&full_name));
        ui.scope_builder(own_id, |ui| ui.add(editor).accessible_name(&full_name)).inner
    });
    // egui does not hold a value from a screen reader to the range.
    if response.changed() {
        *value = value.clamp(*range.start(), *range.end());
    }
    response
}
