//! The ids of steps and choices. Progress, saved scenes and links use them, so titles can change.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

const MAX_LENGTH: usize = 48;
/// It leaves room for a checksum and a number.
const MAX_WORDS_LENGTH: usize = 40;

/// What a step is called by the learner and by stored work.
#[derive(Clone, Debug, Deserialize)]
pub struct StepName {
    pub id: String,
    pub title: String,
    pub bug: Option<String>,
    /// The id of each choice, by its words.
    #[serde(default)]
    pub choices: BTreeMap<String, String>,
}

/// How a link or a scene file points at a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a step's id in quotes, or its number")]
pub enum StepAddress {
    /// From 1. In a lesson that format version 1 had, it counts the steps as they were then.
    Number(usize),
    Id(String),
}

impl StepAddress {
    pub fn read(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::Id(text.to_lowercase()), Self::Number)
    }
}

impl fmt::Display for StepAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Id(id) => id.fmt(f),
        }
    }
}

/// The words of a title in small letters, with hyphens between them.
pub fn hyphenated(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
}

/// The id of a step or a choice that has been given none. Different `titles` get different ids,
/// whatever their order, so that moving a step never hands its progress to another.
pub(super) fn id_among(title: &str, titles: &[&str]) -> String {
    let id = default_id(title);
    let is_shared = titles.iter().any(|&other| other != title && default_id(other) == id);
    if is_shared { id_with_checksum(title) } else { id }
}

/// The words alone would not tell "Is a < b?" from "Is a > b?", so such a title gets a checksum.
pub(super) fn default_id(title: &str) -> String {
    let words = words_for_id(title);
    let is_whole = words.chars().count() <= MAX_WORDS_LENGTH && !has_signs(title);
    if is_whole { words } else { id_with_checksum(title) }
}

pub(super) fn id_with_checksum(title: &str) -> String {
    let start: String = words_for_id(title).chars().take(MAX_WORDS_LENGTH).collect();
    // Stored work depends on this sum, so it never changes.
    let sum =
        title.bytes().fold(0_u16, |sum, byte| sum.wrapping_mul(257).wrapping_add(byte.into()));
    format!("{}-{sum:04x}", start.trim_end_matches('-'))
}

fn words_for_id(title: &str) -> String {
    // The small form of a letter may bring an accent of its own, as that of İ does.
    let words = hyphenated(title).replace(|c: char| !c.is_alphanumeric() && c != '-', "");
    // Digits alone would be read as a step's number.
    if is_number(&words) { hyphenated(&format!("the {words}")) } else { words }
}

/// Whether there is more than words and the punctuation of a sentence. A leading `-` is a sign.
fn has_signs(title: &str) -> bool {
    let is_sign = |c: char| !c.is_alphanumeric() && !"-,.?!:;'’\"“”".contains(c);
    title.split_whitespace().any(|word| word.starts_with('-') || word.contains(is_sign))
}

fn is_number(id: &str) -> bool {
    id.chars().all(|c| c.is_ascii_digit())
}

/// Refuses an id that would not survive in a link.
pub(super) fn check(id: &str) -> Result<(), String> {
    let is_plain = id == hyphenated(id) && !is_number(id) && id.chars().count() <= MAX_LENGTH;
    if is_plain {
        return Ok(());
    }
    Err(format!(
        "`{id}` cannot be an id. Use up to {MAX_LENGTH} small letters and digits, with a hyphen \
         between words and not digits alone, as in `{}`",
        words_for_id(id).chars().take(MAX_WORDS_LENGTH).collect::<String>().trim_end_matches('-')
    ))
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is not `taken`.
pub fn unused(wanted: String, taken: &[String]) -> String {
    let mut id = wanted.clone();
    let mut number = 1;
    while taken.contains(&id) {
        number += 1;
        id = format!("{wanted}-{number}");
    }
    id
}
