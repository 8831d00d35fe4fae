//! The glossary's dialogs: one term with its figure, and the list of all.

use egui::{Rect, RichText, Ui, UiBuilder, vec2};

use super::App;
use super::dialogs::Dialog;
use super::layout::playback_height;
use crate::course::Progress;
use crate::course::glossary::{TERMS, Term};
use crate::course::link::Target;
use crate::course::state::SavedLesson;
use crate::player::{Areas, OpenLesson, Opened, Viewing};
use crate::topics::registry::{self, catalogue};
use crate::ui::chip::Chip;
use crate::ui::controls::row;
use crate::ui::fonts;
use crate::ui::theme::Palette;

const FIGURE_HEIGHT: f32 = 250.0;

pub struct OpenTerm {
    pub term: &'static Term,
    /// A copy of its lesson, open on its step, so that the learner's own scenes are not in the picture.
    teacher: Opened,
}

impl OpenTerm {
    pub fn new(term: &'static Term) -> Self {
        let lesson = catalogue().built_in(&term.lesson).expect("the tests open every term");
        let saved = SavedLesson { step: Some(term.step.clone()), ..SavedLesson::default() };
        Self { term, teacher: registry::open(lesson, &saved) }
    }
}

impl App {
    /// Returns the dialog that takes this one's place, if any.
    pub(super) fn term(&mut self, ui: &mut Ui, open: &mut OpenTerm) -> Option<Dialog> {
        let term = open.term;
        ui.label(RichText::new(&term.meaning).font(fonts::regular(16.0)).line_height(Some(23.0)));
        if !term.also.is_empty() {
            ui.label(
                RichText::new(format!("Also: {}.", term.also.join(", ")))
                    .color(Palette::of(ui).muted),
            );
        }
        self.small_figure(ui, &mut *open.teacher);
        let lesson = open.teacher.lesson();
        let number = lesson.number_of(open.teacher.step()).unwrap_or(1);
        ui.label(format!("It is taught in “{}”, step {number}.", lesson.title));
        row(ui, |ui| {
            if self.place() != term.place() && Chip::new("Go to that step").primary().clicked(ui) {
                self.go(Target::Place(term.place())).expect("the tests open every term");
                ui.close();
            }
            Chip::new("All words").clicked(ui).then_some(Dialog::Glossary)
        })
    }

    fn small_figure(&mut self, ui: &mut Ui, teacher: &mut dyn OpenLesson) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), FIGURE_HEIGHT));
        let mut inside = ui.new_child(UiBuilder::new().id_salt("term's figure").max_rect(area));
        // It is only a picture, but must not look faded.
        inside.visuals_mut().disabled_alpha = 1.0;
        inside.disable();
        // A playback bar falls below what can be seen.
        inside.shrink_clip_rect(area);
        let stage = Rect::from_min_size(
            area.min,
            area.size() + vec2(0.0, playback_height(ui, teacher.needs())),
        );
        let viewing = Viewing {
            is_compact: true,
            is_printing: true,
            is_still: true,
            language: self.language(),
            ..Viewing::default()
        };
        let areas = Areas { stage, code: None, thumbs: None };
        teacher.show(&mut inside, areas, viewing, &mut Progress::default(), &mut self.runner);
    }
}

/// Returns the dialog of the term that was pressed.
pub fn all_terms(ui: &mut Ui) -> Option<Dialog> {
    let pressed =
        row(ui, |ui| TERMS.iter().filter(|term| Chip::new(&term.name).clicked(ui)).last());
    pressed.map(|term| Dialog::Term(OpenTerm::new(term)))
}
