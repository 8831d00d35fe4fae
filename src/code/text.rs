//! One function as the code view shows it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use super::Language;
use super::marks::{
    COPY_ONLY, COPY_ONLY_END, FIRST_SITE, RUST_NAME, RUST_NAME_END, SITE, SITE_END,
};

/// Every bug can happen in it, and it reads much as the other languages do.
const STAND_IN: Language = Language::CSharp;

#[derive(Clone)]
pub struct CodeText {
    pub language: Language,
    /// Why it is not in the language that was asked for.
    pub reason: Option<&'static str>,
    /// All ranges count bytes of it.
    pub source: String,
    /// By the number of the site, which is the same in every language.
    pub sites: Vec<Range<usize>>,
    /// The line of each site, which the code view asks for many times in a frame.
    site_lines: Vec<usize>,
    pub tokens: Vec<Token>,
}

#[derive(Clone)]
pub struct Token {
    pub range: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, PartialEq)]
pub enum TokenKind {
    Keyword,
    /// Holds what Rust calls it.
    Name(String),
    Literal,
    Comment,
}

impl CodeText {
    /// Counted from 0.
    pub fn line_of(&self, site: usize) -> usize {
        self.site_lines[site]
    }

    /// How many lines the signature has after its first.
    pub fn parameter_lines(&self) -> usize {
        self.source.lines().position(|line| line.ends_with(['{', ':'])).unwrap_or(0)
    }
}

/// # Panics
///
/// If no shown function has this name.
pub fn code_text(function: &str, language: Language) -> &'static CodeText {
    &all_texts(language)[function]
}

pub(super) fn all_texts(language: Language) -> &'static BTreeMap<&'static str, CodeText> {
    static TEXTS: [OnceLock<BTreeMap<&str, CodeText>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    TEXTS[language as usize].get_or_init(|| {
        let table = language.table();
        let functions = table.pieces.iter().filter(|piece| !piece.function.is_empty());
        let own = functions.map(|piece| (piece.function, read(piece.text(), language)));
        let borrowed = table.impossible.iter().map(|&(name, reason)| {
            (name, CodeText { reason: Some(reason), ..code_text(name, STAND_IN).clone() })
        });
        own.chain(borrowed).collect()
    })
}

fn read(marked: &str, language: Language) -> CodeText {
    let mut source = String::new();
    let mut sites = BTreeMap::new();
    let mut open_sites = Vec::new();
    let mut rust_names = BTreeMap::new();
    let mut rest = marked.chars();
    while let Some(character) = rest.next() {
        match character {
            SITE => open_sites
                .extend(rest.next().map(|number| (number as u8 - FIRST_SITE, source.len()))),
            SITE_END => {
                sites.extend(open_sites.pop().map(|(number, start)| (number, start..source.len())))
            }
            COPY_ONLY => rest.by_ref().take_while(|&other| other != COPY_ONLY_END).for_each(drop),
            RUST_NAME => {
                let name = rest.by_ref().take_while(|&other| other != RUST_NAME_END);
                rust_names.insert(source.len(), name.collect());
            }
            '\t' => source += "    ",
            _ => source.push(character),
        }
    }
    let tokens = tokens(&source, language, rust_names);
    let sites: Vec<Range<usize>> = sites.into_values().collect();
    let site_lines = sites.iter().map(|site| source[..site.start].matches('\n').count()).collect();
    CodeText { language, reason: None, source, sites, site_lines, tokens }
}

/// The text that a copy has.
pub(super) fn unmarked(marked: &str) -> String {
    let mut text = String::new();
    let mut rest = marked.chars();
    while let Some(character) = rest.next() {
        match character {
            SITE => drop(rest.next()),
            RUST_NAME => rest.by_ref().take_while(|&other| other != RUST_NAME_END).for_each(drop),
            SITE_END | COPY_ONLY | COPY_ONLY_END => {}
            _ => text.push(character),
        }
    }
    text
}

/// `rust_names` has the words that Rust spells otherwise, by where they start.
fn tokens(source: &str, language: Language, mut rust_names: BTreeMap<usize, String>) -> Vec<Token> {
    let table = language.table();
    let keywords: Vec<&str> = table.keywords.split_whitespace().collect();
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let word = &rest[..rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len())];
        let (length, kind) = if rest.starts_with(table.comment) {
            (rest.find('\n').unwrap_or(rest.len()), Some(TokenKind::Comment))
        } else if first == '"' {
            (rest[1..].find('"').map_or(rest.len(), |end| end + 2), Some(TokenKind::Literal))
        } else if first.is_ascii_digit() {
            (word.len(), Some(TokenKind::Literal))
        } else if word.is_empty() {
            (first.len_utf8(), None)
        } else if keywords.contains(&word) {
            (word.len(), Some(TokenKind::Keyword))
        } else {
            (
                word.len(),
                Some(TokenKind::Name(rust_names.remove(&start).unwrap_or(word.to_owned()))),
            )
        };
        tokens.extend(kind.map(|kind| Token { range: start..start + length, kind }));
        start += length;
    }
    tokens
}

pub(super) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
