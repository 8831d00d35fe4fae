//! Runs a lesson on a panel: the stage's card and the code view's card.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::step_scenes::StepScenes;
use super::tasks::{Attempt, Request, chosen};
use super::toolbar::{bug_switch, history_buttons, is_between_gestures};
use super::{Areas, OpenLesson, Panel, TextPane, Viewing};
use crate::course::state::SavedLesson;
use crate::course::{Lesson, Progress, SavedScene, Step, Task};
use crate::scene::{Facts, Named, Scene, Topic};
use crate::trace::Trace;
use crate::ui::cards::card;
use crate::ui::chip::Chip;
use crate::ui::code::{CHROME_HEIGHT, CodeView, ROW_HEIGHT};
use crate::ui::controls::{caption, choice, top_row};
use crate::ui::prose::Reading;
use crate::ui::{DrawOptions, figure_area};

pub struct LessonPlayer<P: Panel> {
    lesson: Rc<Lesson>,
    step: usize,
    panel: P,
    scenes: StepScenes<P::Topic>,
    code: CodeView,
    listing: &'static str,
    code_spotlight: Vec<String>,
    attempt: Attempt,
}

impl<P: Panel> LessonPlayer<P> {
    pub fn open(lesson: Rc<Lesson>, saved: &SavedLesson) -> Box<dyn OpenLesson> {
        let step = saved.step.as_ref().and_then(|id| lesson.position_of(id)).unwrap_or(0);
        let mut opened = Self {
            step,
            panel: P::default(),
            scenes: StepScenes::new(lesson.clone(), step, &saved.scenes),
            code: CodeView::default(),
            listing: lesson.steps[step].listings[0].0,
            code_spotlight: Vec::new(),
            attempt: Attempt::default(),
            lesson,
        };
        opened.begin();
        Box::new(opened)
    }

    fn options<'a>(
        &self,
        step: &'a Step,
        spotlight: &'a [String],
        viewing: Viewing,
    ) -> DrawOptions<'a> {
        DrawOptions {
            vocabulary: P::Topic::VOCABULARY,
            layers: &step.layers,
            spotlight,
            listing: self.listing,
            steps: self.code.steps(),
            hide_verdict: viewing.hide_verdict,
            is_presenting: viewing.is_presenting,
            is_printing: viewing.is_printing,
        }
    }

    /// Starts the panel and the code view afresh on the scene that is on the stage.
    fn begin(&mut self) {
        self.code = CodeView::default();
        let options = self.options(&self.lesson.steps[self.step], &[], Viewing::default());
        self.panel.on_load(self.scenes.editor.setup(), options);
    }

    fn trace(&self, listing: &str) -> Trace {
        self.panel.trace(&self.scenes.editor, Named::named(listing))
    }

    fn toolbar(&mut self, ui: &mut Ui, step: &Step, options: DrawOptions) {
        let start = ui.cursor().min;
        self.presets(ui, step, options);
        self.panel.toolbar(ui, &mut self.scenes.editor, options);
        if ui.cursor().min == start && ui.available_width() > 580.0 {
            caption(ui, P::HINT);
        }
        if history_buttons(ui, &mut self.scenes.editor) {
            self.scenes.reset();
            self.begin();
        }
    }

    fn presets(&mut self, ui: &mut Ui, step: &Step, options: DrawOptions) {
        if step.presets.is_empty() {
            return;
        }
        caption(ui, "Try");
        for (number, &index) in (1..).zip(&step.presets) {
            // A label such as "Just touching" would give the answer away.
            let neutral = format!("Scene {number}");
            let label =
                if options.hide_verdict { &neutral } else { &self.lesson.scenes[index].label };
            let preset = self.scenes.preset(index).clone();
            if Chip::new(label).selected(preset == *self.scenes.editor.setup()).clicked(ui) {
                self.panel.on_load(&preset, options);
                self.scenes.editor.edit(|setup| *setup = preset);
            }
        }
        ui.add_space(10.0);
    }

    fn code_card(&mut self, ui: &mut Ui, step: &Step, options: DrawOptions, is_held: bool) {
        let trace = self.trace(self.listing);
        self.code_spotlight = self.code.show(ui, options, &trace, |ui| {
            if step.listings.len() > 1 {
                choice(ui, &mut self.listing, &step.listings);
                ui.add_space(10.0);
            }
            if !is_held {
                bug_switch(ui, &mut self.scenes.editor, step);
            }
        });
    }
}

