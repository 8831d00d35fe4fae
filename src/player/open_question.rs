//! A question that the learner answers in their own words.

use egui::{TextEdit, Ui};

use super::TextPane;
use super::help::HelpButtons;
use crate::course::Step;
use crate::ui::controls::row;
use crate::ui::fonts;
use crate::ui::keyboard::named_field;
use crate::ui::prose::Reading;

const LONGEST_ANSWER: usize = 4000;

pub fn show(
    ui: &mut Ui,
    step: &Step,
    help: &mut HelpButtons,
    pane: &mut TextPane,
    reading: Reading,
) {
    let mut answer = pane.progress.written.get(&step.id).cloned().unwrap_or_default();
    let field = TextEdit::multiline(&mut answer)
        .id_salt(&step.id)
        .hint_text("Write your answer here.")
        .font(fonts::regular(15.0))
        .char_limit(LONGEST_ANSWER)
        .desired_rows(3)
        .desired_width(f32::INFINITY)
        .margin(8);
    if named_field(ui.add(field), "Your answer").changed() {
        pane.progress.write_answer(&step.id, answer);
    }
    row(ui, |ui| help.buttons(ui, &step.help, "Show an answer", &step.id, pane.progress));
    help.callouts(ui, &step.help, "One answer", pane, reading);
}
