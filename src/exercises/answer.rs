//! What a function answers, and how a program writes that.

use std::fmt;

use super::{ScriptLanguage, wording};

/// Loose enough for `f32`, and far tighter than the gap between any two different answers.
const TOLERANCE: f64 = 0.001;

/// The form of an exercise's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Holds what a yes is called.
    Truth(&'static str),
    /// Holds the name of each number.
    Numbers(&'static [&'static str]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Truth(bool),
    Numbers(Vec<f64>),
}

impl Reply {
    pub fn columns(self) -> Vec<&'static str> {
        match self {
            Self::Truth(name) => vec![name],
            Self::Numbers(names) => names.to_vec(),
        }
    }

    /// What a starter answers.
    pub(super) fn blank(self) -> Answer {
        match self {
            Self::Truth(_) => Answer::Truth(false),
            Self::Numbers(names) => Answer::Numbers(vec![0.0; names.len()]),
        }
    }

    /// What a program has to print.
    pub fn described(self) -> String {
        match self {
            Self::Truth(_) => "true or false (or 1 or 0)".to_owned(),
            Self::Numbers([name]) => format!("one number, {name}"),
            Self::Numbers(names) => format!("{} numbers, {}", names.len(), names.join(" ")),
        }
    }

    /// Reads a line of a program's output. Brackets and commas are allowed, as in `(3, 2)`.
    pub fn read(self, line: &str) -> Option<Answer> {
        let words =
            line.split([' ', '\t', ',', '(', ')', '[', ']']).filter(|word| !word.is_empty());
        match (self, &words.collect::<Vec<_>>()[..]) {
            (Self::Truth(_), [word]) => match word.to_lowercase().as_str() {
                "true" | "yes" | "1" => Some(Answer::Truth(true)),
                "false" | "no" | "0" => Some(Answer::Truth(false)),
                _ => None,
            },
            (Self::Numbers(names), words) if words.len() == names.len() => words
                .iter()
                .map(|word| word.parse().ok())
                .collect::<Option<_>>()
                .map(Answer::Numbers),
            _ => None,
        }
    }
}

impl Answer {
    pub fn agrees_with(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Numbers(own), Self::Numbers(other)) => {
                own.len() == other.len()
                    && own.iter().zip(other).all(|(a, b)| (a - b).abs() <= TOLERANCE)
            }
            _ => self == other,
        }
    }

    /// As the function would return it.
    pub fn spelled(&self, language: ScriptLanguage) -> String {
        match self {
            Self::Truth(truth) => language.shown().truth(*truth).to_owned(),
            Self::Numbers(numbers) if numbers.len() == 1 => self.to_string(),
            Self::Numbers(_) => wording::pair(&self.to_string().replace(' ', ", "), language),
        }
    }

    pub fn numbers(&self) -> &[f64] {
        match self {
            Self::Truth(_) => &[],
            Self::Numbers(numbers) => numbers,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = |value: &f64| match value.abs() {
            1e15.. => format!("{value:.2e}"),
            size if size.is_nan() => "NaN".to_owned(),
            _ => ((value * 1e4).round() / 1e4 + 0.0).to_string(),
        };
        match self {
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Numbers(all) => {
                f.write_str(&all.iter().map(number).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