impl<P: Panel> OpenLesson for LessonPlayer<P> {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        self.step
    }

    fn go_to(&mut self, index: usize) {
        let Some(step) = self.lesson.steps.get(index) else { return };
        self.step = index;
        self.listing = step.listings[0].0;
        self.scenes.go_to(index);
        self.attempt = Attempt::default();
        self.begin();
    }

    fn facts(&self) -> &Facts {
        self.scenes.editor.facts()
    }

    fn traces(&self) -> Vec<Trace> {
        let listings = &self.lesson.steps[self.step].listings;
        listings.iter().map(|(name, _)| self.trace(name)).collect()
    }

    fn revision(&self) -> u64 {
        self.scenes.editor.revision()
    }

    fn saved_scene(&self) -> SavedScene {
        self.scenes.saved_scene(self.step)
    }

    fn load(&mut self, saved: &SavedScene) {
        let Some(step) = self.lesson.position_of(&saved.step) else { return };
        self.go_to(step);
        self.scenes.load(saved);
        self.begin();
    }

    fn saved_lesson(&self) -> SavedLesson {
        self.scenes.saved_lesson(self.step)
    }

    fn awaits_answer(&self, progress: &Progress) -> bool {
        let step = &self.lesson.steps[self.step];
        matches!(step.task, Some(Task::Prediction(_)))
            && chosen(step, progress).is_none()
            && self.scenes.is_untouched()
    }

    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        let step = &self.lesson.steps[self.step];
        let facts = self.scenes.editor.facts();
        let reading = Reading { vocabulary: P::Topic::VOCABULARY, facts, hide_verdict: false };
        pane.write(ui, &step.prose, reading);
        let Some(request) = self.attempt.show(ui, step, pane, reading, self.scenes.is_untouched())
        else {
            return;
        };
        match request {
            Request::PlayOut => {}
            Request::Reset => self.scenes.reset(),
            Request::Load(scene) => {
                let setup = self.scenes.preset(scene).clone();
                self.scenes.editor.load(Scene::new(setup, step.bug));
            }
        }
        self.begin();
        if matches!(request, Request::PlayOut) && !P::IS_TIMED {
            self.code.play_out(&self.trace(self.listing));
        }
        ui.request_repaint();
    }

    fn code_height(&self) -> f32 {
        let options = self.options(&self.lesson.steps[self.step], &[], Viewing::default());
        CHROME_HEIGHT + ROW_HEIGHT * P::code_lines(options) as f32
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
    ) -> Rect {
        let is_held = self.awaits_answer(progress);
        let lesson = self.lesson.clone();
        let step = &lesson.steps[self.step];
        let spotlight = viewing
            .pointed
            .map_or_else(|| self.code_spotlight.clone(), |part| vec![part.to_owned()]);
        let options = self.options(step, &spotlight, viewing);
        let state = |opened: &Self| {
            (opened.revision(), opened.code.steps(), opened.listing, opened.code_spotlight.clone())
        };
        let before = state(self);

        let mut figure = areas.stage;
        card(ui, areas.stage, "stage", |ui| {
            top_row(ui, "stage bar", |ui| {
                if is_held {
                    caption(ui, "The stage waits for your prediction.");
                    return;
                }
                if areas.code.is_none() {
                    bug_switch(ui, &mut self.scenes.editor, step);
                }
                self.toolbar(ui, step, options);
            });

            if is_held {
                // egui fades whatever is disabled, but the figure must stay easy to read.
                ui.visuals_mut().disabled_alpha = 1.0;
                ui.disable();
            }
            figure = figure_area::measured(ui, |ui| {
                self.panel.stage(ui, &mut self.scenes.editor, options)
            });
        });
        match areas.code {
            Some(area) => card(ui, area, "code", |ui| self.code_card(ui, step, options, is_held)),
            // A hidden code view is reset: stopped halfway, it would leave the verdict undecided.
            None => {
                self.code = Default::default();
                self.code_spotlight = Default::default();
            }
        }

        if is_between_gestures(ui) {
            self.scenes.editor.settle();
            if self.attempt.judge(step, self.scenes.editor.facts(), progress) {
                ui.request_repaint();
            }
        }
        // Part of this frame was drawn before the change, so draw one more.
        if state(self) != before {
            ui.request_repaint();
        }
        figure
    }
}
