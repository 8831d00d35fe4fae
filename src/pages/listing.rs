//! A shown function as HTML, with the values of one run beside its lines.

use askama::Template;

use super::html::{Html, class_of};
use crate::code::{CodeText, Language, TokenKind, code_text};
use crate::scene::Vocabulary;
use crate::trace::{Moment, Trace};
use crate::ui::code::notes::{Line, annotate};

#[derive(Template)]
#[template(path = "listing.html")]
struct Listing {
    /// Why it is in another language than was asked for.
    remark: Option<String>,
    lines: Vec<Row>,
}

struct Row {
    /// Each with the class of its colour, or none.
    tokens: Vec<(&'static str, &'static str)>,
    notes: String,
    is_active: bool,
}

pub fn listing(trace: &Trace, language: Language, vocabulary: &Vocabulary) -> Html {
    let code = code_text(trace.function.name, language);
    let row = |line: &Line| {
        let notes: Vec<String> =
            line.notes.iter().map(|note| note.text().trim().to_owned()).collect();
        Row {
            tokens: tokens(code, line, vocabulary),
            notes: notes.join(" · "),
            is_active: line.is_active,
        }
    };
    let lines = annotate(Moment::end(trace), code, false).iter().map(row).collect();
    let remark =
        code.reason.map(|reason| format!("{reason}, so this is in {}.", code.language.title()));
    Html::of(&Listing { remark, lines })
}

fn tokens(
    code: &'static CodeText,
    line: &Line,
    vocabulary: &Vocabulary,
) -> Vec<(&'static str, &'static str)> {
    let mut pieces = Vec::new();
    let mut done = line.range.start;
    for token in code.tokens.iter().filter(|token| line.range.contains(&token.range.start)) {
        let class = match &token.kind {
            TokenKind::Keyword | TokenKind::Literal => "keyword",
            TokenKind::Comment => "muted",
            TokenKind::Name(name) => vocabulary.role_of(name).map_or("", class_of),
        };
        let end = token.range.end.min(line.range.end);
        pieces.extend([
            ("", &code.source[done..token.range.start]),
            (class, &code.source[token.range.start..end]),
        ]);
        done = end;
    }
    pieces.push(("", &code.source[done..line.range.end]));
    pieces
}
