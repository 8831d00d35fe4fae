//! The book: a page for each lesson, a list of them, and the glossary.

use std::rc::Rc;

use askama::Template;

use super::figure::Painter;
use super::html::{Html, direction_of, page};
pub use super::step::anchor;
use super::step::{Audience, Author, Section};
use super::words::Writer;
use crate::course::Lesson;
use crate::course::glossary::{TERMS, Term};
use crate::topics::registry::{self, COURSE};

pub const INDEX: &str = "index";
pub const GLOSSARY: &str = "glossary";

/// A lesson's place in a book.
pub struct Leaf {
    /// The name of its file, without `.html`.
    pub slug: String,
    pub chapter: &'static str,
    pub lesson: Rc<Lesson>,
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct LessonPage<'a> {
    lesson: &'a Lesson,
    direction: &'static str,
    app: &'a str,
    sections: Vec<Section>,
    terms: Html,
    /// The lessons before and after it, if it is in a book.
    neighbours: Option<[Option<&'a Leaf>; 2]>,
}

#[derive(Template)]
#[template(path = "index.html")]
struct IndexPage<'a> {
    app: &'a str,
    language: &'static str,
    chapters: Vec<&'a [Leaf]>,
}

#[derive(Template)]
#[template(path = "glossary.html")]
struct GlossaryPage<'a> {
    app: &'a str,
    terms: Html,
}

#[derive(Template)]
#[template(path = "terms.html")]
struct Terms {
    /// Each with the address of the step that teaches it.
    terms: Vec<(&'static Term, String)>,
}

pub fn course() -> Vec<Leaf> {
    let leaf = |entry: &crate::player::Entry| Leaf {
        slug: entry.slug().to_owned(),
        chapter: entry.chapter,
        lesson: entry.lesson().into(),
    };
    COURSE.iter().map(leaf).collect()
}

/// Where the course's book has a step, unless it is a teacher's.
pub fn address_in_book(lesson: &Lesson, step: usize) -> Option<String> {
    let slug = lesson.home_id();
    lesson.own_text.is_none().then(|| format!("{slug}.html#{}", anchor(lesson, step)))
}

/// One lesson's page, which stands alone.
pub fn lone_page(lesson: &Rc<Lesson>, audience: &Audience) -> Result<String, String> {
    Book::new(&[], audience).lesson_page(lesson, None)
}

pub struct Book<'a> {
    leaves: &'a [Leaf],
    audience: &'a Audience,
    painter: Painter,
}

impl<'a> Book<'a> {
    pub fn new(leaves: &'a [Leaf], audience: &'a Audience) -> Self {
        Self { leaves, audience, painter: Painter::new(audience.language) }
    }

    pub fn index(&self) -> String {
        let chapters = self.leaves.chunk_by(|a, b| a.chapter == b.chapter).collect();
        let body = IndexPage {
            app: &self.audience.site,
            language: self.audience.language.title(),
            chapters,
        };
        page("The book", "en", &body)
    }

    pub fn glossary(&self) -> String {
        page(
            "Glossary",
            "en",
            &GlossaryPage { app: &self.audience.site, terms: self.terms(|_| true) },
        )
    }

    pub fn leaf(&mut self, index: usize) -> Result<String, String> {
        let leaves = self.leaves;
        let neighbours = [-1, 1].map(|side| leaves.get(index.checked_add_signed(side)?));
        self.lesson_page(&leaves[index].lesson, Some(neighbours))
    }

    fn lesson_page(
        &mut self,
        lesson: &Rc<Lesson>,
        neighbours: Option<[Option<&Leaf>; 2]>,
    ) -> Result<String, String> {
        let mut author = Author {
            audience: self.audience,
            painter: &mut self.painter,
            writer: Writer::default(),
        };
        let mut sections = Vec::new();
        for step in 0..lesson.steps.len() {
            sections.push(author.section(lesson, step)?);
        }
        for exercise in
            registry::find(&lesson.id()).into_iter().flat_map(|index| COURSE[index].exercises())
        {
            sections.push(author.section(&Lesson::of_exercise(exercise).into(), 0)?);
        }
        let linked = author.writer.terms;
        let terms = self.terms(|term| linked.iter().any(|linked| linked.id == term.id));
        let direction = direction_of(&lesson.title);
        let body =
            LessonPage { lesson, direction, app: &self.audience.site, sections, terms, neighbours };
        Ok(page(&lesson.title, &lesson.tongue, &body))
    }

    /// A term links to the page that teaches it, or without that page to the app.
    fn terms(&self, is_wanted: impl Fn(&Term) -> bool) -> Html {
        let with_address = |term: &'static Term| match self
            .leaves
            .iter()
            .any(|leaf| leaf.lesson.id() == term.lesson)
        {
            true => (term, format!("{}.html#{}", term.lesson, term.step)),
            false if self.audience.site.is_empty() => (term, String::new()),
            false => (term, format!("{}#{}", self.audience.site, term.place())),
        };
        let terms: Vec<_> = TERMS.iter().filter(|term| is_wanted(term)).map(with_address).collect();
        if terms.is_empty() { Html::default() } else { Html::of(&Terms { terms }) }
    }
}
