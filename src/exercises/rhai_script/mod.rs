//! A learner's function in Rhai, compiled and ready to call.

mod engine;
mod explain;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use rhai::{AST, CallFnOptions, Dynamic, Engine, Scope};
use web_time::Instant;

use self::engine::Vec2;
use super::{
    Answer, Argument, Assignment, Batch, Fault, Reply, Results, ScriptError, ScriptLanguage,
};

/// Counting operations stops nearly every runaway, and does so the same way on every computer.
/// This stops the few whose operations are slow.
const MAX_CALL_TIME: Duration = Duration::from_millis(400);
/// Before this many operations the clock is not read, so a busy computer fails no honest call.
const UNTIMED_OPERATIONS: u64 = 2000;
/// How long a batch may keep the window's thread.
const SLICE: Duration = Duration::from_millis(4);

#[derive(Default)]
struct Printed {
    lines: Vec<String>,
    wanted: usize,
}

pub struct RhaiScript {
    exercise: Assignment,
    function: String,
    engine: Engine,
    ast: AST,
    source: String,
    timed_from: Rc<Cell<Option<Instant>>>,
    printed: Rc<RefCell<Printed>>,
}

impl RhaiScript {
    pub fn compile(exercise: &Assignment, source: &str) -> Result<Self, ScriptError> {
        explain::misread_power(source)?;
        let engine = engine::new();
        let ast = engine.compile(source).map_err(|error| explain::syntax(&error, source))?;
        let function = exercise.function(ScriptLanguage::Rhai);
        let exercise = exercise.clone();
        let source = source.to_owned();
        let (timed_from, printed) = Default::default();
        let mut script = Self { exercise, function, engine, ast, source, timed_from, printed };
        script.check_signature()?;
        script.listen();
        Ok(script)
    }

    fn check_signature(&self) -> Result<(), ScriptError> {
        let count = self.exercise.parameters().len();
        let mut functions = self.ast.iter_functions();
        if functions.any(|found| found.name == self.function && found.params.len() == count) {
            return Ok(());
        }
        let cause =
            format!("The script needs `fn {}`.", self.exercise.call_in(ScriptLanguage::Rhai));
        Err(ScriptError { line: self.function_line(), cause })
    }

    fn function_line(&self) -> Option<usize> {
        let heading = format!("fn {}", self.function);
        self.source.lines().position(|line| line.contains(&heading)).map(|index| index + 1)
    }

    fn listen(&mut self) {
        let timed_from = self.timed_from.clone();
        self.engine.on_progress(move |operations| {
            if operations < UNTIMED_OPERATIONS || operations % 64 != 0 {
                return None;
            }
            let start = timed_from.get().unwrap_or_else(Instant::now);
            timed_from.set(Some(start));
            (start.elapsed() > MAX_CALL_TIME).then_some(Dynamic::UNIT)
        });
        let printed = self.printed.clone();
        let print = move |text: &str| {
            let mut printed = printed.borrow_mut();
            if printed.lines.len() < printed.wanted {
                printed.lines.push(text.chars().filter(|c| !c.is_control()).take(300).collect());
            }
        };
        self.engine.on_print(print.clone()).on_debug(move |text, _, _| print(text));
    }

    pub fn run(&self, batch: &Batch) -> Results {
        let start = Instant::now();
        let mut results = Results::default();
        self.printed.replace(Printed { lines: Vec::new(), wanted: batch.lines });
        for arguments in &batch.calls {
            match self.call(arguments) {
                Ok(answer) => results.answers.push(answer),
                Err(error) => results.fault = Some(Fault::Call(error)),
            }
            if results.fault.is_some() || start.elapsed() > SLICE {
                break;
            }
        }
        Results { printed: self.printed.take().lines, time: start.elapsed(), ..results }
    }

    pub(super) fn call(&self, arguments: &[Argument]) -> Result<Answer, ScriptError> {
        self.timed_from.set(None);

        let values: Vec<Dynamic> = arguments.iter().map(engine::value_of).collect();
        // The lines outside any function run first, so that constants at the top can be used.
        let options = CallFnOptions::new().rewind_scope(false);
        let result: Dynamic = (self.engine)
            .call_fn_with_options(options, &mut Scope::new(), &self.ast, &self.function, values)
            .map_err(|error| explain::run(&error, &self.source))
            .map_err(|error| ScriptError { line: error.line.or(self.function_line()), ..error })?;
        answer_of(&result, self.exercise.reply()).ok_or_else(|| ScriptError {
            line: self.function_line(),
            cause: explain::result(&result, self.exercise.reply()),
        })
    }
}

fn answer_of(result: &Dynamic, reply: Reply) -> Option<Answer> {
    let Reply::Numbers(names) = reply else { return result.as_bool().ok().map(Answer::Truth) };
    let numbers = match (result.as_array_ref(), result.clone().try_cast()) {
        (Ok(items), _) => {
            items.iter().map(|item| engine::number(item).ok()).collect::<Option<_>>()?
        }
        (_, Some(Vec2(x, y))) => vec![x, y],
        _ => vec![engine::number(result).ok()?],
    };
    (numbers.len() == names.len()).then_some(Answer::Numbers(numbers))
}
