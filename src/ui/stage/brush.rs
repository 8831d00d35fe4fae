//! Painting by keyboard: the arrow keys move a cursor, and Space or Enter paints under it.

use egui::{Key, Sense, Ui, WidgetInfo};
use glam::Vec2;

use super::{BrushStroke, Camera};
use crate::shapes::Rect;
use crate::ui::keyboard::{arrow_keys, keep_arrows};

#[derive(Default)]
pub struct KeyBrush {
    /// Until it is moved, it is in the middle of the stage.
    place: Option<Vec2>,
}

pub struct Brushed {
    pub stroke: Option<BrushStroke>,
    /// The cell to mark, while the brush has the focus.
    pub cursor: Option<Rect>,
}

impl KeyBrush {
    /// `cell` is the size of what one dab paints.
    pub fn interact(&mut self, ui: &Ui, camera: &Camera, cell: Vec2) -> Brushed {
        let area = camera.reachable();
        let middle_of_cell =
            |place: Vec2| ((place.clamp(area.min(), area.max()) / cell).floor() + 0.5) * cell;
        let from = middle_of_cell(self.place.unwrap_or(area.center()));
        let target = egui::Rect::from_center_size(camera.to_screen(from), egui::Vec2::splat(24.0));
        let id = ui.scope_id().with("brush");
        let response = ui.interact(target, id, Sense::focusable_noninteractive());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, "Brush"));
        if !response.has_focus() {
            return Brushed { stroke: None, cursor: None };
        }
        keep_arrows(&response);
        let to = middle_of_cell(from + arrow_keys(ui).unwrap_or_default() * cell);
        self.place = Some(to);
        let is_down = |key| ui.input(|input| input.key_down(key) || input.key_pressed(key));
        Brushed {
            stroke: (is_down(Key::Space) || is_down(Key::Enter)).then_some([from, to]),
            cursor: Some(Rect::from_corners(to - cell / 2.0, to + cell / 2.0)),
        }
    }
}
