//! What the build script knows about a shown function.

use std::ops::Range;

#[derive(Debug, PartialEq)]
pub struct Function {
    pub name: &'static str,
    /// The path below `src/`.
    pub file: &'static str,
    /// The text that was compiled. All ranges count bytes of it.
    pub source: &'static str,
    /// The function with the types and helpers that it needs, for pasting elsewhere.
    /// It is in paragraphs, so that the compiler keeps only one copy of those that many share.
    pub standalone: &'static [&'static str],
    /// The parameters whose values are recorded.
    pub parameters: &'static [&'static str],
    pub sites: &'static [Site],
    pub tokens: &'static [Token],
}

impl Function {
    /// # Panics
    ///
    /// If no shown function has this name.
    pub fn named(name: &str) -> &'static Self {
        let found = super::twins::FUNCTIONS.iter().find(|function| function.name == name);
        found.unwrap_or_else(|| panic!("no shown function is called `{name}`"))
    }

    /// Whether all that it does is to choose a test by the kinds of its shapes.
    pub fn only_chooses(&self) -> bool {
        self.file == "collide/any.rs"
    }

    pub fn line_of(&self, site: usize) -> usize {
        self.sites[site].line
    }

    pub fn text_of(&self, site: usize) -> &'static str {
        &self.source[self.sites[site].range.clone()]
    }
}

/// A place in the source at which an event is recorded.
#[derive(Debug, PartialEq)]
pub struct Site {
    pub kind: SiteKind,
    pub range: Range<usize>,
    /// Where it starts, counted from 0.
    pub line: usize,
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

#[derive(Debug, PartialEq)]
pub struct Token {
    pub range: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Name,
    Literal,
    Comment,
}
