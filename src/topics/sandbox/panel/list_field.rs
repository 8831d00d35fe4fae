//! A polygon's or an outline's corners, or a compound's circles, typed all at once.
//!
//! One number at a time, a polygon could not be changed without passing through a dent.

use egui::{Label, RichText, TextEdit, Ui};
use glam::vec2;

use crate::scene::geometry::Disc;
use crate::scene::item::Item;
use crate::scene::limits::FAR_COORDINATE;
use crate::shapes::Circle;
use crate::ui::fonts;
use crate::ui::keyboard::named_field;
use crate::ui::theme::Palette;

#[derive(Default)]
pub struct ListField {
    /// The item that `text` was written from. When that changes, so does the text.
    of: Option<Item>,
    text: String,
    refusal: Option<String>,
}

pub fn suits(item: &Item) -> bool {
    matches!(item, Item::Polygon(_) | Item::Outline(_) | Item::Compound(_))
}

impl ListField {
    pub fn show(&mut self, ui: &mut Ui, item: &mut Item) {
        if self.of.as_ref() != Some(item) {
            *self = Self { of: Some(item.clone()), text: written(item), refusal: None };
        }
        let name = if matches!(item, Item::Compound(_)) { "Circles" } else { "Corners" };
        // It wraps, so that all the numbers are in sight, and Enter ends it.
        let field = TextEdit::multiline(&mut self.text)
            .id(egui::Id::unique("list field"))
            .desired_rows(1)
            .return_key(None);
        let field = field.font(fonts::mono(13.0)).char_limit(1000).margin(6);
        let response = named_field(ui.add(field.desired_width(ui.available_width())), name);
        if response.has_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            response.surrender_focus();
        }
        if response.lost_focus() {
            match read(&self.text, item) {
                Ok(typed) => *item = typed,
                Err(cause) => self.refusal = Some(format!("The shape was not changed: {cause}.")),
            }
        }
        if let Some(refusal) = &self.refusal {
            ui.end_row();
            ui.add(Label::new(RichText::new(refusal).color(Palette::of(ui).hit)).wrap());
        }
    }
}

fn written(item: &Item) -> String {
    let groups: Vec<String> = match item {
        Item::Polygon(corners) | Item::Outline(corners) => {
            corners.iter().map(|at| format!("({}, {})", at.x, at.y)).collect()
        }
        Item::Compound(discs) => {
            let circle = |Disc(circle): &Disc| {
                format!("({}, {}, {})", circle.center.x, circle.center.y, circle.radius)
            };
            discs.iter().map(circle).collect()
        }
        _ => Vec::new(),
    };
    groups.join(" ")
}

/// Takes the numbers in any brackets, so that a list can be pasted from a program.
fn read(text: &str, like: &Item) -> Result<Item, String> {
    let words = text.split(|c: char| c.is_whitespace() || "()[]{},;".contains(c));
    let number = |word: &str| {
        word.replace('−', "-").parse().map_err(|_| format!("`{word}` is not a number"))
    };
    let numbers: Vec<f32> =
        words.filter(|word| !word.is_empty()).map(number).collect::<Result<_, _>>()?;
    let corners = |pairs: &[[f32; 2]]| pairs.iter().map(|&[x, y]| vec2(x, y)).collect();
    let item = match (like, numbers.as_chunks(), numbers.as_chunks()) {
        (Item::Polygon(_), (pairs, []), _) => Item::Polygon(corners(pairs)),
        (Item::Outline(_), (pairs, []), _) => Item::Outline(corners(pairs)),
        (Item::Polygon(_) | Item::Outline(_), ..) => {
            return Err("each corner needs an x and a y".to_owned());
        }
        (_, _, (triples, [])) => {
            let disc = |&[x, y, radius]: &[f32; 3]| Disc(Circle::new(vec2(x, y), radius));
            Item::Compound(triples.iter().map(disc).collect())
        }
        _ => return Err("each circle needs an x, a y and a radius".to_owned()),
    };
    item.check("shape", FAR_COORDINATE).map(|()| item)
}
