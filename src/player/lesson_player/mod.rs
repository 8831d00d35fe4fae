//! Runs a lesson on a panel: which step is open, and what the learner has asked of it.

mod cards;
mod drawing;

use std::rc::Rc;

use egui::{Rect, Ui};

use super::opener::OpenerPlayer;
use super::practice::Round;
use super::step_scenes::StepScenes;
use super::tasks::{Attempt, chosen};
use super::{Areas, ControlsPlace, Needs, OpenLesson, Panel, StepControls, TextPane, Viewing};
use crate::code::Language;
use crate::course::{Lesson, Practice, Progress, Questions, SavedScene, Step, Task};
use crate::runner::Runner;
use crate::scene::{Facts, Named, Scene, Topic, read_setup};
use crate::trace::Trace;
use crate::ui::DrawOptions;
use crate::ui::code::CodeView;

const FAINT_PROPS: f32 = 0.3;

pub struct LessonPlayer<P: Panel> {
    lesson: Rc<Lesson>,
    step: usize,
    panel: P,
    scenes: StepScenes<P::Topic>,
    code: CodeView,
    listing: &'static str,
    code_spotlight: Vec<String>,
    /// Whether the learner has opened the code or folded it. Until then, each step decides.
    code_choice: Option<bool>,
    /// The lines that the step's code had as it opened. The figure would move if they followed it.
    code_lines: [usize; Language::ALL.len()],
    /// What the step's scenes cover together.
    extent: Option<crate::shapes::Rect>,
    controls: StepControls,
    attempt: Attempt,
    /// Present on an opener, which has no use for the panel.
    opener: Option<OpenerPlayer>,
    /// Present while a practice question stands in for the step.
    round: Option<Round>,
    questions: Questions,
    /// A scene of the learner's that Reset or "Show me" has replaced, until the window keeps it.
    put_aside: Option<SavedScene>,
    /// What has gone wrong, until the window says it.
    fault: Option<String>,
}

impl<P: Panel> LessonPlayer<P> {
    pub fn open(lesson: Rc<Lesson>, step: usize, saved: &[SavedScene]) -> Box<dyn OpenLesson> {
        let mut opened = Self {
            step,
            panel: P::default(),
            scenes: StepScenes::new(lesson.clone(), step, saved),
            code: CodeView::default(),
            listing: lesson.steps[step].listings[0].0,
            code_spotlight: Vec::new(),
            code_choice: None,
            code_lines: Default::default(),
            extent: None,
            controls: StepControls::default(),
            attempt: Attempt::default(),
            opener: None,
            round: None,
            questions: Questions::default(),
            put_aside: None,
            fault: None,
            lesson,
        };
        opened.begin_step();
        Box::new(opened)
    }

    /// See [`OpenLesson::shown_step`]. The caller's own handle on the lesson leaves `self` free.
    fn shown_in<'a>(&self, lesson: &'a Lesson) -> &'a Step {
        let step = &lesson.steps[self.step];
        match (&step.practice, &self.round) {
            (Some(practice), Some(_)) => &practice.step,
            _ => step,
        }
    }

    fn options<'a>(
        &self,
        step: &'a Step,
        spotlight: &'a [String],
        viewing: Viewing,
    ) -> DrawOptions<'a> {
        let mut options = DrawOptions {
            vocabulary: P::Topic::VOCABULARY,
            layers: &step.layers,
            props: &step.props,
            prop_opacity: if step.is_about_code { FAINT_PROPS } else { 1.0 },
            spotlight,
            listing: self.listing,
            steps: self.code.steps(),
            hide_verdict: viewing.hide_verdict,
            extent: None,
            is_compact: viewing.is_compact,
            is_printing: viewing.is_printing,
            is_still: viewing.is_still,
            language: viewing.language,
        };
        options.extent = P::extent(self.scenes.editor.setup(), options).and(self.extent);
        options
    }

    fn spotlight(&self, viewing: Viewing) -> Vec<String> {
        viewing.pointed.map_or_else(|| self.code_spotlight.clone(), |part| vec![part.to_owned()])
    }

    fn begin_step(&mut self) {
        let lesson = self.lesson.clone();
        let step = self.shown_in(&lesson);
        self.opener = step.is_opener.then(|| OpenerPlayer::new(P::OPENER));
        self.listing = step.listings[0].0;
        let options = self.options(step, &[], Viewing::default());
        let solution = match &step.task {
            Some(Task::Challenge(challenge)) => Some(challenge.solution),
            _ => None,
        };
        let scenes = step.presets.iter().copied().chain([step.scene]).chain(solution);
        let extents = scenes.filter_map(|scene| P::extent(self.scenes.preset(scene), options));
        self.extent = match self.round {
            Some(_) => P::extent(self.scenes.editor.setup(), options),
            None => extents.reduce(crate::shapes::Rect::union),
        };
        self.panel.on_step(options);
        if let Some(keys) = self.panel.game_keys(options) {
            keys.claim_focus();
        }
        self.begin();
        self.code_lines = crate::ui::code::lines_in_each_language(&self.traces());
    }

    fn reset(&mut self) {
        self.put_aside = self.scenes.own_work();
        self.scenes.reset();
        self.begin();
    }

    fn show_solution(&mut self, scene: usize) {
        self.put_aside = self.scenes.own_work();
        let setup = self.scenes.preset(scene).clone();
        self.scenes.editor.load(Scene::new(setup, self.shown_step().bug));
        self.begin();
    }

    /// Runs the scene from its start, once its outcome has been predicted.
    fn play_out(&mut self) {
        self.begin();
        if !self.needs().has_playback_bar {
            self.code.play_out(&self.trace(self.listing));
        }
    }

    fn ask_another(&mut self) {
        let lesson = self.lesson.clone();
        let Some(practice) = &lesson.steps[self.step].practice else { return };

        let Some(question) = self.questions.next(practice, &lesson) else {
            self.fault = Some(format!("No question could be made: {}.", Practice::BARREN));
            return;
        };
        let setup = read_setup(&question.setup).expect("a question's scene has been run");
        self.scenes.lend(Scene::new(setup, practice.step.bug));
        self.round = Some(Round::new(question));
        self.begin_step();
    }

    fn is_code_open(&self) -> bool {
        self.code_choice.unwrap_or(self.shown_step().is_about_code)
    }

    /// Starts the panel and the code view afresh on the scene that is on the stage.
    fn begin(&mut self) {
        self.code = CodeView::default();
        let options = self.options(self.shown_in(&self.lesson), &[], Viewing::default());
        self.panel.on_load(self.scenes.editor.setup(), options);
    }

    fn trace(&self, listing: &str) -> Trace {
        self.panel.trace(&self.scenes.editor, Named::named(listing))
    }

    /// All that the figure, the text and the code depend on.
    fn edition(&self) -> impl PartialEq + use<P> {
        (self.revision(), self.code.steps(), self.listing, self.code_spotlight.clone())
    }
}

