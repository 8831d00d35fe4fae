//! Where the learner writes: the editor, its bar, and the results beside it.

use egui::{Key, Modifiers, Panel, Popup, Ui};

use super::learner_script::LearnerScript;
use super::results::{self, Press};
use crate::course::{Code, Progress};
use crate::exercises::{Assignment, MAX_SCRIPT_BYTES, ScriptLanguage};
use crate::player::Request;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, row_end, top_row};
use crate::ui::editor::{self, Command, Editor};
use crate::ui::icon::Icon;
use crate::ui::theme::{Palette, is_for_fingers};

/// From this width on, the results stand beside the editor, and the bar has room for everything.
const WIDE: f32 = 680.0;

/// Enough for sixty columns, since a line of Python that wraps is hard to read.
const EDITOR_WIDTH: f32 = 520.0;

#[derive(Default)]
pub struct Desk {
    /// Each editor has its own cursor and its own steps to undo.
    name: String,
    /// Whether the code is someone else's, which has one language and no other versions.
    pub is_borrowed: bool,
    pub request: Option<Request>,
    /// Whether the last edit was refused for its length.
    was_too_long: bool,
    /// Check waits for the next frame, which has the last keystroke too.
    pub is_check_due: bool,
}

/// What is on the desk in this frame.
pub struct Work<'a> {
    pub exercise: &'a Assignment,
    pub learner: &'a mut LearnerScript,
    pub progress: &'a mut Progress,
    /// Whether the code came in a file, and waits for the user's leave to run.
    pub is_held: bool,
    /// Whether other versions of it have been kept.
    pub has_other_code: bool,
}

impl Desk {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// Fills the rest of `ui`. Returns the index of the case that was pressed.
    pub fn show(&mut self, ui: &mut Ui, mut work: Work) -> Option<usize> {
        let is_wide = ui.available_width() >= WIDE;
        let command = top_row(ui, "desk bar", |ui| self.bar(ui, &work, is_wide));
        let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(12, 6));
        let panel = match is_wide {
            true => Panel::right("results")
                .exact_size((ui.available_width() - EDITOR_WIDTH).clamp(200.0, 420.0)),
            false => Panel::bottom("results below").exact_size(ui.available_height() * 0.36),
        };
        let results = |ui: &mut Ui| results::show(ui, &work, self.was_too_long);
        let press = panel.resizable(false).frame(frame).show(ui, results).inner;
        self.edit(ui, &mut work, command);

        let language = work.learner.language();
        match press? {
            Press::Case(case) => return Some(case),
            Press::WriteIn(other) => self.request = Some(Request::WriteIn(other)),
            Press::TryAgain => work.learner.try_again(),
            Press::Run => {
                let code = work.progress.code_mut(language);
                *code = code.as_ref().map(|code| Code::Own(code.text().to_owned()));
            }
        }
        ui.request_repaint();
        None
    }

    fn edit(&mut self, ui: &mut Ui, work: &mut Work, command: Option<Command>) {
        let Work { exercise, learner, .. } = work;
        let palette = Palette::of(ui);
        let parameters = exercise.parameters().into_iter().map(|(name, _)| name);
        let names: Vec<_> = parameters.zip([palette.a, palette.b]).collect();
        let language = learner.language();
        let faulty_line = learner.error().or(learner.slip()).and_then(|error| error.line);
        let editor = Editor { name: &self.name, language, names: &names, faulty_line, command };
        let text = editor.show(ui, learner.source());
        if text == learner.source() {
            return;
        }
        self.was_too_long = text.len() > MAX_SCRIPT_BYTES;
        if !self.was_too_long {
            let code = work.progress.code_mut(language);
            // To change someone else's code is not yet to ask that it be run.
            let is_imported = code.as_ref().is_some_and(Code::is_imported);
            *code = (text != exercise.starter(language)).then(|| Code::new(text, is_imported));
        }
        ui.request_repaint();
    }

    fn bar(&mut self, ui: &mut Ui, work: &Work, is_wide: bool) -> Option<Command> {
        let by_key = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        if Chip::new("Check").primary().clicked_if(ui, !work.is_held) || (by_key && !work.is_held) {
            self.is_check_due = true;
            ui.request_repaint();
        }
        let command = if is_for_fingers(ui) { editor::touch_keys(ui) } else { None };
        if self.is_borrowed {
            caption(ui, "Changes here are not saved.");
            return command;
        }
        if !is_wide {
            self.menu(ui, work);
            return command;
        }
        let width = if work.has_other_code { 452.0 } else { 328.0 };
        if !is_for_fingers(ui) && ui.available_size_before_wrap().x > width + 270.0 {
            caption(ui, "or Ctrl+Enter. Esc leaves the editor.");
        }
        row_end(ui, width, |ui| {
            self.languages(ui, work);
            ui.add_space(12.0);
            self.versions(ui, work);
        });
        command
    }

    /// One button for all that a narrow bar has no room for.
    fn menu(&mut self, ui: &mut Ui, work: &Work) {
        let title = work.learner.language().title();
        let button =
            ui.add(Chip::new("Language and versions").shown_as(title).icon(Icon::Unfolded));
        Popup::from_toggle_button_response(&button).gap(4.0).show(|ui| {
            ui.horizontal(|ui| self.languages(ui, work));
            ui.horizontal(|ui| self.versions(ui, work));
        });
    }

    fn languages(&mut self, ui: &mut Ui, work: &Work) {
        for language in ScriptLanguage::ALL {
            if Chip::new(language.title()).selected(language == work.learner.language()).clicked(ui)
            {
                self.request = Some(Request::WriteIn(language));
            }
        }
    }

    fn versions(&mut self, ui: &mut Ui, work: &Work) {
        let language = work.learner.language();
        if Chip::new("Start over").clicked_if(ui, work.progress.code(language).is_some()) {
            self.request = Some(Request::StartOver(language));
        }
        if work.has_other_code && Chip::new("Other versions").clicked(ui) {
            self.request = Some(Request::ShowEarlierWork);
        }
    }
}
