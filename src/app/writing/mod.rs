//! The room in which a teacher writes a lesson, beside the step that the cursor is in.

mod adding;
mod draft;
mod names;
mod presses;
mod preview;
mod settings;
mod sharers;

use std::rc::Rc;
use std::time::Duration;

use egui::{Context, Panel, Ui};

pub use self::draft::WritingRoom;
use self::draft::replaces;
use self::preview::{Preview, Request};
use super::files::LESSON;
use super::layout::{backdrop, padded};
use super::room::{self, Room};
use super::{App, Dialog};
use crate::course::writing::{Placed, with_step_after, with_step_first};
use crate::course::{Lesson, MAX_BYTES, Opening, Visit, hyphenated, text_of};
use crate::host;
use crate::player::Viewing;
use crate::topics::registry::catalogue;
use crate::ui::chip::Chip;
use crate::ui::controls::switch;

const FIX_FIRST: &str = "Fix line";
const NOT_KEPT: &str = "What you dragged in the preview is not in the lesson. To put it in, press “Keep this stage” there.";

/// What is done with a draft that has no fault.
#[derive(Clone, Copy)]
enum Use {
    Try,
    Send,
    Worksheet,
}

impl App {
    pub(super) fn enter_writing(&mut self) {
        self.writing.is_on_trial = false;
        self.enter(Room::Writing);
    }

    pub(super) fn is_trying_draft(&self) -> bool {
        let is_open = |lesson: &Rc<Lesson>| Rc::ptr_eq(lesson, self.current().lesson());
        let is_in_lesson = self.room.is_none() && self.view.presenting.is_none();
        self.writing.is_on_trial
            && is_in_lesson
            && self.writing.in_menu.as_ref().is_some_and(is_open)
    }

    /// `in_menu` is the lesson that `text` is the file of.
    pub(super) fn start_draft(&mut self, text: String, in_menu: Option<Rc<Lesson>>) {
        if let Some(kept) = self.navigator.state.replace_draft(text) {
            self.notices.undoable("Your earlier draft was put aside.".to_owned(), kept);
        }
        self.enter_with_another_draft(in_menu);
    }

    /// Nothing that the room knows of the draft before may outlast it.
    pub(super) fn enter_with_another_draft(&mut self, in_menu: Option<Rc<Lesson>>) {
        self.writing = WritingRoom { in_menu, wanted_line: Some(1), ..WritingRoom::default() };
        self.enter_writing();
    }

    pub(super) fn add_to_draft(&mut self, step: &str) {
        let before = catalogue().own(&self.navigator.state.draft);
        self.take_draft(Placed::at_end(&self.navigator.state.draft, step));
        self.writing.read(&self.navigator.state);
        // A step that names no scene takes the first of its panel, which the new one may be.
        if let (Ok(before), Some(after)) =
            (before, self.writing.current_preview(&self.navigator.state.draft))
        {
            sharers::tell(&mut self.notices, &before, after.lesson(), None);
        }
        self.enter_writing();
    }

    fn add_from_menu(&mut self, step: &str) {
        let draft = &self.navigator.state.draft;
        let placed = match self.writing.current_preview(draft) {
            Some(preview) if self.writing.add_menu.goes_first => {
                with_step_first(draft, preview.lesson(), step)
            }
            Some(preview) => with_step_after(draft, preview.lesson(), preview.step(), step),
            None => Placed::at_end(draft, step),
        };
        self.take_draft(placed);
    }

    fn take_draft(&mut self, placed: Placed) {
        self.writing.presses.write(&mut self.navigator.state.draft, placed.draft);
        self.writing.wanted_line = Some(placed.line);
    }

    /// A file with a mistake in it is loaded too, since this is the place to fix it.
    pub(super) fn receive_draft(&mut self, ctx: &Context) {
        let dropped = host::take_dropped(ctx, |file| file.is_a(&LESSON));
        if let Some(file) = dropped.or(self.writing.picking.poll().flatten()) {
            let name = file.name();
            self.writing.loading = file.read(ctx, MAX_BYTES as u64, move |bytes| {
                let bytes = bytes.map_err(|error| error.to_string());
                let text =
                    bytes.and_then(|bytes| text_of(&bytes).map_err(|error| error.to_string()));
                text.map_err(|cause| format!("{name} was not opened: {cause}."))
            });
        }
        match self.writing.loading.poll() {
            Some(Ok(text)) => {
                self.start_draft(text.trim_start_matches('\u{feff}').to_owned(), None)
            }
            Some(Err(refusal)) => self.notices.fault(refusal),
            None => {}
        }
    }

