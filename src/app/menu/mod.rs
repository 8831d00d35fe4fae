//! The front door: a card for each lesson, and a search.

mod cards;
mod items;
mod results;

use egui::{Key, Popup, PopupCloseBehavior, Response, ScrollArea, TextEdit, Ui, vec2};

use self::cards::Posters;
use self::items::Item;
use super::Navigator;
use crate::course::StepAddress;
use crate::course::glossary::Term;
use crate::course::link::Place;
use crate::course::search::{Found, Index};
use crate::ui::chip::Chip;
use crate::ui::controls::row;
use crate::ui::fonts;
use crate::ui::keyboard::named_field;
use crate::ui::theme::{Palette, control_height, is_for_fingers};

const WIDEST: f32 = 1320.0;
const SEARCH_WIDTH: f32 = 420.0;
const LONGEST_QUERY: usize = 120;

pub enum Pick {
    /// Where it was left.
    Lesson(String),
    Place(Place),
    Term(&'static Term),
    Glossary,
    Teachers,
}

#[derive(Default)]
pub struct Menu {
    /// Read each time that the menu opens.
    items: Vec<Item>,
    posters: Posters,
    query: String,
    /// A popup takes no focus until it has been measured, so this lasts for more than a frame.
    wants_focus: bool,
    /// Made at the first search since it opened.
    index: Option<Index>,
    found: Vec<Found>,
}

impl Menu {
    /// Opens under `button`.
    pub fn show(&mut self, button: &Response, navigator: &Navigator) -> Option<Pick> {
        if button.clicked() {
            *self = Self {
                items: items::all(navigator),
                posters: std::mem::take(&mut self.posters),
                wants_focus: true,
                ..Self::default()
            };
        }
        let window = button.ctx.content_rect();
        let room = (window.size() - vec2(44.0, button.rect.bottom() + 42.0)).max(vec2(1.0, 1.0));
        let popup = Popup::from_toggle_button_response(button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.gap(6.0).accessible_name("Lesson menu").show(|ui| {
            ui.set_width(room.x.min(WIDEST));
            let top = ui.cursor().top();
            let is_entered = self.search_field(ui);
            let height = (room.y - (ui.cursor().top() - top)).max(1.0);
            let page = ScrollArea::vertical().id_salt(self.query.is_empty()).auto_shrink(false);
            let pick =
                page.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                    match self.query.trim().is_empty() {
                        true => self.course(ui, &navigator.place().lesson),
                        false => results::show(ui, &self.found, is_entered),
                    }
                });
            pick.inner.inspect(|_| ui.close())
        });
        shown?.inner
    }

    /// Returns whether Enter was pressed in it.
    fn search_field(&mut self, ui: &mut Ui) -> bool {
        let field = TextEdit::singleline(&mut self.query)
            .hint_text("Search, as in “goes through the wall”")
            .font(fonts::regular(15.0))
            .char_limit(LONGEST_QUERY)
            .align(egui::Align2::LEFT_CENTER)
            .margin(vec2(10.0, 4.0));
        let size = vec2(ui.available_width().min(SEARCH_WIDTH), control_height(ui).max(34.0));
        let field = named_field(ui.add_sized(size, field), "Search the course");
        // On a touch screen, the keyboard would cover the cards.
        self.wants_focus &= !field.has_focus() && !is_for_fingers(ui);
        if self.wants_focus {
            field.request_focus();
        }
        if field.changed() {
            self.found =
                self.index.get_or_insert_with(|| items::index(&self.items)).search(&self.query);
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn course(&mut self, ui: &mut Ui, current: &str) -> Option<Pick> {
        let pressed = row(ui, |ui| {
            let onward = self.onward(ui, current).map(Pick::Place);
            let glossary = Chip::new("Glossary").clicked(ui).then_some(Pick::Glossary);
            let teachers = Chip::new("For teachers").clicked(ui).then_some(Pick::Teachers);
            if ui.max_rect().width() < SEARCH_WIDTH {
                ui.end_row();
            }
            ui.colored_label(Palette::of(ui).muted, self.totals());
            onward.or(glossary).or(teachers)
        });
        let chosen = cards::show(ui, &self.items, current, &mut self.posters);
        pressed.or(chosen.map(Pick::Lesson))
    }

    fn totals(&self) -> String {
        let all = self.items.iter().flat_map(Item::with_exercises);
        let finished = all.clone().filter(|item| item.is_finished()).count();
        let short_path = self.items.iter().filter(|item| item.is_on_short_path);
        let minutes: u32 = short_path.filter_map(|item| item.overview.as_ref()?.minutes).sum();
        format!(
            "{finished} of {} finished. ★ marks the short path, of about {minutes} minutes.",
            all.count()
        )
    }

    /// Offers the first unfinished step, from the open lesson on.
    fn onward(&self, ui: &mut Ui, current: &str) -> Option<Place> {
        let all: Vec<&Item> = self.items.iter().flat_map(Item::with_exercises).collect();
        let from = all.iter().position(|item| item.id == current).unwrap_or(0);
        let item = all[from..].iter().chain(&all[..from]).find(|item| !item.is_finished())?;
        let next = item.steps.iter().position(|step| !step.is_finished)?;
        // What has not been begun is opened at its very start.
        let step =
            (item.finished_steps() > 0).then(|| StepAddress::Id(item.steps[next].id.clone()));
        let number = step.as_ref().map_or(String::new(), |_| format!(", step {}", next + 1));
        let label = format!("Go on: {}{number}", item.title);
        let chip = Chip::new(&label).primary();
        let chip = if ui.available_width() < SEARCH_WIDTH { chip.shown_as("Go on") } else { chip };
        chip.clicked(ui).then(|| Place { lesson: item.id.clone(), step })
    }
}
