//! Beside the editor: errors, what was printed, and how the cases went.

use egui::{ProgressBar, RichText, ScrollArea, Ui};

use super::desk::Work;
use crate::exercises::{Assignment, MAX_SCRIPT_BYTES, PRINTED_LINES, Report, ScriptLanguage};
use crate::runner::Starting;
use crate::scene::Role;
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, row, tell};
use crate::ui::icon::Icon;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;
use crate::ui::{fonts, spoken};

pub enum Press {
    /// Holds its index.
    Case(usize),
    WriteIn(ScriptLanguage),
    TryAgain,
    /// The user's leave to run code that came in a file.
    Run,
}

pub fn show(ui: &mut Ui, work: &Work, was_too_long: bool) -> Option<Press> {
    let learner = &work.learner;
    let contents = |ui: &mut Ui| {
        if was_too_long {
            let text = format!(
                "That would take the script past {MAX_SCRIPT_BYTES} bytes, so it was left out."
            );
            ui.label(RichText::new(text).color(Palette::of(ui).hit));
        }
        let press = match learner.unavailability() {
            _ if work.is_held => leave_to_run(ui, learner.language()),
            Some(cause) => other_ways(ui, cause, learner.language()),
            None => {
                news(ui, work);
                printed(ui, &learner.printed());
                row(ui, |ui| named_cases(ui, work.exercise, learner.report())).map(Press::Case)
            }
        };
        scrollable(ui, "Scroll the pane");
        press
    };
    let area = ScrollArea::vertical().id_salt(learner.is_grading());
    area.auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
}

fn leave_to_run(ui: &mut Ui, language: ScriptLanguage) -> Option<Press> {
    ui.label(format!(
        "This code came from a file, and has not been run. On this computer, {} can do all that you can, so read it first.",
        language.title()
    ));
    Chip::new("Run this code").role(Role::Hit).clicked(ui).then_some(Press::Run)
}

fn other_ways(ui: &mut Ui, cause: &str, missing: ScriptLanguage) -> Option<Press> {
    tell(ui, cause, Palette::of(ui).hit);
    row(ui, |ui| {
        let mut press = None;
        for other in ScriptLanguage::ALL.into_iter().filter(|&other| other != missing) {
            if Chip::new(&format!("Write it in {}", other.title())).clicked(ui) {
                press = Some(Press::WriteIn(other));
            }
        }
        Chip::new("Try again").clicked(ui).then_some(Press::TryAgain).or(press)
    })
}

/// The one thing that matters most now, under any slip.
fn news(ui: &mut Ui, work: &Work) {
    let palette = Palette::of(ui);
    let learner = &work.learner;
    if let Some(slip) = learner.slip() {
        tell(ui, &slip.to_string(), palette.hit);
    }
    if let Some(Starting { downloaded: Some(share) }) = learner.starting() {
        let doing = if share < 1.0 { "Downloading" } else { "Starting" };
        tell(
            ui,
            &format!("{doing} {}… You can write meanwhile.", learner.language().title()),
            palette.ink,
        );
        ui.add(ProgressBar::new(share).desired_height(8.0).fill(palette.a)).accessible_name(doing);
    } else if let Some(error) = learner.error() {
        tell(ui, &error.to_string(), palette.hit);
    } else if let Some(report) = learner.report() {
        summary(ui, work.exercise, report, learner.language());
    } else if learner.is_grading() {
        ui.label("Checking…");
    } else {
        ui.label(RichText::new(introduction(work)).color(palette.muted));
    }
}

fn introduction(work: &Work) -> String {
    let has_code = |language: &ScriptLanguage| work.progress.code(*language).is_some();
    let own = work.learner.language();
    let others: Vec<&str> =
        ScriptLanguage::ALL.into_iter().filter(has_code).map(ScriptLanguage::title).collect();
    if !has_code(&own) && !others.is_empty() {
        return format!(
            "Your code in {} is still there. Each language keeps its own.",
            others.join(" and ")
        );
    }
    format!(
        "Check tries your function on {} cases, and opens the simplest that fails.",
        work.exercise.cases().len()
    )
}

fn printed(ui: &mut Ui, lines: &[&str]) {
    if lines.is_empty() {
        return;
    }
    let mut text = lines[..lines.len().min(PRINTED_LINES)].join("\n");
    if lines.len() > PRINTED_LINES {
        text += "\n… and more";
    }
    overline(ui, "Printed, for the case on the stage");
    spoken::say_of_code(ui, &text);
    ui.label(RichText::new(text).font(fonts::mono(13.0)));
}

fn summary(ui: &mut Ui, exercise: &Assignment, report: &Report, language: ScriptLanguage) {
    let palette = Palette::of(ui);
    let total = exercise.cases().len();
    let (heading, colour) = match report.is_pass() {
        true => (format!("All {total} cases pass!"), palette.construction),
        false => (format!("{} of {total} cases pass", report.passed()), palette.hit),
    };
    spoken::say_of_code(ui, &heading);
    ui.label(RichText::new(heading).font(fonts::bold(16.0)).color(colour));
    let remark = match (&report.error, report.mistake, report.constant_answer()) {
        _ if report.is_pass() => return,
        (Some(error), ..) => error.to_string(),
        (_, Some(mistake), _) => {
            format!("Your answers match a classic bug: {}. {}", mistake.name, mistake.advice)
        }
        (.., Some(answer)) => format!(
            "It answers `{}` every time. The simplest case that fails is on the stage.",
            answer.spelled(language)
        ),
        _ => "The simplest case that fails is on the stage.".to_owned(),
    };
    tell(ui, &remark, palette.ink);
}

/// Those that failed come first.
fn named_cases(ui: &mut Ui, exercise: &Assignment, report: Option<&Report>) -> Option<usize> {
    let marks = report.into_iter().flat_map(Report::marks).map(|(_, is_right)| Some(is_right));
    let marked = exercise.cases().iter().enumerate().zip(marks.chain(std::iter::repeat(None)));
    let mut named: Vec<_> = marked
        .filter_map(|((index, case), mark)| Some((index, case.name.as_ref()?, mark)))
        .collect();
    named.sort_by_key(|(.., mark)| *mark != Some(false));
    let pressed = named.into_iter().filter(|(_, name, mark)| {
        match mark {
            Some(true) => Chip::new(name).icon(Icon::Tick).role(Role::Construction),
            Some(false) => Chip::new(name).icon(Icon::Cross).role(Role::Hit),
            None => Chip::new(name),
        }
        .within(ui.max_rect().width())
        .clicked(ui)
    });
    pressed.last().map(|(index, ..)| index)
}