    pub(super) fn writing_room(&mut self, ui: &mut Ui) {
        let is_compact = self.is_compact(ui);
        if room::bar(ui, "Back to the lessons", "Your lesson", |ui| {
            self.writing_buttons(ui, is_compact)
        }) {
            self.room = None;
        }
        self.room_notices(ui);
        self.writing.make_change(&mut self.navigator.state, &mut self.notices);
        match self.writing.due - ui.time() {
            ..=0.0 if self.writing.read_text.as_ref() == Some(&self.navigator.state.draft) => {}
            ..=0.0 => {
                self.writing.read(&self.navigator.state);
                self.notices.withdraw(FIX_FIRST);
                self.notices.withdraw(sharers::NEWS);
                // The message's panel takes its new height only in the next frame.
                ui.request_repaint();
            }
            left => ui.ctx().request_repaint_after(Duration::from_secs_f64(left)),
        }
        if !is_compact {
            let side =
                Panel::left("draft").resizable(false).exact_size(ui.available_width() * 0.44);
            side.frame(padded(ui, 0, 0))
                .show(ui, |ui| self.writing.editor(ui, &mut self.navigator.state.draft));
        } else if !self.writing.shows_preview {
            let panel = egui::CentralPanel::default().frame(padded(ui, 0, 0));
            panel.show(ui, |ui| self.writing.editor(ui, &mut self.navigator.state.draft));
            return;
        }
        let viewing = Viewing { is_compact, language: self.language(), ..Viewing::default() };
        let is_current = self.writing.is_current(&self.navigator.state.draft);
        backdrop(ui, 8, |ui, area| {
            let Some(preview) = &mut self.writing.preview else {
                ui.label("Your steps will be shown here. Write one, or press “Add a step”.");
                return;
            };
            preview.is_current = is_current;
            match preview.show(ui, area, viewing, &mut self.prose, &mut self.runner) {
                Some(Request::GoToLine(line)) => self.writing.wanted_line = Some(line),
                Some(Request::Change(change)) => self.writing.change = Some(change),
                None => return,
            }
            ui.request_repaint();
        });
    }

    fn writing_buttons(&mut self, ui: &mut Ui, is_compact: bool) {
        if is_compact {
            switch(ui, "Preview", &mut self.writing.shows_preview);
            // The preview needs the room of the other buttons.
            if self.writing.shows_preview {
                return;
            }
        }
        let after = self.writing.current_preview(&self.navigator.state.draft).map(Preview::heading);
        if let Some(step) = self.writing.add_menu.show(ui, after.as_deref()) {
            self.add_from_menu(&step);
        }
        let uses = [
            (Chip::new("Try it"), Use::Try),
            (Chip::new("Send a link…").primary(), Use::Send),
            (Chip::new("Worksheet…"), Use::Worksheet),
        ];
        for (chip, purpose) in uses {
            if chip.clicked(ui) {
                self.use_draft(purpose);
            }
        }
        if Chip::new("Save the file…").clicked(ui) {
            let title =
                self.writing.preview.as_ref().map(|preview| hyphenated(&preview.lesson().title));
            let name = format!(
                "{}.md",
                title.filter(|title| !title.is_empty()).unwrap_or("lesson".to_owned())
            );
            self.save_file(ui.ctx(), &name, self.navigator.state.draft.clone().into());
        }
        if Chip::new("Open a file…").clicked(ui) {
            self.writing.picking = host::pick(ui.ctx(), &LESSON);
        }
    }

    /// Puts it in the menu, and opens it.
    fn use_draft(&mut self, purpose: Use) {
        let lesson = match catalogue().own(&self.navigator.state.draft) {
            Ok(lesson) => lesson,
            Err(fault) => {
                self.notices.fault(format!("{FIX_FIRST} {} first.", fault.line));
                self.writing.wanted_line = Some(fault.line);
                self.writing.shows_preview = false;
                self.writing.read_text = Some(self.navigator.state.draft.clone());
                self.writing.fault = Some(fault);
                return;
            }
        };
        let before = self.writing.in_menu.take().filter(|before| replaces(&lesson, before));
        let step = match (purpose, &self.writing.preview) {
            (Use::Try, Some(preview)) => lesson.position_of(preview.step_id()).unwrap_or(0),
            _ => 0,
        };
        self.navigator.visit_revised(
            Visit { lesson, opening: Opening::Step(step) },
            before.as_deref(),
            &mut self.notices,
        );
        self.writing.in_menu = Some(self.current().lesson().clone());
        self.writing.lost_id = None;
        self.writing.lost_title = None;
        if self.writing.preview.as_ref().is_some_and(Preview::has_unkept_stage) {
            self.notices.news(NOT_KEPT.to_owned());
        }
        match purpose {
            Use::Try => {
                self.room = None;
                self.writing.is_on_trial = true;
            }
            Use::Send => self.share(),
            Use::Worksheet => self.dialog = Some(Dialog::Worksheet(self.new_worksheet_form())),
        }
    }
}
