//! Says what went wrong in Python or JavaScript: the interpreter's own message, and then a plain
//! word where the slip is a common one.

use super::messages::{Reason, Returned};
use crate::exercises::{Answer, Program, Reply, ScriptError, ScriptLanguage, code_of};
use crate::host::{Interpreter, Runtime};

/// If the message has one of `said`, and the line one of `written`, the advice is added.
/// An empty list asks for nothing.
struct Slip {
    said: &'static [&'static str],
    written: &'static [&'static str],
    advice: &'static str,
}

const fn slip(
    said: &'static [&'static str],
    written: &'static [&'static str],
    advice: &'static str,
) -> Slip {
    Slip { said, written, advice }
}

const SYNTAX: &[&str] = &["SyntaxError"];

const IN_BOTH: &[Slip] = &[
    slip(
        &["RecursionError", "call stack", "too much recursion"],
        &[],
        "Does a function call itself without end?",
    ),
    slip(&["'Rect' object has no"], &[], "A rectangle has `left`, `right`, `top` and `bottom`."),
    slip(&["'Circle' object has no"], &[], "A circle has `center.x`, `center.y` and `radius`."),
    slip(&["'Segment' object has no"], &[], "A segment has `start` and `end`."),
    slip(
        &["'Vec2' object has no", "'Vec2' object is not", "non-iterable Vec2"],
        &[],
        "A point has `x` and `y`.",
    ),
];

const IN_PYTHON: &[Slip] = &[
    slip(
        &["name 'true'", "name 'false'"],
        &[],
        "Python writes `True` and `False` with a capital letter.",
    ),
    slip(
        &["name 'sqrt'", "name 'floor'", "name 'hypot'", "name 'Math'"],
        &[],
        "Write `math.sqrt(x)`, `math.floor(x)` or `math.hypot(x, y)`.",
    ),
    slip(&["for ^"], &[], "`^` is not a power in Python. For a square, write `x ** 2`."),
    slip(&["for &", "for |"], &[], "To join two tests, write `and` or `or`."),
    slip(
        &["ZeroDivisionError"],
        &[],
        "Python cannot divide by zero. Deal with that case before you divide.",
    ),
    slip(&["negative shift"], &[], "To shift the other way, use the other arrow: `b << -offset`."),
    slip(
        &["for *: 'float' and 'Vec2'", "for *: 'int' and 'Vec2'"],
        &[],
        "To scale a vector, put the number second: `vector * 2`.",
    ),
    slip(
        &["invalid character", "invalid non-printable"],
        &[],
        "Pasted text can hold curly quotes or special spaces. Type this line again.",
    ),
    slip(
        &["not supported between instances of 'Vec2'", "and 'Vec2'"],
        &[],
        "A point is not a number. Use its `x` or its `y`.",
    ),
    slip(
        &["ModuleNotFoundError"],
        &[],
        "Only Python's own modules are sure to be here, and the exercise needs no other.",
    ),
    slip(
        &["expected an indented block"],
        &[],
        "After a line that ends in `:`, the next line needs four more spaces. Tab adds them.",
    ),
    slip(
        &["IndentationError", "TabError"],
        &[],
        "Lines of one block start with the same number of spaces. Tab adds four.",
    ),
    slip(&["'return' outside"], &[], "Indent the line, so that it is inside the function."),
    slip(SYNTAX, &["&&", "||", "!(", " ! "], "Python writes `and`, `or` and `not`."),
    slip(SYNTAX, &["else if"], "Python writes `elif`."),
    slip(SYNTAX, &[".from"], "A segment has `start` and `end`."),
    slip(
        SYNTAX,
        &["function ", "fn "],
        "A function starts with `def`, and its first line ends with `:`.",
    ),
    slip(SYNTAX, &["let ", "const ", "var "], "A variable needs no word before it: write `x = 1`."),
    slip(SYNTAX, &["=<", "=>"], "The `=` comes second: write `<=` and `>=`."),
    slip(SYNTAX, &["  // "], "A comment starts with `#`."),
];

