//! What a cell opens: a pupil's code beside the case that it fails, or the class's answers.

use egui::{CentralPanel, Label, RichText, ScrollArea, Ui};

use crate::app::layout::{backdrop, padded};
use crate::app::room;
use crate::course::{Code, Progress, without_right_to_left};
use crate::exercises::ScriptLanguage;
use crate::marking::{Marking, Measure, Standing};
use crate::player::{Areas, OpenLesson, Request, Viewing};
use crate::runner::Runner;
use crate::scene::Facts;
use crate::topics::registry;
use crate::ui::cards::GAP;
use crate::ui::controls::overline;
use crate::ui::fonts;
use crate::ui::keyboard::scrollable;
use crate::ui::prose::{Prose, Reading};
use crate::workshop::Workshop;

pub struct Inspection {
    row: usize,
    column: usize,
    subject: Subject,
}

enum Subject {
    Code(Box<Bench>),
    /// Holds the facts that the question quotes.
    Answers(Facts),
}

/// A copy of the pupil's code, which the teacher may change and check.
struct Bench {
    workshop: Workshop,
    progress: Progress,
    language: ScriptLanguage,
}

impl Inspection {
    pub fn new(marking: &Marking, row: usize, column: usize) -> Self {
        let task = &marking.columns[column];
        let subject = match marking.cell(row, column).language.zip(task.step().exercise.clone()) {
            Some((language, exercise)) => {
                let theirs = marking.papers[row].progress_in(&task.progress_id).code(language);
                let mut progress = Progress::default();
                // Whatever the file says, its code is held until the teacher has said yes.
                *progress.code_mut(language) =
                    theirs.map(|code| Code::new(code.text().to_owned(), !marking.grader.may_run));
                let name = format!("hand-in {row} {}", task.progress_id);
                let workshop =
                    Workshop::for_marking(exercise, task.lesson.clone(), task.step_index(), name);
                Subject::Code(Box::new(Bench { workshop, progress, language }))
            }
            None => {
                Subject::Answers(registry::open_at(&task.lesson, task.step_index()).facts().clone())
            }
        };
        Self { row, column, subject }
    }

    /// Returns whether it has been left.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        marking: &Marking,
        viewing: Viewing,
        prose: &mut Prose,
        runner: &mut Runner,
    ) -> bool {
        let title =
            format!("{}: {}", marking.papers[self.row].label(), marking.columns[self.column].title);
        let is_left = room::bar(ui, "Back to the table", &title, |_| {});
        match &mut self.subject {
            Subject::Code(bench) => bench.show(ui, viewing, runner),
            Subject::Answers(facts) => {
                let reading = Reading::of(
                    marking.columns[self.column].step().topic.vocabulary,
                    facts,
                    viewing.language,
                );
                CentralPanel::default().frame(padded(ui, 16, 10)).show(ui, |ui| {
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                        ui.set_max_width(ui.available_width().min(720.0));
                        answers(ui, marking, (self.row, self.column), prose, reading);
                        scrollable(ui, "Scroll the answers");
                    });
                });
            }
        }
        is_left
    }
}

impl Bench {
    fn show(&mut self, ui: &mut Ui, viewing: Viewing, runner: &mut Runner) {
        backdrop(ui, 8, |ui, area| {
            let (code, stage) = match viewing.is_compact && area.height() > area.width() {
                true => {
                    let (stage, code) = area.split_top_bottom_at_fraction(0.38);
                    (code.with_min_y(code.top() + GAP), stage)
                }
                false => {
                    let (code, stage) = area.split_left_right_at_fraction(0.48);
                    (code.with_max_x(code.right() - GAP), stage)
                }
            };
            let viewing = Viewing { script_language: Some(self.language), ..viewing };
            let areas = Areas { stage, code: Some(code), thumbs: None };
            self.workshop.show(ui, areas, viewing, &mut self.progress, runner);
            if let Some(Request::WriteIn(language)) = self.workshop.take_request() {
                self.language = language;
            }
        });
    }
}

/// The question, the answer that was pressed, and then those of the rest of the class.
fn answers(
    ui: &mut Ui,
    marking: &Marking,
    (pressed, column): (usize, usize),
    prose: &mut Prose,
    reading: Reading,
) {
    let task = &marking.columns[column];
    if task.measure != Measure::StepsRead && !task.is_for_code() {
        overline(ui, "The question");
        prose.show(ui, &task.step().prose, reading);
    }
    let others = (0..marking.papers.len()).filter(|row| *row != pressed);
    for row in std::iter::once(pressed).chain(others) {
        let cell = marking.cell(row, column);
        if cell.standing != Standing::NotTried {
            ui.separator();
            ui.label(RichText::new(marking.papers[row].label()).font(fonts::bold(15.0)));
            ui.add(
                Label::new(
                    RichText::new(without_right_to_left(&cell.in_full()))
                        .font(fonts::regular(15.0)),
                )
                .wrap(),
            );
        }
    }
}
