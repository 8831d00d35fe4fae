//! What a column's numbers count, and what its heading says about that.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Milliseconds,
    Seconds,
    Microseconds,
    Nanoseconds,
    FramesASecond,
}

impl Unit {
    pub const ALL: [Self; 5] = [
        Self::Milliseconds,
        Self::Seconds,
        Self::Microseconds,
        Self::Nanoseconds,
        Self::FramesASecond,
    ];

    /// The first is its usual name.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Milliseconds => &["ms", "msec", "millis", "milliseconds"],
            Self::Seconds => &["s", "sec", "secs", "second", "seconds"],
            Self::Microseconds => &["us", "µs", "μs", "usec", "micros", "microseconds"],
            Self::Nanoseconds => &["ns", "nsec", "nanos", "nanoseconds"],
            Self::FramesASecond => &["fps"],
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Milliseconds => "Milliseconds",
            Self::Seconds => "Seconds",
            Self::Microseconds => "Microseconds",
            Self::Nanoseconds => "Nanoseconds",
            Self::FramesASecond => "Frames a second",
        }
    }

    pub fn in_ms(self, number: f64) -> f64 {
        match self {
            Self::Milliseconds => number,
            Self::Seconds => number * 1e3,
            Self::Microseconds => number / 1e3,
            Self::Nanoseconds => number / 1e6,
            Self::FramesASecond => 1e3 / number,
        }
    }

    /// The one that a heading such as `frame_ms` or `MsBetweenPresents` names.
    pub fn named_in(heading: &str) -> Option<Self> {
        let words = words_of(&heading.replace('/', " per "));
        let is_a_rate = |words: &[String]| {
            words[..2] == ["frames", "per"] && words[2].parse() == Ok(Self::Seconds)
        };
        if words.windows(3).any(is_a_rate) {
            return Some(Self::FramesASecond);
        }
        words.iter().find_map(|word| word.parse().ok())
    }
}

impl FromStr for Unit {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found =
            Self::ALL.into_iter().find(|unit| unit.names().contains(&name.to_lowercase().as_str()));
        found.ok_or_else(|| {
            format!("expected one of: {}", Self::ALL.map(|unit| unit.names()[0]).join(", "))
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}

/// Whether a heading is one that tools and people give to the length of a frame.
pub fn names_a_frame_time(heading: &str) -> bool {
    let words = words_of(heading);
    let is_only_a_unit = matches!(&words[..], [word] if word.parse() == Ok(Unit::Milliseconds));
    let joined = words.concat();
    let is_known = ["frametime", "framems", "betweenpresents", "delta", "duration"]
        .iter()
        .any(|part| joined.contains(part));
    is_only_a_unit || is_known || words.iter().any(|word| word == "dt")
}

/// In small letters. A capital after a small letter starts a new word.
fn words_of(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut is_after_small = false;
    for letter in heading.chars().filter(|letter| !['\'', '’'].contains(letter)) {
        if is_after_small && letter.is_uppercase() {
            spaced.push(' ');
        }
        is_after_small = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
