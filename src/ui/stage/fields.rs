//! The stage's foot: the selected shape's coordinates, and Snap.

use egui::{DragValue, Ui};

use super::Piece;
use crate::scene::Role;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, group, row_end};

/// Returns the piece that is now selected. `snap` is absent where shapes move by whole pixels.
pub fn show(
    ui: &mut Ui,

    pieces: &mut [Piece],
    mut selected: usize,
    snap: Option<&mut bool>,
) -> usize {
    // Many pieces share one chip. Pressing it selects the next piece.
    let is_crowd = pieces.iter().any(|piece| piece.is_quiet);
    let current = selected;
    for (index, piece) in
        pieces.iter().enumerate().filter(|(index, _)| !is_crowd || *index == current)
    {
        let role = piece.part.map_or(Role::Plain, |part| part.role);
        if Chip::new(piece.name).role(role).selected(index == current).clicked(ui) {
            selected = if is_crowd { (index + 1) % pieces.len() } else { index };
        }
    }
    ui.add_space(6.0);
    if let Some(piece) = pieces.get_mut(selected) {
        coordinates(ui, piece);
    }
    // A crowd's fields come and go, and must not push Snap onto a second row.
    if let Some(snap) = snap.filter(|_| !is_crowd || ui.max_rect().width() > 520.0) {
        row_end(ui, 62.0, |ui| {
            ui.checkbox(snap, "Snap").on_hover_text("Keep dragged shapes on the grid")
        });
    }
    selected
}

fn coordinates(ui: &mut Ui, piece: &mut Piece) {
    const FIELD_WIDTH: f32 = 66.0;
    for (index, field) in piece.shape.fields().into_iter().enumerate() {
        group(ui, FIELD_WIDTH + 10.0 + 7.5 * field.name.len() as f32, |ui| {
            caption(ui, field.name);
            let mut value = field.value;
            let editor = DragValue::new(&mut value)
                .range(field.range)
                .min_size(egui::vec2(FIELD_WIDTH, 24.0))
                .custom_formatter(|number, _| (number as f32 + 0.0).to_string())
                .custom_parser(|text| {
                    text.trim()
                        .replace('−', "-")
                        .parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())
                })
                .update_while_editing(false);
            let name = format!("{} {}", piece.name, field.name);
            if ui.push_id(&name, |ui| ui.add(editor).accessible_name(&name)).inner.changed() {
                piece.shape.set_field(index, value);
            }
        });
    }
}
