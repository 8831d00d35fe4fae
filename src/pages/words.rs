//! A step's text as HTML, with its values filled in.

use askama::Template;

use super::html::{Html, class_of, direction_of};
use crate::course::glossary::Term;
use crate::course::{Block, Form, Marker, Span, Style, rows, runs, with_language};
use crate::ui::prose::{Reading, Tone, compared_numbers};

/// Writes the texts of one page, and notes the words of the glossary that they link to.
#[derive(Default)]
pub struct Writer {
    pub terms: Vec<&'static Term>,
    /// Whether the page has no glossary to link to.
    pub leaves_out_terms: bool,
}

#[derive(Template)]
#[template(path = "span.html")]
struct Piece {
    text: String,
    is_code: bool,
    /// The class of its colour, if it is bold.
    bold: Option<&'static str>,
    address: Option<String>,
}

#[derive(Template)]
#[template(path = "block.html")]
struct Paragraph {
    /// Its element's name.
    tag: &'static str,
    direction: &'static str,
    content: Html,
}

#[derive(Template)]
#[template(path = "list.html")]
struct List {
    first_number: Option<u64>,
    direction: &'static str,
    items: Vec<Html>,
}

#[derive(Template)]
#[template(path = "table.html")]
struct Table {
    direction: &'static str,
    headings: Vec<Html>,
    rows: Vec<Vec<Html>>,
}

#[derive(Template)]
#[template(path = "code.html")]
struct Code<'a> {
    code: &'a str,
}

pub fn code(code: &str) -> Html {
    Html::of(&Code { code })
}

/// The first row holds the headings.
pub fn table_of_code(rows: Vec<Vec<String>>) -> Html {
    let cell = |text| Html::of(&Piece { text, is_code: true, bold: None, address: None });
    let mut rows = rows.into_iter().map(|row| row.into_iter().map(cell).collect());
    let headings = rows.next().unwrap_or_default();
    Html::of(&Table { direction: "ltr", headings, rows: rows.collect() })
}

/// What all the blocks of one text are read against.
#[derive(Clone, Copy)]
struct Context<'a> {
    reading: Reading<'a>,
    numbers: &'a [f64],
}

impl Writer {
    pub fn write(&mut self, blocks: &[Block], reading: Reading) -> Html {
        let facts = &with_language(reading.facts, reading.language);
        let reading = Reading { facts, ..reading };
        self.blocks(blocks, Context { reading, numbers: &compared_numbers(blocks, reading) })
    }

    fn blocks(&mut self, mut blocks: &[Block], context: Context) -> Html {
        let mut parts = Vec::new();
        while let Some(mut run) = runs(blocks).next() {
            if run[0].marker.is_some() {
                run = &blocks[..length_of_list(blocks)];
            }
            let direction = direction_of(&run.iter().map(Block::written).collect::<String>());
            parts.push(match run[0].form {
                _ if run[0].marker.is_some() => self.list(run, direction, context),
                Form::Cell { .. } => self.table(run, direction, context),
                Form::Code(_) => code(&run[0].written()),
                Form::Heading => self.paragraph("h3", &run[0], direction, context),
                Form::Quotation => self.paragraph("blockquote", &run[0], direction, context),
                Form::Paragraph => self.paragraph("p", &run[0], direction, context),
            });
            blocks = &blocks[run.len()..];
        }
        parts.into_iter().collect()
    }

    fn paragraph(
        &mut self,
        tag: &'static str,
        block: &Block,
        direction: &'static str,
        context: Context,
    ) -> Html {
        match self.line(block, context) {
            content if content.is_empty() => content,
            content => Html::of(&Paragraph { tag, direction, content }),
        }
    }

    fn list(&mut self, blocks: &[Block], direction: &'static str, context: Context) -> Html {
        let with_inner_lists = blocks.chunk_by(|_, next| next.depth > blocks[0].depth);
        let item =
            |item: &[Block]| [self.line(&item[0], context), self.blocks(&item[1..], context)];
        let items = with_inner_lists.map(item).map(Html::from_iter).filter(|item| !item.is_empty());
        let first_number = match blocks[0].marker {
            Some(Marker::Number(number)) => Some(number),
            _ => None,
        };
        Html::of(&List { first_number, direction, items: items.collect() })
    }

    fn table(&mut self, cells: &[Block], direction: &'static str, context: Context) -> Html {
        let mut rows =
            rows(cells).map(|row| row.iter().map(|cell| self.line(cell, context)).collect());
        let headings = rows.next().unwrap_or_default();
        Html::of(&Table { direction, headings, rows: rows.collect() })
    }

    fn line(&mut self, block: &Block, context: Context) -> Html {
        let spans = block.spans_for(context.reading.facts, context.reading.hide_verdict);
        spans.into_iter().map(|(_, span)| self.piece(span, context)).collect()
    }

    fn piece(&mut self, span: &Span, Context { reading, numbers }: Context) -> Html {
        let (text, tone) = reading.words(span, numbers);
        if text.is_empty() {
            return Html::default();
        }
        let term = span.term.filter(|_| !self.leaves_out_terms);
        self.terms.extend(term);
        let bold = match (tone, reading.role_of(span)) {
            (Tone::Live(role), _) | (_, Some(role)) => Some(class_of(role)),
            _ => (span.style == Style::Strong).then_some("plain"),
        };
        let address = term.map(|term| format!("#term-{}", term.id)).or(span.address.clone());
        Html::of(&Piece { text, is_code: span.style == Style::Code, bold, address })
    }
}

/// How many of `blocks` belong to the list that the first one starts.
fn length_of_list(blocks: &[Block]) -> usize {
    let first = &blocks[0];
    let has_bullet = |block: &Block| block.marker == Some(Marker::Bullet);
    let is_item = |block: &Block| {
        block.depth == first.depth
            && block.marker.is_some()
            && has_bullet(block) == has_bullet(first)
    };
    blocks.iter().take_while(|block| is_item(block) || block.depth > first.depth).count()
}
