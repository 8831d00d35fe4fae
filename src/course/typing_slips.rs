//! Tells someone who has mistyped some TOML what to change.

use crate::scene::in_plain_words;

const NEEDS_QUOTES: &str = "text goes in \"quotes\", and yes or no is `true` or `false`";
const OPEN_TEXT: &str = "a text starts with \" here, but has no \" at its end";
const CURLY: &str = "some of these quotes are curly; use straight ones: \"";
const ENDS_EARLY: &str = "this line ends too soon: it lacks a closing quote or bracket, or a comma";

/// How one of the parser's messages starts, and what to say in its place.
const ADVICE: &[(&str, &str)] = &[
    // The parser reports any unquoted word that starts with t or f as a bad boolean.
    ("invalid boolean", NEEDS_QUOTES),
    ("string values must be quoted", NEEDS_QUOTES),
    ("invalid date", NEEDS_QUOTES),
    ("invalid time", NEEDS_QUOTES),
    ("wanted string or table", "this takes a word in \"quotes\""),
    ("invalid basic string", OPEN_TEXT),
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
        "something is left over after the value; each setting needs a line of its own, and a \" inside a text is typed \\\"",
    ),
    ("invalid mantissa", "a number needs a digit before its point, as in 0.5"),
    ("invalid fraction", "a number needs a digit after its point, as in 3.5"),
    (
        "unexpected leading zero",
        "a number does not start with a 0, unless that is all before its point",
    ),
];

/// The parser gave `message` at the byte `at` of `text`. Returns the byte to blame, and the cause.
pub fn explained(text: &str, at: usize, message: &str) -> (usize, String) {
    let (before, rest) = text.split_at_checked(at).unwrap_or((text, ""));
    if rest.starts_with(['“', '”', '‘', '’']) {
        return (at, CURLY.to_owned());
    }
    let Some(&(_, advice)) = ADVICE.iter().find(|(start, _)| message.starts_with(start)) else {
        return (at, in_plain_words(message));
    };
    // A list may have several lines, so the parser notices an open one only on a later line.
    let end_of_setting = end_of_last_setting(before);
    let is_late = message.starts_with("missing comma") && before[end_of_setting..].contains('\n');
    let (at, advice) = if is_late { (end_of_setting, ENDS_EARLY) } else { (at, advice) };
    let closer_look = slip_in_line(line_around(text, at)).or_else(|| match advice {
        NEEDS_QUOTES => slip_in_value(rest),
        _ => None,
    });
    (at, closer_look.unwrap_or(advice).to_owned())
}

/// Blank lines and notes do not count.
fn end_of_last_setting(text: &str) -> usize {
    let mut text = text.trim_end();
    while let Some((above, last)) = text.rsplit_once('\n')
        && last.trim_start().starts_with('#')
    {
        text = above.trim_end();
    }
    text.len()
}

/// At the very end of the text, it is the last line with words on it.
fn line_around(text: &str, at: usize) -> &str {
    let text = text.trim_end();
    let start = text.get(..at).unwrap_or(text).rfind('\n').map_or(0, |newline| newline + 1);
    text[start..].lines().next().unwrap_or_default()
}

/// The parser blames what such a slip leads to, and not the slip.
fn slip_in_line(line: &str) -> Option<&'static str> {
    let value = line.split_once('=').map_or(line, |(_, value)| value).trim();
    let has_open_text = line.replace("\\\"", "").matches('"').count() % 2 == 1;
    match value {
        "" if line.contains('=') => Some("there is no value after the ="),
        _ if value.starts_with('(') => Some("a list goes in [ ], and not in ( )"),
        _ if has_open_text && line.contains(['“', '”']) => Some(CURLY),
        _ if has_open_text && value.starts_with('[') => Some(OPEN_TEXT),
        _ => None,
    }
}

/// `rest` starts with something that the parser took for a text with no quotes.
fn slip_in_value(rest: &str) -> Option<&'static str> {
    let value = rest.split([',', ']', '}', '\n']).next().unwrap_or_default();
    let words: Vec<&str> = value.split_whitespace().collect();
    let are_numbers = words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok());
    are_numbers.then_some("a comma is missing between two numbers")
}
