//! A phone's layout: the figure stays in sight, and text, controls and code take turns beside it.

use egui::{Panel, Rect, ScrollArea, Ui, UiBuilder};

use super::layout::{backdrop, figure_length, padded, playback_height, thumb_strip};
use super::view::Sheet;
use super::{App, reader};
use crate::player::{Areas, ControlsPlace, Needs};
use crate::ui::keyboard::scrollable;

const MARGIN: i8 = 2;
/// The room at the right edge of a phone on its side, for a game's buttons.
const THUMB_COLUMN: f32 = 76.0;
const NARROWEST_SHEET: f32 = 296.0;

impl App {
    pub(super) fn with_sheet(&mut self, ui: &mut Ui, needs: Needs) {
        let room = ui.available_size();
        let border = 2.0 * f32::from(MARGIN);
        let is_sideways = room.x > room.y * 1.3;
        let right_thumb = (needs.is_game && is_sideways).then(|| thumb_column(ui));
        let panel = if is_sideways {
            let figure = figure_length(ui, room.y - border - playback_height(ui, needs));
            let spare = ui.available_width() - figure - border;
            Panel::left("sheet beside").exact_size(spare.min(room.x * 0.42).max(NARROWEST_SHEET))
        } else {
            let figure = figure_length(ui, room.x - border) + border;
            let stage = match self.view.sheet {
                Sheet::Code if self.current().open_step().exercise.is_some() => figure * 0.7,
                // The play bar takes its room from the figure, or only four lines would show.
                Sheet::Code if needs.has_code => figure,
                _ => figure + playback_height(ui, needs),
            };
            Panel::bottom("sheet below").exact_size((room.y - stage).max(0.0))
        };
        let mut thumbs = None;
        let mut code = None;
        panel.resizable(false).frame(padded(ui, 0, 0)).show(ui, |ui| {
            self.tabs(ui);
            // Upright, the other tabs need the room.
            if needs.is_game && (is_sideways || self.view.sheet == Sheet::Text) {
                let [left, right] = thumb_strip(ui);
                thumbs =
                    Some(right_thumb.map_or([left, right], |column| [left.union(right), column]));
            }
            code = self.sheet(ui, needs);
        });
        backdrop(ui, MARGIN, |ui, stage| self.show_lesson(ui, Areas { stage, code, thumbs }));
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let foot = Panel::bottom("tabs").resizable(false).frame(padded(ui, 6, 4));
        let shown =
            foot.show(ui, |ui| reader::tabbed_pager(ui, &self.navigator, &mut self.view.sheet));
        self.pending_turn = shown.inner;
    }

    /// Returns the room for the code, if it is the code's turn.
    fn sheet(&mut self, ui: &mut Ui, needs: Needs) -> Option<Rect> {
        self.notices_in(ui);
        let area = ui.available_rect_before_wrap();
        let inner = area.shrink2(egui::vec2(12.0, 4.0));
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("page").max_rect(inner));
        match self.view.sheet {
            Sheet::Text => self.text_and_controls(ui, ControlsPlace::InReach),
            Sheet::Controls => {
                let page = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
                page.show(ui, |ui| {
                    ui.add_space(4.0);
                    self.controls(ui, ControlsPlace::OwnTab);
                    scrollable(ui, "Scroll the controls");
                });
            }
            Sheet::Code if needs.has_code => return Some(area),
            Sheet::Code => {
                ui.label("First just watch the game. Its code comes in the next steps.");
            }
        }
        None
    }
}

fn thumb_column(ui: &mut Ui) -> Rect {
    let column = Panel::right("right thumb").resizable(false).exact_size(THUMB_COLUMN);
    column.frame(padded(ui, 4, 4)).show(ui, |ui| ui.max_rect()).inner
}
