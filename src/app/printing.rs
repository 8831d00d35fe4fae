//! What leaves the window to be read or printed: a lesson's page, a worksheet, and the figure as a file.

use std::rc::Rc;

use egui::{DragValue, Label, Ui};

use super::App;
use super::dialogs::warn;
use crate::code::Language;
use crate::course::{Lesson, hyphenated, link, without_right_to_left};
use crate::host;
use crate::pages::studio::{Sitting, Studio};
use crate::pages::worksheet::{Order, worksheet};
use crate::pages::{Audience, book};
use crate::print;
use crate::topics::registry::{COURSE, catalogue};
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, row, switch};

/// About how many pixels a saved picture has along its longer side: 20 cm at 300 to the inch.
const PNG_LENGTH: f32 = 2400.0;

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Svg,
}

pub struct WorksheetForm {
    lessons: Vec<Offer>,
    seed: u32,
    /// Why the last sheet was not shown.
    fault: Option<String>,
}

struct Offer {
    id: String,
    chapter: &'static str,
    title: String,
    /// The file of a teacher's lesson.
    text: Option<String>,
    is_chosen: bool,
}

impl Offer {
    fn lesson(&self) -> Result<Rc<Lesson>, String> {
        match &self.text {
            Some(text) => catalogue().own(text).map_err(|error| error.to_string()),
            None => catalogue().built_in(&self.id),
        }
        .map(Rc::new)
    }
}

impl App {
    /// The hosted book has the course in the usual language. Any other page is made on the spot.
    pub(super) fn show_as_page(&mut self) {
        let lesson = self.current().lesson();
        let step = self.current().step();
        let language = self.language();
        let in_book = book::address_in_book(lesson, step)
            .filter(|_| host::own_site().is_some() && language == Language::default());
        let shown = match in_book {
            Some(address) => host::open_address(&format!("book/{address}")),
            None => {
                let typed = link::site(&self.navigator.state.settings.site).ok().map(str::to_owned);
                let audience =
                    Audience { language, site: host::own_site().or(typed).unwrap_or_default() };
                let name = format!("{}.html", lesson.id());
                book::lone_page(lesson, &audience)
                    .and_then(|page| host::show_page(&name, &page, &book::anchor(lesson, step)))
            }
        };
        if let Err(advice) = shown {
            self.notices.fault(advice);
        }
    }

    /// Call it after the open lesson has been drawn.
    pub(super) fn save_figure_if_asked(&mut self, ui: &Ui) {
        let Some(format) = self.files.asked_figure.take() else { return };
        if !self.current().open_step().has_figure() {
            return self.notices.fault("This step has no figure to save.".to_owned());
        }
        let size = self.figure.size();
        let scale = match format {
            Format::Png => (PNG_LENGTH / size.max_elem()).ceil().min(8.0),
            Format::Svg => 1.0,
        };
        let mut studio = Studio::new(scale, ui.time());
        let viewing = self.viewing(ui, None);
        let (opened, progress) = self.navigator.current_and_progress();
        let drawing = studio
            .draw(Sitting { opened, size, viewing, progress, runner: &mut self.runner })
            .drawing;
        let mut bytes = Vec::new();
        let extension = match format {
            Format::Png => {
                bytes = studio.png(&drawing);
                Ok("png")
            }
            Format::Svg => print::svg(&drawing, &mut bytes).map(|()| "svg"),
        };
        match extension {
            Ok(extension) => self.save_file(ui.ctx(), &self.file_name(extension), bytes),
            Err(error) => self.notices.fault(format!("The figure was not saved: {error}.")),
        }
    }

    /// The open lesson starts chosen.
    pub(super) fn new_worksheet_form(&mut self) -> WorksheetForm {
        self.navigator.note_changes();
        let lesson = self.current().lesson();
        let current = lesson.home_id();
        let offer = |id: &str, chapter, title, text| Offer {
            id: id.to_owned(),
            chapter,
            title,
            text,
            is_chosen: id == current,
        };
        let own = self.navigator.state.lessons.iter().filter_map(|(id, saved)| {
            let title = crate::course::read_overview(saved.text.as_ref()?).ok()?.title;
            Some(offer(id, "Your lessons", title, saved.text.clone()))
        });
        let built_in = COURSE
            .iter()
            .map(|entry| offer(entry.slug(), entry.chapter, entry.overview().title, None));
        WorksheetForm { lessons: own.chain(built_in).collect(), seed: 1, fault: None }
    }

    pub(super) fn worksheet_form(&mut self, ui: &mut Ui, form: &mut WorksheetForm) {
        ui.label("Choose lessons below. The sheet opens as a page to print. Each seed gives other numbers, and has its own key.");
        let has_any = form.lessons.iter().any(|offer| offer.is_chosen);
        row(ui, |ui| {
            ui.label("Seed");
            ui.add(DragValue::new(&mut form.seed).range(0..=9999).speed(0.1))
                .accessible_name("Seed");
            for (chip, is_key) in [
                (Chip::new("Open the questions").primary(), false),
                (Chip::new("Open the key"), true),
            ] {
                if chip.clicked_if(ui, has_any) {
                    form.fault = form
                        .show(Order { seed: form.seed, is_key, language: self.language() })
                        .err();
                }
            }
        });
        // A chosen lesson's switch may be far down the list.
        let chosen = form.lessons.iter().filter(|offer| offer.is_chosen);
        let titles: Vec<&str> = chosen.map(|offer| offer.title.as_str()).collect();
        let list = if titles.is_empty() { "none".to_owned() } else { titles.join(", ") };
        ui.add(Label::new(without_right_to_left(&format!("Chosen: {list}"))).truncate());
        if let Some(fault) = &form.fault {
            warn(ui, fault);
        }
        for chapter in form.lessons.chunk_by_mut(|a, b| a.chapter == b.chapter) {
            overline(ui, chapter[0].chapter);
            row(ui, |ui| {
                chapter.iter_mut().for_each(|offer| switch(ui, &offer.title, &mut offer.is_chosen))
            });
        }
    }
}

impl WorksheetForm {
    fn show(&self, order: Order) -> Result<(), String> {
        let chosen = self.lessons.iter().filter(|offer| offer.is_chosen);
        let page = chosen
            .map(Offer::lesson)
            .collect::<Result<Vec<_>, _>>()
            .and_then(|lessons| worksheet(&lessons, order));
        let page = page.map_err(|cause| format!("No sheet was made: {cause}."))?;
        let name = hyphenated(&format!(
            "{} {}",
            if order.is_key { "key" } else { "worksheet" },
            order.seed
        ));
        host::show_page(&format!("{name}.html"), &page, "")
    }
}
