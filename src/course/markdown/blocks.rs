//! Turns the events under a heading into blocks of text.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::Section;
use crate::course::document::Fault;
use crate::course::glossary::{self, Term};
use crate::course::link::is_web_address;
use crate::course::{Block, Content, Form, Marker, Span, Style};
use crate::exercises::ScriptLanguage;
use crate::scene::limits::within;

const MAX_LIST_DEPTH: usize = 4;
const MAX_COLUMNS: usize = 10;

pub(super) struct BlockReader<'a> {
    text: &'a str,
    pub warnings: Vec<Fault>,
    /// For each list that is open, the number of its next item, if it has numbers.
    lists: Vec<Option<u64>>,
    open_quotations: usize,
    /// The row and column of a table's next cell.
    cell: (usize, usize),
    is_strong: bool,
    link: Link,
}

/// Where the words that are being read lead to.
#[derive(Clone, Default)]
struct Link {
    part: Option<String>,
    term: Option<&'static Term>,
    address: Option<String>,
}

impl Block {
    /// A block whose words are taken just as they are.
    pub fn plain(form: Form, words: String, offset: usize) -> Self {
        let span = Link::default().span(Content::Text(words), Style::Plain, offset);
        Self { form, spans: vec![span], ..Self::default() }
    }
}

impl Link {
    fn to(target: &str) -> Result<Self, String> {
        let nowhere = Self::default();
        match target.split_at_checked(1) {
            Some(("#", part)) => Ok(Self { part: Some(part.to_owned()), ..nowhere }),
            Some(("?", id)) => Ok(Self { term: Some(glossary::term(id)?), ..nowhere }),
            _ if is_web_address(target) => Ok(Self { address: Some(target.to_owned()), ..nowhere }),
            _ => Err("a link starts with `https://` or `http://`, or points at a part of the figure, as in `[circle a](#a)`, or at a word of the glossary, as in `[hitbox](?hitbox)`".to_owned()),
        }
    }

    fn span(self, content: Content, style: Style, offset: usize) -> Span {
        let Self { part, term, address } = self;
        Span { content, style, part, term, address, offset }
    }
}

