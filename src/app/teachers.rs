//! The dialog from which a teacher starts: the six weeks, writing, worksheets and marking.

use egui::Ui;

use super::{App, Dialog};
use crate::course::weeks::WEEKS;
use crate::course::writing::{START, step_with_stage, with_step};
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, row};

impl App {
    /// Returns the dialog that takes this one's place, if any.
    pub(super) fn teachers(&mut self, ui: &mut Ui) -> Option<Dialog> {
        overline(ui, "A unit of six weeks");
        ui.label(
            "Each week is one lesson of about 50 minutes. Open one, and press Share to send it.",
        );
        row(ui, |ui| {
            for week in 1..=WEEKS.len() {
                if Chip::new(&format!("Week {week}")).clicked(ui) {
                    self.follow(&format!("week-{week}"));
                    ui.close();
                }
            }
        });
        ui.add_space(6.0);
        overline(ui, "Your own lesson");
        ui.label("Mix your words with any figures, built-in steps and exercises of your own.");
        row(ui, |ui| self.ways_to_write(ui));
        ui.add_space(6.0);
        overline(ui, "On paper, and after the lesson");
        row(ui, |ui| {
            let next = Chip::new("Make a worksheet…")
                .clicked(ui)
                .then(|| Dialog::Worksheet(self.new_worksheet_form()));
            if Chip::new("Mark hand-ins").clicked(ui) {
                self.enter_marking();
                ui.close();
            }
            next
        })
    }

    fn ways_to_write(&mut self, ui: &mut Ui) {
        let has_stage = self.current().open_step().has_stage();
        let has_draft = !self.navigator.state.draft.trim().is_empty();
        let mut button = |label, is_offered: bool| {
            is_offered && Chip::new(label).clicked(ui).then(|| ui.close()).is_some()
        };
        if button("Go on with my draft", has_draft) {
            self.enter_writing();
        }
        if button("Add this stage to my draft", has_draft && has_stage) {
            self.add_to_draft(&self.step_from_stage());
        }
        if button("Start a lesson from this stage", has_stage) {
            self.start_draft(with_step("", &self.step_from_stage()), None);
        }
        if button("Start an empty lesson", true) {
            self.start_draft(START.to_owned(), None);
        }
        let lesson = self.current().lesson().clone();
        if button("Edit this lesson", lesson.own_text.is_some()) {
            self.start_draft(lesson.own_text.clone().unwrap_or_default(), Some(lesson));
        }
    }

    fn step_from_stage(&self) -> String {
        step_with_stage(self.current().open_step(), self.current().saved_scene())
    }
}
