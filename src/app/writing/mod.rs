//! The room in which a teacher writes a lesson, beside the step that the cursor is in.

mod adding;
mod names;
mod preview;
mod settings;

use std::rc::Rc;
use std::time::Duration;

use egui::{Context, Label, Panel, RichText, Ui};

use self::adding::AddMenu;
use self::preview::{Preview, Request};
use super::files::{LESSON, warnings_of};
use super::layout::{backdrop, padded};
use super::room::{self, Room};
use super::{App, Dialog};
use crate::course::state::State;
use crate::course::writing::{Change, LostId, with_step};
use crate::course::{FileError, Lesson, MAX_BYTES, Opening, Visit, hyphenated, text_of};
use crate::host::{self, ChosenFile, Job};
use crate::player::Viewing;
use crate::topics::registry::catalogue;
use crate::ui::chip::Chip;
use crate::ui::controls::switch;
use crate::ui::editor::markdown::MarkdownEditor;
use crate::ui::spoken;
use crate::ui::theme::Palette;

/// Seconds without a change before the draft is read again. Half a line is seldom worth a message.
const PAUSE: f64 = 0.5;
const FIX_FIRST: &str = "Fix line";
const LONGEST_MESSAGE: usize = 600;

#[derive(Default)]
pub struct WritingRoom {
    /// The draft as it was last read, and what was wrong with it.
    read_text: Option<String>,
    fault: Option<FileError>,
    /// When the draft is to be read again.
    due: f64,
    /// Of the last draft that had no fault.
    preview: Option<Preview>,
    /// The line that the cursor was last in, and one to move it to. They count from 1.
    cursor_line: usize,
    wanted_line: Option<usize>,
    /// On a phone, the editor and the preview take turns.
    shows_preview: bool,
    /// The version that is in the menu, and that the draft will replace there.
    in_menu: Option<Rc<Lesson>>,
    /// Of the version in the menu, which pupils may have worked in.
    lost_id: Option<LostId>,
    /// What a button has asked for in this frame.
    change: Option<Change>,
    add_menu: AddMenu,
    picking: Job<Option<ChosenFile>>,
    loading: Job<Result<String, String>>,
}

/// What is done with a draft that has no fault.
#[derive(Clone, Copy)]
enum Use {
    Try,
    Send,
    Worksheet,
}

impl App {
    pub(super) fn enter_writing(&mut self) {
        self.enter(Room::Writing);
    }

    /// `in_menu` is the lesson that `text` is the file of.
    pub(super) fn start_draft(&mut self, text: String, in_menu: Option<Rc<Lesson>>) {
        if let Some(kept) = self.navigator.state.replace_draft(text) {
            self.notices.undoable("Your earlier draft was put aside.".to_owned(), kept);
        }
        self.writing = WritingRoom { in_menu, wanted_line: Some(1), ..WritingRoom::default() };
        self.enter_writing();
    }