impl<P: Panel> OpenLesson for LessonPlayer<P> {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        self.step
    }

    fn enter(&mut self, index: usize) {
        self.step = index;
        self.round = None;
        self.scenes.go_to(index);
        self.attempt = Attempt::default();
        self.begin_step();
    }

    fn shown_step(&self) -> &Step {
        self.shown_in(&self.lesson)
    }

    fn practice_number(&self) -> Option<u32> {
        self.round.as_ref().map(|_| self.questions.count() as u32)
    }

    fn facts(&self) -> &Facts {
        self.opener.as_ref().map_or(self.scenes.editor.facts(), |opener| &opener.facts)
    }

    fn traces(&self) -> Vec<Trace> {
        let listings = &self.shown_step().listings;
        listings.iter().map(|(name, _)| self.trace(name)).collect()
    }

    fn revision(&self) -> u64 {
        self.scenes.editor.revision()
    }

    fn saved_scene(&self) -> SavedScene {
        self.scenes.saved_scene(self.step)
    }

    fn put_on_stage(&mut self, saved: &SavedScene) {
        self.scenes.load(saved);
        self.begin();
    }

    fn changed_scenes(&self) -> Vec<SavedScene> {
        self.scenes.changed()
    }

    fn awaits_answer(&self, progress: &Progress) -> bool {
        if let Some(round) = &self.round {
            return round.awaits_answer();
        }
        let step = &self.lesson.steps[self.step];
        matches!(step.task, Some(Task::Prediction(_)))
            && chosen(step, progress).is_none()
            && self.scenes.is_untouched()
    }

    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        self.draw_text(ui, pane)
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        place: ControlsPlace,
        viewing: Viewing,
        progress: &Progress,
    ) {
        self.draw_controls(ui, place, viewing, progress)
    }

    fn details(&mut self, ui: &mut Ui, viewing: Viewing) {
        self.draw_details(ui, viewing)
    }

    fn take_request(&mut self) -> Option<super::Request> {
        self.put_aside
            .take()
            .map(super::Request::Keep)
            .or_else(|| self.fault.take().map(super::Request::Report))
    }

    fn needs(&mut self) -> Needs {
        let lesson = self.lesson.clone();
        let step = self.shown_in(&lesson);
        let options = self.options(step, &[], Viewing::default());
        Needs {
            has_playback_bar: P::is_timed(options) && !step.is_opener,
            has_code: !step.is_opener,
            is_game: self.panel.game_keys(options).is_some()
                && step.is_for_playing()
                && self.round.is_none(),
            is_code_open: self.is_code_open(),
            is_code_chosen: self.code_choice == Some(true),
            code_lines: self.code_lines,
            shows_more_controls: self.controls.shows_more,
        }
    }

    fn toggle_code(&mut self) {
        self.code_choice = Some(!self.is_code_open());
        self.code.finish();
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
        _runner: &mut Runner,
    ) -> Rect {
        self.draw_cards(ui, areas, viewing, progress)
    }
}
