//! Grades a file that holds just the function, once or at each save.

use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::conclude;
use crate::cli::Failure;
use crate::course::{MAX_BYTES, text_of};
use crate::exercises::{
    Batch, Exercise, Fault, Grading, PRINTED_LINES, Program, Report, ScriptError, ScriptLanguage,
    find, silent_slip,
};
use crate::host::{Watch, read_within};
use crate::runner::Runner;

pub fn check(
    name: &str,
    path: &Path,
    time_limit: Duration,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let exercise = find(name).map_err(Failure::Refused)?;
    let program = Rc::new(read(exercise, path)?);
    let located = |error: &ScriptError| match error.line {
        Some(line) => format!("{}:{line}: {}", path.display(), error.cause),
        None => format!("{}: {}", path.display(), error.cause),
    };

    let mut runner = Runner::with_patience(time_limit);
    let report =
        runner.grade(&program, Grading::new(exercise, time_limit)).map_err(
            |fault| match fault {
                Fault::Unavailable(cause) => Failure::Refused(format!(
                    "{cause}\nOr write it in Rhai, which needs nothing: hitlab exercises {name}"
                )),
                fault => Failure::Refused(
                    located(&fault.into_error()) + &*advice_on_loading(name, &program, path),
                ),
            },
        )?;
    let printed = printed_on_failure(&mut runner, &program, &report);
    let outcome = conclude(exercise, &report, &printed, output);
    let slip = silent_slip(&program.source, program.language).filter(|_| !report.is_pass());
    let faults: Vec<String> = slip.iter().chain(&report.error).map(located).collect();
    if faults.is_empty() { outcome } else { Err(Failure::Refused(faults.join("\n"))) }
}

/// It ends only with Ctrl+C, or when its output is closed.
pub fn watch(
    name: &str,
    path: &Path,
    time_limit: Duration,
    output: &mut impl Write,
) -> Result<(), Failure> {
    read(find(name).map_err(Failure::Refused)?, path)?;
    let thread = std::thread::current();
    let watch = Watch::of(path, move || thread.unpark());
    loop {
        if let Err(failure) = check(name, path, time_limit, output) {
            writeln!(output, "{failure}")?;
        }
        writeln!(output, "\nSave {} to check it again. Ctrl+C ends this.\n", path.display())?;
        while !watch.has_changed() {
            std::thread::park();
        }
    }
}

fn read(exercise: &'static Exercise, path: &Path) -> Result<Program, Failure> {
    let refused =
        |cause: &dyn std::fmt::Display| Failure::Refused(format!("{}: {cause}", path.display()));
    let bytes = read_within(path, MAX_BYTES as u64).map_err(|error| refused(&error))?;
    let text = text_of(&bytes).map_err(|error| refused(&error))?;
    Ok(Program {
        exercise: exercise.into(),
        language: language_of(path).unwrap_or(ScriptLanguage::Rhai),
        source: text.trim_start_matches('\u{feff}').to_owned(),
        path: Some(std::path::absolute(path)?),
    })
}

fn language_of(path: &Path) -> Option<ScriptLanguage> {
    match path.extension()?.to_str()?.to_lowercase().as_str() {
        "py" | "pyw" => Some(ScriptLanguage::Python),
        "js" | "mjs" | "cjs" => Some(ScriptLanguage::JavaScript),
        "rhai" => Some(ScriptLanguage::Rhai),
        _ => None,
    }
}

/// For a file that may be a whole program.
fn advice_on_loading(name: &str, program: &Program, path: &Path) -> String {
    let to_grade = format!("To grade a program: hitlab check {name} -- COMMAND…");
    match language_of(path) {
        None => {
            format!("\nIt was read as Rhai, since its name does not end in .py or .js. {to_grade}")
        }
        Some(_) if program.source.contains("stdin") || program.source.contains("input(") => {
            format!("\n{to_grade}")
        }
        Some(_) => String::new(),
    }
}

/// The failing case is run again, only for what it prints.
fn printed_on_failure(runner: &mut Runner, program: &Rc<Program>, report: &Report) -> Vec<String> {
    let can_print =
        ["print", "debug", "console", "write"].iter().any(|word| program.source.contains(word));
    let Some((case, _)) = report.failure().filter(|_| can_print) else { return Vec::new() };
    let mut printed = runner.run(program, Batch::single(case.arguments.clone())).printed;
    printed.truncate(PRINTED_LINES);
    printed
}