    pub(super) fn add_to_draft(&mut self, step: &str) {
        let draft = &mut self.navigator.state.draft;
        *draft = with_step(draft, step);
        self.writing.wanted_line = Some(draft.lines().count() - step.lines().count() + 1);
        self.enter_writing();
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
        self.writing.make_change(&mut self.navigator.state);
        match self.writing.due - ui.time() {
            ..=0.0 if self.writing.read_text.as_ref() == Some(&self.navigator.state.draft) => {}
            ..=0.0 => {
                self.writing.read(&self.navigator.state);
                self.notices.withdraw(FIX_FIRST);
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
        if let Some(step) = self.writing.add_menu.show(ui) {
            self.add_to_draft(&step);
        }
        if is_compact {
            switch(ui, "Preview", &mut self.writing.shows_preview);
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

    /// Puts it in the menu, and opens it at its first step.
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
        // With a new title, a week of the unit becomes another lesson, and the week stays.
        let before = self
            .writing
            .in_menu
            .take()
            .filter(|before| before.id() == lesson.id() || !before.is_a_week());
        self.navigator.visit_revised(
            Visit { lesson, opening: Opening::Step(0) },
            before.as_deref(),
            &mut self.notices,
        );
        self.writing.in_menu = Some(self.current().lesson().clone());
        self.writing.lost_id = None;
        match purpose {
            Use::Try => self.room = None,
            Use::Send => self.share(),
            Use::Worksheet => self.dialog = Some(Dialog::Worksheet(self.new_worksheet_form())),
        }
    }
}

impl WritingRoom {
    fn read(&mut self, state: &State) {
        self.read_text = Some(state.draft.clone());
        let lesson = match catalogue().own(&state.draft) {
            Ok(lesson) => lesson,
            Err(fault) => return self.fault = Some(fault),
        };
        self.fault = None;
        let of_same_title =
            || catalogue().own(state.lessons.get(&lesson.id())?.text.as_ref()?).ok();
        let sent = self.in_menu.clone().or_else(|| of_same_title().map(Rc::new));
        self.lost_id = sent.and_then(|sent| LostId::between(&sent, &lesson));
        let mut preview = Preview::new(lesson, self.wanted_line.unwrap_or(self.cursor_line));
        if let Some(old) = &mut self.preview {
            preview.take_over_from(old);
        }
        self.preview = Some(preview);
    }

    /// Whether the preview shows `draft`, so that its lines are those of the draft.
    fn is_current(&self, draft: &str) -> bool {
        self.fault.is_none() && self.read_text.as_deref() == Some(draft)
    }

    fn make_change(&mut self, state: &mut State) {
        let Some(change) = self.change.take().filter(|_| self.is_current(&state.draft)) else {
            return;
        };
        state.draft =
            change.made_to(&state.draft).expect("the draft has been read, with that heading");
        self.cursor_line = change.heading.line;
        self.read(state);
    }

    fn editor(&mut self, ui: &mut Ui, draft: &mut String) {
        Panel::bottom("draft's state")
            .resizable(false)
            .frame(padded(ui, 10, 6))
            .show(ui, |ui| self.state(ui, self.is_current(draft)));
        let warning = self.preview.as_ref().and_then(|preview| preview.lesson().warnings.first());
        let faulty_line = self.fault.as_ref().or(warning).map(|fault| fault.line);
        let before = draft.clone();
        let line =
            MarkdownEditor { faulty_line, wanted_line: self.wanted_line.take() }.show(ui, draft);
        if *draft != before {
            self.due = ui.time() + PAUSE;
            ui.request_repaint();
        }
        if let Some(line) = line
            && std::mem::replace(&mut self.cursor_line, line) != line
            && let Some(preview) =
                self.preview.as_mut().filter(|_| self.read_text.as_ref() == Some(draft))
        {
            preview.go_to_line(line);
        }
    }

    fn state(&mut self, ui: &mut Ui, is_current: bool) {
        let palette = Palette::of(ui);
        let lesson = self.preview.as_ref().map(Preview::lesson);
        let lost_id = self.lost_id.as_ref().filter(|_| self.fault.is_none());
        let warnings = lost_id.map(advice_on).or_else(|| warnings_of(lesson?));
        let (words, colour) = match (&self.fault, warnings) {
            (Some(fault), _) => (format!("Line {}: {}.", fault.line, fault.cause), palette.hit),
            (None, Some(warnings)) => (warnings, palette.b),
            (None, None) => (
                "No mistakes. Your draft is saved on this device as you type.".to_owned(),
                palette.muted,
            ),
        };
        spoken::say_of_code(ui, &words);
        // A cause can quote the draft, and that can be anything.
        let words: String = words.chars().take(LONGEST_MESSAGE).collect();
        ui.add(Label::new(RichText::new(words).color(colour)).wrap());
        if let Some((words, change)) = lost_id.and_then(|lost| lost.heir.as_ref()) {
            let label = format!("Keep them for “{words}”");
            if Chip::new(&label).primary().within(ui.available_width()).clicked_if(ui, is_current) {
                self.change = Some(change.clone());
                ui.request_repaint();
            }
        }
    }
}

fn advice_on(LostId { words, .. }: &LostId) -> String {
    format!(
        "“{words}” is gone or reworded, so answers that pupils have already given to it will not be marked."
    )
}
