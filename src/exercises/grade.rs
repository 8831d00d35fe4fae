//! Holds answers against an exercise's cases.

use super::{Answer, Case, Exercise, Mistake, Script, ScriptError};

/// A script on its way through the cases, one at a time, so that a window can go on drawing.
pub struct Grading {
    exercise: &'static Exercise,
    answers: Vec<Answer>,
}

pub struct Report {
    exercise: &'static Exercise,
    /// One for each case, up to the one that stopped it.
    answers: Vec<Answer>,
    /// What stopped it, on the case after the last answer.
    pub error: Option<ScriptError>,
    /// The classic bug that gives the same answers.
    pub mistake: Option<&'static Mistake>,
}

impl Grading {
    pub fn new(exercise: &'static Exercise) -> Self {
        Self { exercise, answers: Vec::new() }
    }

    /// Runs one more case. Gives the report after the last, or at the first error.
    pub fn advance(&mut self, script: &Script) -> Option<Report> {
        let exercise = self.exercise;
        let cases = self.exercise.cases();
        match script.call(&exercise.arguments(&cases[self.answers.len()].numbers)) {
            Ok(answer) => self.answers.push(answer),
            Err(error) => {
                let answers = std::mem::take(&mut self.answers);
                return Some(Report { exercise, answers, error: Some(error), mistake: None });
            }
        }
        let is_done = self.answers.len() == cases.len();
        is_done.then(|| Report::of_answers(exercise, std::mem::take(&mut self.answers)))
    }
}

impl Report {
    pub fn of_script(exercise: &'static Exercise, script: &Script) -> Self {
        let mut grading = Grading::new(exercise);
        loop {
            if let Some(report) = grading.advance(script) {
                return report;
            }
        }
    }

    /// `answers` has one for each case.
    pub fn of_answers(exercise: &'static Exercise, answers: Vec<Answer>) -> Self {
        let mut report = Self { exercise, answers, error: None, mistake: None };
        if !report.is_pass() {
            report.mistake = exercise.text().mistakes.iter().find(|mistake| report.has(mistake));
        }
        report
    }

    fn has(&self, mistake: &Mistake) -> bool {
        let source = self.exercise.text().script_of(mistake);
        let script = Script::compile(self.exercise, &source).expect("the tests run every mistake");
        self.exercise.cases().iter().zip(&self.answers).all(|(case, answer)| {
            let mistaken = script.call(&self.exercise.arguments(&case.numbers));
            mistaken.is_ok_and(|mistaken| mistaken.agrees_with(answer))
        })
    }

    /// Each case that was answered, with whether that was right.
    pub fn marks(&self) -> impl Iterator<Item = (&'static Case, bool)> {
        let answered = self.exercise.cases().iter().zip(&self.answers);
        answered.map(|(case, answer)| (case, answer.agrees_with(&case.answer)))
    }

    pub fn passed(&self) -> usize {
        self.marks().filter(|(_, is_right)| *is_right).count()
    }

    pub fn is_pass(&self) -> bool {
        self.passed() == self.exercise.cases().len()
    }

    /// The case that gave an error, or else the simplest wrong one with the answer that it got.
    pub fn failure(&self) -> Option<(&'static Case, Option<&Answer>)> {
        let index = match self.error {
            Some(_) => self.answers.len(),
            None => self.marks().position(|(_, is_right)| !is_right)?,
        };
        Some((&self.exercise.cases()[index], self.answers.get(index)))
    }

    /// For a function that ignores its arguments, as a starter does.
    pub fn constant_answer(&self) -> Option<&Answer> {
        let first = self.answers.first().filter(|_| self.error.is_none())?;
        self.answers.iter().all(|answer| answer == first).then_some(first)
    }
}
