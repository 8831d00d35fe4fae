//! Runs a learner's code in any of its languages, without waiting for it.

mod explain;
mod messages;
mod session;
#[cfg(not(target_arch = "wasm32"))]
mod waiting;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use self::session::Session;
pub use self::session::Starting;
use crate::exercises::{
    Batch, Fault, MAX_SCRIPT_BYTES, Program, Results, RhaiScript, ScriptError, ScriptLanguage,
};
use crate::host::{Runtime, Wake};

/// How long an interpreter may say nothing while the learner's code runs. The harness stops most
/// endless loops sooner, and can tell their line.
const PATIENCE: Duration = Duration::from_millis(1500);

/// Results on their way.
#[derive(Clone, Default)]
pub struct Pending(Rc<Cell<Option<Results>>>);

impl Pending {
    /// The results, once.
    pub fn take(&self) -> Option<Results> {
        self.0.take()
    }

    fn fulfil(&self, results: Results) {
        self.0.set(Some(results));
    }
}

/// One serves all the exercises, since Python takes seconds to start in a page.
pub struct Runner {
    python: Session,
    javascript: Session,
    rhai: Option<(Rc<Program>, RhaiScript)>,
}

impl Default for Runner {
    fn default() -> Self {
        Self::with_patience(PATIENCE)
    }
}

impl Runner {
    pub fn with_patience(patience: Duration) -> Self {
        Self {
            python: Session::new(Runtime::Python, patience),
            javascript: Session::new(Runtime::JavaScript, patience),
            rhai: None,
        }
    }

    /// Whether it can take a batch in this language now.
    pub fn is_free(&self, language: ScriptLanguage) -> bool {
        self.session(language).is_none_or(|session| !session.is_busy())
    }

    pub fn starting(&self, language: ScriptLanguage) -> Option<Starting> {
        self.session(language)?.starting()
    }

    /// Call it only while it [is free](Self::is_free). Rhai answers at once.
    pub fn ask(&mut self, program: &Rc<Program>, batch: Batch, wake: Wake) -> Pending {
        let pending = Pending::default();
        match program.language {
            _ if program.source.len() > MAX_SCRIPT_BYTES => {
                let cause = format!(
                    "The script is longer than {MAX_SCRIPT_BYTES} bytes, which is the limit."
                );
                pending.fulfil(not_loaded(ScriptError { line: None, cause }));
            }
            ScriptLanguage::Python => self.python.ask(program, batch, pending.clone(), wake),
            ScriptLanguage::JavaScript => {
                self.javascript.ask(program, batch, pending.clone(), wake)
            }
            ScriptLanguage::Rhai => {
                pending.fulfil(self.run_rhai(program, &batch).unwrap_or_else(not_loaded))
            }
        }
        pending
    }

    /// Takes in what the interpreters have said, and ends one that has hung. Returns how soon it
    /// has to be called again, even if nothing wakes the caller.
    pub fn poll(&mut self) -> Option<Duration> {
        [self.python.poll(), self.javascript.poll()].into_iter().flatten().min()
    }

    fn session(&self, language: ScriptLanguage) -> Option<&Session> {
        match language {
            ScriptLanguage::Python => Some(&self.python),
            ScriptLanguage::JavaScript => Some(&self.javascript),
            ScriptLanguage::Rhai => None,
        }
    }

    fn run_rhai(&mut self, program: &Rc<Program>, batch: &Batch) -> Result<Results, ScriptError> {
        let script = match self.rhai.take() {
            Some((compiled, script)) if Rc::ptr_eq(&compiled, program) => script,
            _ => RhaiScript::compile(&program.exercise, &program.source)?,
        };
        let results = script.run(batch);
        self.rhai = Some((program.clone(), script));
        Ok(results)
    }
}

fn not_loaded(error: ScriptError) -> Results {
    Results { fault: Some(Fault::Loading(error)), ..Results::default() }
}
