//! What an exercise says about its function, in the words of the learner's language.

use serde::Deserialize;

use super::{Assignment, Kind, Reply, ScriptLanguage};

/// A text that may have another form for some languages.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Wording {
    Same(String),
    Differing {
        text: String,
        python: Option<String>,
        javascript: Option<String>,
        rhai: Option<String>,
    },
}

impl Wording {
    pub fn for_language(&self, language: ScriptLanguage) -> &str {
        match (self, language) {
            (Self::Differing { python: Some(text), .. }, ScriptLanguage::Python)
            | (Self::Differing { javascript: Some(text), .. }, ScriptLanguage::JavaScript)
            | (Self::Differing { rhai: Some(text), .. }, ScriptLanguage::Rhai)
            | (Self::Differing { text, .. } | Self::Same(text), _) => text,
        }
    }
}

impl Assignment {
    /// Markdown that says what the function gets, and what it returns.
    pub fn about(&self, language: ScriptLanguage) -> String {
        let parameters = self.parameters();
        let alike =
            parameters.chunk_by(|(_, a), (_, b)| described(a, language) == described(b, language));
        let mut sentences: Vec<String> =
            alike.map(|parameters| sentence_on(parameters, language)).collect();
        let note = self.built_in().and_then(|exercise| exercise.text().note.as_ref());
        sentences.extend(note.map(|note| note.for_language(language).to_owned()));
        sentences.push(format!("Return {}.", self.reply().wanted(language)));
        sentences.join(" ")
    }
}

/// `parameters` are all of one kind.
fn sentence_on(parameters: &[(&str, &Kind)], language: ScriptLanguage) -> String {
    let names: Vec<String> = parameters.iter().map(|(name, _)| format!("`{name}`")).collect();
    let description = described(parameters[0].1, language);
    match &names[..] {
        [before @ .., last] if !before.is_empty() => {
            format!("Each of {} and {last} {description}.", before.join(", "))
        }
        _ => format!("{} {description}.", names.concat()),
    }
}

fn described(kind: &Kind, language: ScriptLanguage) -> String {
    const CIRCLE: &str = "has `center.x`, `center.y` and `radius`";
    match kind {
        Kind::Corners => "is a list of points, each with `x` and `y`".to_owned(),
        Kind::Point | Kind::Motion | Kind::Size | Kind::Direction => "has `x` and `y`".to_owned(),
        Kind::Rect => "has `left`, `right`, `top` and `bottom`".to_owned(),
        Kind::Circle => CIRCLE.to_owned(),
        Kind::Parts => "is a list of such circles".to_owned(),
        Kind::Segment | Kind::Ray => {
            let [from, to] =
                if language == ScriptLanguage::Rhai { ["from", "to"] } else { ["start", "end"] };
            format!("has the points `{from}` and `{to}`, each with `x` and `y`")
        }
        Kind::Truth => format!("is {}", Reply::Truth("").wanted(language)),
        Kind::Speed | Kind::Number(_) => "is a number".to_owned(),
        Kind::Whole(_) | Kind::Bits | Kind::Counter => "is a whole number".to_owned(),
    }
}

impl Reply {
    /// What a function has to return.
    pub fn wanted(self, language: ScriptLanguage) -> String {
        let truth = |holds| language.shown().truth(holds);
        match self {
            Self::Truth(_) => format!("`{}` or `{}`", truth(true), truth(false)),
            Self::Numbers([_]) => "a number".to_owned(),
            Self::Numbers(names) => format!("`{}`", pair(&names.join(", "), language)),
        }
    }
}

/// Two values in their brackets.
pub(super) fn pair(values: &str, language: ScriptLanguage) -> String {
    match language {
        ScriptLanguage::Python => format!("({values})"),
        ScriptLanguage::JavaScript | ScriptLanguage::Rhai => format!("[{values}]"),
    }
}
