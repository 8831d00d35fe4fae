//! Grades many functions, a batch at a time. A slow one waits until the quick ones are done.

use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::exercises::{
    Assignment, Batch, Fault, GRADING_TIME, Grading, Program, Report, Results, ScriptLanguage,
};
use crate::host::Wake;
use crate::runner::{Pending, Runner};

/// Long enough for all the cases of most functions, so that each needs just one frame.
const SLICE: Duration = Duration::from_millis(250);
/// How long Rhai may keep the caller's thread.
const RHAI_TIME: Duration = Duration::from_millis(30);

pub struct Grader {
    /// The same code for the same exercise is one job.
    pub(super) jobs: Vec<Job>,
    /// Whether Python and JavaScript may be run.
    pub may_run: bool,
    /// The batches that are out, each with the index of its job.
    asked: Vec<(usize, Pending)>,
}

pub(super) struct Job {
    pub program: Rc<Program>,
    pub state: State,
}

pub(super) enum State {
    Waiting(Grading),
    Graded(Report),
    /// Holds why the language cannot be run here.
    Unavailable(String),
}

impl Grader {
    pub(super) fn new(may_run: bool) -> Self {
        Self { jobs: Vec::new(), may_run, asked: Vec::new() }
    }

    /// Returns the job's index.
    pub(super) fn add(
        &mut self,
        exercise: &Assignment,
        language: ScriptLanguage,
        source: &str,
    ) -> usize {
        let is_same = |job: &Job| {
            job.program.language == language
                && job.program.source == source
                && job.program.exercise == *exercise
        };
        self.jobs.iter().position(is_same).unwrap_or_else(|| {
            let program = Program {
                exercise: exercise.clone(),
                language,
                source: source.to_owned(),
                path: None,
            };
            let state = State::Waiting(Grading::new(exercise.clone(), GRADING_TIME));
            self.jobs.push(Job { program: program.into(), state });
            self.jobs.len() - 1
        })
    }

    pub(super) fn is_held(&self, job: &Job) -> bool {
        !self.may_run
            && job.program.language != ScriptLanguage::Rhai
            && matches!(job.state, State::Waiting(_))
    }

    /// How many functions wait for leave to run.
    pub fn held(&self) -> usize {
        self.jobs.iter().filter(|job| self.is_held(job)).count()
    }

    /// How many functions are done, and how many may be run in all.
    pub fn progress(&self) -> (usize, usize) {
        let done = self.jobs.iter().filter(|job| !matches!(job.state, State::Waiting(_))).count();
        (done, self.jobs.len() - self.held())
    }

    /// Why a language cannot be run here, for each that cannot.
    pub fn unavailable(&self) -> Vec<&str> {
        ScriptLanguage::ALL
            .into_iter()
            .filter_map(|language| self.unavailability(language))
            .collect()
    }

    fn unavailability(&self, language: ScriptLanguage) -> Option<&str> {
        self.jobs.iter().find_map(|job| match &job.state {
            State::Unavailable(cause) if job.program.language == language => Some(cause.as_str()),
            _ => None,
        })
    }

    /// Takes in what has come back, and asks for more. `wake` is called when there is more to do.
    pub fn advance(&mut self, runner: &mut Runner, wake: &Wake) {
        self.collect();
        for language in [ScriptLanguage::Python, ScriptLanguage::JavaScript] {
            if self.may_run {
                self.ask(language, runner, wake);
            }
        }
        let start = Instant::now();
        while start.elapsed() < RHAI_TIME && self.ask(ScriptLanguage::Rhai, runner, wake) {
            self.collect();
        }
    }

    /// Returns whether there was anything to ask.
    fn ask(&mut self, language: ScriptLanguage, runner: &mut Runner, wake: &Wake) -> bool {
        let is_out = |(job, _): &(usize, Pending)| self.jobs[*job].program.language == language;
        if self.asked.iter().any(is_out) || !runner.is_free(language) {
            return false;
        }
        let waiting = self.jobs.iter().enumerate().filter_map(|(index, job)| match &job.state {
            State::Waiting(grading) if job.program.language == language => Some((index, grading)),
            _ => None,
        });
        let Some((index, grading)) =
            waiting.min_by_key(|(_, grading)| grading.time_spent() >= SLICE)
        else {
            return false;
        };
        let batch = Batch { slice: SLICE, ..grading.batch() };
        self.asked.push((index, runner.ask(&self.jobs[index].program, batch, wake.clone())));
        // Rhai has answered already. The others need a poll in which their deadline is set.
        wake();
        true
    }

    fn collect(&mut self) {
        for (index, pending) in std::mem::take(&mut self.asked) {
            match pending.take() {
                Some(results) => self.take_in(index, results),
                None => self.asked.push((index, pending)),
            }
        }
    }

    fn take_in(&mut self, index: usize, results: Results) {
        if let Some(Fault::Unavailable(cause)) = &results.fault {
            let language = self.jobs[index].program.language;
            let is_waiting = |job: &&mut Job| {
                job.program.language == language && matches!(job.state, State::Waiting(_))
            };
            self.jobs
                .iter_mut()
                .filter(is_waiting)
                .for_each(|job| job.state = State::Unavailable(cause.clone()));
        }
        let state = &mut self.jobs[index].state;
        if let State::Waiting(grading) = state
            && let Some(report) = grading.take_in(results)
        {
            *state = State::Graded(report);
        }
    }
}
