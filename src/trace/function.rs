//! What the build script knows about a shown function.

use std::ops::Range;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// The path below `src/`, or for a topic's own function below `src/topics/`.
    pub file: &'static str,
    /// The text that was compiled. All ranges count bytes of it.
    pub source: &'static str,
    /// The parameters whose values are recorded.
    pub parameters: &'static [&'static str],
    pub sites: &'static [Site],
}

/// No two shown functions have the same name.
impl PartialEq for Function {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Function {
    pub const fn has_variable(&self, name: &str) -> bool {
        // Iterators cannot be used in a `const fn`.
        let mut site = 0;
        while site < self.sites.len() {
            if lists(self.sites[site].names, name) {
                return true;
            }
            site += 1;
        }
        lists(self.parameters, name)
    }

    /// The first site whose text is `code`, however that is spaced.
    pub const fn site_of(&self, code: &str) -> Option<usize> {
        let mut site = 0;
        while site < self.sites.len() {
            if is_same_code(self.text_of(site), code) {
                return Some(site);
            }
            site += 1;
        }
        None
    }

    /// Whether all that it does is to choose by the kinds of its shapes.
    pub fn only_chooses(&self) -> bool {
        self.file == "collide/any.rs"
    }

    pub const fn text_of(&self, site: usize) -> &'static str {
        let range = &self.sites[site].range;
        self.source.split_at(range.end).0.split_at(range.start).1
    }
}

const fn lists(mut names: &[&str], name: &str) -> bool {
    while let [first, rest @ ..] = names {
        if is_same_code(first, name) {
            return true;
        }
        names = rest;
    }
    false
}

/// Compares everything but the white space.
const fn is_same_code(one: &str, other: &str) -> bool {
    let mut one = one.as_bytes();
    let mut other = other.as_bytes();
    loop {
        match (one.trim_ascii_start(), other.trim_ascii_start()) {
            ([], []) => return true,
            ([a, rest_of_one @ ..], [b, rest_of_other @ ..]) if *a == *b => {
                one = rest_of_one;
                other = rest_of_other;
            }
            _ => return false,
        }
    }
}

/// A place in the source at which an event is recorded.
#[derive(Debug, PartialEq)]
pub struct Site {
    pub kind: SiteKind,
    pub range: Range<usize>,
    /// The variables or fields that get a value here.
    pub names: &'static [&'static str],
    /// For an operand of `&&` or `||`, the first site of its chain.
    pub chain: Option<usize>,
    /// Whether it is the condition of a `while`.
    pub repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A `let`, an assignment, or one turn of a `for`.
    Binding,
    /// The value that an `if let` or a `let … else` looks at.
    Pattern,
    /// Holds the operator.
    Comparison(&'static str),
    /// A condition that is no comparison.
    Test,
    /// A call made for its effect.
    Action,
    Return,
    EarlyReturn,
}
