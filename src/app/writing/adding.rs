//! The menu that adds a step to a draft: an example to change, or something built in.

use egui::{Popup, PopupCloseBehavior, ScrollArea, Ui};

use crate::course::writing::{EXAMPLES, step_using};
use crate::course::{Overview, without_right_to_left};
use crate::player::Entry;
use crate::topics::registry::COURSE;
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, row, switch};
use crate::ui::icon::Icon;

#[derive(Default)]
pub struct AddMenu {
    /// One for each lesson of the course, once the menu has been opened.
    overviews: Vec<Overview>,
    /// The lesson whose steps are listed.
    chosen: Option<usize>,
    pub goes_first: bool,
}

impl AddMenu {
    /// Returns the text of the step that was chosen. It will go first or `after` that heading. With none, it goes at the end.
    pub fn show(&mut self, ui: &mut Ui, after: Option<&str>) -> Option<String> {
        let button = ui.add(Chip::new("Add a step").icon(Icon::Unfolded));
        if button.clicked() {
            let overviews = COURSE.iter().map(Entry::overview).collect();
            *self = Self { overviews, ..Self::default() };
        }
        let room = (ui.content_rect().size() - egui::vec2(44.0, button.rect.bottom() + 42.0))
            .max(egui::Vec2::splat(40.0));
        let popup = Popup::from_toggle_button_response(&button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.gap(6.0).show(|ui| {
            ui.set_width(room.x.min(560.0));
            let list = ScrollArea::vertical()
                .id_salt(self.chosen)
                .max_height(room.y)
                .min_scrolled_height(room.y);
            let step = list.show(ui, |ui| match self.chosen {
                None => self.kinds(ui, after),
                Some(index) => self.steps(ui, index),
            });
            step.inner.inspect(|_| ui.close())
        });
        shown?.inner
    }

    fn kinds(&mut self, ui: &mut Ui, after: Option<&str>) -> Option<String> {
        if after.is_some() {
            switch(ui, "Put it first", &mut self.goes_first);
        }
        ui.label(match after {
            Some(_) if self.goes_first => {
                "It goes first. Only an introduction or an opening game stays above it.".to_owned()
            }
            Some(heading) => format!(
                "It goes after “{}”, the step in the preview.",
                without_right_to_left(heading)
            ),
            None => "It goes at the end.".to_owned(),
        });
        overline(ui, "An example to change");
        let example = row(ui, |ui| {
            EXAMPLES.into_iter().filter(|(label, _)| Chip::new(label).clicked(ui)).last()
        });
        ui.label("For a figure of your own, arrange any stage. Then choose For teachers, and “Add this stage to my draft”.");
        overline(ui, "Steps of a built-in lesson");
        row(ui, |ui| {
            for (index, overview) in self.overviews.iter().enumerate() {
                if Chip::new(&overview.title).clicked(ui) {
                    self.chosen = Some(index);
                }
            }
        });
        example.map(|(_, step)| step.to_owned())
    }

    fn steps(&mut self, ui: &mut Ui, index: usize) -> Option<String> {
        if Chip::new("← All lessons").clicked(ui) {
            self.chosen = None;
        }
        let overview = &self.overviews[index];
        let slug = COURSE[index].slug();
        overline(ui, &overview.title);
        let steps = overview
            .steps
            .iter()
            .map(|step| (step.name.title.clone(), format!("{slug}/{}", step.name.id)));
        let exercises =
            COURSE[index].exercises().map(|it| (format!("Write it: {}", it.function()), it.id()));
        let all = [("The whole lesson".to_owned(), slug.to_owned())]
            .into_iter()
            .chain(steps)
            .chain(exercises);
        let (_, address) = all.filter(|(label, _)| Chip::new(label).wide().clicked(ui)).last()?;
        Some(step_using(&overview.title, &address))
    }
}
