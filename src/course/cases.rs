//! Sentences with a form for each case, and claims that a step makes in every case.

use super::{Block, Condition, Content, Span};
use crate::code::Language;
use crate::scene::{Facts, Role};

/// `{if hit == true}`, `{else if x < 0}`, `{else}` or `{end}`. The end of a paragraph is an end too.
#[derive(Clone, Debug)]
pub enum Case {
    If(Vec<Condition>),
    ElseIf(Vec<Condition>),
    Else,
    End,
}

impl Case {
    /// `words` are what stands between the braces. Returns nothing if they are no case.
    pub(super) fn read(words: &str, facts: &Facts) -> Option<Result<Self, String>> {
        if let Some(conditions) = words.strip_prefix("if ") {
            return Some(all_of(conditions, facts).map(Self::If));
        }
        if let Some(conditions) = words.strip_prefix("else if ") {
            return Some(all_of(conditions, facts).map(Self::ElseIf));
        }
        match words {
            "else" => Some(Ok(Self::Else)),
            "end" => Some(Ok(Self::End)),
            _ => None,
        }
    }

    /// As it is written between the braces.
    pub fn text(&self) -> String {
        match self {
            Self::If(conditions) => format!("if {}", joined(conditions)),
            Self::ElseIf(conditions) => format!("else if {}", joined(conditions)),
            Self::Else => "else".to_owned(),
            Self::End => "end".to_owned(),
        }
    }
}

pub(super) fn all_of(text: &str, facts: &Facts) -> Result<Vec<Condition>, String> {
    // Markdown has made the quotes curly.
    let text = text.replace(['‘', '’'], "'");
    text.split(" and ").map(|one| Condition::read(one.trim(), facts)).collect()
}

pub(super) fn joined(conditions: &[Condition]) -> String {
    conditions.iter().map(|condition| condition.text.as_str()).collect::<Vec<_>>().join(" and ")
}

/// How far a paragraph's reader is through a set of cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choosing {
    Outside,
    Looking,
    InTheChosen,
    Past,
}

impl Block {
    /// Returns the place of a case that is out of order, and the cause.
    pub(super) fn check_cases(&self) -> Result<(), (usize, String)> {
        let mut last = &Case::End;
        for span in &self.spans {
            let Content::Case(case) = &span.content else { continue };
            let cause = match (std::mem::replace(&mut last, case), case) {
                (Case::End, Case::If(_)) => continue,
                (Case::End, _) => "has no `{if …}` before it in its paragraph",
                (_, Case::If(_)) => "is inside another `{if …}`; put `{end}` before it",
                (Case::Else, Case::Else | Case::ElseIf(_)) => {
                    "comes after `{else}`, which is the last case"
                }
                _ => continue,
            };
            return Err((span.offset, format!("`{{{}}}` {cause}", case.text())));
        }
        Ok(())
    }

    /// About how many more letters it has in its longest wording than in the one for `facts`.
    pub fn letters_to_come(&self, facts: &Facts) -> usize {
        let mut longest = 0;
        let mut longest_form = 0;
        let mut form = 0;
        for span in &self.spans {
            match &span.content {
                Content::Case(Case::ElseIf(_) | Case::Else) => {
                    longest_form = std::mem::take(&mut form).max(longest_form);
                }
                Content::Case(Case::If(_) | Case::End) => {
                    longest += std::mem::take(&mut form).max(std::mem::take(&mut longest_form));
                }
                _ => form += letters_in(span),
            }
        }
        longest += form.max(longest_form);
        let now: usize =
            self.spans_for(facts, false).iter().map(|(_, span)| letters_in(span)).sum();
        longest - now
    }

    /// The spans that are true of `facts`, each with its index. Where the choice would give a
    /// hidden verdict away, the case itself stands in for all of its forms.
    pub fn spans_for(&self, facts: &Facts, hide_verdict: bool) -> Vec<(usize, &Span)> {
        let mut chosen = Vec::new();
        let mut choosing = Choosing::Outside;
        for (index, span) in self.spans.iter().enumerate() {
            let Content::Case(case) = &span.content else {
                if matches!(choosing, Choosing::Outside | Choosing::InTheChosen) {
                    chosen.push((index, span));
                }
                continue;
            };
            choosing = match (case, choosing) {
                (Case::End, _) => Choosing::Outside,
                (_, Choosing::InTheChosen | Choosing::Past) => Choosing::Past,
                (Case::Else, _) => Choosing::InTheChosen,
                (Case::If(conditions) | Case::ElseIf(conditions), _) => {
                    if hide_verdict && conditions.iter().any(|one| one.reveals_verdict(facts)) {
                        chosen.push((index, span));
                        Choosing::Past
                    } else if conditions.iter().all(|one| one.holds(facts)) {
                        Choosing::InTheChosen
                    } else {
                        Choosing::Looking
                    }
                }
            };
        }
        chosen
    }
}

fn letters_in(span: &Span) -> usize {
    const IN_A_VALUE: usize = 4;
    match &span.content {
        Content::Text(text) => text.chars().count(),
        _ => IN_A_VALUE,
    }
}

/// Something that a step's words say, such as `if bug_on == false then fast == slow`.
#[derive(Clone, Debug)]
pub struct Claim {
    /// As it was written.
    pub text: String,
    when: Vec<Condition>,
    then: Vec<Condition>,
}

impl Claim {
    pub(super) fn read(text: &str, facts: &Facts) -> Result<Self, String> {
        let (when, then) = match text.trim().strip_prefix("if ") {
            None => (Vec::new(), text),
            Some(rest) => {
                let (when, then) = rest
                    .split_once(" then ")
                    .ok_or(format!("`{text}` has an `if` but no `then`"))?;
                (all_of(when, facts)?, then)
            }
        };
        Ok(Self { text: text.to_owned(), when, then: all_of(then, facts)? })
    }

    pub fn applies_to(&self, facts: &Facts) -> bool {
        self.when.iter().all(|condition| condition.holds(facts))
    }

    /// Says why it is false, if it is.
    pub fn refutation(&self, facts: &Facts) -> Option<String> {
        let unmet = self.then.iter().find(|condition| !condition.holds(facts))?;
        self.applies_to(facts)
            .then(|| format!("the claim `{}` is false: {}", self.text, unmet.evidence(facts)))
    }
}

/// The facts that a sentence can depend on: the scene's, and `language`.
pub fn with_language(facts: &Facts, language: Language) -> Facts {
    facts.clone().given("language", Role::Plain, language.name())
}
