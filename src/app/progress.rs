//! The dialog that exports, imports and resets progress.

use egui::Ui;

use super::App;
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
    pub(super) fn progress(&mut self, ui: &mut Ui, question: &mut Question) {
        let (text, yes) = match question {
            Question::None => return self.progress_choices(ui, question),
            Question::Reset => (
                "This erases all your progress, answers, code and changed scenes. It cannot be undone.".to_owned(),
                "Erase everything",
            ),
            Question::Import(file) => (self.effect_of(file), "Import"),
        };
        ui.label(text);
        row(ui, |ui| {
            if Chip::new("Cancel").clicked(ui) {
                *question = Question::None;
            }
            if Chip::new("Export first…").clicked(ui) {
                self.export_progress(ui.ctx());
            }
            if Chip::new(yes).role(Role::Hit).clicked(ui) {
                match std::mem::replace(question, Question::None) {
                    Question::Import(file) => self.navigator.import(file),
                    _ => self.navigator.reset(),
                }
                ui.close();
            }
        });
    }

    fn progress_choices(&mut self, ui: &mut Ui, question: &mut Question) {
        ui.label(
            "Your progress and your code are saved on this device as you work. Export them to keep \
             a copy, to hand in, or to go on somewhere else.",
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
            if Chip::new("Reset…").clicked(ui) {
                *question = Question::Reset;
            }
        });
    }

    fn effect_of(&self, file: &ProgressFile) -> String {
        let imported = file.progress();
        let steps: usize = imported.values().map(|progress| progress.finished.len()).sum();
        let replaced = imported.iter().filter(|(id, theirs)| {
            let ours = &self.navigator.progress_in(id).code;
            ours.is_some() && theirs.code.is_some() && *ours != theirs.code
        });
        let names: Vec<&str> = replaced.map(|(id, _)| id.trim_start_matches("write-")).collect();
        let code = match names.join(", ").as_str() {
            "" => "None of your code is replaced.".to_owned(),
            names => format!("Its code replaces yours in: {names}."),
        };
        format!("The file's finished steps ({steps}) are added to yours. {code}")
    }
}
