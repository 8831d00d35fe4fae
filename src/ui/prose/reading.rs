//! The words that a span comes to, with a scene's facts filled in.

use crate::code::{Language, spelled};
use crate::course::{Block, Condition, Content, Span, Style};
use crate::scene::{Fact, FactValue, Facts, Role, Vocabulary};

/// What prose is read against.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub vocabulary: &'a Vocabulary,
    pub facts: &'a Facts,
    /// A live number that misses the goal must not look as if it met it.
    pub goal: &'a [Condition],
    pub hide_verdict: bool,
    /// What its bits of code are spelled in.
    pub language: Language,
}

/// What kind of words they are.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Written,
    /// A value from the stage.
    Live(Role),
    /// They stand in for something that would give the answer away.
    Hidden,
}

impl<'a> Reading<'a> {
    /// With no goal, and nothing hidden.
    pub fn of(vocabulary: &'a Vocabulary, facts: &'a Facts, language: Language) -> Self {
        Self { vocabulary, facts, goal: &[], hide_verdict: false, language }
    }

    /// The colour of the part that a span points at.
    pub fn role_of(self, span: &Span) -> Option<Role> {
        self.vocabulary.role_of(span.part.as_ref()?)
    }

    /// `numbers` are the [`compared_numbers`] of the text that the span is in.
    pub fn words(self, span: &Span, numbers: &[f64]) -> (String, Tone) {
        let is_hidden = |fact: &Fact| self.hide_verdict && fact.reveals_verdict;
        let live_fact = match &span.content {
            Content::Live(name) => self.facts.get(name),
            _ => None,
        };
        let (text, tone) = match (&span.content, live_fact) {
            // A line must not break inside a piece of code.
            (Content::Text(code), _) if span.style == Style::Code => {
                (spelled(code, self.language).replace(' ', "\u{a0}"), Tone::Written)
            }
            // Nor between a number and its unit.
            (Content::Text(text), _) => (text.replace(" ms", "\u{a0}ms"), Tone::Written),
            // A named example's number is plain text, since it does not follow the stage.
            (Content::Quoted { fact, .. }, _) if !is_hidden(fact) => {
                (fact.value.to_string(), Tone::Written)
            }
            (_, Some(fact)) if !is_hidden(fact) => {
                (fact.value.text_beside(numbers), Tone::Live(fact.role))
            }
            (Content::Case(_), _) => {
                ("(This part is hidden with the answer.)".to_owned(), Tone::Hidden)
            }
            (Content::Quoted { .. } | Content::Live(_), _) => ("?".to_owned(), Tone::Hidden),
        };
        (with_numbers_unbroken(&text), tone)
    }
}

/// The numbers that a reader may hold against each other.
pub fn compared_numbers(blocks: &[Block], reading: Reading) -> Vec<f64> {
    let live_number = |span: &Span| match &span.content {
        Content::Live(name) => match reading.facts.get(name)?.value {
            FactValue::Number(number) => Some(number),
            // A measure has the two decimals that the figure gives it.
            _ => None,
        },
        _ => None,
    };
    let in_text = blocks.iter().flat_map(|block| &block.spans).filter_map(live_number);
    let in_goal = reading.goal.iter().filter_map(|condition| condition.threshold(reading.facts));
    in_text.chain(in_goal).collect()
}

/// A line must not break inside `(16, 0)` or `x = 140`.
fn with_numbers_unbroken(text: &str) -> String {
    let mut is_in_pair = false;
    let joined = text.chars().map(|character| {
        is_in_pair = character == '(' || (is_in_pair && "0123456789-., ".contains(character));
        if is_in_pair && character == ' ' { '\u{a0}' } else { character }
    });
    joined.collect::<String>().replace(" = ", "\u{a0}=\u{a0}")
}
