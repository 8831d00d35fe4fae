//! The learner's script, and what has been found out about it since it last changed.

use std::time::Duration;

use egui::Ui;
use web_time::Instant;

use crate::exercises::{Answer, Argument, Exercise, Grading, Report, Script, ScriptError};

/// What the map and the grading may each spend on the script in one frame.
pub const FRAME_BUDGET: Duration = Duration::from_millis(4);

pub struct LearnerScript {
    exercise: &'static Exercise,
    source: String,
    script: Result<Script, ScriptError>,
    /// Counts the changes of the source.
    edition: u64,
    on_stage: Option<Call>,
    grading: Option<Grading>,
    report: Option<Report>,
}

struct Call {
    arguments: Vec<Argument>,
    outcome: Result<Answer, ScriptError>,
    printed: Vec<String>,
}

impl LearnerScript {
    pub fn new(exercise: &'static Exercise) -> Self {
        Self::of(exercise, &exercise.text().starter, 0)
    }

    fn of(exercise: &'static Exercise, source: &str, edition: u64) -> Self {
        let script = Script::compile(exercise, source);
        let source = source.to_owned();
        Self { exercise, source, script, edition, on_stage: None, grading: None, report: None }
    }

    pub fn follow(&mut self, source: &str) {
        if source != self.source {
            *self = Self::of(self.exercise, source, self.edition + 1);
        }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn script(&self) -> Option<&Script> {
        self.script.as_ref().ok()
    }

    /// The script's answer for what is on the stage. It runs once for each change.
    pub fn answer(&mut self, arguments: &[Argument]) -> Option<Answer> {
        let script = self.script.as_ref().ok()?;
        if self.on_stage.as_ref().is_none_or(|call| call.arguments != arguments) {
            let outcome = script.call(arguments);
            self.on_stage =
                Some(Call { arguments: arguments.to_vec(), outcome, printed: script.printed() });
        }
        self.on_stage.as_ref()?.outcome.clone().ok()
    }

    /// Why it does not compile, or else why it has no answer on the stage.
    pub fn error(&self) -> Option<&ScriptError> {
        self.script.as_ref().err().or_else(|| self.on_stage.as_ref()?.outcome.as_ref().err())
    }

    pub fn printed(&self) -> &[String] {
        self.on_stage.as_ref().map_or(&[], |call| &call.printed)
    }

    pub fn start_grading(&mut self) {
        self.grading = self.script().map(|_| Grading::new(self.exercise));
        self.report = None;
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_some()
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// Grades for a part of this frame. Returns the report in the frame that finishes it.
    pub fn grade(&mut self, ui: &Ui) -> Option<&Report> {
        let grading = self.grading.as_mut()?;
        let script = self.script.as_ref().ok()?;
        ui.request_repaint();
        let start = Instant::now();
        while self.report.is_none() && start.elapsed() < FRAME_BUDGET {
            self.report = grading.advance(script);
        }
        self.report.as_ref().inspect(|_| self.grading = None)
    }
}
