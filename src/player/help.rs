//! Hints one at a time, and a solution. The learner's progress notes which were opened.

use egui::Ui;

use super::TextPane;
use crate::course::{Help, Progress};
use crate::ui::chip::Chip;
use crate::ui::controls::callout;
use crate::ui::prose::Reading;
use crate::ui::theme::Palette;

#[derive(Default)]
pub struct HelpButtons {
    hints: usize,
    shows_solution: bool,
}

impl HelpButtons {
    /// `solution` is what the solution's button says.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        help: &Help,
        solution: &str,
        step_id: &str,
        progress: &mut Progress,
    ) {
        let label = if self.hints == 0 { "Hint" } else { "Next hint" };
        if !help.hints.is_empty() && Chip::new(label).clicked_if(ui, self.hints < help.hints.len())
        {
            self.hints += 1;
            progress.note_hints(step_id, self.hints);
        }
        if !help.solution.is_empty()
            && Chip::new(solution).selected(self.shows_solution).clicked(ui)
        {
            self.shows_solution = !self.shows_solution;
            progress.note_solution(step_id);
        }
    }

    /// `solution` is the heading above the solution.
    pub fn callouts(
        &self,
        ui: &mut Ui,
        help: &Help,
        solution: &str,
        pane: &mut TextPane,
        reading: Reading,
    ) {
        let palette = Palette::of(ui);
        if self.shows_solution {
            callout(ui, solution, palette.construction, |ui| {
                pane.write(ui, &help.solution, reading)
            });
        }
        for (number, hint) in (1..).zip(help.hints.iter().take(self.hints)) {
            let heading = format!("Hint {number} of {}", help.hints.len());
            callout(ui, &heading, palette.muted, |ui| pane.write(ui, hint, reading));
        }
    }
}
