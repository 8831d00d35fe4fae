//! A teacher's own exercise, read from a table of cases with their answers.

use glam::vec2;

use super::tokens::is_keyword;
use super::{Answer, Argument, Case, Kind, Reply, ScriptLanguage};
use crate::code::Language;
use crate::scene::limits::within;
use crate::shapes::{Circle, Rect};

const MAX_CASES: usize = 200;
const MAX_PARAMETERS: usize = 8;
const MAX_NAME: usize = 40;
/// Every whole number up to this is exact in all three languages.
const LARGEST: i64 = 1_000_000_000_000;
/// The headings of a first column that holds the names of the cases.
const NAME_HEADINGS: [&str; 2] = ["case", "name"];
/// What a learner's code is given, and so no function can be called.
const GIVEN_NAMES: [&str; 7] = ["Vec2", "Circle", "Rect", "Segment", "Math", "math", "print"];
const FORMS: &str =
    "a number, true or false, (x, y), circle(x, y, radius) or rect(left, top, right, bottom)";

#[derive(Debug, PartialEq)]
pub struct OwnExercise {
    pub(super) function: String,
    pub(super) parameters: Vec<(String, Kind)>,
    pub(super) reply: Reply,
    pub(super) cases: Vec<Case>,
}

/// A cause, and the index of the row that it is about.
type RowFault = (usize, String);

impl OwnExercise {
    /// Refuses what is no name for a function or an argument in one of the three languages.
    pub fn check_name(name: &str) -> Result<(), String> {
        let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        if !is_plain || name.len() > MAX_NAME {
            return Err(format!(
                "`{name}` cannot be a name in code. Use up to {MAX_NAME} letters from a to z, \
                 digits and `_`, as in `top_speed`"
            ));
        }
        let refuser = ScriptLanguage::ALL.into_iter().find(|&language| is_keyword(name, language));
        match refuser {
            Some(language) => Err(format!(
                "`{name}` is a word of {} itself; choose another name",
                language.title()
            )),
            None if GIVEN_NAMES.contains(&name) => {
                Err(format!("`{name}` is a name that the code is given; choose another"))
            }
            None => Ok(()),
        }
    }

    /// The first row holds the headings, and the last column the answers.
    pub fn from_table(function: &str, rows: &[Vec<String>]) -> Result<Self, RowFault> {
        let headings = &rows[0];
        let has_names = NAME_HEADINGS.contains(&headings[0].to_lowercase().as_str());
        let first = usize::from(has_names);
        let names = headings.get(first..headings.len() - 1).unwrap_or_default();
        check_parameters(names).map_err(|cause| (0, cause))?;
        within("the number of cases", rows.len() - 1, 1..=MAX_CASES).map_err(|cause| (0, cause))?;

        let mut cases: Vec<Case> = Vec::new();
        for (number, row) in rows.iter().enumerate().skip(1) {
            let name = Some(row[0].clone()).filter(|name| has_names && !name.is_empty());
            let case = case_of(name.unwrap_or_else(|| format!("Case {number}")), &row[first..])
                .and_then(|case| check_against(&case, &cases, names).map(|()| case));
            cases.push(case.map_err(|cause| (number, cause))?);
        }
        for column in 0..names.len() {
            widen_mixed_numbers(&mut cases, column);
        }
        let kinds = cases[0].arguments.iter().map(kind_of);
        let parameters = names.iter().cloned().zip(kinds).collect();
        let reply = reply_of(&cases[0].answer);
        Ok(Self { function: function.to_owned(), parameters, reply, cases })
    }
}

fn check_parameters(names: &[String]) -> Result<(), String> {
    if names.is_empty() {
        return Err(
            "the table needs a column for each argument, and then one for the answer".into()
        );
    }
    within("the number of arguments", names.len(), 1..=MAX_PARAMETERS)?;
    for (index, name) in names.iter().enumerate() {
        OwnExercise::check_name(name)?;
        if ["answer", "expected", "result"].contains(&name.to_lowercase().as_str()) {
            return Err(format!("the column `{name}` has to be the last"));
        }
        if names[..index].contains(name) {
            return Err(format!("two columns are called `{name}`"));
        }
    }
    Ok(())
}

/// `cells` are the arguments, and then the answer.
fn case_of(name: String, cells: &[String]) -> Result<Case, String> {
    within("the length of a case's name", name.chars().count(), 1..=MAX_NAME)?;
    let mut arguments = cells.iter().map(|cell| value_of(cell)).collect::<Result<Vec<_>, _>>()?;
    let answer = match arguments.pop() {
        Some(Argument::Truth(truth)) => Answer::Truth(truth),
        Some(Argument::Whole(whole)) => Answer::Numbers(vec![whole as f64]),
        Some(Argument::Decimal(number)) => Answer::Numbers(vec![number]),
        Some(Argument::Vector(pair)) => Answer::Numbers(vec![pair.x.into(), pair.y.into()]),
        _ => return Err("an answer is a number, true or false, or (x, y)".to_owned()),
    };
    Ok(Case { name: Some(name), numbers: Vec::new(), arguments, answer })
}

