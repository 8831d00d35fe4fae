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
