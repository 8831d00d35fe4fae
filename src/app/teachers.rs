//! The dialog from which a teacher starts: the six weeks, writing, worksheets and marking.

use egui::Ui;

use super::{App, Dialog};
use crate::course::weeks::WEEKS;
use crate::course::writing::{START, step_with_stage, with_step};
use crate::course::{read_overview, without_right_to_left};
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
                if is_chosen(ui, &format!("Week {week}")) {
                    self.follow(&format!("week-{week}"));
                }
            }
        });
        ui.add_space(6.0);
        overline(ui, "Your own lesson");
        if self.navigator.state.draft.trim().is_empty() {
            ui.label("Mix your words with any figures, built-in steps and exercises of your own.");
        } else {
            ui.label(without_right_to_left(&self.about_the_draft()));
            row(ui, |ui| self.ways_to_go_on(ui));
            ui.label("Or make another lesson your draft. The old one goes under Earlier work.");
        }
        row(ui, |ui| self.ways_to_start(ui));
        ui.add_space(6.0);
        overline(ui, "On paper, and after the lesson");
        row(ui, |ui| {
            let next = Chip::new("Make a worksheet…")
                .clicked(ui)
                .then(|| Dialog::Worksheet(self.new_worksheet_form()));
            if is_chosen(ui, "Mark hand-ins") {
                self.enter_marking();
            }
            next
        })
    }

    fn about_the_draft(&self) -> String {
        match read_overview(&self.navigator.state.draft) {
            Ok(overview) => format!("Your draft is “{}”.", overview.title),
            Err(_) => "You have a draft.".to_owned(),
        }
    }

    fn ways_to_go_on(&mut self, ui: &mut Ui) {
        if is_chosen(ui, "Go on with my draft") {
            self.enter_writing();
        }
        if self.current().open_step().has_stage() && is_chosen(ui, "Add this stage to my draft") {
            self.add_to_draft(&self.step_from_stage());
        }
    }

    fn ways_to_start(&mut self, ui: &mut Ui) {
        if self.current().open_step().has_stage() && is_chosen(ui, "Start a lesson from this stage")
        {
            self.start_draft(with_step("", &self.step_from_stage()), None);
        }
        if is_chosen(ui, "Start an empty lesson") {
            self.start_draft(START.to_owned(), None);
        }
        let lesson = self.current().lesson().clone();
        if let Some(text) = lesson.own_text.clone()
            && is_chosen(ui, "Edit this lesson")
        {
            self.start_draft(text, Some(lesson));
        }
    }

    fn step_from_stage(&self) -> String {
        step_with_stage(self.current().open_step(), self.current().saved_scene())
    }
}

/// A button that closes the dialog.
fn is_chosen(ui: &mut Ui, label: &str) -> bool {
    let is_pressed = Chip::new(label).clicked(ui);
    if is_pressed {
        ui.close();
    }
    is_pressed
}
