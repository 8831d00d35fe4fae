//! The draft's editor, and what is known about the draft: its fault, its preview and its warnings.

use std::rc::Rc;

use egui::{Panel, Ui};

use super::adding::AddMenu;
use super::presses::Presses;
use super::preview::Preview;
use super::sharers;
use crate::app::files::{art_left_out, warnings_of};
use crate::app::layout::padded;
use crate::app::notices::Notices;
use crate::course::state::State;
use crate::course::writing::{Change, LostId};
use crate::course::{FileError, Lesson};
use crate::host::{ChosenFile, Job};
use crate::topics::registry::catalogue;
use crate::ui::chip::Chip;
use crate::ui::controls::tell;
use crate::ui::editor::markdown::MarkdownEditor;
use crate::ui::theme::Palette;

/// Seconds without a change before the draft is read again. Half a line is seldom worth a message.
const PAUSE: f64 = 0.5;
const LONGEST_MESSAGE: usize = 600;

#[derive(Default)]
pub struct WritingRoom {
    /// The draft as it was last read, and what was wrong with it.
    pub(super) read_text: Option<String>,
    pub(super) fault: Option<FileError>,
    /// When the draft is to be read again.
    pub(super) due: f64,
    /// Of the last draft that had no fault.
    pub(super) preview: Option<Preview>,
    /// The line that the cursor was last in, and one to move it to. They count from 1.
    pub(super) cursor_line: usize,
    pub(super) wanted_line: Option<usize>,
    /// On a phone, the editor and the preview take turns.
    pub(super) shows_preview: bool,
    /// The version that is in the menu, and that the draft will replace there.
    pub(super) in_menu: Option<Rc<Lesson>>,
    /// Of the version in the menu, which pupils may have worked in.
    pub(super) lost_id: Option<LostId>,
    /// The title of that version, if the draft has another.
    pub(super) lost_title: Option<String>,
    /// What a button asked for in the last frame.
    pub(super) change: Option<Change>,
    pub(super) presses: Presses,
    /// Whether the teacher has left by “Try it”, and so needs a way back.
    pub(super) is_on_trial: bool,
    pub(super) add_menu: AddMenu,
    pub(super) picking: Job<Option<ChosenFile>>,
    pub(super) loading: Job<Result<String, String>>,
}

impl WritingRoom {
    pub(super) fn read(&mut self, state: &State) {
        self.read_text = Some(state.draft.clone());
        let lesson = match catalogue().own(&state.draft) {
            Ok(lesson) => lesson,
            Err(fault) => return self.fault = Some(fault),
        };
        self.fault = None;
        let of_same_title =
            || catalogue().own(state.lessons.get(&lesson.id())?.text.as_ref()?).ok();
        let sent = self.in_menu.clone().or_else(|| of_same_title().map(Rc::new));
        self.lost_id = sent.as_ref().and_then(|sent| LostId::between(sent, &lesson));
        let is_retitled = |sent: &Rc<Lesson>| replaces(&lesson, sent) && sent.id() != lesson.id();
        self.lost_title = sent.filter(is_retitled).map(|sent| sent.title.clone());
        let line = self.wanted_line.unwrap_or(self.cursor_line);
        self.preview = Some(Preview::new(lesson, line, self.preview.as_ref()));
    }

    /// Whether the preview shows `draft`, so that its lines are those of the draft.
    pub(super) fn is_current(&self, draft: &str) -> bool {
        self.fault.is_none() && self.read_text.as_deref() == Some(draft)
    }

    pub(super) fn current_preview(&self, draft: &str) -> Option<&Preview> {
        self.preview.as_ref().filter(|_| self.is_current(draft))
    }