fn check_against(case: &Case, earlier: &[Case], names: &[String]) -> Result<(), String> {
    let Some(first) = earlier.first() else { return Ok(()) };
    let is_number = |value: &Argument| matches!(value, Argument::Whole(_) | Argument::Decimal(_));
    for (name, (own, other)) in names.iter().zip(case.arguments.iter().zip(&first.arguments)) {
        if kind_of(own) != kind_of(other) && !(is_number(own) && is_number(other)) {
            return Err(format!("`{name}` is another kind of value here than in the first case"));
        }
    }
    if reply_of(&case.answer) != reply_of(&first.answer) {
        return Err("the answer is another kind of value here than in the first case".to_owned());
    }
    let contradicts =
        |other: &Case| other.arguments == case.arguments && !other.answer.agrees_with(&case.answer);
    if earlier.iter().any(contradicts) {
        return Err("an earlier case has the same arguments, but another answer".to_owned());
    }
    Ok(())
}

/// Rhai divides whole numbers in its own way, so a column is all whole or all decimal.
fn widen_mixed_numbers(cases: &mut [Case], column: usize) {
    if cases.iter().any(|case| matches!(case.arguments[column], Argument::Decimal(_))) {
        for case in cases {
            if let Argument::Whole(whole) = case.arguments[column] {
                case.arguments[column] = Argument::Decimal(whole as f64);
            }
        }
    }
}

fn value_of(cell: &str) -> Result<Argument, String> {
    // A word processor writes a minus sign in other ways.
    let text = cell.trim().to_lowercase().replace(['−', '–'], "-");
    let refusal = || match text.as_str() {
        "" => format!("a cell is empty; it needs {FORMS}"),
        _ => format!("`{cell}` is no value; write {FORMS}"),
    };
    let number = |word: &str| {
        let number = word.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let number = number.ok_or_else(refusal)?;
        within("a number", number, -LARGEST as f64..=LARGEST as f64).map(|()| number)
    };
    let Some((form, rest)) = text.split_once('(') else {
        return Ok(match text.as_str() {
            "true" | "yes" => Argument::Truth(true),
            "false" | "no" => Argument::Truth(false),
            whole if whole.parse::<i64>().is_ok() => Argument::Whole(number(whole)? as i64),
            decimal => Argument::Decimal(number(decimal)?),
        });
    };
    let words = rest.strip_suffix(')').ok_or_else(refusal)?.split(',');
    let numbers = words.map(|word| Ok(number(word)? as f32)).collect::<Result<Vec<_>, String>>()?;
    match (form.trim(), &numbers[..]) {
        ("" | "point", &[x, y]) => Ok(Argument::Vector(vec2(x, y))),
        ("circle", &[x, y, radius]) if radius >= 0.0 => {
            Ok(Argument::Circle(Circle::new(vec2(x, y), radius)))
        }
        ("rect", &[left, top, right, bottom]) if left <= right && top <= bottom => {
            Ok(Argument::Rect(Rect { left, top, right, bottom }))
        }
        ("rect", [_, _, _, _]) => Err(format!(
            "`{cell}` is inside out; its numbers are left, top, right and bottom, not a width and a height"
        )),
        _ => Err(refusal()),
    }
}

fn kind_of(value: &Argument) -> Kind {
    match value {
        Argument::Vector(_) => Kind::Point,
        Argument::Circle(_) => Kind::Circle,
        Argument::Rect(_) => Kind::Rect,
        Argument::Truth(_) => Kind::Truth,
        Argument::Whole(_) => Kind::Whole(-LARGEST..=LARGEST),
        _ => Kind::Number(-LARGEST..=LARGEST),
    }
}

fn reply_of(answer: &Answer) -> Reply {
    match answer.numbers() {
        [] => Reply::Truth("answer"),
        [_] => Reply::Numbers(&["answer"]),
        _ => Reply::Numbers(&["x", "y"]),
    }
}

impl Argument {
    /// As a teacher's table has it.
    pub fn as_cell(&self, language: Language) -> String {
        match self {
            Self::Truth(truth) => language.truth(*truth).to_owned(),
            Self::Decimal(number) => number.to_string(),
            Self::Vector(point) => format!("({}, {})", point.x, point.y),
            Self::Circle(Circle { center, radius }) => {
                format!("circle({}, {}, {radius})", center.x, center.y)
            }
            Self::Rect(Rect { left, top, right, bottom }) => {
                format!("rect({left}, {top}, {right}, {bottom})")
            }
            _ => self.numbers().iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
        }
    }
}
