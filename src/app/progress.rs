//! The dialog that exports, imports and resets progress.

use egui::Ui;

use super::{App, Dialog};
use crate::course::ProgressFile;
use crate::scene::Role;
use crate::ui::chip::Chip;
use crate::ui::controls::row;

/// What waits for a yes.
pub enum Question {
    None,
    Reset,
    Import(ProgressFile),
}

impl App {
    /// Returns the dialog that takes this one's place, if any.
    pub(super) fn progress(&mut self, ui: &mut Ui, question: &mut Question) -> Option<Dialog> {
        let (text, yes) = match question {
            Question::None => return self.progress_choices(ui, question),
            Question::Reset => (
                "This erases all your progress, answers, code and changed scenes. They stay under Earlier work, until you delete them there.".to_owned(),
                "Erase everything",
            ),
            Question::Import(file) => (effect_of(file), "Import"),
        };
        ui.label(text);
        // The answer is at the left and Reset at the right, so that a double click cannot erase.
        row(ui, |ui| {
            if Chip::new(yes).role(Role::Hit).clicked(ui) {
                match std::mem::replace(question, Question::None) {
                    Question::Import(file) => self.import(file),
                    _ => {
                        let kept = self.navigator.reset();
                        self.notices.undoable("Everything was erased.".to_owned(), kept);
                    }
                }
                ui.close();
            }
            if Chip::new("Cancel").clicked(ui) {
                *question = Question::None;
            }
            if Chip::new("Export first…").clicked(ui) {
                self.export_progress(ui.ctx());
            }
        });
        None
    }

    fn import(&mut self, file: ProgressFile) {
        let mut news = "The file was imported.".to_owned();
        let count = self.navigator.import(file);
        if count > 0 {
            news += " Where you had work too, yours stayed.";
            news += &format!(" Other versions, under Earlier work in the top right menu: {count}.");
        }
        self.notices.news(news);
    }

    fn progress_choices(&mut self, ui: &mut Ui, question: &mut Question) -> Option<Dialog> {
        ui.label("Your progress, code and scenes are saved on this device as you work. Export them to keep \
             a copy, or to go on somewhere else.",
        );
        row(ui, |ui| {
            if Chip::new("Export…").primary().clicked(ui) {
                self.export_progress(ui.ctx());
                ui.close();
            }
            if Chip::new("Import…").clicked(ui) {
                self.choose_file(ui.ctx());
                ui.close();
            }
            let is_handing_in = Chip::new("Hand in…").clicked(ui);
            if Chip::new("Reset…").clicked(ui) {
                *question = Question::Reset;
            }
            is_handing_in.then(Dialog::hand_in)
        })
    }
}

fn effect_of(file: &ProgressFile) -> String {
    let steps: usize = file.progress().values().map(|progress| progress.finished.len()).sum();
    format!(
        "The file's finished steps ({steps}), code and scenes are added to yours. Nothing of yours is replaced. Where code or scenes differ, both are kept. For a prediction, your own answer stays."
    )
}
