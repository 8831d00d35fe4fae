//! Buttons that save a text as a file, and say how that went.

use egui::{Label, Ui};

use super::chip::Chip;
use crate::host::{self, Job};

#[derive(Default)]
pub struct Saver {
    saving: Job<host::Saved>,
    status: String,
}

impl Saver {
    pub fn button(&mut self, ui: &mut Ui, name: &str, file: &str, text: impl FnOnce() -> String) {
        if Chip::new(name).clicked_if(ui, !self.saving.is_running()) {
            self.saving = host::save_as(ui.ctx(), file, text().into());
        }
    }

    pub fn status(&mut self, ui: &mut Ui) {
        if let Some(Ok(status) | Err(status)) = self.saving.poll() {
            self.status = status;
        }
        if !self.status.is_empty() {
            ui.end_row();
            ui.add(Label::new(&self.status).wrap());
        }
    }
}
