//! One step of a draft, which works as it will for a learner. Nothing that is done in it is kept.

use std::collections::HashMap;
use std::rc::Rc;

use egui::{Frame, Rect, ScrollArea, Ui};

use super::names;
use crate::app::reader;
use crate::course::{Lesson, Progress};
use crate::player::{Areas, ControlsPlace, Opened, TextPane, Viewing};
use crate::runner::Runner;
use crate::topics::registry;
use crate::ui::cards::{GAP, card};
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, switch, top_row};
use crate::ui::keyboard::scrollable;
use crate::ui::prose::Prose;

pub struct Preview {
    opened: Opened,
    /// By [`Lesson::progress_id`].
    progress: HashMap<String, Progress>,
    /// Whether the panel's names stand in for the step's words.
    pub shows_names: bool,
}

impl Preview {
    pub fn new(lesson: Lesson, line: usize) -> Self {
        let step = step_on(&lesson, line);
        Self {
            opened: registry::open_at(&Rc::new(lesson), step),
            progress: HashMap::new(),
            shows_names: false,
        }
    }

    pub fn lesson(&self) -> &Rc<Lesson> {
        self.opened.lesson()
    }

    pub fn go_to_line(&mut self, line: usize) {
        let step = step_on(self.lesson(), line);
        // The steps that one `use` stands for all have its line.
        if self.lesson().steps[step].line != self.opened.open_step().line {
            self.opened.go_to(step);
        }
    }

    /// Returns the line of a step that has been turned to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        viewing: Viewing,
        prose: &mut Prose,
        runner: &mut Runner,
    ) -> Option<usize> {
        let step = self.opened.open_step();
        let has_stage = step.has_figure() || step.exercise.is_some();
        let (words, stage) = area.split_top_bottom_at_fraction(if has_stage { 0.47 } else { 1.0 });
        let mut turn = None;
        let mut pointed = None;
        card(ui, words, "preview", |ui| {
            turn = top_row(ui, "preview's bar", |ui| self.pager(ui));
            pointed = self.words(ui, viewing, prose);
        });

        let progress =
            self.progress.entry(self.opened.lesson().progress_id(self.opened.step())).or_default();
        let viewing = Viewing {
            hide_verdict: self.opened.awaits_answer(progress),
            pointed: pointed.as_deref(),
            ..viewing
        };
        let areas = Areas { stage: stage.with_min_y(stage.top() + GAP), code: None, thumbs: None };
        self.opened.show(ui, areas, viewing, progress, runner);

        self.opened.go_to(turn?);
        ui.request_repaint();
        Some(self.opened.open_step().line)
    }

    fn has_names(&self) -> bool {
        self.opened.open_step().has_stage()
    }

    /// Returns the step that was asked for.
    fn pager(&mut self, ui: &mut Ui) -> Option<usize> {
        let step = self.opened.step();
        let back = Chip::new("The step before").shown_as("←").clicked_if(ui, step > 0);
        let next = Chip::new("The step after")
            .shown_as("→")
            .clicked_if(ui, step + 1 < self.lesson().steps.len());
        let is_exercise = self.opened.open_step().exercise.is_some();
        caption(
            ui,
            if is_exercise { "To write code, press Try it." } else { "Drags here are not kept." },
        );
        if self.has_names() {
            switch(ui, "Names to use", &mut self.shows_names);
        }
        back.then(|| step - 1).or(next.then_some(step + 1))
    }

    /// Returns the part of the figure that is pointed at.
    fn words(&mut self, ui: &mut Ui, viewing: Viewing, prose: &mut Prose) -> Option<String> {
        let shows_names = self.shows_names && self.has_names();
        let progress =
            self.progress.entry(self.opened.lesson().progress_id(self.opened.step())).or_default();
        let hide_verdict = self.opened.awaits_answer(progress);
        let mut pane =
            TextPane { prose, hide_verdict, progress, pointed: None, has_predicted: false };
        let page = ScrollArea::vertical()
            .id_salt(self.opened.step())
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        page.show(ui, |ui| {
            Frame::new().inner_margin(12).show(ui, |ui| {
                if shows_names {
                    return names::show(ui, &self.opened);
                }
                reader::text(ui, &mut *self.opened, &mut pane);
                self.opened.controls(ui, ControlsPlace::UnderText, viewing, pane.progress);
            });
            scrollable(ui, "Scroll the preview");
        });
        pane.pointed
    }
}

/// The first of the steps that the section with this line stands for.
fn step_on(lesson: &Lesson, line: usize) -> usize {
    let start = lesson.steps.iter().map(|step| step.line).filter(|start| *start <= line).max();
    lesson.steps.iter().position(|step| Some(step.line) == start).unwrap_or(0)
}
