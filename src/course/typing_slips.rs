//! Tells someone who has mistyped some TOML what to change.

use crate::scene::in_plain_words;

const NEEDS_QUOTES: &str = "text goes in \"quotes\", and yes or no is `true` or `false`";
const ENDS_EARLY: &str = "this line ends too soon: it lacks a closing quote or bracket, or a comma";

/// How one of the parser's messages starts, and what to say in its place.
const ADVICE: &[(&str, &str)] = &[
    // The parser reports any unquoted word that starts with t or f as a bad boolean.
    ("invalid boolean", NEEDS_QUOTES),
    ("string values must be quoted", NEEDS_QUOTES),
    ("invalid basic string", "a text starts with \" here, but has no \" at its end"),
    ("invalid literal string", "a text starts with ' here, but has no ' at its end"),
    ("missing opening quote", "a text ends with a quote here, but has none at its start"),
    ("missing escaped value", "a \\ in a text has to be typed twice"),
    ("unclosed array", "a list starts with [ but has no ] at its end"),
    ("unclosed inline table", "there is a { with no } after it"),
    ("missing comma", "a comma is missing between two things"),
    (
        "extra comma in inline table",
        "there is a comma too many in { }; a list of numbers goes in [ ]",
    ),
    (
        "key with no value",
        "a setting is a name, an = and a value, as in `panel = \"circles\"`; a note starts with #",
    ),
    ("extra `=`", "a setting has just one ="),
    ("duplicate key", "this key is given twice"),
    (
        "unexpected key or value",
        "something is left over after the value; each setting needs a line of its own",
    ),
    ("invalid mantissa", "a number needs a digit before its point, as in 0.5"),
];

/// The parser gave `message` at the byte `at` of `text`. Returns the byte to blame, and the cause.
pub fn explained(text: &str, at: usize, message: &str) -> (usize, String) {
    let (before, rest) = text.split_at_checked(at).unwrap_or((text, ""));
    if rest.starts_with(['“', '”', '‘', '’']) {
        return (at, "these quotes are curly; use straight ones: \"".to_owned());
    }
    // A list may have several lines, so the parser notices an open one only on the next.
    let end_of_last_word = before.trim_end().len();
    if message.starts_with("missing comma") && before[end_of_last_word..].contains('\n') {
        return (end_of_last_word, ENDS_EARLY.to_owned());
    }
    let advice = ADVICE.iter().find(|(start, _)| message.starts_with(start));
    (at, advice.map_or_else(|| in_plain_words(message), |&(_, advice)| advice.to_owned()))
}
