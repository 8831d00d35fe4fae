//! Runs the steps that have no figure.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::tasks::Attempt;
use super::{Areas, Needs, OpenLesson, TextPane, Viewing};
use crate::course::{Lesson, Progress, SavedScene};
use crate::runner::Runner;
use crate::scene::Facts;
use crate::ui::prose::Reading;

pub struct WordsPlayer {
    lesson: Rc<Lesson>,
    step: usize,
    attempt: Attempt,
    facts: Facts,
}

impl WordsPlayer {
    pub fn new(lesson: Rc<Lesson>, step: usize) -> Self {
        Self { lesson, step, attempt: Attempt::default(), facts: Facts::default() }
    }
}

impl OpenLesson for WordsPlayer {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        self.step
    }

    fn enter(&mut self, step: usize) {
        self.step = step;
        self.attempt = Attempt::default();
    }

    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn saved_scene(&self) -> SavedScene {
        SavedScene::untouched(&self.lesson, self.step)
    }

    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        let step = &self.lesson.steps[self.step];
        let reading = Reading::of(step.topic.vocabulary, &self.facts, crate::ui::language::of(ui));
        self.attempt.judge(ui, step, &self.facts, false, pane.progress);
        pane.write(ui, &step.prose, reading);
        if self.attempt.show(ui, step, pane, reading, true).is_some() {
            ui.request_repaint();
        }
    }

    fn needs(&mut self) -> Needs {
        Needs::default()
    }

    fn show(&mut self, _: &mut Ui, _: Areas, _: Viewing, _: &mut Progress, _: &mut Runner) -> Rect {
        Rect::ZERO
    }
}
