//! Finds letters that the window cannot draw.

use std::ops::RangeInclusive;

use super::document::Fault;

/// What the font of the text has, in order. `build/fonts.rs` reads that from the font itself.
const DRAWABLE: &[RangeInclusive<u32>] = include!(concat!(env!("OUT_DIR"), "/drawable.rs"));

pub(super) fn is_missing(letter: char) -> bool {
    let is_unseen = letter.is_control() || letter.is_whitespace() || letter == '\u{fe0f}';
    let code = u32::from(letter);
    let range = DRAWABLE.get(DRAWABLE.partition_point(|range| *range.end() < code));
    !is_unseen && !range.is_some_and(|range| range.contains(&code))
}

/// Hebrew, Arabic and their neighbours, and the presentation forms of the two.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// The window cannot draw those letters, and one of them would turn the rest of its line round, so
/// that 250 read 052. Each becomes one other character, so a cursor keeps its place.
pub fn without_right_to_left(text: &str) -> String {
    text.replace(is_right_to_left, "□")
}

/// One warning, at the first such letter.
pub(super) fn missing_in(text: &str) -> Option<Fault> {
    let (offset, letter) = text.char_indices().find(|(_, letter)| is_missing(*letter))?;
    let elsewhere = match text.lines().filter(|line| line.contains(is_missing)).count() {
        1 => String::new(),
        count => format!(" ({count} lines have such letters)"),
    };
    let cause = format!(
        "the app's fonts lack the letter U+{:04X}{elsewhere}, so it shows a box there. \
         The lesson reads properly as a page",
        u32::from(letter)
    );
    Some((offset, cause))
}
