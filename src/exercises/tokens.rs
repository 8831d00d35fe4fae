//! Cuts a learner's code into words, comments and text in quotes. It takes unfinished code too.

use super::ScriptLanguage;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Comment,
    Quoted,
    Number,
    Keyword,
    Name,
    /// One character of any other kind.
    Sign,
}

struct Syntax {
    /// What opens each kind of comment, and what closes it.
    comments: &'static [(&'static str, &'static str)],
    /// Each quote, and whether its text may go on past the end of the line.
    quotes: &'static [(&'static str, bool)],
    keywords: &'static str,
}

fn syntax_of(language: ScriptLanguage) -> Syntax {
    const SLASHES: &[(&str, &str)] = &[("//", "\n"), ("/*", "*/")];
    const QUOTES: &[(&str, bool)] = &[("\"", false), ("'", false), ("`", true)];
    match language {
        ScriptLanguage::Python => Syntax {
            comments: &[("#", "\n")],
            quotes: &[("\"\"\"", true), ("'''", true), ("\"", false), ("'", false)],
            keywords: language.shown().keywords(),
        },
        ScriptLanguage::JavaScript => {
            Syntax { comments: SLASHES, quotes: QUOTES, keywords: language.shown().keywords() }
        }
        ScriptLanguage::Rhai => Syntax {
            comments: SLASHES,
            quotes: QUOTES,
            keywords: "break const continue do else false fn for if in let loop return switch true until while",
        },
    }
}

/// Put together, they are the source again.
pub fn tokens(
    mut source: &str,
    language: ScriptLanguage,
) -> impl Iterator<Item = (&str, TokenKind)> {
    let syntax = syntax_of(language);
    std::iter::from_fn(move || {
        let (length, kind) = first_token(source, &syntax)?;
        let token;
        (token, source) = source.split_at(length);
        Some((token, kind))
    })
}

fn first_token(source: &str, syntax: &Syntax) -> Option<(usize, TokenKind)> {
    let first = source.chars().next()?;
    if let Some((open, close)) = syntax.comments.iter().find(|(open, _)| source.starts_with(open)) {
        let end = source[open.len()..].find(close).map(|at| open.len() + at + close.len());
        return Some((end.unwrap_or(source.len()), TokenKind::Comment));
    }
    if let Some(&(quote, has_lines)) =
        syntax.quotes.iter().find(|(quote, _)| source.starts_with(quote))
    {
        return Some((quoted_length(source, quote, has_lines), TokenKind::Quoted));
    }
    let word = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
    Some(match word {
        "" => (first.len_utf8(), TokenKind::Sign),
        _ if first.is_ascii_digit() => (word.len(), TokenKind::Number),
        _ if syntax.keywords.split(' ').any(|keyword| keyword == word) => {
            (word.len(), TokenKind::Keyword)
        }
        _ => (word.len(), TokenKind::Name),
    })
}

fn quoted_length(source: &str, quote: &str, has_lines: bool) -> usize {
    let mut letters = source.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if !has_lines => return at,
            _ if source[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    source.len()
}

/// The same lines, with no comments and no text in quotes.
pub fn code_of(source: &str, language: ScriptLanguage) -> String {
    let mut code = String::new();
    for (token, kind) in tokens(source, language) {
        match kind {
            TokenKind::Comment | TokenKind::Quoted => code.extend(token.matches('\n')),
            _ => code += token,
        }
    }
    code
}

/// Whether the language keeps this word for itself, even if it has no use for it.
pub(super) fn is_keyword(word: &str, language: ScriptLanguage) -> bool {
    let reserved = match language {
        ScriptLanguage::Python => {
            "as assert async await del except finally from global import is lambda nonlocal raise \
             try with yield"
        }
        ScriptLanguage::JavaScript => {
            "case catch debugger default delete enum export extends instanceof new static super \
             switch this throw typeof var void"
        }
        ScriptLanguage::Rhai => {
            "call curry debug eval exit go goto match module nil package private protected public \
             shared spawn sync thread use"
        }
    };
    let mut words = syntax_of(language).keywords.split_whitespace().chain(reserved.split(' '));
    words.any(|keyword| keyword == word)
}