const IN_JAVASCRIPT: &[Slip] = &[
    slip(
        &["True is not", "False is not", "variable: True", "variable: False"],
        &[],
        "JavaScript writes `true` and `false` in small letters.",
    ),
    slip(
        &["Vec2 is not a number"],
        &[],
        "Use its `x` or its `y`. For the arrow from a to b, write `b.sub(a)`.",
    ),
    slip(
        &["ReferenceError"],
        &["require(", "process."],
        "Write just the function: hitlab calls it for you.",
    ),
    slip(
        &["sqrt is not", "floor is not", "abs is not", "min is not", "max is not", "math is not"],
        &[],
        "Write `Math.` before it, with a capital M, as in `Math.sqrt(x)`.",
    ),
    slip(
        &["Assignment to const", "assignment to const"],
        &[],
        "A variable that changes starts with `let`, not `const`.",
    ),
    slip(
        &["Invalid array length", "Invalid string length", "allocation failed"],
        &[],
        "It has grown too large. Is there a loop that never ends?",
    ),
    slip(SYNTAX, &["import "], "Nothing can be imported here, and the exercise needs nothing."),
    slip(SYNTAX, &[" and ", " or ", "not "], "JavaScript writes `&&`, `||` and `!`."),
    slip(&["arrow function"], &["=>"], "The `=` comes second: write `<=` and `>=`."),
    slip(SYNTAX, &["elif "], "JavaScript writes `else if`."),
    slip(
        SYNTAX,
        &["def ", "fn "],
        "A function starts with `function`, and its body goes in braces.",
    ),
    slip(SYNTAX, &["# "], "A comment starts with `//`."),
    slip(&["end of input"], &[], "Is a closing `}` missing?"),
];

pub fn raised(line: Option<usize>, message: &str, program: &Program) -> ScriptError {
    let last_line = program.source.trim_end().lines().count().max(1);
    let code = code_of(&program.source, program.language);
    let written = line.and_then(|line| code.lines().nth(line.checked_sub(1)?)).unwrap_or_default();
    let has_any = |text: &str, signs: &[&str]| {
        signs.is_empty() || signs.iter().any(|sign| text.contains(sign))
    };
    let own = if program.language == ScriptLanguage::Python { IN_PYTHON } else { IN_JAVASCRIPT };
    let found = IN_BOTH
        .iter()
        .chain(own)
        .find(|slip| has_any(message, slip.said) && has_any(written, slip.written));

    let mut cause = message.replace(char::is_control, " ");
    if let Some(slip) = found {
        cause += &format!("\n{}", slip.advice);
    } else if line.is_none() && message.contains("positional argument") {
        cause += &format!("\nIt is called as `{}`.", program.exercise.call_in(program.language));
    }
    ScriptError {
        line: line.map(|line| line.clamp(1, last_line)).or(program.function_line()),
        cause,
    }
}

pub fn stopped(line: Option<usize>, reason: Reason, program: &Program) -> ScriptError {
    let cause = match reason {
        Reason::NoFunction => return no_function(program),
        Reason::Time => "It ran far too long, and was stopped. Is there a loop that never ends?",
        Reason::Output => {
            "It printed far too much, and was stopped. Does it print inside a loop that never ends?"
        }
        Reason::Memory => {
            "It took far too much memory, and was stopped. Does a list or a text grow without end?"
        }
        Reason::Input => {
            "It asks for input, and nobody can type any here. The function gets all that it needs in its arguments."
        }
        Reason::Exit => "It ends the whole program here. To give the answer, use `return`.",
    };
    ScriptError { line: line.or(program.function_line()), cause: cause.to_owned() }
}

