//! Works out what to say beside each line of a function at one moment.

use std::ops::Range;

use crate::code::{CodeText, Language, TokenKind, spelled};
use crate::trace::{
    Call, Event, Function, Moment, Observed, SiteKind, SiteState, Value, comparison_text,
};

const RETURNS: &str = "returns";
pub const CUT_SHORT: &str = "too long to follow further";

#[derive(Clone, Default)]
pub struct Line {
    /// Like all ranges here, in bytes of the function's source.
    pub range: Range<usize>,
    pub notes: Vec<Note>,
    /// Whether its notes may be left out for lack of room.
    pub is_signature: bool,
    /// Whether it decided, or ran last. After a loop that ran out, that is the loop's test.
    pub is_active: bool,

    /// Code that did not run.
    pub greyed: Vec<Range<usize>>,
    pub deciding: Option<Range<usize>>,
    /// A site that called a shown function, and that function's name.
    pub callee: Option<(usize, &'static str)>,
    /// What to light in the figure when the line is pointed at.
    pub names: Vec<String>,
}

impl Line {
    /// Its notes that say what the function returned, if it has them.
    pub fn result(&self) -> Option<&[Note]> {
        let start = self
            .notes
            .iter()
            .position(|note| matches!(note, Note::Aside(word) if word == RETURNS))?;
        Some(&self.notes[start + 1..])
    }
}

#[derive(Clone)]
pub enum Note {
    Value(String),
    /// Holds the language's word for it too.
    Outcome(bool, &'static str),
    Aside(String),
    Bits(u64),
}

impl Note {
    pub fn text(&self) -> String {
        match self {
            Self::Value(text) | Self::Aside(text) => text.clone(),
            Self::Outcome(_, word) => (*word).to_owned(),
            Self::Bits(bits) => Value::Bits(*bits).to_string(),
        }
    }
}

pub fn annotate(moment: Moment, code: &CodeText, hide_verdict: bool) -> Vec<Line> {
    let function = moment.call.function;
    let mut lines = bare_lines(function, code);
    lines[0].is_signature = true;
    lines[0].notes = arguments(moment, code.language);
    // The values beside the code would give a hidden answer away.
    if hide_verdict {
        return lines;
    }
    let has_ended = moment.is_end() && !moment.events().is_empty();

    for (index, state) in moment.sites().into_iter().enumerate() {
        let site = &function.sites[index];
        let is_alone = (0..function.sites.len())
            .filter(|&other| code.line_of(other) == code.line_of(index))
            .count()
            == 1;
        let line = &mut lines[code.line_of(index)];
        match state {
            SiteState::Ran(event) => {
                if event.observed.truth().is_some() && !line.notes.is_empty() {
                    line.notes.push(Note::Aside("then".to_owned()));
                }
                line.notes.extend(notes_on(function, code.language, event, is_alone));
                if site.repeats {
                    let turns = moment
                        .events()
                        .iter()
                        .filter(|e| e.site == index && e.observed.truth() == Some(true));
                    line.notes.push(Note::Aside(format!("ran {}×", turns.count())));
                }
                if let Some(call) = event.calls.last() {
                    line.callee = Some((index, call.function.name));
                }
            }
            SiteState::Earlier(event) => {
                // While stepping, a value from another turn would only mislead.
                if has_ended && line.notes.is_empty() {
                    line.notes.push(Note::Aside("in an earlier turn:".to_owned()));
                    let values = notes_on(function, code.language, event, false);
                    line.notes.extend(values.iter().map(|note| Note::Aside(note.text())));
                }
                if let Some(call) = event.calls.last().filter(|_| has_ended) {
                    line.callee = Some((index, call.function.name));
                }
            }
            SiteState::Skipped => {
                line.greyed.push(code.sites[index].clone());
                line.notes.push(Note::Aside("skipped".to_owned()));
            }
            SiteState::NotReached if has_ended && moment.call.visits[index] == 0 => {
                line.greyed.push(if is_alone {
                    line.range.clone()
                } else {
                    code.sites[index].clone()
                });
            }
            SiteState::NotReached => {}
        }
    }

    let last = moment.events().last();
    // Where the last line works the result out, the `if` before it has only let it through.
    let is_worked_out = last.is_some_and(|event| {
        function.sites[event.site].kind == SiteKind::Return
            && function.text_of(event.site).contains([' ', '('])
    });
    let deciding = moment.deciding().filter(|_| !is_worked_out);
    if let Some(event) = deciding {
        lines[code.line_of(event.site)].deciding = Some(code.sites[event.site].clone());
    }
    if let Some(event) = deciding.or(last) {
        let is_plain_return = function.sites[event.site].kind == SiteKind::Return && !is_worked_out;
        let test = moment.events().iter().rfind(|event| event.observed.truth().is_some());
        let telling = test.filter(|_| is_plain_return).unwrap_or(event);
        lines[code.line_of(telling.site)].is_active = true;
    }
    let said_result = last.is_some_and(|event| {
        matches!(function.sites[event.site].kind, SiteKind::Return | SiteKind::EarlyReturn)
    });
    if has_ended && !said_result {
        note_the_end(moment.call, code, &mut lines);
    }
    lines
}

/// The result goes beside the closing brace. Without one, it goes beside the line that ran last.
fn note_the_end(call: &Call, code: &CodeText, lines: &mut [Line]) {
    let last_run =
        lines.iter().rposition(|line| line.is_active).filter(|_| !code.source.ends_with('}'));
    let notes = &mut lines[last_run.unwrap_or(lines.len() - 1)].notes;
    if call.truncated {
        notes.push(Note::Aside(CUT_SHORT.to_owned()));
    }
    let is_said = matches!((notes.last(), &call.result), (Some(Note::Outcome(said, _)), Some(Value::Bool(result))) if said == result);
    if !is_said {
        notes.extend(call.result.iter().flat_map(|value| returns(value, code.language)));
    }
}

fn bare_lines(function: &Function, code: &CodeText) -> Vec<Line> {
    let mut start = 0;
    let mut lines: Vec<Line> = Vec::new();
    for (index, text) in code.source.split('\n').enumerate() {
        let range = start..start + text.trim_end().len();
        start += text.len() + 1;
        let sites = (0..function.sites.len()).filter(|&site| code.line_of(site) == index);
        let bound = sites
            .flat_map(|site| function.sites[site].names)
            .filter_map(|name| name.rsplit('.').next());
        let mut names: Vec<String> = bound.map(str::to_owned).collect();
        if names.is_empty() {
            let tokens = code.tokens.iter().filter(|token| range.contains(&token.range.start));
            names.extend(tokens.filter_map(|token| match &token.kind {
                TokenKind::Name(name) => Some(name.clone()),
                _ => None,
            }));
        }
        lines.push(Line { range, names, ..Line::default() });
    }
    lines
}

fn notes_on(function: &Function, language: Language, event: &Event, is_alone: bool) -> Vec<Note> {
    match (&event.observed, function.sites[event.site].kind) {
        (Observed::Comparison { left, right, holds }, SiteKind::Comparison(operator)) => {
            let (left, right) = comparison_text(left, right);
            let operator = language.word(operator);
            // The padding keeps the outcome in one place while the numbers change.
            let width = if is_alone { 16 } else { 0 };
            vec![
                Note::Value(format!(
                    "{:width$}",
                    with_infinity(format!("{left} {operator} {right}"), language)
                )),
                outcome(*holds, language),
            ]
        }
        (Observed::Values(values), SiteKind::Return | SiteKind::EarlyReturn) => {
            values.iter().flat_map(|value| returns(value, language)).collect()
        }
        (Observed::Values(_), SiteKind::Action) => vec![Note::Aside("ran".to_owned())],
        // Each condition of the chain already shows its outcome, so the result is left out.
        (Observed::Values(values), _)
            if !is_alone && values.iter().all(|value| matches!(value, Value::Bool(_))) =>
        {
            Vec::new()
        }
        (Observed::Values(values), _) => values.iter().map(|value| note(value, language)).collect(),
        (condition, _) => {
            condition.truth().map(|holds| outcome(holds, language)).into_iter().collect()
        }
    }
}

fn outcome(holds: bool, language: Language) -> Note {
    Note::Outcome(holds, language.truth(holds))
}

fn note(value: &Value, language: Language) -> Note {
    match value {
        Value::Nothing => Note::Value(language.word("None").to_owned()),
        Value::Bits(bits) => Note::Bits(*bits),
        Value::Bool(holds) => outcome(*holds, language),
        other => Note::Value(with_infinity(other.to_string(), language)),
    }
}

fn with_infinity(numbers: String, language: Language) -> String {
    numbers.replace("inf", language.word("inf"))
}

fn returns(value: &Value, language: Language) -> [Note; 2] {
    [Note::Aside(RETURNS.to_owned()), note(value, language)]
}

/// The arguments that are short enough to read at a glance. Shapes are on the stage.
fn arguments(moment: Moment, language: Language) -> Vec<Note> {
    let pairs = moment.call.function.parameters.iter().zip(&moment.call.arguments);
    let simple = pairs.filter(|(_, value)| !matches!(value, Value::Rect(_) | Value::Text(_)));
    let written = |(name, value): (&&str, &Value)| {
        format!("{} = {}", spelled(name, language), note(value, language).text())
    };
    simple.map(written).map(Note::Value).collect()
}
