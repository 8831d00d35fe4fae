//! A teacher's rooms, which fill the window in place of the lesson.

use egui::{Context, Label, Panel, RichText, Ui};

use super::App;
use super::layout::padded;
use crate::course::without_right_to_left;
use crate::host;
use crate::ui::chip::Chip;
use crate::ui::controls::row;
use crate::ui::fonts;

#[derive(Clone, Copy, PartialEq)]
pub enum Room {
    Writing,
    Marking,
}

/// The bar along the top of a room. Returns whether its way back was pressed.
pub fn bar(ui: &mut Ui, back: &str, title: &str, buttons: impl FnOnce(&mut Ui)) -> bool {
    let contents = |ui: &mut Ui| {
        let is_left = Chip::new(back).shown_as("←").clicked(ui);
        ui.add_space(4.0);
        ui.add(
            Label::new(RichText::new(without_right_to_left(title)).font(fonts::bold(16.0)))
                .truncate(),
        );
        ui.add_space(12.0);
        buttons(ui);
        is_left
    };
    let panel = Panel::top("room's bar").resizable(false).frame(padded(ui, 10, 7));
    panel.show(ui, |ui| row(ui, contents)).inner
}

impl App {
    pub(super) fn enter(&mut self, room: Room) {
        self.room = Some(room);
        self.view.presenting = None;
        self.dialog = None;
        self.notices.move_on();
    }

    pub(super) fn room_or_lesson(&mut self, ui: &mut Ui) {
        let before = self.room;
        match self.room {
            None => self.body(ui),
            Some(Room::Writing) => self.writing_room(ui),
            Some(Room::Marking) => self.marking_room(ui),
        }
        if self.room != before {
            self.notices.move_on();
            ui.request_repaint();
        }
    }

    pub(super) fn room_notices(&mut self, ui: &mut Ui) {
        if !self.notices.is_empty() {
            let panel = Panel::top("room's notices").resizable(false).frame(padded(ui, 10, 4));
            self.asked_back =
                panel.show(ui, |ui| self.notices.show(ui)).inner.or(self.asked_back.take());
        }
    }

    /// A room takes what is dropped on it. Several `.toml` files at once are a pile to mark.
    pub(super) fn receive_for_room(&mut self, ctx: &Context) {
        if self.room.is_none() && host::count_dropped(ctx, ".toml") > 1 {
            self.enter_marking();
        }
        match self.room {
            Some(Room::Writing) => self.receive_draft(ctx),
            Some(Room::Marking) => self.receive_hand_ins(ctx),
            None => {}
        }
    }
}
