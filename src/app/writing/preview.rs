//! One step of a draft, which works as it will for a learner. It only asks for changes to the draft.

use std::collections::HashMap;
use std::rc::Rc;

use egui::{Frame, Rect, ScrollArea, Ui};
use toml::Table;

use super::{names, settings};
use crate::app::reader;
use crate::course::state::SavedLesson;
use crate::course::writing::Change;
use crate::course::{Lesson, Progress, SavedScene, Step, Task};
use crate::player::{Areas, Cached, ControlsPlace, Opened, TextPane, Viewing};
use crate::runner::Runner;
use crate::topics::registry;
use crate::ui::cards::{GAP, card};
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, choice, row_end, top_row};
use crate::ui::keyboard::scrollable;
use crate::ui::prose::Prose;
use crate::ui::theme::bar_height;

const KEEP_WIDTH: f32 = 126.0;
const BUILT_IN: &str = "This step is built in, so it keeps its own stage and settings. To make one of your own from it, \
    open it in its lesson. Then choose For teachers, and “Add this stage to my draft”.";

pub struct Preview {
    opened: Opened,
    /// By [`Lesson::progress_id`].
    progress: HashMap<String, Progress>,
    page: Page,
    /// Whether the stage differs from the step's scene, by step and revision.
    is_arranged: Cached<(usize, u64), bool>,
    /// Whether the draft is still what this was read from. If not, it cannot be changed from here.
    pub is_current: bool,
}

/// What stands above the figure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Words,
    Settings,
    Names,
    Code,
}

/// What a press in the preview asks of the editor.
pub enum Request {
    GoToLine(usize),
    Change(Change),
}

impl Preview {
    /// It takes over the page that was open in `old`, and what was dragged there.
    pub fn new(lesson: Lesson, line: usize, old: Option<&Self>) -> Self {
        let step = Some(lesson.steps[step_on(&lesson, line)].id.clone());
        let scenes = old.map_or(Vec::new(), |old| old.scenes_for(&lesson));
        Self {
            opened: registry::open(lesson, &SavedLesson { step, scenes, text: None }),
            progress: HashMap::new(),
            page: old.map_or(Page::Words, |old| old.page),
            is_arranged: Cached::default(),
            is_current: true,
        }
    }

    /// The scenes that have been changed here, each with the index of its step.
    fn arranged_scenes(&self) -> impl Iterator<Item = (usize, Table)> {
        let scenes = self.opened.saved_lesson().scenes.into_iter();
        let placed =
            scenes.filter_map(|saved| Some((self.lesson().position_of(&saved.step)?, saved.scene)));
        placed.filter(|(index, scene)| differs_from_written(self.lesson(), *index, scene))
    }

    /// Those of them whose steps start as they did, in a new version of the lesson.
    fn scenes_for(&self, lesson: &Lesson) -> Vec<SavedScene> {
        let carried = |(old_index, scene): (usize, Table)| {
            let old = SavedScene::untouched(self.lesson(), old_index);
            // A new heading gives a step a new id.
            let index = lesson.position_of(&old.step).unwrap_or(old_index);
            let has_same_panel =
                lesson.steps.get(index)?.topic == self.lesson().steps[old_index].topic;
            let new = SavedScene::untouched(lesson, index);
            (has_same_panel && new.scene == old.scene).then_some(SavedScene { scene, ..new })
        };
        // A drag on a shared stage may have been kept in just one of its steps.
        let is_kept = |(old_index, scene): &(usize, Table)| {
            let sharers = self.lesson().steps.iter().filter(|step| step.loaded_by == *old_index);
            let mut now = sharers.filter_map(|step| lesson.position_of(&step.id));
            now.any(|index| !differs_from_written(lesson, index, scene))
        };
        self.arranged_scenes().filter(|scene| !is_kept(scene)).filter_map(carried).collect()
    }

    /// A challenge is there to be solved, so what is dragged in one is seldom meant to stay.
    pub fn has_unkept_stage(&self) -> bool {
        let could_be_kept = |step: &Step| {
            step.group.is_none()
                && step.has_stage()
                && !matches!(step.task, Some(Task::Challenge(_)))
        };
        self.arranged_scenes().any(|(index, _)| could_be_kept(&self.lesson().steps[index]))
    }

    pub fn step(&self) -> usize {
        self.opened.step()
    }

    /// The heading that the step has in the draft.
    pub fn heading(&self) -> String {
        let step = self.opened.open_step();
        step.group.as_ref().unwrap_or(&step.title).clone()
    }

    pub fn step_id(&self) -> &str {
        &self.opened.open_step().id
    }

