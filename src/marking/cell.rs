//! What one pupil did on one task.

use super::grader::{Job, State};
use super::{Marking, Measure};
use crate::course::{Choice, Lesson, Progress, Step, Task};
use crate::exercises::{Mistake, Report, ScriptLanguage};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Standing {
    #[default]
    NotTried,
    Right,
    Wrong,
    /// It is for the teacher to judge, or has not been graded.
    Open,
}

#[derive(Default)]
pub struct Cell {
    pub standing: Standing,
    pub text: String,
    /// What help was opened, and in code, the language and any classic bug.
    pub details: Vec<String>,
    /// The language of the code that the mark is for.
    pub language: Option<ScriptLanguage>,
    pub mistake: Option<&'static Mistake>,
}

impl Cell {
    fn new(standing: Standing, text: impl Into<String>) -> Self {
        Self { standing, text: text.into(), ..Self::default() }
    }

    /// As in `pass (Python; 2 hints)`.
    pub fn in_full(&self) -> String {
        match self.details.is_empty() {
            true => self.text.clone(),
            false => format!("{} ({})", self.text, self.details.join("; ")),
        }
    }

    fn with_help(mut self, progress: &Progress, step_id: &str) -> Self {
        if progress.solutions_opened.contains(step_id) {
            self.details.push("saw solution".to_owned());
        }
        match progress.hints_opened.get(step_id) {
            None | Some(0) => {}
            Some(1) => self.details.push("1 hint".to_owned()),
            Some(count) => self.details.push(format!("{count} hints")),
        }
        if self.standing == Standing::NotTried && !self.details.is_empty() {
            self = Self { standing: Standing::Wrong, text: "not done".to_owned(), ..self };
        }
        self
    }
}

impl Marking {
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        let jobs = self.jobs.get(&(row, column)).map_or(&[][..], Vec::as_slice);
        let column = &self.columns[column];
        let progress = self.papers[row].progress_in(&column.progress_id);
        let step = column.step();
        let cell = match &step.task {
            _ if column.measure == Measure::StepsRead => {
                return steps_read(&column.lesson, progress);
            }
            None => return self.code(jobs, progress),
            Some(Task::Prediction(choices)) => prediction(step, choices, progress),
            Some(Task::Challenge(_)) if progress.finished.contains(&step.id) => {
                Cell::new(Standing::Right, "solved")
            }
            Some(Task::Challenge(_)) => Cell::default(),
            Some(Task::OpenQuestion) => match progress.written.get(&step.id) {
                Some(answer) => Cell::new(Standing::Open, answer.trim()),
                None => Cell::default(),
            },
        };
        cell.with_help(progress, &step.id)
    }

    /// Of code in several languages, the best counts. What the file says was passed does not.
    fn code(&self, jobs: &[usize], progress: &Progress) -> Cell {
        let jobs = jobs.iter().map(|&index| &self.grader.jobs[index]);
        let rank = |job: &&Job| match &job.state {
            State::Graded(report) if report.is_pass() => (2, 0),
            State::Waiting(_) | State::Unavailable(_) => (1, 0),
            State::Graded(report) => (0, report.passed()),
        };
        let Some(job) = jobs.max_by_key(rank) else {
            let is_claimed = progress.finished.contains(Lesson::EXERCISE_STEP);
            let cell =
                if is_claimed { Cell::new(Standing::Wrong, "no code") } else { Cell::default() };
            return cell.with_help(progress, Lesson::EXERCISE_STEP);
        };
        let cell = match &job.state {
            State::Graded(report) => graded(report, job.program.exercise.cases().len()),
            State::Waiting(_) if !self.grader.is_held(job) => {
                Cell::new(Standing::Open, "checking…")
            }
            State::Waiting(_) | State::Unavailable(_) => Cell::new(Standing::Open, "not run"),
        };
        let mut cell = cell.with_help(progress, Lesson::EXERCISE_STEP);
        cell.language = Some(job.program.language);
        cell.details.push(job.program.language.title().to_owned());
        cell
    }
}

fn graded(report: &Report, cases: usize) -> Cell {
    match &report.error {
        _ if report.is_pass() => Cell::new(Standing::Right, "pass"),
        Some(error) => {
            let cause = error
                .to_string()
                .lines()
                .next()
                .unwrap_or_default()
                .trim_end_matches('.')
                .to_owned();
            Cell { details: vec![cause], ..Cell::new(Standing::Wrong, "error") }
        }
        // "3/8" would become a date in a spreadsheet.
        None => Cell {
            details: report.mistake.iter().map(|mistake| mistake.name.clone()).collect(),
            mistake: report.mistake,
            ..Cell::new(Standing::Wrong, format!("fails {} of {cases}", cases - report.passed()))
        },
    }
}

fn steps_read(lesson: &Lesson, progress: &Progress) -> Cell {
    let steps = || lesson.numbered_steps().iter().filter(|step| !step.has_work());
    match steps().filter(|step| progress.finished.contains(&step.id)).count() {
        0 => Cell::default(),
        read => Cell::new(Standing::Open, format!("{read} of {}", steps().count())),
    }
}

pub(super) fn first_choice<'a>(
    step: &Step,
    choices: &'a [Choice],
    progress: &Progress,
) -> Option<&'a Choice> {
    choices.iter().find(|choice| Some(&choice.id) == progress.first_answer(&step.id))
}

/// The first answer counts, since the right one is shown after it.
fn prediction(step: &Step, choices: &[Choice], progress: &Progress) -> Cell {
    match first_choice(step, choices, progress) {
        Some(choice) if choice.is_right => Cell::new(Standing::Right, "right"),
        Some(choice) => Cell {
            details: vec![format!("chose “{}”", choice.label)],
            ..Cell::new(Standing::Wrong, "wrong")
        },
        None if progress.first_answer(&step.id).is_some() => {
            Cell::new(Standing::Open, "a choice that is gone")
        }
        // A file of version 1 forgot an answer when its learner asked to predict again.
        None if progress.finished.contains(&step.id) => Cell::new(Standing::Open, "answered"),
        None => Cell::default(),
    }
}
