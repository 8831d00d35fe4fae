//! The learner's code, and what has been found out about it since it last changed.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::Ui;

use super::map::Map;
use crate::exercises::{
    Answer, Argument, Assignment, Batch, Fault, GRADING_TIME, Grading, Program, Report, Results,
    ScriptError, ScriptLanguage, silent_slip,
};
use crate::runner::{Pending, Runner, Starting};

/// Seconds without a change before Python or JavaScript is run. Half a line is seldom worth an
/// error message.
const PAUSE: f64 = 0.35;

/// Seconds for which the last answer stays while the next is on its way, so that a drag does not
/// make it flicker.
const LINGERING: f64 = 0.25;

pub struct LearnerScript {
    program: Rc<Program>,
    slip: Option<ScriptError>,
    /// Nothing is run before this time.
    due: f64,
    asked: Option<(Purpose, Pending)>,
    starting: Option<Starting>,
    /// Why no call can be made.
    fault: Option<Fault>,
    printed_on_loading: Vec<String>,
    on_stage: Option<Call>,
    /// Since when the stage has held other arguments than those of `on_stage`.
    outdated_since: Option<f64>,
    grading: Option<Grading>,
    report: Option<Report>,
    is_report_new: bool,
    pub map: Map,
}

enum Purpose {
    Stage(Vec<Argument>),
    Grading,
    /// Holds the map's edition.
    Map(u64),
}

pub struct Call {
    pub arguments: Vec<Argument>,
    pub outcome: Result<Answer, ScriptError>,
    printed: Vec<String>,
}

impl LearnerScript {
    pub fn new(exercise: Assignment, language: ScriptLanguage, source: &str) -> Self {
        Self {
            program: Rc::new(Program { exercise, language, source: source.to_owned(), path: None }),
            slip: silent_slip(source, language),
            due: 0.0,
            asked: None,
            starting: None,
            fault: None,
            printed_on_loading: Vec::new(),
            on_stage: None,
            outdated_since: None,
            grading: None,
            report: None,
            is_report_new: false,
            map: Map::default(),
        }
    }

    pub fn follow(&mut self, ui: &Ui, language: ScriptLanguage, source: &str) {
        let is_same_language = language == self.language();
        if is_same_language && source == self.source() {
            return;
        }
        let pause = if is_same_language && language != ScriptLanguage::Rhai { PAUSE } else { 0.0 };
        // No edit brings a missing interpreter, so the message about it holds still.
        let fault = self
            .fault
            .take()
            .filter(|fault| is_same_language && matches!(fault, Fault::Unavailable(_)));
        *self = Self {
            due: ui.time() + pause,
            fault,
            ..Self::new(self.program.exercise.clone(), language, source)
        };
    }

    pub fn language(&self) -> ScriptLanguage {
        self.program.language
    }

    pub fn source(&self) -> &str {
        &self.program.source
    }

    pub fn starting(&self) -> Option<Starting> {
        self.starting
    }

    /// Why the language cannot be run here.
    pub fn unavailability(&self) -> Option<&str> {
        match &self.fault {
            Some(Fault::Unavailable(cause)) => Some(cause),
            _ => None,
        }
    }

    pub fn try_again(&mut self) {
        self.fault = None;
    }

    /// The call for what is on the stage, or was a moment ago.
    pub fn call(&self) -> Option<&Call> {
        self.on_stage.as_ref()
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.call()?.outcome.as_ref().ok()
    }

    /// Whether an answer or an error is still to come.
    pub fn is_awaited(&self) -> bool {
        self.on_stage.is_none() && self.fault.is_none()
    }

    /// Why it does not load, or else why it has no answer on the stage.
    pub fn error(&self) -> Option<&ScriptError> {
        match &self.fault {
            Some(Fault::Loading(error)) => Some(error),
            _ => self.call()?.outcome.as_ref().err(),
        }
    }

    /// Something that runs, but is unlikely to do what was meant.
    pub fn slip(&self) -> Option<&ScriptError> {
        self.slip
            .as_ref()
            .filter(|_| self.answer().is_some() && !self.report().is_some_and(Report::is_pass))
    }

    pub fn printed(&self) -> Vec<&str> {
        let by_call = self.on_stage.iter().flat_map(|call| &call.printed);
        self.printed_on_loading.iter().chain(by_call).map(String::as_str).collect()
    }

