//! Hands a collider over as code or as JSON.

use egui::{Label, Popup, PopupCloseBehavior, RichText, ScrollArea, Ui};

use super::chip::Chip;
use super::controls::{caption, choice};
use super::saver::Saver;
use super::theme::Palette;
use super::{fonts, language};
use crate::assets::export::{self, Format};
use crate::code::Language;
use crate::host::{self, Job};
use crate::scene::art::Art;
use crate::shapes::Circle;

/// All that an export depends on.
#[derive(Clone, PartialEq)]
pub struct Collider {
    pub name: String,
    pub art: Art,
    pub circles: Vec<Circle>,
}

#[derive(Clone, Copy, PartialEq)]
struct Choice {
    is_mask: bool,
    format: Format,
}

pub struct Exporter {
    choice: Choice,
    /// The language that the format last followed.
    followed: Option<Language>,
    asked: Option<(Collider, Choice)>,
    writing: Job<Result<String, String>>,
    text: Result<String, String>,
    saver: Saver,
    is_copied: bool,
}

impl Default for Exporter {
    fn default() -> Self {
        Self {
            choice: Choice { is_mask: false, format: Format::Json },
            followed: None,
            asked: None,
            writing: Job::default(),
            text: Ok(String::new()),
            saver: Saver::default(),
            is_copied: false,
        }
    }
}

impl Exporter {
    pub fn button(&mut self, ui: &mut Ui, collider: impl FnOnce() -> Collider) {
        let button = ui.add(Chip::new("Export…"));
        let popup = Popup::from_toggle_button_response(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        popup.gap(4.0).show(|ui| self.contents(ui, collider()));
    }

    fn contents(&mut self, ui: &mut Ui, collider: Collider) {
        ui.set_width((ui.content_rect().width() - 48.0).clamp(100.0, 780.0));
        let shown = language::of(ui);
        if self.followed.replace(shown) != Some(shown) {
            self.choice.format = Format::of(shown);
        }
        let languages = Language::ALL.map(|language| (Format::of(language), language.title()));
        ui.horizontal_wrapped(|ui| {
            choice(ui, &mut self.choice.is_mask, &[(false, "Circles"), (true, "Mask")]);
            caption(ui, "as");
            choice(
                ui,
                &mut self.choice.format,
                &[&languages[..], &[(Format::C, "C"), (Format::Json, "JSON")]].concat(),
            );
        });
        let file = format!(
            "{}_{}.{}",
            export::identifier(&collider.name),
            if self.choice.is_mask { "mask" } else { "circles" },
            self.choice.format.extension()
        );
        let wanted = (collider, self.choice);
        if self.asked.as_ref() != Some(&wanted) {
            self.asked = Some(wanted.clone());
            self.text = Err("Working…".to_owned());
            self.saver.forget_report();
            self.is_copied = false;
            self.writing = Job::spawn(ui.ctx(), move || write(&wanted.0, wanted.1));
        }
        if let Some(text) = self.writing.poll() {
            self.text = text;
        }

        egui::Frame::new().fill(Palette::of(ui).backdrop).corner_radius(6).inner_margin(8).show(
            ui,
            |ui| {
                ScrollArea::both()
                    .max_height(280.0)
                    .min_scrolled_height(280.0)
                    .auto_shrink(false)
                    .show(ui, |ui| {
                        let shown =
                            self.text.as_ref().map_or_else(Clone::clone, |text| preview(text));
                        ui.add(
                            Label::new(RichText::new(shown).font(fonts::mono(12.0)))
                                .selectable(true)
                                .extend(),
                        );
                    });
            },
        );
        // The buttons are there before the text is, so that the popup does not move when it comes.
        ui.horizontal(|ui| {
            let text = self.text.as_deref().unwrap_or_default();
            let label = if self.is_copied && host::has_copied() { "Copied" } else { "Copy all" };
            if Chip::new("Copy all").shown_as(label).primary().clicked_if(ui, !text.is_empty()) {
                ui.copy_text(text.to_owned());
                self.is_copied = true;
            }
            ui.add_enabled_ui(!text.is_empty(), |ui| {
                self.saver.button(ui, "Save…", &file, || text.to_owned())
            });
            ui.label(self.saver.report().unwrap_or_default());
        });
    }
}

fn write(collider: &Collider, Choice { is_mask, format }: Choice) -> Result<String, String> {
    let Collider { name, art, circles } = collider;
    match (is_mask, art.import()) {
        (false, _) if circles.is_empty() => {
            Err("There are no circles to export. Add or fit some first.".to_owned())
        }
        (false, _) => Ok(export::circles(name, circles, format)),
        (true, None) => Ok(export::mask(name, art.mask(), format)),
        (true, Some((import, cutout))) => Ok(export::mask(
            name,
            &import.full_mask(cutout).map_err(|error| error.to_string())?,
            format,
        )),
    }
}

/// A large mask is megabytes of text, which would take seconds to lay out.
fn preview(text: &str) -> String {
    const LONGEST: usize = 12_000;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