    fn is_arranged(&mut self) -> bool {
        let opened = &self.opened;
        let differs =
            || differs_from_written(opened.lesson(), opened.step(), &opened.saved_scene().scene);
        opened.open_step().has_stage()
            && *self.is_arranged.get((opened.step(), opened.revision()), differs)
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        viewing: Viewing,
        prose: &mut Prose,
        runner: &mut Runner,
    ) -> Option<Request> {
        let step = self.opened.open_step();
        let has_stage = step.has_figure() || step.exercise.is_some();
        let (words, stage) = area.split_top_bottom_at_fraction(if has_stage { 0.47 } else { 1.0 });
        let mut request = None;
        let mut pointed = None;
        if viewing.is_compact && self.page == Page::Code {
            self.page = Page::Words;
        }
        let (words, code) = self.split_off_code(ui, words);
        card(ui, words, "preview", |ui| {
            request = top_row(ui, "preview's bar", |ui| self.bar(ui, viewing));
            if code.is_some() {
                return;
            }
            let page = ScrollArea::vertical().id_salt((self.opened.step(), self.page() as u8));
            page.auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
                Frame::new().inner_margin(12).show(ui, |ui| match self.page() {
                    Page::Words => pointed = self.words(ui, viewing, prose),
                    Page::Settings => {
                        request = self.settings(ui).or(request.take());
                        // Some of what can be shown is a control.
                        self.opened.controls(
                            ui,
                            ControlsPlace::UnderText,
                            viewing,
                            &Progress::NONE,
                        );
                    }
                    Page::Names => names::show(ui, &self.opened),
                    Page::Code => {}
                });
                scrollable(ui, "Scroll the preview");
            });
        });

        let progress =
            self.progress.entry(self.opened.lesson().progress_id(self.opened.step())).or_default();
        let viewing = Viewing {
            hide_verdict: self.opened.awaits_answer(progress),
            pointed: pointed.as_deref(),
            ..viewing
        };
        let areas = Areas { stage: stage.with_min_y(stage.top() + GAP), code, thumbs: None };
        self.opened.show(ui, areas, viewing, progress, runner);
        let is_code_folded = code.is_some() && !self.opened.needs().is_code_open;
        if is_code_folded {
            self.page = Page::Words;
        }

        request
    }

    /// The code has a card of its own, under the bar.
    fn split_off_code(&mut self, ui: &Ui, area: Rect) -> (Rect, Option<Rect>) {
        if self.page() != Page::Code {
            return (area, None);
        }
        if !self.opened.needs().is_code_open {
            self.opened.toggle_code();
        }
        let (bar, below) = area.split_top_bottom_at_y(area.top() + bar_height(ui));
        (bar, Some(below))
    }

    /// A step with no stage has only its words.
    fn page(&self) -> Page {
        if self.opened.open_step().has_stage() { self.page } else { Page::Words }
    }

    fn bar(&mut self, ui: &mut Ui, viewing: Viewing) -> Option<Request> {
        let index = self.opened.step();
        let back = Chip::new("The step before").shown_as("←").clicked_if(ui, index > 0);
        let is_last = index + 1 == self.lesson().steps.len();
        let next = Chip::new("The step after").shown_as("→").clicked_if(ui, !is_last);
        let change = self.stage_buttons(ui, viewing);
        let Some(wanted) = back.then(|| index - 1).or(next.then_some(index + 1)) else {
            return change.map(Request::Change);
        };
        self.opened.go_to(wanted);
        Some(Request::GoToLine(self.opened.open_step().line))
    }

    fn stage_buttons(&mut self, ui: &mut Ui, viewing: Viewing) -> Option<Change> {
        let can_keep = self.is_current && self.is_arranged();
        let step = self.opened.open_step();
        if step.exercise.is_some() {
            caption(ui, "To write code, press Try it.");
        }
        if !step.has_stage() {
            return None;
        }
        let pages = [
            (Page::Words, "Words"),
            (Page::Settings, "Settings"),
            (Page::Names, "Names"),
            (Page::Code, "Code"),
        ];
        // A phone has no room for code above a figure.
        let shown = pages.len() - usize::from(viewing.is_compact);
        choice(ui, &mut self.page, &pages[..shown]);
        let keep = |ui: &mut Ui| Chip::new("Keep this stage").primary().clicked_if(ui, can_keep);
        let is_kept = step.group.is_none() && row_end(ui, KEEP_WIDTH, keep);
        is_kept.then(|| Change::scene(step, self.opened.saved_scene().scene))
    }

    fn settings(&self, ui: &mut Ui) -> Option<Request> {
        let step = self.opened.open_step();
        if step.group.is_some() {
            ui.label(BUILT_IN);
            return None;
        }
        ui.add_enabled_ui(self.is_current, |ui| settings::show(ui, step)).inner.map(Request::Change)
    }

    /// Returns the part of the figure that is pointed at.
    fn words(&mut self, ui: &mut Ui, viewing: Viewing, prose: &mut Prose) -> Option<String> {
        let progress =
            self.progress.entry(self.opened.lesson().progress_id(self.opened.step())).or_default();
        let hide_verdict = self.opened.awaits_answer(progress);
        let mut pane =
            TextPane { prose, hide_verdict, progress, pointed: None, has_predicted: false };
        reader::text(ui, &mut *self.opened, &mut pane);
        self.opened.controls(ui, ControlsPlace::UnderText, viewing, pane.progress);
        pane.pointed
    }
}

fn differs_from_written(lesson: &Lesson, step: usize, scene: &Table) -> bool {
    *scene != lesson.scenes[lesson.steps[step].scene].setup
}

/// The first of the steps that the section with this line stands for.
fn step_on(lesson: &Lesson, line: usize) -> usize {
    let start = lesson.steps.iter().map(|step| step.line).filter(|start| *start <= line).max();
    lesson.steps.iter().position(|step| Some(step.line) == start).unwrap_or(0)
}
