//! Buttons that save a text as a file, and say how that went.

use egui::{Label, Response, Ui};

use super::chip::Chip;
use crate::host::{self, Job, SaveReport};

#[derive(Default)]
pub struct Saver {
    saving: Job<SaveReport>,
    report: Option<String>,
}

impl Saver {
    pub fn button(
        &mut self,
        ui: &mut Ui,
        name: &str,
        file: &str,
        text: impl FnOnce() -> String,
    ) -> Response {
        let button = ui.add_enabled(!self.saving.is_running(), Chip::new(name));
        if button.clicked() {
            self.saving = host::save_as(ui.ctx(), file, text().into());
        }
        button
    }

    /// How the last save went.
    pub fn report(&mut self) -> Option<&str> {
        if let Some(report) = self.saving.poll() {
            self.report = Some(report.sentence);
        }
        self.report.as_deref()
    }

    pub fn forget_report(&mut self) {
        self.report = None;
    }

    /// Shows the report on a line of its own, under a row of controls.
    pub fn report_line(&mut self, ui: &mut Ui) {
        if let Some(report) = self.report() {
            ui.end_row();
            ui.add(Label::new(report).wrap());
        }
    }
}
