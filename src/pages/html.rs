//! Markup that a template has made, and so has escaped.

use std::fmt;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::course::is_right_to_left;
use crate::print::{Drawing, svg_for_page};
use crate::scene::Role;
use crate::ui::theme::LIGHT;

/// Templates write it as it is. Any other text they escape.
#[derive(Clone, Default)]
pub struct Html(String);

impl Html {
    pub fn of(template: &impl Template) -> Self {
        Self(template.render().expect("writing to a string cannot fail"))
    }

    /// The writer of XML has escaped its texts.
    pub fn of_drawing(drawing: &Drawing) -> Result<Self, String> {
        svg_for_page(drawing).map(Self).map_err(|error| error.to_string())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<Self> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl HtmlSafe for Html {}

#[derive(Template)]
#[template(path = "page.html")]
struct Page<'a> {
    title: &'a str,
    tongue: &'a str,
    colours: Vec<(&'static str, String)>,
    body: Html,
}

/// A whole page, which needs no other file. `tongue` is the tag of its language.
pub fn page(title: &str, tongue: &str, body: &impl Template) -> String {
    let colours = [
        ("backdrop", LIGHT.backdrop),
        ("highlight", LIGHT.highlight),
        ("border", LIGHT.border),
        ("ink", LIGHT.ink),
        ("muted", LIGHT.muted),
        ("keyword", LIGHT.keyword),
        ("a", LIGHT.a),
        ("b", LIGHT.b),
        ("construction", LIGHT.construction),
        ("hit", LIGHT.hit),
    ];
    let colours = colours.into_iter().map(|(name, colour)| (name, colour.to_hex())).collect();
    Html::of(&Page { title, tongue, colours, body: Html::of(body) }).0
}

/// The class that gives words the colour that they have in the figure.
pub fn class_of(role: Role) -> &'static str {
    match role {
        Role::A => "a",
        Role::B => "b",
        Role::Construction => "construction",
        Role::Hit => "hit",
        Role::Plain => "plain",
    }
}

/// By most of its letters. A browser's own `auto` goes by the first, which may be a quoted word.
pub fn direction_of(text: &str) -> &'static str {
    let letters = || text.chars().filter(|letter| letter.is_alphabetic());
    if 2 * letters().filter(|letter| is_right_to_left(*letter)).count() > letters().count() {
        "rtl"
    } else {
        "ltr"
    }
}
