//! The bar along the top of the window.

use egui::{Label, RichText, Sides, Theme, Ui};

use super::App;
use crate::panels::registry::COURSE;
use crate::ui::chip::Chip;
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::theme::{CONTROL_HEIGHT, Palette};

impl App {
    pub(super) fn header(&mut self, ui: &mut Ui, is_narrow: bool) {
        let lesson = self.lab().lesson().clone();
        let place = |ui: &mut Ui| {
            let button = if is_narrow {
                Chip::icon_only(Icon::Menu, "Lessons")
            } else {
                Chip::new("Lessons").icon(Icon::Menu)
            };
            let chosen = self.menu.show(&ui.add(button), self.current);
            if !is_narrow {
                ui.add_space(8.0);
                let part = RichText::new(format!("{}  ›", COURSE[self.current].part));
                ui.label(part.font(fonts::regular(16.0)).color(Palette::of(ui).muted));
            }
            ui.add(Label::new(RichText::new(&lesson.title).font(fonts::bold(16.0))).truncate());
            chosen
        };
        let switches = |ui: &mut Ui| {
            let (name, other) = if ui.visuals().dark_mode {
                ("Light theme", Theme::Light)
            } else {
                ("Dark theme", Theme::Dark)
            };
            if Chip::icon_only(Icon::Contrast, name).clicked(ui) {
                ui.set_theme(other);
            }
            let hide = ui.add(Chip::new("Hide answer").selected(self.hide_verdict));
            self.hide_verdict ^=
                hide.on_hover_text("Hide the verdict and all that gives it away (H)").clicked();
        };
        let (chosen, ()) =
            Sides::new().height(CONTROL_HEIGHT).shrink_left().show(ui, place, switches);
        if let Some(lesson) = chosen {
            self.open(lesson);
        }
    }
}