fn no_function(program: &Program) -> ScriptError {
    let Program { ref exercise, language, .. } = *program;
    let call = exercise.call_in(language);
    let letters = |name: &str| name.replace('_', "").to_lowercase();
    let defined = defined_functions(program);
    let alike =
        defined.iter().find(|(_, name)| letters(name) == letters(&exercise.function(language)));
    match alike.or(defined.first().filter(|_| defined.len() == 1)) {
        Some((line, name)) if *name == exercise.function(language) => ScriptError {
            line: Some(*line),
            cause: format!(
                "hitlab cannot reach `{call}`. Is it inside another block, or is its name used again?"
            ),
        },
        Some((line, name)) => ScriptError {
            line: Some(*line),
            cause: format!(
                "hitlab calls `{call}`, but this function is named `{name}`. The name has to be exactly the same."
            ),
        },
        None => ScriptError {
            line: None,
            cause: format!("hitlab calls `{call}`, and there is no function with that name."),
        },
    }
}

/// The line and the name of each.
fn defined_functions(program: &Program) -> Vec<(usize, String)> {
    let name_in = |line: &str| {
        let (_, rest) = line.split_once("def ").or(line.split_once("function "))?;
        Some(rest.split_once('(')?.0.trim().to_owned()).filter(|name| !name.is_empty())
    };
    let code = code_of(&program.source, program.language);
    (1..).zip(code.lines()).filter_map(|(number, line)| Some((number, name_in(line)?))).collect()
}

/// The interpreter has ended in the middle of the learner's code.
pub fn crashed(last_words: &str, program: &Program) -> ScriptError {
    if last_words.contains("out of memory") || last_words.contains("invalid size") {
        return stopped(None, Reason::Memory, program);
    }
    let cause = format!(
        "It made {} end without an answer. To give the answer, use `return`.",
        program.language.title()
    );
    ScriptError { line: program.function_line(), cause }
}

/// Without `last_words`, the interpreter never answered.
pub fn unavailable(last_words: Option<&str>, runtime: Runtime, language: ScriptLanguage) -> String {
    let last_line = last_words.and_then(|words| words.trim().lines().last());
    let cause = last_line.unwrap_or("it gave no answer").trim_end_matches('.');
    format!("{} could not be started: {cause}. {}", language.title(), Interpreter::remedy(runtime))
}

/// An error says that the value has the wrong form.
pub fn answer_of(value: Returned, program: &Program) -> Result<Answer, ScriptError> {
    let Program { ref exercise, language, .. } = *program;
    let wanted = exercise.reply().wanted(language);
    let refused = |cause| Err(ScriptError { line: program.function_line(), cause });
    let answer = match value {
        Returned::Nothing => {
            return refused(format!(
                "The function returned nothing. It must always reach a `return` with {wanted}."
            ));
        }
        Returned::Other(text) => {
            return refused(format!(
                "The function must return {wanted}, and it returned `{text}`."
            ));
        }
        Returned::Truth(truth) => Answer::Truth(truth),
        Returned::Numbers(texts) => {
            Answer::Numbers(texts.iter().map(|text| text.parse().unwrap_or(f64::NAN)).collect())
        }
    };
    let advice = match (exercise.reply(), &answer) {
        (Reply::Truth(_), Answer::Truth(_)) => return Ok(answer),
        (Reply::Numbers(names), Answer::Numbers(numbers)) if names.len() == numbers.len() => {
            return Ok(answer);
        }
        (Reply::Truth(_), _) if language == ScriptLanguage::JavaScript => {
            " Return a comparison, such as `n != 0`. Join comparisons with `&&` or `||`."
        }
        (Reply::Numbers([_, _]), _) if language == ScriptLanguage::JavaScript => {
            " Put the two numbers in square brackets."
        }
        (Reply::Truth(_), _) => " Return a comparison, such as `n != 0`.",
        (Reply::Numbers([_, _]), Answer::Numbers(_)) => {
            " Keep the brackets around the two numbers."
        }
        _ => "",
    };
    refused(format!(
        "The function must return {wanted}, and it returned `{}`.{advice}",
        answer.spelled(language)
    ))
}
