//! Splits a lesson file into front matter and steps, without knowing its topics.

mod blocks;

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset};

use self::blocks::BlockReader;
use super::document::{Fault, Toml};
use super::{Block, Form};

const OPTIONS: Options = Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_TABLES);

#[derive(Default)]
pub(super) struct Outline {
    /// Empty if the file has none.
    pub front_matter: Range<usize>,
    /// The `# Heading` at the top, if there is one.
    pub title: Option<String>,
    pub sections: Vec<Section>,
    /// What is read, but may not be what was meant.
    pub warnings: Vec<Fault>,
}

#[derive(Default)]
pub(super) struct Section {
    pub offset: usize,
    pub title: String,
    /// Where what is under the heading starts.
    pub heading_end: usize,
    /// Whether it is the text above the first step, and so has no heading.
    pub is_introduction: bool,
    /// The TOML inside the comment under the heading.
    pub settings: Option<Range<usize>>,
    pub prose: Vec<Block>,
    /// What stands under those `###` headings that have a meaning.
    pub parts: Vec<Section>,
    /// Those of them that make its practice questions.
    pub practice: Vec<Section>,
}

impl Section {
    pub const QUESTION: &str = "another one";
    pub const WORKING: &str = "working";
    pub const HINT: &str = "hint";
    pub const SOLVED: &str = "solved";
    pub const ANSWER: &str = "answer";
    pub const SOLUTION: &str = "solution";
    pub const CASES: &str = "cases";

    /// A number or a colon may follow the title, as in "Hint 2", and some have other usual names.
    pub fn is_titled(&self, title: &str) -> bool {
        let is_trailing = |letter: char| letter.is_ascii_digit() || " :".contains(letter);
        let own = self.title.trim().trim_end_matches(is_trailing).to_lowercase();
        let usual = match own.as_str() {
            "answers" | "model answer" => Self::ANSWER,
            "hints" => Self::HINT,
            "tests" | "test cases" => Self::CASES,
            other => other,
        };
        usual == title
    }

    /// Whether it has no meaning, but starts like a heading that has.
    fn is_near_miss(&self) -> bool {
        let first_word = self.title.split([' ', ':']).next().unwrap_or_default().to_lowercase();
        let is_alone = !self.title.trim().contains(' ');
        match first_word.as_str() {
            "answer" | "solution" | "hint" => true,
            "right" | "wrong" | "correct" | "incorrect" => is_alone,
            _ => false,
        }
    }

    /// For a choice, whether it is marked as the right one.
    pub fn is_right(&self) -> Option<bool> {
        match self.title.split_once(':')?.0.trim().to_lowercase().as_str() {
            "right" | "correct" => Some(true),
            "wrong" | "incorrect" => Some(false),
            _ => None,
        }
    }

    fn is_about_practice(&self) -> bool {
        self.is_titled(Self::QUESTION) || self.is_titled(Self::WORKING)
    }

    /// After a choice, another `###` heading is more likely a misspelt choice than a plain heading.
    pub fn has_choices(&self) -> bool {
        self.parts.iter().any(|part| part.is_right().is_some())
    }

    fn has_meaning(&self) -> bool {
        let titles = [Self::HINT, Self::SOLVED, Self::ANSWER, Self::SOLUTION, Self::CASES];
        self.is_right().is_some()
            || self.is_about_practice()
            || titles.iter().any(|title| self.is_titled(title))
    }

    /// Its words as they are written, without its live values.
    pub fn words(&self) -> String {
        self.prose.iter().map(Block::written).collect::<Vec<_>>().join(" ")
    }

    pub fn toml<'a>(&self, file: &'a str) -> Toml<'a> {
        Toml::within(file, self.settings.clone().unwrap_or(self.offset..self.offset))
    }

    /// Where further text goes.
    fn last_part(&mut self) -> &mut Self {
        match self.parts.len() {
            0 => self,
            count => &mut self.parts[count - 1],
        }
    }
}

/// Markdown of hitlab's own that has no headings.
pub fn prose_of(text: &str) -> Vec<Block> {
    let outline = outline(text).expect("the tests read every exercise");
    outline.sections.into_iter().flat_map(|section| section.prose).collect()
}

