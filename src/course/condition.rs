//! A comparison on a scene's facts, such as `corners_inside == 0`. Goals and answers are made of these.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use crate::code::Language;
use crate::scene::{FactValue, Facts, unknown};

/// Each with the orderings for which it holds. The longer signs come first.
const SIGNS: [(&str, &[Ordering]); 6] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

#[derive(Clone, Debug)]
pub struct Condition {
    /// As it was written.
    pub text: String,
    fact: String,
    holds_for: &'static [Ordering],
    other: Operand,
}

#[derive(Clone, Debug)]
enum Operand {
    Fact(String),
    Value(FactValue),
}

impl Condition {
    /// `facts` are those of any scene of the topic. They give the names and their kinds.
    pub(super) fn read(text: &str, facts: &Facts) -> Result<Self, String> {
        if text.contains("&&") || text.contains("||") {
            let example = r#"["hit == true", "x < 5"]"#;
            return Err(format!(
                "`{text}` joins comparisons; list those that must all hold, as in {example}"
            ));
        }
        let split = |(sign, holds_for): &(&str, _)| Some((text.split_once(sign)?, *holds_for));
        let Some(((fact, other), holds_for)) = SIGNS.iter().find_map(split) else {
            return Err(format!(
                "`{text}` is not a comparison; write it like `hit == true` or `x < 5`"
            ));
        };
        let fact = fact.trim();
        let other = other.trim();
        let value_of = |name| {
            facts
                .get(name)
                .map(|fact| &fact.value)
                .ok_or_else(|| unknown("fact", name, facts.names()))
        };
        let quoted = other.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        let other = match (quoted, other.parse(), other.parse::<f64>()) {
            (Some(words), ..) => Operand::Value(words.into()),
            (_, Ok(truth), _) => Operand::Value(FactValue::Truth(truth)),
            (_, _, Ok(number)) if number.is_finite() => Operand::Value(number.into()),
            _ => {
                value_of(other)
                    .map_err(|cause| format!("{cause}. Text goes in 'single quotes'"))?;
                Operand::Fact(other.to_owned())
            }
        };
        if let ("language", Some(name)) = (fact, quoted)
            && name.parse::<Language>()?.name() != name
        {
            return Err(format!("write the language `{name}` as '{}'", name.parse::<Language>()?));
        }
        let own = value_of(fact)?;
        let condition = Self { text: text.to_owned(), fact: fact.to_owned(), holds_for, other };
        match condition.ordering(facts) {
            Some(_) => Ok(condition),
            None => Err(format!(
                "`{text}` compares different kinds of thing: `{fact}` has values such as {own}"
            )),
        }
    }

    pub fn holds(&self, facts: &Facts) -> bool {
        self.ordering(facts).is_some_and(|ordering| self.holds_for.contains(&ordering))
    }

    pub(super) fn reveals_verdict(&self, facts: &Facts) -> bool {
        let other = match &self.other {
            Operand::Fact(name) => Some(name),
            Operand::Value(_) => None,
        };
        let mut named = [&self.fact].into_iter().chain(other).filter_map(|name| facts.get(name));
        named.any(|fact| fact.reveals_verdict)
    }

    /// The number that the fact is compared with, if it is one.
    pub fn threshold(&self, facts: &Facts) -> Option<f64> {
        self.other_value(facts)?.number()
    }

    fn other_value<'a>(&'a self, facts: &'a Facts) -> Option<&'a FactValue> {
        match &self.other {
            Operand::Fact(name) => Some(&facts.get(name)?.value),
            Operand::Value(value) => Some(value),
        }
    }

    /// Says what the fact really is.
    pub(super) fn evidence(&self, facts: &Facts) -> String {
        let value = facts.get(&self.fact).map(|fact| fact.value.to_string());
        format!("`{}` is {}", self.fact, value.unwrap_or_default())
    }

    fn ordering(&self, facts: &Facts) -> Option<Ordering> {
        let own = &facts.get(&self.fact)?.value;
        match (own, self.other_value(facts)?) {
            (FactValue::Truth(a), FactValue::Truth(b)) => Some(a.cmp(b)),
            (FactValue::Text(a), FactValue::Text(b)) => Some(a.cmp(b)),
            (a, b) => match a.number()? - b.number()? {
                difference if difference.abs() < FactValue::TOLERANCE => Some(Equal),
                difference => difference.partial_cmp(&0.0),
            },
        }
    }
}
