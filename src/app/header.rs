//! The bar along the top of the window, and its More menu.

use egui::{Label, Panel, Popup, PopupCloseBehavior, RichText, ScrollArea, Sides, Ui};

use super::dialogs::Dialog;
use super::glossary::OpenTerm;
use super::layout::padded;
use super::menu::Pick;
use super::printing::Format;
use super::progress::Question;
use super::view::zoom_by;
use super::{App, Turn};
use crate::course::state::Theme;
use crate::course::without_right_to_left;
use crate::host;
use crate::topics::registry::{self, COURSE};
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, overline, switch};
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::language;
use crate::ui::theme::{Palette, control_height};

/// Below this width, the bar keeps only icons.
const NARROW: f32 = 700.0;

impl App {
    pub(super) fn header(&mut self, ui: &mut Ui) {
        let is_narrow = ui.available_width() < NARROW;
        let is_compact = is_narrow || self.is_compact(ui) || self.view.presenting.is_some();
        let frame = if is_compact { padded(ui, 8, 3) } else { padded(ui, 16, 7) };
        Panel::top("header").resizable(false).frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                let button = if is_compact {
                    Chip::icon_only(Icon::Menu, "Lessons")
                } else {
                    Chip::new("Lessons").icon(Icon::Menu)
                };
                let opened = match self.menu.show(&ui.add(button), &self.navigator) {
                    Some(Pick::Lesson(id)) => self.navigator.open(&id),
                    Some(Pick::Place(place)) => self.navigator.go(&place),
                    Some(Pick::Term(term)) => {
                        self.dialog = Some(Dialog::Term(OpenTerm::new(term)));
                        Ok(())
                    }
                    Some(Pick::Glossary) => {
                        self.dialog = Some(Dialog::Glossary);
                        Ok(())
                    }
                    Some(Pick::Teachers) => {
                        self.dialog = Some(Dialog::Teachers);
                        Ok(())
                    }
                    None => Ok(()),
                };
                if let Err(cause) = opened {
                    self.notices.fault(format!("The lesson was not opened: {cause}."));
                }
                let (context, title) = self.heading();
                let heading = |ui: &mut Ui| {
                    ui.add_space(4.0);
                    if !is_narrow {
                        let context = RichText::new(context).font(fonts::regular(16.0));
                        ui.label(context.color(Palette::of(ui).muted));
                    }
                    ui.add(
                        Label::new(
                            RichText::new(without_right_to_left(&title)).font(fonts::bold(16.0)),
                        )
                        .truncate(),
                    );
                };
                let sides = Sides::new().height(control_height(ui)).shrink_left();
                sides.show(ui, heading, |ui| self.switches(ui, is_narrow));
            });
        });
    }

    /// While presenting, the step's title stands in for the text that is folded away.
    fn heading(&self) -> (String, String) {
        let lesson = self.current().lesson();
        let step = self.current().step();
        match self.view.presenting {
            Some(_) => {
                let title = if self.view.hide_verdict {
                    &lesson.title
                } else {
                    &self.current().shown_step().title
                };
                let count = lesson.numbered_steps().len();
                let place = lesson
                    .number_of(step)
                    .map_or(String::new(), |number| format!("{number}/{count}"));
                (place, title.clone())
            }
            None => {
                let slug = lesson.home_id();
                let chapter = registry::find(&slug).map(|index| COURSE[index].chapter);
                (format!("{}  ›", chapter.unwrap_or("Your lessons")), lesson.title.clone())
            }
        }
    }

    /// They are laid out from the right.
    fn switches(&mut self, ui: &mut Ui, is_narrow: bool) {
        let more = ui.add(Chip::icon_only(Icon::More, "More"));
        let popup = Popup::from_toggle_button_response(&more).gap(6.0);
        popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let room = (ui.content_rect().height() - 90.0).max(40.0);
            let list = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
            list.show(ui, |ui| self.more(ui, is_narrow));
        });
        match &mut self.view.presenting {
            Some(presenting) if !is_narrow => {
                let is_ended = Chip::new("Stop").clicked(ui);
                let opened = self.navigator.current_mut();
                let needs = opened.needs();
                if Chip::new("Code").selected(needs.is_code_open).clicked_if(ui, needs.has_code) {
                    opened.toggle_code();
                }
                presenting.shows_text ^=
                    Chip::new("Text").selected(presenting.shows_text).clicked(ui);
                if is_ended {
                    self.view.toggle_presenting();
                }
            }
            None if !is_narrow => {
                self.present_and_share(ui);
                if Chip::new("Open as a page").shown_as("Page").clicked(ui) {
                    self.show_as_page();
                }
            }
            _ => {}
        }
        let hide = if is_narrow || self.view.presenting.is_some() {
            Chip::icon_only(Icon::Hidden, "Hide answer")
        } else {
            Chip::new("Hide answer").icon(Icon::Hidden)
        };
        self.view.hide_verdict ^= hide.selected(self.view.hide_verdict).clicked(ui);
        if self.view.presenting.is_some() {
            for (label, turn) in [("→", Turn::Next), ("←", Turn::Back)] {
                if Chip::new(label).clicked(ui) {
                    self.navigator.turn(turn);
                }
            }
        }
    }

    fn present_and_share(&mut self, ui: &mut Ui) {
        if Chip::new("Share").clicked(ui) {
            self.share();
        }
        if Chip::new("Present").selected(self.view.presenting.is_some()).clicked(ui) {
            self.view.toggle_presenting();
        }
    }

    fn more(&mut self, ui: &mut Ui, is_narrow: bool) {
        let before = (self.dialog.is_some(), self.view.presenting.is_some());
        if is_narrow || before.1 {
            ui.horizontal(|ui| self.present_and_share(ui));
        }
        let ctx = &ui.ctx().clone();
        let mut item = |label| Chip::new(label).clicked(ui).then(|| ui.close()).is_some();
        if item("Read as a page") {
            self.show_as_page();
        }
        if item("Hand in…") {
            self.dialog = Some(Dialog::hand_in());
        }
        if item("For teachers…") {
            self.dialog = Some(Dialog::Teachers);
        }
        overline(ui, "Files");
        let mut item = |label| Chip::new(label).clicked(ui).then(|| ui.close()).is_some();
        if item("Open a scene or lesson…") {
            self.choose_file(ctx);
        }
        if item("Open a link…") {
            self.dialog = Some(Dialog::OpenLink(String::new()));
        }
        if item("Save the scene…") {
            self.save_scene(ctx);
        }
        for (label, format) in
            [("Save the figure as PNG…", Format::Png), ("Save the figure as SVG…", Format::Svg)]
        {
            if self.current().open_step().has_figure() && item(label) {
                self.files.asked_figure = Some(format);
            }
        }
        if item("Your progress…") {
            self.dialog = Some(Dialog::Progress(Question::None));
        }
        if item("Earlier work…") {
            self.dialog = Some(Dialog::EarlierWork(Vec::new()));
        }
        if self.current().lesson().own_text.is_some() && item("Remove this lesson") {
            self.close_own_lesson();
        }
        language::library_button(ui);
        ui.add_space(4.0);
        self.looks(ui);
        if Chip::new("Glossary").clicked(ui) {
            self.dialog = Some(Dialog::Glossary);
        }
        if Chip::new("Licences").clicked(ui) {
            host::show_notices().unwrap_or_else(|advice| self.notices.fault(advice));
            ui.close();
        }
        if Chip::new("Keys").clicked(ui) {
            self.dialog = Some(Dialog::Keys);
        }
        if before != (self.dialog.is_some(), self.view.presenting.is_some()) {
            ui.close();
        }
    }

    fn looks(&mut self, ui: &mut Ui) {
        let had_less_motion = self.has_less_motion();
        let settings = &mut self.navigator.state.settings;
        overline(ui, "View");
        let (name, other) = match ui.visuals().dark_mode {
            true => ("Light theme", Theme::Light),
            false => ("Dark theme", Theme::Dark),
        };
        if Chip::new(name).clicked_if(ui, self.view.presenting.is_none()) {
            settings.theme = Some(other);
        }
        let mut has_less_motion = had_less_motion;
        switch(ui, "Less motion", &mut has_less_motion);
        if has_less_motion != had_less_motion {
            settings.less_motion = Some(has_less_motion);
        }
        ui.horizontal(|ui| {
            for (label, tenths) in [("Smaller", -1), ("Larger", 1)] {
                if Chip::new(label).clicked(ui) {
                    zoom_by(settings, tenths);
                }
            }
            caption(ui, &format!("{:.0}%", settings.zoom * 100.0));
        });
    }
}
