//! The window: header, lesson text and lab, the way between lessons, and saving.

mod dialogs;
mod files;
mod header;
mod keeper;
mod keys;
mod layout;
mod menu;
mod notices;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod progress;
mod reader;
mod shelf;
mod view;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;

use egui::{Event, InputState, Ui};

use self::dialogs::Dialog;
use self::files::Files;
use self::keeper::Keeper;
use self::notices::Notices;
use self::shelf::{Shelf, Turn};
use self::view::View;
use crate::course::link::{self, Place, Target};
use crate::host::Vault;
use crate::player::Lab;
use crate::topics::registry::catalogue;
use crate::ui::keyboard::ring_text_field;
use crate::ui::prose::Prose;

pub struct App {
    shelf: Shelf,
    keeper: Keeper,
    notices: Notices,
    files: Files,
    view: View,
    prose: Prose,
    menu: menu::Menu,
    dialog: Option<Dialog>,
    /// Where the figure was in the last frame.
    figure: egui::Rect,
}

impl App {
    /// Opens where it was left. The theme must be installed before it is shown.
    pub fn new(vault: Box<dyn Vault>) -> Self {
        let mut notices = Notices::default();
        let (keeper, state) = Keeper::open(vault, &mut notices);
        Self {
            shelf: Shelf::new(state, &mut notices),
            keeper,
            notices,
            files: Files::default(),
            view: View::default(),
            prose: Prose::default(),
            menu: menu::Menu::default(),
            dialog: None,
            figure: egui::Rect::ZERO,
        }
    }

    pub fn lab(&self) -> &dyn Lab {
        self.shelf.lab()
    }

    pub fn place(&self) -> Place {
        self.shelf.place()
    }

    /// What a refused target leaves open is what was open before.
    pub fn go(&mut self, target: Target) -> Result<(), String> {
        match target {
            Target::Place(place) => self.shelf.go(&place),
            Target::Visit(visit) => {
                self.shelf.visit(*visit, &mut self.notices);
                Ok(())
            }
        }
    }

    pub fn follow(&mut self, link: &str) {
        if let Err(cause) = link::read(link, &catalogue()).and_then(|target| self.go(target)) {
            self.notices.fault(format!("The link was not opened: {cause}."));
        }
    }

    /// Whether the answer is hidden: by the H key, or until a prediction is made.
    fn hides_verdict(&self) -> bool {
        self.view.hide_verdict || self.lab().awaits_answer(self.shelf.progress())
    }

    fn turn(&mut self, turn: Turn) {
        self.shelf.turn(turn);
        self.notices.forget_news();
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let before = self.place();
        self.prose.transcript.clear();
        self.keys(ui);
        self.receive_files(ui.ctx());
        self.header(ui);
        self.notices.show(ui);
        if self.dialog.is_some() {
            // A dialog only covers the page: keys would still reach the stage behind it.
            let mut behind = ui.new_child(egui::UiBuilder::new().id_salt("body"));
            let events = behind.input_mut(|input| std::mem::take(&mut input.events));
            self.body(&mut behind);
            ui.input_mut(|input| input.events = events);
        } else {
            self.body(&mut ui.new_child(egui::UiBuilder::new().id_salt("body")));
        }
        self.refuse_stray_drop(ui.ctx());
        self.dialog(ui);
        ring_text_field(ui);
        self.view.apply(ui.ctx(), &self.shelf.state.settings);

        // Waiting for the disk would make a drag or a run stutter, so each is saved when it ends.
        if !ui.input(is_holding_on) {
            self.save();
        }
        if self.place() != before {
            // An exercise's sheet shows its editor, which the next lesson does not start with.
            self.view.sheet_shows_code &= self.place().lesson == before.lesson;
        }
        if self.place() != before || self.notices.are_unseen() {
            ui.request_repaint();
        }
    }

    /// Does nothing unless something has changed.
    fn save(&mut self) {
        self.shelf.note_changes();
        self.keeper.keep(&mut self.shelf.state, &mut self.notices);
    }
}

/// A key's release can get lost, so any other press or release ends a hold too.
fn is_holding_on(input: &InputState) -> bool {
    let is_fresh = |event: &Event| {
        matches!(event, Event::Key { repeat: false, .. } | Event::PointerButton { .. })
    };
    input.pointer.any_down() || !(input.keys_down.is_empty() || input.events.iter().any(is_fresh))
}