    pub(super) fn make_change(&mut self, state: &mut State, notices: &mut Notices) {
        let change = self.change.take().filter(|_| self.is_current(&state.draft));
        let Some(change) = change else { return };
        let Some(changed) = change.made_to(&state.draft) else {
            return notices
                .fault("That could not be written into your draft. Please type it.".to_owned());
        };
        if change.lacks_art {
            notices.news(art_left_out());
        }
        self.presses.write(&mut state.draft, changed);
        self.cursor_line = change.heading.line;
        let before = self.preview.as_ref().map(|preview| preview.lesson().clone());
        self.read(state);
        if let Some((before, after)) = before.zip(self.current_preview(&state.draft)) {
            sharers::tell(notices, &before, after.lesson(), Some(change.heading.line));
        }
        // On a phone, the fault is shown with the text.
        self.shows_preview &= self.fault.is_none();
    }

    pub(super) fn editor(&mut self, ui: &mut Ui, draft: &mut String) {
        Panel::bottom("draft's state")
            .resizable(false)
            .frame(padded(ui, 10, 6))
            .show(ui, |ui| self.state(ui, draft));
        let warning = self.preview.as_ref().and_then(|preview| preview.lesson().warnings.first());
        let faulty_line = self.fault.as_ref().or(warning).map(|fault| fault.line);
        let before = draft.clone();
        // A click on a button takes the focus away again, so the editor waits for the frame after it.
        let is_clicked = ui.input(|input| input.pointer.any_click());
        let wanted_line = self.wanted_line.take_if(|_| !is_clicked);
        let line = MarkdownEditor { faulty_line, wanted_line, cursor_line: self.cursor_line }
            .show(ui, draft);
        // A step of the history holds the cursor too, so that has to be in its place first.
        if self.wanted_line.is_none() {
            self.presses.update_history(ui, &before, draft);
        }
        if *draft != before {
            self.due = ui.time() + PAUSE;
            ui.request_repaint();
        }
        if let Some(line) = line.filter(|&line| line != self.cursor_line) {
            self.cursor_line = line;
            ui.request_repaint();
            if let Some(preview) =
                self.preview.as_mut().filter(|_| self.read_text.as_ref() == Some(draft))
            {
                preview.go_to_line(line);
            }
        }
    }

    fn state(&mut self, ui: &mut Ui, draft: &mut String) {
        let palette = Palette::of(ui);
        let lesson = self.preview.as_ref().map(Preview::lesson);
        let lost_id = self.lost_id.as_ref().filter(|_| self.fault.is_none());
        let new_title = || self.lost_title.as_deref().map(advice_on_title);
        let warnings = lost_id.map(advice_on).or_else(|| warnings_of(lesson?)).or_else(new_title);
        let (words, colour) = match (&self.fault, warnings) {
            (Some(fault), _) => (format!("Line {}: {}.", fault.line, fault.cause), palette.hit),
            (None, Some(warnings)) => (warnings, palette.b),
            (None, None) => (
                "No mistakes. Your draft is saved on this device as you type.".to_owned(),
                palette.muted,
            ),
        };
        // A cause can quote the draft, and that can be anything.
        let words: String = words.chars().take(LONGEST_MESSAGE).collect();
        tell(ui, &words, colour);
        if let Some(heir) = lost_id.and_then(|lost| lost.heir.as_ref()) {
            let label = format!("Keep them for “{}”", heir.words);
            let button = Chip::new(&label).primary().within(ui.available_width());
            if button.clicked_if(ui, self.is_current(draft)) {
                self.change = Some(heir.change.clone());
                ui.request_repaint();
            }
        }
        if self.presses.can_undo(draft) && Chip::new("Undo that change").clicked(ui) {
            self.presses.undo(draft);
            ui.request_repaint();
        }
    }
}

/// With a new title, a week of the unit becomes another lesson, and the week stays.
pub(super) fn replaces(draft: &Lesson, in_menu: &Lesson) -> bool {
    in_menu.id() == draft.id() || !in_menu.is_a_week()
}

fn advice_on(LostId { words, .. }: &LostId) -> String {
    format!(
        "“{words}” is gone or reworded, so answers that pupils have already given to it will not be marked."
    )
}

fn advice_on_title(title: &str) -> String {
    format!(
        "Work is kept under the title, so pupils who have begun “{title}” will start this as a new lesson."
    )
}