    pub fn start_grading(&mut self) {
        // What failed for want of time may work now.
        self.fault = None;
        self.due = 0.0;
        // A check that is under way may have a batch out, whose answers would not fit a new one.
        self.grading
            .get_or_insert_with(|| Grading::new(self.program.exercise.clone(), GRADING_TIME));
        self.report = None;
    }

    pub fn is_grading(&self) -> bool {
        self.grading.is_some()
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    /// The report, once.
    pub fn take_new_report(&mut self) -> Option<&Report> {
        self.report.as_ref().filter(|_| std::mem::take(&mut self.is_report_new))
    }

    /// Takes in what has come back.
    pub fn collect(&mut self) {
        let Some((purpose, pending)) = self.asked.take() else { return };
        match pending.take() {
            Some(results) => self.take_in(purpose, results),
            None => self.asked = Some((purpose, pending)),
        }
    }

    /// Asks for what is needed most: the answer for the `arguments` on the stage, then the grade,
    /// then the map.
    pub fn ask(&mut self, ui: &Ui, runner: &mut Runner, arguments: &[Argument]) {
        let now = ui.time();
        self.let_go_of_old_answer(ui, arguments);
        if now < self.due {
            ui.ctx().request_repaint_after(Duration::from_secs_f64(self.due - now));
        }
        while now >= self.due
            && self.fault.is_none()
            && self.asked.is_none()
            && runner.is_free(self.language())
        {
            let Some((purpose, batch)) = self.most_needed(arguments) else { break };
            let is_for_stage = matches!(purpose, Purpose::Stage(_));
            let context = ui.ctx().clone();
            let wake = Arc::new(move || context.request_repaint());
            self.asked = Some((purpose, runner.ask(&self.program, batch, wake)));
            // Rhai has answered already. The others need a frame in which their deadline is set.
            self.collect();
            ui.request_repaint();
            if !is_for_stage {
                break;
            }
        }
        self.starting = runner.starting(self.language());
    }

    fn most_needed(&self, arguments: &[Argument]) -> Option<(Purpose, Batch)> {
        if self.call().is_none_or(|call| call.arguments != arguments) {
            return Some((Purpose::Stage(arguments.to_vec()), Batch::single(arguments.to_vec())));
        }
        if let Some(grading) = &self.grading {
            return Some((Purpose::Grading, grading.batch()));
        }
        let batch = self.map.batch().filter(|_| self.error().is_none())?;
        Some((Purpose::Map(self.map.edition()), batch))
    }

    fn let_go_of_old_answer(&mut self, ui: &Ui, arguments: &[Argument]) {
        if self.call().is_none_or(|call| call.arguments == arguments) {
            self.outdated_since = None;
            return;
        }
        let left = *self.outdated_since.get_or_insert(ui.time()) + LINGERING - ui.time();
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
        if left < 0.0 {
            self.on_stage = None;
        }
    }

    fn take_in(&mut self, purpose: Purpose, mut results: Results) {
        if !results.printed_on_loading.is_empty() {
            self.printed_on_loading = std::mem::take(&mut results.printed_on_loading);
        }
        if let Some(fault @ (Fault::Loading(_) | Fault::Unavailable(_))) = &results.fault {
            self.fault = Some(fault.clone());
            self.printed_on_loading = results.printed;
            self.on_stage = None;
            self.grading = None;
            return;
        }
        match purpose {
            Purpose::Stage(arguments) => {
                let error = results.fault.map(Fault::into_error);
                let outcome = results.answers.pop().map(Ok).or(error.map(Err));
                self.on_stage =
                    outcome.map(|outcome| Call { arguments, outcome, printed: results.printed });
                self.outdated_since = None;
            }
            Purpose::Grading => {
                self.report = self.grading.as_mut().and_then(|grading| grading.take_in(results));
                self.is_report_new = self.report.is_some();
                self.grading.take_if(|_| self.is_report_new);
            }
            Purpose::Map(edition) if edition == self.map.edition() => {
                if let Some(exercise) = self.program.exercise.built_in() {
                    self.map.take_in(exercise, &results);
                }
            }
            Purpose::Map(_) => {}
        }
    }
}
