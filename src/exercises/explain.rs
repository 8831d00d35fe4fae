//! Rhai's errors in a learner's words, with advice where a habit from another language is the cause.

use rhai::{Dynamic, EvalAltResult, ParseError, Position};

use super::engine::MAX_ITEMS;
use super::{Reply, ScriptError};

/// What a line that does not parse may hold, and what to do about it.
const HABITS: &[(&[&str], &str)] = &[
    (&["import ", "use "], "Scripts cannot import anything, and need not."),
    (&["let mut "], "In Rhai every variable can change: leave out `mut`."),
    (&["pub fn"], "Leave out `pub`."),
    (&[" as "], "Rhai has no `as`. Use `to_int(x)` or `to_float(x)`."),
    (&["::"], "Rhai has no `::` here. Write `vec2(x, y)`, `min(a, b)` or `sqrt(x)`."),
    (&["def ", "function "], "A function starts with `fn`, and its body goes in braces."),
    (&[" and ", " or ", "not "], "Write `&&`, `||` and `!` for and, or and not."),
    (&[" ? "], "Write `if a { b } else { c }`."),
    (&["++", "--"], "Write `+= 1` or `-= 1`."),
    (&["var ", "int ", "float ", "double "], "A variable starts with `let`, and has no type."),
    (&["->", ": "], "Rhai has no type annotations: write `fn f(a, b)` and `let x = 1;`."),
    (&["return ("], "To return two numbers, write `[a, b]`."),
];

fn at(position: Position, source: &str, cause: String) -> ScriptError {
    let last = source.trim_end().lines().count().max(1);
    ScriptError { line: position.line().map(|line| line.min(last)), cause }
}

fn line_at(position: Position, source: &str) -> &str {
    let line = position.line().and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
    line.split("//").next().unwrap_or_default()
}

pub fn syntax(error: &ParseError, source: &str) -> ScriptError {
    let (line, cause) = (line_at(error.position(), source), error.err_type().to_string());
    let habit = HABITS.iter().find(|(signs, _)| signs.iter().any(|sign| line.contains(sign)));
    let advice = match habit {
        Some((_, advice)) => advice,
        None if cause.contains("';'") => "Does the line before end with `;`?",
        None if cause.contains("')'") && line.contains(',') => {
            "To return two numbers, write `[a, b]`."
        }
        None => "",
    };
    at(
        error.position(),
        source,
        format!("{}. {advice}", cause.trim_end_matches('.')).trim_end().to_owned(),
    )
}

pub fn run(error: &EvalAltResult, source: &str) -> ScriptError {
    use EvalAltResult as Error;
    let error = error.unwrap_inner();
    let line = line_at(error.position(), source);
    let cause = match error {
        Error::ErrorTooManyOperations(_) | Error::ErrorTerminated(..) => {
            "It ran far too long, and was stopped. Is there a loop that never ends?".to_owned()
        }
        Error::ErrorStackOverflow(_) => {
            "Calls went too deep, and it was stopped. Does a function call itself without end?"
                .to_owned()
        }
        Error::ErrorDataTooLarge(..) => format!(
            "A string or an array grew too large, and it was stopped. An array can hold {MAX_ITEMS} items."
        ),
        Error::ErrorVariableNotFound(name, _) => format!("There is no variable `{name}` here."),
        Error::ErrorPropertyNotFound(name, _) => format!(
            "There is no field `{name}`. A rect has `left`, `right`, `top` and `bottom`; a circle has `center` and `radius`."
        ),
        Error::ErrorDotExpr(message, _) if message.contains("Vec2") => {
            "A point has only the fields `x` and `y`.".to_owned()
        }
        Error::ErrorFunctionNotFound(call, _) => missing(call, line),
        Error::ErrorMismatchDataType(wanted, found, _) if wanted == "bool" => {
            format!("A condition must be true or false, and this is {}.", in_words(found))
        }
        other => {
            let text = other.to_string();
            format!("{}.", text.split(" (line ").next().unwrap_or(&text))
        }
    };
    let mut explained = at(error.position(), source, cause);
    // An empty loop has no statement to blame.
    if matches!(error, Error::ErrorTooManyOperations(_)) && explained.line.is_none() {
        let is_loop = |line: &str| {
            line.split([' ', '{']).any(|word| ["loop", "while", "for"].contains(&word))
        };
        explained.line = source.lines().position(is_loop).map(|index| index + 1);
    }
    explained
}

/// `call` is as Rhai writes it, such as `sqr (f64)` or `& (i64, bool)`.
fn missing(call: &str, line: &str) -> String {
    let (name, types) = call.split_once(" (").unwrap_or((call, ""));
    let types: Vec<&str> = types.trim_end_matches(')').split(", ").map(in_words).collect();
    let advice = match name {
        "^" => " For a square, write `x * x` or `x ** 2`.",
        "&" | "|" if line.contains(['=', '<', '>']) => {
            " Comparisons bind tighter: write `(a & b) != 0`."
        }
        "<" | "<=" | ">" | ">=" => " Join two comparisons with `&&`.",
        _ => "",
    };
    format!("There is no `{name}` that takes {}.{advice}", types.join(" and "))
}

fn in_words(type_name: &str) -> &str {
    match type_name {
        "i64" => "a whole number",
        "f64" => "a float",
        "bool" => "true or false",
        "map" => "a shape",
        "array" => "an array",
        "" | "()" => "nothing",
        other if other.contains("Vec2") => "a point",
        other if other.contains("tring") => "text",
        other => other,
    }
}

/// Says that a function returned something of the wrong form.
pub fn result(result: &Dynamic, reply: Reply) -> String {
    let wanted = match reply {
        Reply::Truth(_) => "true or false".to_owned(),
        Reply::Numbers([_]) => "a number".to_owned(),
        Reply::Numbers(names) => format!("`[{}]`", names.join(", ")),
    };
    if result.is_unit() {
        return format!("The function returned nothing. Every way through it must give {wanted}.");
    }
    format!("The function must return {wanted}, and it returned {}.", in_words(result.type_name()))
}
