//! What hitlab and a harness in `src/host/harness/` say to each other: one JSON value a line.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::code::given_shapes;
use crate::exercises::{Argument, Batch, PRINTED_LINES, Program};
use crate::shapes::Circle;

#[derive(Serialize)]
struct Request<'a> {
    /// It is loaded first. Without one, the last one is used.
    program: Option<Loading<'a>>,
    /// The arguments of each call.
    cases: Vec<Vec<Value>>,
    /// How many printed lines to send, for each call.
    lines: usize,
    /// After this long, the harness leaves the rest of the cases undone.
    seconds: f32,
}

#[derive(Serialize)]
struct Loading<'a> {
    source: &'a str,
    /// Code that declares the shapes.
    given: String,
    function: String,
    path: Option<Cow<'a, str>>,
    /// How many printed lines to send.
    lines: usize,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The share of the interpreter that has arrived.
    Downloaded(f32),
    Ready,
    /// The learner's code is about to start, or to go on after an import.
    Running,
    Importing,
    /// The lines outside any function have run, and the function is there.
    Loaded,
    Printed(String),
    Returned(Returned),
    /// With the interpreter's own message. No further call is made.
    Raised {
        line: Option<usize>,
        message: String,
    },
    /// By the harness. No further call is made.
    Stopped {
        line: Option<usize>,
        reason: Reason,
    },
    /// It ends every answer, and holds the seconds that the calls took.
    Done(f32),
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Returned {
    Nothing,
    Truth(bool),
    /// As text, since JSON has no NaN and no infinity.
    Numbers(Vec<String>),
    /// Holds how the language writes it.
    Other(String),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Time,
    Output,
    Memory,
    Input,
    Exit,
    NoFunction,
}

/// `program` is given if it has to be loaded.
pub fn request(program: Option<&Program>, batch: &Batch) -> String {
    let program = program.map(|program| Loading {
        source: &program.source,
        given: given_shapes(program.language.shown()),
        function: program.exercise.function(program.language),
        path: program.path.as_ref().map(|path| path.to_string_lossy()),
        lines: PRINTED_LINES + 1,
    });
    let cases = batch.calls.iter().map(|call| call.iter().map(written).collect()).collect();
    let request =
        Request { program, cases, lines: batch.lines, seconds: batch.slice.as_secs_f32() };
    serde_json::to_string(&request).expect("it has no map")
}

/// A number, a truth, or a type's name followed by what its constructor takes.
fn written(argument: &Argument) -> Value {
    let vector = |at: glam::Vec2| json!(["Vec2", at.x, at.y]);
    let circle = |circle: &Circle| json!(["Circle", vector(circle.center), circle.radius]);
    match argument {
        Argument::Number(number) => json!(number),
        Argument::Decimal(number) => json!(number),
        Argument::Truth(truth) => json!(truth),
        Argument::Whole(number) => json!(number),
        Argument::Vector(at) => vector(*at),
        Argument::Circle(one) => circle(one),
        Argument::Rect(rect) => json!(["Rect", rect.left, rect.top, rect.right, rect.bottom]),
        Argument::Segment(segment) => json!(["Segment", vector(segment.from), vector(segment.to)]),
        Argument::Direction([x, y]) => json!(["Vec2", *x as f64 / 100.0, *y as f64 / 100.0]),
        Argument::Corners(corners) => {
            [json!("list")].into_iter().chain(corners.iter().copied().map(vector)).collect()
        }
        Argument::Parts(parts) => {
            [json!("list")].into_iter().chain(parts.iter().map(circle)).collect()
        }
    }
}
