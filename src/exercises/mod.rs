//! The "Write it" exercises: their cases, the learner's scripts, and grading. No drawing.

mod answer;
mod argument;
mod case_scene;
mod cases;
mod catalogue;
mod engine;
mod exercise;
mod explain;
mod grade;
mod script;

pub use answer::{Answer, Reply};
pub use argument::{Argument, Kind};
pub use case_scene::{CaseScene, part};
pub use cases::Case;
pub use catalogue::{EXERCISES, find};
pub use exercise::{Exercise, ExerciseText, Mistake};
pub use grade::{Grading, Report};
pub use script::{MAX_SCRIPT_BYTES, Script, ScriptError};
