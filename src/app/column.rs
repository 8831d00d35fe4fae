//! The step's words, with its controls under them. Long text scrolls, and the controls stay.

use egui::{Rect, ScrollArea, Ui, Vec2};

use super::{App, reader};
use crate::course::link::Place;
use crate::player::{ControlsPlace, TextPane};
use crate::ui::keyboard::scrollable;
use crate::ui::motion;

/// The most of the column that the controls take, and the most that messages take.
const LARGEST_SHARE: f32 = 0.6;

/// What was measured in the last frame.
#[derive(Default)]
pub struct Heights {
    /// The step and the room that `text` was measured for, and whether More was open.
    of: Option<(Place, Vec2, bool)>,
    /// Where the controls are, once they have come to rest.
    controls_area: Option<Rect>,
    /// It never shrinks within a step, so that a shorter sentence does not move the controls.
    text: f32,
    /// What the controls left of that.
    text_room: f32,
    controls: f32,
    whole_text: f32,
}

impl Heights {
    /// What it would take for nothing to scroll.
    pub fn wanted(&self) -> f32 {
        self.whole_text + self.controls + 8.0
    }
}

impl App {
    /// Fills the rest of `ui`.
    pub(super) fn column(&mut self, ui: &mut Ui) {
        self.notices_in(ui);
        self.text_and_controls(ui, ControlsPlace::UnderText);
    }

    /// Messages take their room from the text, so that the figure holds still.
    pub(super) fn notices_in(&mut self, ui: &mut Ui) {
        if self.has_messages() {
            let list = ScrollArea::vertical().id_salt("notices").min_scrolled_height(0.0);
            list.max_height(ui.available_height() * LARGEST_SHARE).show(ui, |ui| {
                self.messages(ui);
                scrollable(ui, "Scroll the messages");
            });
        }
    }

    pub(super) fn text_and_controls(&mut self, ui: &mut Ui, place: ControlsPlace) {
        let room = ui.available_size();
        let shows_more = self.navigator.current_mut().needs().shows_more_controls;
        let measured_for = Some((self.place(), room, shows_more));
        if self.column.of != measured_for {
            self.column.of = measured_for;
            self.column.text = 0.0;
            self.column.controls_area = None;
        }
        let gap = if self.column.controls > 0.0 { ui.spacing().item_spacing.y } else { 0.0 };
        // A control must not move from under the pointer, whatever its press has changed.
        // But a phone's controls stand at the foot, and can only grow upwards.
        let is_pressed = ui.input(|input| input.pointer.any_down());
        let is_under_pointer = (is_pressed || place != ControlsPlace::InReach)
            && self.column.controls_area.is_some_and(|area| ui.rect_contains_pointer(area));
        let spare = if is_under_pointer {
            self.column.text_room
        } else {
            (room.y - self.column.controls - gap).max(0.0)
        };
        // Nor during a drag, when a sentence changes.
        let is_held = self.column.text > 0.0 && is_pressed;
        let most = if is_held { self.column.text.min(spare) } else { spare };
        let top = ui.cursor().top();
        // If a press adds more words than was foreseen, the title gives way to them.
        let would_fit = self.column.whole_text + gap + self.column.controls <= room.y;
        let shows_end = is_under_pointer && would_fit && !is_held;
        // The controls start low enough for the step's longest wording.
        self.prose.room_to_grow = (self.column.text == 0.0).then_some(0.0);
        let height = self.text(ui, most, shows_end) + self.prose.room_to_grow.take().unwrap_or(0.0);
        self.column.text =
            if place == ControlsPlace::InReach { spare } else { self.column.text.max(height) };

        self.column.text_room = self.column.text.min(spare);
        let controls_top = top + self.column.text_room + gap;
        let area = ui.max_rect().with_min_y(controls_top).with_max_y(if is_under_pointer {
            top + room.y
        } else {
            controls_top + room.y * LARGEST_SHARE
        });
        let mut below = ui.new_child(egui::UiBuilder::new().id_salt("controls").max_rect(area));
        let shown = ScrollArea::vertical().min_scrolled_height(0.0).show(&mut below, |ui| {
            self.controls(ui, place);
            scrollable(ui, "Scroll the controls");
        });
        let controls = shown.content_size.y.clamp(0.0, room.y.max(0.0) * LARGEST_SHARE);
        if (std::mem::replace(&mut self.column.controls, controls) - controls).abs() > 0.5 {
            ui.ctx().request_discard("the controls need another height");
            ui.request_repaint();
        } else {
            self.column.controls_area = Some(shown.inner_rect);
        }
    }

    /// Returns the height that it took.
    fn text(&mut self, ui: &mut Ui, most_height: f32, shows_end: bool) -> f32 {
        let mut page = ScrollArea::vertical()
            .id_salt((self.place().to_string(), self.current().practice_number()))
            .auto_shrink([false, true]);
        if shows_end {
            page = page.vertical_scroll_offset((self.column.whole_text - most_height).max(0.0));
        }
        let shown = page.max_height(most_height).min_scrolled_height(0.0).show(ui, |ui| {
            motion::fade_in(ui);
            ui.take_available_width();
            let hide_verdict = self.hides_verdict();
            let (opened, progress) = self.navigator.current_and_progress();
            let mut pane = TextPane {
                prose: &mut self.prose,
                hide_verdict,
                progress,
                pointed: None,
                has_predicted: false,
            };
            reader::text(ui, &mut **opened, &mut pane);
            self.view.hide_verdict &= !pane.has_predicted;
            let pointed = pane.pointed;
            let viewing = self.viewing(ui, pointed.as_deref());
            if viewing.is_compact {
                self.navigator.current_mut().details(ui, viewing);
            }
            self.pointed = pointed;
            scrollable(ui, "Scroll the text");
        });
        if shows_end && (self.column.whole_text - shown.content_size.y).abs() > 0.5 {
            ui.request_repaint();
        }
        self.column.whole_text = shown.content_size.y;
        shown.content_size.y.min(most_height)
    }

    pub(super) fn controls(&mut self, ui: &mut Ui, place: ControlsPlace) {
        let viewing = self.viewing(ui, None);
        let (opened, progress) = self.navigator.current_and_progress();
        opened.controls(ui, place, viewing, progress);
    }
}
