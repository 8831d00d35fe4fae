//! Beside the editor: errors, what was printed, and how the cases went.

use egui::{RichText, ScrollArea, Ui};

use super::learner_script::LearnerScript;
use crate::exercises::{Case, Exercise, MAX_SCRIPT_BYTES, Report};
use crate::scene::Role;
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, row};
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;

/// Returns the case that was pressed.
pub fn show(
    ui: &mut Ui,
    exercise: &'static Exercise,
    learner: &LearnerScript,
    was_too_long: bool,
) -> Option<&'static Case> {
    let palette = Palette::of(ui);
    let contents = |ui: &mut Ui| {
        if was_too_long {
            let text = format!(
                "That would take the script past {MAX_SCRIPT_BYTES} bytes, so it was left out."
            );
            ui.label(RichText::new(text).color(palette.hit));
        }
        match (learner.error(), learner.report()) {
            (Some(error), _) => {
                ui.label(with_code(&error.to_string(), palette.hit));
            }
            (None, Some(report)) => summary(ui, exercise, report),
            (None, None) if learner.is_grading() => {
                ui.label("Checking…");
            }
            (None, None) => {
                let text = format!(
                    "Check tries your function on {} cases, and opens the simplest that fails.",
                    exercise.cases().len()
                );
                ui.label(RichText::new(text).color(palette.muted));
            }
        }
        if !learner.printed().is_empty() {
            overline(ui, "Printed, for the case on the stage");
            ui.label(RichText::new(learner.printed().join("\n")).font(fonts::mono(13.0)));
        }
        let pressed = row(ui, |ui| named_cases(ui, exercise, learner.report()));
        scrollable(ui, "Scroll the pane");
        pressed
    };
    ScrollArea::vertical()
        .id_salt(learner.is_grading())
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, contents)
        .inner
}

/// What stands between backticks is set as code.
fn with_code(text: &str, colour: egui::Color32) -> egui::text::LayoutJob {
    let mut job = egui::text::LayoutJob::default();
    for (piece, font) in
        text.split('`').zip([fonts::regular(14.0), fonts::mono(13.0)].into_iter().cycle())
    {
        let format = egui::TextFormat {
            valign: egui::Align::Center,
            ..egui::TextFormat::simple(font, colour)
        };
        job.append(piece, 0.0, format);
    }
    job
}

fn summary(ui: &mut Ui, exercise: &Exercise, report: &Report) {
    let palette = Palette::of(ui);
    let total = exercise.cases().len();
    let (heading, colour) = match report.is_pass() {
        true => (format!("All {total} cases pass!"), palette.construction),
        false => (format!("{} of {total} cases pass", report.passed()), palette.hit),
    };
    ui.label(RichText::new(heading).font(fonts::bold(16.0)).color(colour));
    let remark = match (&report.error, report.mistake, report.constant_answer()) {
        _ if report.is_pass() => return,
        (Some(error), ..) => error.to_string(),
        (_, Some(mistake), _) => {
            format!("Your answers match a classic bug: {}. {}", mistake.name, mistake.advice)
        }
        (.., Some(answer)) => format!(
            "It answers `{answer}` every time. The simplest case that fails is on the stage."
        ),
        _ => "The simplest case that fails is on the stage.".to_owned(),
    };
    ui.label(with_code(&remark, palette.ink));
}

/// Those that failed come first.
fn named_cases(
    ui: &mut Ui,
    exercise: &'static Exercise,
    report: Option<&Report>,
) -> Option<&'static Case> {
    let marks = report.into_iter().flat_map(Report::marks).map(|(_, is_right)| Some(is_right));
    let marked = exercise.cases().iter().zip(marks.chain(std::iter::repeat(None)));
    let mut named: Vec<_> =
        marked.filter_map(|(case, mark)| Some((case, case.name.as_ref()?, mark))).collect();
    named.sort_by_key(|(.., mark)| *mark != Some(false));
    let pressed = named.into_iter().filter(|(_, name, mark)| {
        match mark {
            Some(true) => Chip::new(name).icon(Icon::Tick).role(Role::Construction),
            Some(false) => Chip::new(name).icon(Icon::Cross).role(Role::Hit),
            None => Chip::new(name),
        }
        .clicked(ui)
    });
    pressed.last().map(|(case, ..)| case)
}