impl<'a> BlockReader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            warnings: Vec::new(),
            lists: Vec::new(),
            open_quotations: 0,
            cell: (0, 0),
            is_strong: false,
            link: Link::default(),
        }
    }

    pub fn read(
        &mut self,
        section: &mut Section,
        event: Event,
        range: Range<usize>,
    ) -> Result<(), Fault> {
        let at = range.start;
        let outcome = match event {
            Event::Start(Tag::HtmlBlock) => {
                self.check_end_of_comment(range.clone())?;
                self.html_block(section, range)
            }
            Event::Start(tag) => self.start(&mut section.prose, tag, at),
            Event::End(tag) => {
                self.end(&mut section.prose, tag, at);
                Ok(())
            }
            other => self.leaf(&mut section.prose, other, range),
        };
        outcome.map_err(|cause| (at, cause))
    }

    fn check_end_of_comment(&mut self, block: Range<usize>) -> Result<(), Fault> {
        let source = self.text[block.clone()].trim_end();
        let Some(opened) = source.trim_start().strip_prefix("<!--") else { return Ok(()) };
        if opened.contains("<!--") {
            let cause = "this `<!--` has no `-->` before the next `<!--`, so all that is between them is hidden";
            // As settings it could not be read, and the parser would blame something else.
            if opened.contains("\n<!--") && opened.contains('=') {
                return Err((block.start, cause.to_owned()));
            }
            self.warn(block.start, cause);
        }
        if source.ends_with("-->") {
            return Ok(());
        }
        let (at, cause) = match source.find("-->") {
            Some(at) => (at, "nothing may follow `-->` on its line; start a new line after it"),
            None => (0, "this `<!--` is never closed; put a line with `-->` under the settings"),
        };
        Err((block.start + at, cause.to_owned()))
    }

    /// A comment with an `=` in it holds settings, and any other is the author's note.
    fn html_block(&mut self, section: &mut Section, range: Range<usize>) -> Result<(), String> {
        let source = self.text[range.clone()].trim_end();
        let Some(opened) = source.trim_start().strip_prefix("<!--") else {
            self.warn(range.start, "HTML is shown just as it is typed");
            section.prose.push(Block::plain(Form::Paragraph, source.to_owned(), range.start));
            return Ok(());
        };
        let inner = opened.strip_suffix("-->").unwrap_or(opened);
        let first_word = inner.trim_start().split([':', ' ']).next().unwrap_or_default();
        if !inner.contains('=')
            && ["use", "panel", "function"].contains(&first_word)
            && inner.split_whitespace().count() <= 2
        {
            return Err(format!("a setting has an `=` and quotes, as in `{first_word} = \"…\"`"));
        }
        let start = range.start + source.len() - opened.len();
        if inner.contains('=') && section.settings.replace(start..start + inner.len()).is_some() {
            return Err("a step has just one `<!-- settings -->` comment".to_owned());
        }
        Ok(())
    }

    fn start(&mut self, prose: &mut Vec<Block>, tag: Tag, at: usize) -> Result<(), String> {
        match tag {
            Tag::Paragraph => self.paragraph(prose, at)?,
            Tag::CodeBlock(kind) => prose.push(self.block(Form::Code(language_of(&kind)))),
            Tag::BlockQuote(_) => self.open_quotations += 1,
            Tag::List(first) => {
                self.lists.push(first);
                within("the depth of a list", self.lists.len(), 1..=MAX_LIST_DEPTH)?;
            }
            Tag::Item => {
                let number = self.lists.pop().flatten();
                self.lists.push(number.map(|number| number + 1));
                let marker = Some(number.map_or(Marker::Bullet, Marker::Number));
                prose.push(Block { marker, ..self.block(Form::Paragraph) });
            }
            Tag::Table(columns) => {
                within("the number of columns", columns.len(), 1..=MAX_COLUMNS)?;
                self.cell = (0, 0);
            }
            Tag::TableRow => self.cell = (self.cell.0 + 1, 0),
            Tag::TableCell => {
                let (row, column) = self.cell;
                prose.push(Block::plain(Form::Cell { row, column }, String::new(), at));
                self.cell = (row, column + 1);
            }
            Tag::Emphasis if self.follows_word(at) => self.text_with_addresses(prose, "*", at),
            Tag::Strong if self.follows_word(at) => self.text_with_addresses(prose, "**", at),
            Tag::Strong | Tag::Emphasis => self.is_strong = true,
            Tag::Link { dest_url, .. } => self.link = Link::to(&dest_url)?,
            Tag::Image { dest_url, .. } => {
                self.warn(
                    at,
                    "a lesson fetches nothing, so only the words of this picture are shown",
                );
                self.link.address = is_web_address(&dest_url).then(|| dest_url.into_string());
                self.text_with_addresses(prose, "Picture: ", at);
            }
            _ => {}
        }
        Ok(())
    }

    /// The end of a span has the place of its start.
    fn end(&mut self, prose: &mut [Block], tag: TagEnd, at: usize) {
        match tag {
            TagEnd::BlockQuote(_) => self.open_quotations -= 1,
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Emphasis if self.follows_word(at) => self.text_with_addresses(prose, "*", at),
            TagEnd::Strong if self.follows_word(at) => self.text_with_addresses(prose, "**", at),
            TagEnd::Strong | TagEnd::Emphasis => self.is_strong = false,
            TagEnd::Link | TagEnd::Image => self.link = Link::default(),
            _ => {}
        }
    }

    fn leaf(
        &mut self,
        prose: &mut Vec<Block>,
        event: Event,
        range: Range<usize>,
    ) -> Result<(), String> {
        let at = range.start;
        let code_block = prose.last().filter(|block| matches!(block.form, Form::Code(_)));
        let is_in_code = code_block.is_some_and(|block| block.spans.is_empty());
        // In a list without blank lines, the words after a block of code open no paragraph.
        if code_block.is_some() && !is_in_code && !matches!(event, Event::Html(_) | Event::Rule) {
            prose.push(self.block(Form::Paragraph));
        }
        match event {
            Event::Text(code) if is_in_code => {
                let code = code.trim_end().replace('\t', "    ");
                self.push(prose, Content::Text(code), Style::Code, at);
            }
            Event::Text(words) => {
                if words.to_lowercase().starts_with("[x] ") {
                    self.warn(at, "a ticked box is shown as text; a choice is a heading, as in `### Right: Circle` and `### Wrong: Box`");
                }
                if self.text[range.clone()].trim_end().ends_with("-->") {
                    self.warn(at, "this `-->` closes nothing, so what is above it is shown as words; settings start with a line `<!--` under the heading");
                }
                self.words(prose, &words, range)?;
            }
            Event::Code(code) => {
                self.push(prose, Content::Text(code.into_string()), Style::Code, at)
            }
            Event::SoftBreak | Event::HardBreak => self.text_with_addresses(prose, " ", at),
            Event::InlineHtml(comment) if comment.starts_with("<!--") && comment.contains('=') => {
                return Err("a step's settings need a line of their own".to_owned());
            }
            Event::InlineHtml(note) if note.starts_with("<!--") => {}
            // More often than HTML, it is a sentence such as "if a<b and c>d".
            Event::InlineHtml(words) => {
                self.push(prose, Content::Text(words.into_string()), self.style(), at);
            }
            _ => {}
        }
        Ok(())
    }

    fn paragraph(&mut self, prose: &mut Vec<Block>, at: usize) -> Result<(), String> {
        let source = &self.text[at..];
        if source.starts_with("##") {
            return Err("a heading needs an ordinary space after its `##`".to_owned());
        }
        if source.starts_with("<!–") || source.starts_with("<!—") {
            self.warn(at, "this is shown as text, since a word processor has joined its hyphens into a dash; settings stand between `<!--` and `-->`");
        }
        // The paragraph that opens a list item belongs to that item.
        if !prose.last().is_some_and(|block| block.marker.is_some() && block.spans.is_empty()) {
            let form = if self.open_quotations > 0 { Form::Quotation } else { Form::Paragraph };
            prose.push(self.block(form));
        }
        Ok(())
    }

    fn block(&self, form: Form) -> Block {
        Block { form, depth: self.lists.len().saturating_sub(1) as u8, ..Block::default() }
    }

    /// A star straight after a word means times, as in `dx*dx + dy*dy`, and not italics.
    fn follows_word(&self, at: usize) -> bool {
        self.text[..at].ends_with(|last: char| last.is_ascii_alphanumeric() || last == ')')
    }

    fn style(&self) -> Style {
        if self.is_strong { Style::Strong } else { Style::Plain }
    }

    /// Plain words, in which `{name}` quotes a fact. Other braces, as in `{1, 2}` and `\{x}`, are text.
    /// `source` is where they are in the file, which alone still has the backslashes.
    fn words(
        &self,
        prose: &mut [Block],
        mut words: &str,
        source: Range<usize>,
    ) -> Result<(), String> {
        let at = source.start;
        let mut escapes = self.text[source]
            .match_indices('{')
            .map(|(index, _)| self.text[..at + index].ends_with('\\'));
        while let Some((before, rest)) = words.split_once('{') {
            self.text_with_addresses(prose, before, at);
            let is_escaped = escapes.next() == Some(true);
            words = match rest.split_once('}') {
                Some((inner, after)) if !is_escaped && is_live(inner.trim()) => {
                    self.push(prose, Content::Live(inner.trim().to_owned()), self.style(), at);
                    after
                }
                None if !is_escaped && rest.starts_with(char::is_alphabetic) => {
                    return Err("this `{` has no `}`".to_owned());
                }
                _ => {
                    self.text_with_addresses(prose, "{", at);
                    rest
                }
            };
        }
        self.text_with_addresses(prose, words, at);
        Ok(())
    }

    /// An address that was pasted into a sentence is a link too.
    fn text_with_addresses(&self, prose: &mut [Block], mut words: &str, at: usize) {
        while let Some(found) = first_address(words).filter(|_| self.link.address.is_none()) {
            self.push(prose, Content::Text(words[..found.start].to_owned()), self.style(), at);
            let address = words[found.clone()].to_owned();
            let link = Link { address: Some(address.clone()), ..Link::default() };
            if let Some(block) = prose.last_mut() {
                block.spans.push(link.span(Content::Text(address), self.style(), at));
            }
            words = &words[found.end..];
        }
        self.push(prose, Content::Text(words.to_owned()), self.style(), at);
    }

    fn push(&self, prose: &mut [Block], content: Content, style: Style, offset: usize) {
        if let Some(block) = prose.last_mut() {
            block.spans.push(self.link.clone().span(content, style, offset));
        }
    }

    fn warn(&mut self, at: usize, cause: &str) {
        self.warnings.push((at, cause.to_owned()));
    }
}

fn language_of(block: &CodeBlockKind) -> Option<ScriptLanguage> {
    match block {
        CodeBlockKind::Fenced(name) if &**name == "rhai" => Some(ScriptLanguage::Rhai),
        CodeBlockKind::Fenced(name) => name.parse().ok().map(ScriptLanguage::nearest_to),
        CodeBlockKind::Indented => None,
    }
}

/// Whether these words, between braces, are a case or the name of a fact.
fn is_live(words: &str) -> bool {
    let name = words.rsplit('.').next().unwrap_or(words);
    let is_name = name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    is_name || words.starts_with("if ") || words.starts_with("else ")
}

fn first_address(words: &str) -> Option<Range<usize>> {
    words.match_indices("http").find_map(|(start, _)| {
        let word = words[start..].split(char::is_whitespace).next()?;
        let address = word.trim_end_matches(['.', ',', ':', ';', '!', '?', ')', '”', '’']);
        (is_web_address(address) && address.is_ascii()).then_some(start..start + address.len())
    })
}