pub(super) fn outline(text: &str) -> Result<Outline, Fault> {
    let mut events = TextMergeWithOffset::new(Parser::new_ext(text, OPTIONS).into_offset_iter());
    let mut outline = Outline::default();
    let mut reader = BlockReader::new(text);
    while let Some((event, range)) = events.next() {
        let is_at_top = outline.sections.is_empty() && outline.title.is_none();
        match event {
            Event::Start(Tag::MetadataBlock(_)) if is_at_top && outline.front_matter.is_empty() => {
                outline.front_matter = events.next().map(|(_, inner)| inner).unwrap_or_default();
                events.next();
            }
            Event::Start(Tag::MetadataBlock(_)) => {
                let cause = "the lines between `+++` go at the very top of the file";
                return Err((range.start, cause.to_owned()));
            }
            _ if is_at_top && outline.front_matter.is_empty() && is_fence(&text[range.start..]) => {
                let cause = "a lesson's settings stand between two lines of `+++`, as in `title = \"Week 1\"`";
                return Err((range.start, cause.to_owned()));
            }
            Event::Start(Tag::Heading { level, .. }) => {
                let title = heading_words(&mut events);
                outline.add_heading(
                    level,
                    Section {
                        offset: range.start,
                        title,
                        heading_end: range.end,
                        ..Section::default()
                    },
                );
            }
            event => reader.read(outline.open_section(range.start), event, range)?,
        }
    }
    // A note above the first step makes no introduction.
    outline.sections.retain(|section| {
        !section.is_introduction || !section.prose.is_empty() || section.settings.is_some()
    });
    for step in &mut outline.sections {
        step.practice = step.parts.extract_if(.., |part| part.is_about_practice()).collect();
    }
    outline.warnings.extend(reader.warnings);
    Ok(outline)
}

/// The start of front matter that is not closed, or is of another program's kind.
fn is_fence(text: &str) -> bool {
    text.starts_with("+++") || text.starts_with("---")
}

/// Takes the events up to the end of a heading.
fn heading_words<'a>(events: impl Iterator<Item = (Event<'a>, Range<usize>)>) -> String {
    let mut title = String::new();
    for (event, _) in events {
        match event {
            Event::End(TagEnd::Heading(_)) => break,
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => title += &words,
            _ => {}
        }
    }
    title
}

impl Outline {
    fn add_heading(&mut self, level: HeadingLevel, heading: Section) {
        if heading.title.contains("<!-") || heading.title.contains("<!–") {
            let cause = "this heading has run into its settings; start a new line before `<!--`";
            self.warnings.push((heading.offset, cause.to_owned()));
        }
        if level <= HeadingLevel::H2 && !self.sections.is_empty() && heading.is_right().is_some() {
            let cause = "this starts a new step; to make it a choice, start it with `###`";
            self.warnings.push((heading.offset, cause.to_owned()));
        }
        let is_first = self.title.is_none() && self.sections.iter().all(|it| it.is_introduction);
        match (level, self.sections.last_mut()) {
            (HeadingLevel::H1, _) if is_first => self.title = Some(heading.title),
            (HeadingLevel::H1 | HeadingLevel::H2, _) => self.sections.push(heading),
            (HeadingLevel::H3, Some(step)) if heading.has_meaning() || step.has_choices() => {
                step.parts.push(heading)
            }
            (_, step) => {
                let is_under_a_part = step.is_some_and(|step| !step.parts.is_empty());
                let doubt = match level {
                    HeadingLevel::H3 if is_under_a_part => Some(
                        "this belongs to the `###` part above it, and is hidden with that; start a new `##` step for it",
                    ),
                    _ if heading.is_near_miss() => Some(
                        "this is a plain heading, so what is under it is in view; the ones with a meaning are `### Answer`, `### Hint`, `### Solution`, `### Right: …` and `### Wrong: …`",
                    ),
                    _ => None,
                };
                self.warnings.extend(doubt.map(|cause| (heading.offset, cause.to_owned())));
                let block = Block::plain(Form::Heading, heading.title, heading.offset);
                self.open_section(heading.offset).prose.push(block);
            }
        }
    }

    fn open_section(&mut self, offset: usize) -> &mut Section {
        if self.sections.is_empty() {
            self.sections.push(Section {
                offset,
                heading_end: offset,
                is_introduction: true,
                ..Section::default()
            });
        }
        let last = self.sections.len() - 1;
        self.sections[last].last_part()
    }
}
