//! Holds answers against an exercise's cases.

use std::time::Duration;

use super::{Answer, Assignment, Batch, Case, Fault, Mistake, Results, RhaiScript, ScriptError};

/// How long a function may take for all the cases together.
pub const GRADING_TIME: Duration = Duration::from_secs(5);

/// A function on its way through the cases, a batch at a time, so that a window can go on drawing.
pub struct Grading {
    exercise: Assignment,
    answers: Vec<Answer>,
    time_spent: Duration,
    time_limit: Duration,
}

pub struct Report {
    exercise: Assignment,
    /// One for each case, up to the one that stopped it.
    answers: Vec<Answer>,
    /// What stopped it, on the case after the last answer.
    pub error: Option<ScriptError>,
    /// The classic bug that gives the same answers.
    pub mistake: Option<&'static Mistake>,
}

impl Grading {
    pub fn new(exercise: impl Into<Assignment>, time_limit: Duration) -> Self {
        Self {
            exercise: exercise.into(),
            answers: Vec::new(),
            time_spent: Duration::ZERO,
            time_limit,
        }
    }

    pub fn time_spent(&self) -> Duration {
        self.time_spent
    }

    /// The cases that have no answer yet.
    pub fn batch(&self) -> Batch {
        let cases = &self.exercise.cases()[self.answers.len()..];
        Batch::silent(cases.iter().map(|case| case.arguments.clone()).collect())
    }

    /// Gives the report after the last case, or at the first error.
    pub fn take_in(&mut self, results: Results) -> Option<Report> {
        self.answers.extend(results.answers);
        self.time_spent += results.time;
        if self.answers.len() == self.exercise.cases().len() {
            return Some(Report::of_answers(
                self.exercise.clone(),
                std::mem::take(&mut self.answers),
            ));
        }
        let error = results.fault.map(Fault::into_error).or_else(|| self.lateness())?;
        let answers = std::mem::take(&mut self.answers);
        Some(Report { exercise: self.exercise.clone(), answers, error: Some(error), mistake: None })
    }

    fn lateness(&self) -> Option<ScriptError> {
        let cause = format!(
            "The check was stopped after {} s, with {} cases done. Can the function do its work in fewer steps?",
            self.time_limit.as_secs_f32(),
            self.answers.len()
        );
        (self.time_spent > self.time_limit).then_some(ScriptError { line: None, cause })
    }
}

impl Report {
    /// `answers` has one for each case.
    pub fn of_answers(exercise: Assignment, answers: Vec<Answer>) -> Self {
        let mut report = Self { exercise, answers, error: None, mistake: None };
        if let Some(exercise) = report.exercise.built_in().filter(|_| !report.is_pass()) {
            let found = exercise.mistakes().find(|(_, script)| report.agrees_with(script));
            report.mistake = found.map(|(mistake, _)| mistake);
        }
        report
    }

    fn agrees_with(&self, rhai: &str) -> bool {
        let script =
            RhaiScript::compile(&self.exercise, rhai).expect("the tests run every mistake");
        self.exercise.cases().iter().zip(&self.answers).all(|(case, answer)| {
            let mistaken = script.call(&case.arguments);
            mistaken.is_ok_and(|mistaken| mistaken.agrees_with(answer))
        })
    }

    /// Each case that was answered, with whether that was right.
    pub fn marks(&self) -> impl Iterator<Item = (&Case, bool)> {
        let answered = self.exercise.cases().iter().zip(&self.answers);
        answered.map(|(case, answer)| (case, answer.agrees_with(&case.answer)))
    }

    pub fn passed(&self) -> usize {
        self.marks().filter(|(_, is_right)| *is_right).count()
    }

    pub fn is_pass(&self) -> bool {
        self.passed() == self.exercise.cases().len()
    }

    /// The index of the case that gave an error, or else of the simplest wrong one.
    pub fn failing_index(&self) -> Option<usize> {
        match self.error {
            Some(_) => Some(self.answers.len()),
            None => self.marks().position(|(_, is_right)| !is_right),
        }
    }

    /// That case, with the answer that it got.
    pub fn failure(&self) -> Option<(&Case, Option<&Answer>)> {
        let index = self.failing_index()?;
        Some((&self.exercise.cases()[index], self.answer_to(index)))
    }

    pub fn answer_to(&self, case: usize) -> Option<&Answer> {
        self.answers.get(case)
    }

    /// For a function that ignores its arguments, as a starter does.
    pub fn constant_answer(&self) -> Option<&Answer> {
        let first = self.answers.first().filter(|_| self.error.is_none())?;
        self.answers.iter().all(|answer| answer == first).then_some(first)
    }
}
