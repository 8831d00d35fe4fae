//! A call with the numbers that are on the stage, to go under a copy.

use glam::Vec2;

use super::{Language, code_text, spelled_function};
use crate::trace::{Call, Value};

/// A comment with a line of code in it. There is none unless each argument is a number or a plain shape.
pub fn example_of(call: &Call, language: Language) -> Option<String> {
    let kinds = parameter_kinds(call.function.source)?;
    let is_translated = code_text(call.function.name, language).reason.is_none();
    if !is_translated || kinds.len() != call.arguments.len() {
        return None;
    }
    let written =
        kinds.iter().zip(&call.arguments).map(|(kind, value)| literal(kind, value, language));
    let arguments = written.collect::<Option<Vec<_>>>()?.join(", ");
    let code = format!("{}({arguments})", spelled_function(call.function.name, language));
    let statement = match language {
        Language::Python => format!("print({code})"),
        Language::JavaScript => format!("console.log({code});"),
        Language::CSharp => format!("var answer = Hitlab.Algorithms.{code};"),
        Language::GdScript => format!("print(Hitlab.{code})"),
        Language::Cpp => format!("auto answer = {code};"),
        Language::Rust => format!("let answer = {code};"),
    };
    let comment = language.table().comment;
    Some(format!(
        "\n{comment} To try it on the numbers from the stage, take the {comment} off the next line.\n{comment} {statement}\n"
    ))
}

/// The types in a Rust function's signature. A recorded value alone does not tell a `Vec2` from an `IVec2`.
/// A type with brackets or commas in it is cut short, and so is none that `literal` knows.
fn parameter_kinds(source: &str) -> Option<Vec<&str>> {
    let (_, from_name) = source.split_once("fn ")?;
    let (_, from_parameters) = from_name.split_once('(')?;
    let (parameters, _) = from_parameters.split_once(')')?;
    let kinds = parameters.split(',').filter_map(|parameter| parameter.split_once(':'));
    Some(kinds.map(|(_, kind)| kind.trim()).collect())
}

fn literal(kind: &str, value: &Value, language: Language) -> Option<String> {
    let number = |number: f32| float(number, language);
    let vector = |vector: Vec2| {
        Some(made("Vec2", &[("x", number(vector.x)?), ("y", number(vector.y)?)], language))
    };
    let fields = match (kind, value) {
        ("f32", Value::Number(value)) => return number(*value),
        ("i32" | "u32", Value::Whole(whole)) => return Some(whole.to_string()),
        ("Vec2", Value::Vector(value)) => return vector(*value),
        ("Circle", Value::Circle(circle)) => {
            vec![("center", vector(circle.center)?), ("radius", number(circle.radius)?)]
        }
        ("Segment", Value::Segment(segment)) => {
            vec![("from", vector(segment.from)?), ("to", vector(segment.to)?)]
        }
        ("Rect", Value::Rect(rect)) => vec![
            ("left", number(rect.left)?),
            ("top", number(rect.top)?),
            ("right", number(rect.right)?),
            ("bottom", number(rect.bottom)?),
        ],
        _ => return None,
    };
    Some(made(kind, &fields, language))
}

fn float(number: f32, language: Language) -> Option<String> {
    // Adding zero turns -0 into 0.
    let number = number + 0.0;
    number.is_finite().then(|| match language {
        Language::Rust => format!("{number:?}"),
        Language::CSharp => format!("{number}f"),
        _ => number.to_string(),
    })
}

/// A new value of a type, from its fields in order.
fn made(kind: &str, fields: &[(&str, String)], language: Language) -> String {
    let values: Vec<&str> = fields.iter().map(|(_, value)| value.as_str()).collect();
    let values = values.join(", ");
    match (language, kind) {
        (Language::Python | Language::Cpp, _) => format!("{kind}({values})"),
        (Language::JavaScript, _) => format!("new {kind}({values})"),
        (Language::CSharp, _) => format!("new Hitlab.{kind}({values})"),
        (Language::GdScript, "Vec2") => format!("Vector2({values})"),
        (Language::GdScript, _) => format!("Hitlab.{kind}.new({values})"),
        (Language::Rust, "Vec2") => format!("Vec2::new({values})"),
        (Language::Rust, _) => {
            let named: Vec<String> =
                fields.iter().map(|(name, value)| format!("{name}: {value}")).collect();
            format!("{kind} {{ {} }}", named.join(", "))
        }
    }
}
