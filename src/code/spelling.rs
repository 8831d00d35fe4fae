//! Spells a lesson's bits of code as the shown language does.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Language;
use super::text::{TokenKind, all_texts, is_in_word};

/// How each name of the shown code is spelled, by its name in Rust and its use.
type Names = BTreeMap<&'static str, BTreeMap<Use, &'static str>>;

/// A language may spell one name differently in each of these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Variable,
    Member,
    Function,
}

impl Use {
    fn between(before: &str, after: &str) -> Self {
        match (before.ends_with('.'), after.starts_with('(')) {
            (true, _) => Self::Member,
            (false, true) => Self::Function,
            (false, false) => Self::Variable,
        }
    }
}

pub fn spelled_function(rust: &str, language: Language) -> &str {
    name(rust, Use::Function, language).unwrap_or(rust)
}

/// `code` is written as in Rust. It stays as it is if it has a name that no shown code has, since
/// it is then about something else.
pub fn spelled(code: &str, language: Language) -> String {
    respelled(code, language).unwrap_or_else(|| code.to_owned())
}

fn respelled(code: &str, language: Language) -> Option<String> {
    let mut text = String::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let is_like_first = |letter: char| kind_of(letter) == kind_of(first);
        let (part, after) =
            rest.split_at(rest.find(|letter| !is_like_first(letter)).unwrap_or(rest.len()));
        let is_name = is_in_word(first) && !first.is_ascii_digit();
        let is_keyword = language.table().words.iter().any(|(word, _)| *word == part);
        text += if is_name && !is_keyword {
            name(part, Use::between(&text, after), language)?
        } else {
            language.word(part)
        };
        rest = after;
    }
    Some(text.trim_end().to_owned())
}

/// Letters of one kind that stand together are one word or one operator.
fn kind_of(letter: char) -> (bool, bool) {
    (is_in_word(letter), "&|!=<>".contains(letter))
}

fn name(rust: &str, used: Use, language: Language) -> Option<&'static str> {
    static NAMES: [OnceLock<Names>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    let names = NAMES[language as usize].get_or_init(|| names_in(language));
    let spellings = names.get(rust)?;
    let uses = [used, Use::Variable, Use::Function, Use::Member];
    uses.iter().find_map(|used| spellings.get(used).copied())
}

fn names_in(language: Language) -> Names {
    let mut names = Names::new();
    for text in all_texts(language).values().filter(|text| text.language == language) {
        for token in &text.tokens {
            if let TokenKind::Name(rust) = &token.kind {
                let used = Use::between(
                    &text.source[..token.range.start],
                    &text.source[token.range.end..],
                );
                names
                    .entry(rust)
                    .or_default()
                    .entry(used)
                    .or_insert(&text.source[token.range.clone()]);
            }
        }
    }
    names
}
