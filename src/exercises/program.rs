//! A learner's code, the calls that it is asked to make, and what comes of them.

use std::path::PathBuf;
use std::time::Duration;

use super::{Answer, Argument, Assignment, ScriptLanguage};

pub const MAX_SCRIPT_BYTES: usize = 20_000;

/// How many of the lines that a call prints are shown.
pub const PRINTED_LINES: usize = 20;
const USUAL_SLICE: Duration = Duration::from_millis(10);

#[derive(Debug)]
pub struct Program {
    pub exercise: Assignment,
    pub language: ScriptLanguage,
    pub source: String,
    /// The file that it came from. Python can import the files beside it.
    pub path: Option<PathBuf>,
}

impl Program {
    /// The line on which the exercise's function is defined, counted from 1.
    pub fn function_line(&self) -> Option<usize> {
        let name = self.exercise.function(self.language);
        let code = super::code_of(&self.source, self.language);
        let is_definition = |line: &str| {
            let words: Vec<&str> =
                line.split([' ', '(', '=']).filter(|word| !word.is_empty()).collect();
            words.windows(2).any(|pair| {
                ["def", "function", "fn", "const", "let"].contains(&pair[0]) && pair[1] == name
            })
        };
        code.lines().position(is_definition).map(|index| index + 1)
    }
}

/// Some calls. They are made in order until one fails or the slice of time is spent, so a slow
/// function cannot keep a more urgent batch waiting.
pub struct Batch {
    pub calls: Vec<Vec<Argument>>,
    /// How many printed lines to keep.
    pub lines: usize,
    /// For Python and JavaScript. Rhai keeps to its own, since it runs on the window's thread.
    pub slice: Duration,
}

impl Batch {
    /// One call, with what it prints. The extra line tells whether there was more.
    pub fn single(arguments: Vec<Argument>) -> Self {
        Self { calls: vec![arguments], lines: PRINTED_LINES + 1, slice: USUAL_SLICE }
    }

    pub fn silent(calls: Vec<Vec<Argument>>) -> Self {
        Self { calls, lines: 0, slice: USUAL_SLICE }
    }
}

#[derive(Debug, Default)]
pub struct Results {
    /// For the first calls of the batch. Without a fault there is at least one.
    pub answers: Vec<Answer>,
    pub fault: Option<Fault>,
    pub printed: Vec<String>,
    /// What the lines outside any function printed, if the program was loaded for this batch.
    pub printed_on_loading: Vec<String>,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The language cannot be run here. Holds why, and what to do about it.
    Unavailable(String),
    /// No call can be made until the code is changed.
    Loading(ScriptError),
    /// In the call after the last answer.
    Call(ScriptError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl std::fmt::Display for ScriptError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl Fault {
    pub fn into_error(self) -> ScriptError {
        match self {
            Self::Unavailable(cause) => ScriptError { line: None, cause },
            Self::Loading(error) | Self::Call(error) => error,
        }
    }
}
