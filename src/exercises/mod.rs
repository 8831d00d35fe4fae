//! The "Write it" exercises: their cases, the learner's scripts, and grading. No drawing.

mod answer;
mod argument;
mod assignment;
mod case_scene;
mod cases;
mod catalogue;
mod exercise;
mod grade;
mod language;
mod own;
mod program;
mod rhai_script;
mod slips;
mod tokens;
mod wording;

pub use answer::{Answer, Reply};
pub use argument::{Argument, Kind, directions, second_shape};
pub use assignment::Assignment;
pub use case_scene::{CaseScene, part};
pub use cases::Case;
pub use catalogue::{EXERCISES, find};
pub use exercise::{Exercise, Mistake};
pub use grade::{GRADING_TIME, Grading, Report};
pub use language::ScriptLanguage;
pub use own::OwnExercise;
pub use program::{Batch, Fault, MAX_SCRIPT_BYTES, PRINTED_LINES, Program, Results, ScriptError};
pub use rhai_script::RhaiScript;
pub use slips::silent_slip;
pub use tokens::{TokenKind, code_of, tokens};
