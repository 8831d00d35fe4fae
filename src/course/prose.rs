//! The text of a step.

use super::Case;
use super::glossary::Term;
use crate::exercises::ScriptLanguage;
use crate::scene::Fact;

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// Present on an item of a list.
    pub marker: Option<Marker>,
    /// How many lists it is in, beyond the first.
    pub depth: u8,
    pub form: Form,
    pub spans: Vec<Span>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Paragraph,
    Heading,
    Quotation,
    /// Its one span is shown just as it was typed, in colours if its language is known.
    Code(Option<ScriptLanguage>),
    /// The cells of a table follow each other. Row 0 holds the headings.
    Cell {
        row: usize,
        column: usize,
    },
}

/// Each table's cells together, and every other block alone.
pub fn runs(blocks: &[Block]) -> impl Iterator<Item = &[Block]> {
    blocks.chunk_by(|_, next| matches!(next.form, Form::Cell { row, column } if row + column > 0))
}

/// The rows of one table.
pub fn rows(cells: &[Block]) -> impl Iterator<Item = &[Block]> {
    cells.chunk_by(|_, next| matches!(next.form, Form::Cell { column: 1.., .. }))
}

impl Block {
    /// Its words as they are written, without its live values.
    pub fn written(&self) -> String {
        let texts = self.spans.iter().filter_map(|span| match &span.content {
            Content::Text(text) => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    /// Whether it quotes some code, or has that word.
    pub(super) fn speaks_of_code(&self) -> bool {
        !matches!(self.form, Form::Code(_))
            && self.spans.iter().any(|span| match &span.content {
                Content::Text(text) => span.style == Style::Code || text.contains("code"),
                _ => false,
            })
    }

    /// Keeps its quoted facts from being hidden: in a question, they are what is given.
    pub(super) fn give_quotes(&mut self) {
        for span in &mut self.spans {
            if let Content::Quoted { fact, .. } = &mut span.content {
                fact.reveals_verdict = false;
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
}

#[derive(Clone, Debug)]
pub struct Span {
    pub content: Content,
    pub style: Style,
    /// The part of the figure that it points at.
    pub part: Option<String>,
    /// The entry of the glossary that it opens.
    pub term: Option<&'static Term>,
    /// The web page that it opens. It starts with `http://` or `https://`.
    pub address: Option<String>,
    /// Where it starts in the file, in bytes.
    pub offset: usize,
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    /// `{name}`: a fact of whatever is on the stage.
    Live(String),
    /// `{scene.name}`: a fact of one of the lesson's scenes, worked out when the file is read.
    Quoted {
        fact: Fact,
        scene: usize,
    },
    Case(Case),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Strong,
    Code,
}
