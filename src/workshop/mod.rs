//! "Write it": the learner's function drives the stage, and a case that it fails opens there.

mod badge;
mod desk;
mod diagrams;
mod geometry;
mod help;
mod learner_script;
mod map;
mod results;

use std::rc::Rc;

use egui::{Rect, Ui};

use self::desk::{Desk, Work};
use self::geometry::Geometry;
use self::help::Help;
use self::learner_script::LearnerScript;
use crate::code::Language;
use crate::course::state::SavedLesson;
use crate::course::{Code, Lesson, Progress, SavedScene, prose_of};
use crate::exercises::{Case, CaseScene, Exercise, ScriptLanguage};
use crate::host::Interpreter;
use crate::player::step_scenes::StepScenes;
use crate::player::{
    Areas, ControlsPlace, Needs, OpenLesson, Request, StepControls, TextPane, Viewing, undo,
};
use crate::runner::Runner;
use crate::scene::{Facts, Role, Topic};
use crate::trace::Trace;
use crate::ui::cards::card;
use crate::ui::confetti::Confetti;
use crate::ui::control_box::ControlBox;
use crate::ui::prose::Reading;
use crate::ui::stage::{Figure, Side};
use crate::ui::{DrawOptions, figure_area};

pub struct Workshop {
    exercise: &'static Exercise,
    lesson: Rc<Lesson>,
    scenes: StepScenes<CaseScene>,
    learner: LearnerScript,
    /// The two choices of language for which the script's language was last worked out.
    choices: Option<(Option<ScriptLanguage>, Language)>,
    /// Whether the code came in a file, and waits for the user's leave to run.
    is_held: bool,
    geometry: Geometry,
    help: Help,
    desk: Desk,
    controls: StepControls,
    /// Whether a presenter has put the editor away.
    is_desk_folded: bool,
    confetti: Confetti,
}

impl Workshop {
    pub fn new(exercise: &'static Exercise, lesson: Rc<Lesson>, saved: &SavedLesson) -> Self {
        let mut kept = saved.scenes.clone();
        kept.retain(|saved| saved.scene.get("exercise") == Some(&exercise.name.into()));
        Self {
            exercise,
            scenes: StepScenes::new(lesson.clone(), 0, &kept),
            lesson,
            learner: LearnerScript::new(exercise, ScriptLanguage::Rhai, ""),
            choices: None,
            is_held: false,
            geometry: Geometry::default(),
            help: Help::default(),
            desk: Desk::default(),
            controls: StepControls::default(),
            is_desk_folded: false,
            confetti: Confetti::default(),
        }
    }

    /// Until the learner chooses, an exercise opens in a language that it has code in.
    fn language(&mut self, viewing: Viewing, progress: &Progress) -> ScriptLanguage {
        let choices = (viewing.script_language, viewing.language);
        if self.choices.replace(choices) == Some(choices) {
            return self.learner.language();
        }
        let nearest = ScriptLanguage::nearest_to(viewing.language);
        let mut candidates = [nearest].into_iter().chain(ScriptLanguage::ALL);
        let with_code = candidates.find(|&language| progress.code(language).is_some());
        viewing.script_language.or(with_code).unwrap_or(nearest)
    }

    /// Brings the script up to date with the editor, with Check, and with what has come back.
    fn catch_up(&mut self, ui: &Ui, viewing: Viewing, progress: &mut Progress) {
        let language = self.language(viewing, progress);
        if language != self.learner.language() {
            // The text has been drawn already, in the old one.
            ui.request_repaint();
        }
        let code = progress.code(language);
        self.learner.follow(ui, language, code.map_or(self.exercise.starter(language), Code::text));
        self.is_held = code.is_some_and(Code::is_imported)
            && !Interpreter::IS_SANDBOXED
            && language != ScriptLanguage::Rhai;
        if self.desk.take_check() && !self.is_held {
            self.learner.start_grading();
        }
        self.learner.collect();
    }

    /// Acts on a check that has just ended.
    fn conclude(&mut self, ui: &Ui, progress: &mut Progress) {
        match self.learner.take_new_report().map(|report| report.failure().map(|(case, _)| case)) {
            Some(Some(case)) => self.open_case(case),
            Some(None) => {
                progress.finish(Lesson::EXERCISE_STEP);
                self.confetti.throw(ui);
            }
            None => {}
        }
    }

    fn open_case(&mut self, case: &Case) {
        self.scenes.editor.settle();
        self.scenes.editor.edit(|scene| *scene = CaseScene::of(self.exercise, &case.numbers));
    }

    /// Returns where the figure is.
    fn stage(&mut self, ui: &mut Ui, options: DrawOptions) -> Rect {
        undo::keys(ui, &mut self.scenes.editor);
        let figure = figure_area::measured(ui, options, |ui| self.figure(ui, options));
        if undo::corner(ui, &mut self.scenes.editor, options) {
            self.scenes.reset();
        }
        figure
    }

    /// Where the stage holds a case that has a name, it says so.
    fn name_case(&self, figure: &mut Figure) {
        let numbers = &self.scenes.editor.setup().case;
        let named = self.exercise.cases().iter().find(|case| case.numbers == *numbers);
        if let Some(name) = named.and_then(|case| case.name.as_ref()) {
            let seen = figure.camera.visible();
            let corner = glam::vec2(seen.left, seen.bottom - figure.points(38.0));
            figure.label(format!("Case: {name}"), corner, Side::On, figure.role_pen(Role::Plain));
        }
    }

    fn figure(&mut self, ui: &mut Ui, options: DrawOptions) {
        let exercise = self.exercise;
        let editor = &mut self.scenes.editor;
        let mut figure = match geometry::suits(exercise) {
            true => self.geometry.show(ui, options, exercise, editor, &mut self.learner),
            false => diagrams::show(ui, options, exercise, editor, &self.learner),
        };
        badge::show(
            ui,
            &mut figure,
            exercise,
            &self.learner,
            &editor.outcome().arguments,
            self.is_held,
        );
        self.name_case(&mut figure);
        figure.finish();
    }
}

fn options<'a>(spotlight: &'a [String], viewing: Viewing) -> DrawOptions<'a> {
    DrawOptions {
        vocabulary: CaseScene::VOCABULARY,
        layers: &[],
        props: &[],
        prop_opacity: 1.0,
        spotlight,
        listing: "script",
        steps: None,
        hide_verdict: viewing.hide_verdict,
        extent: None,
        is_compact: viewing.is_compact,
        is_printing: viewing.is_printing,
        language: viewing.language,
    }
}

impl OpenLesson for Workshop {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        0
    }

    /// It has only one.
    fn go_to(&mut self, _step: usize) {}

    fn facts(&self) -> &Facts {
        self.scenes.editor.facts()
    }

    fn traces(&self) -> Vec<Trace> {
        Vec::new()
    }

    fn revision(&self) -> u64 {
        self.scenes.editor.revision()
    }

    fn saved_scene(&self) -> SavedScene {
        self.scenes.saved_scene(0)
    }

    fn load(&mut self, saved: &SavedScene) {
        self.scenes.load(saved);
    }

    fn saved_lesson(&self) -> SavedLesson {
        self.scenes.saved_lesson(0)
    }

    fn awaits_answer(&self, _progress: &Progress) -> bool {
        false
    }

    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        let facts = self.scenes.editor.facts();
        let reading = Reading {
            vocabulary: CaseScene::VOCABULARY,
            facts,
            goal: &[],
            hide_verdict: false,
            // An exercise's texts are spelled for the script's language already.
            language: Language::Rust,
        };
        pane.write(ui, &self.lesson.steps[0].prose, reading);
        let language = self.learner.language();
        pane.write(ui, &prose_of(&self.exercise.about(language)), reading);
        self.help.show(ui, self.exercise, language, pane, reading);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        place: ControlsPlace,
        viewing: Viewing,
        _progress: &Progress,
    ) {
        let editor = &mut self.scenes.editor;
        let declare = |controls: &mut ControlBox| match geometry::suits(self.exercise) {
            true => self.geometry.controls(controls, self.exercise, editor),
            false => controls.more(|ui| {
                editor.edit(|scene| diagrams::controls(ui, self.exercise, &mut scene.case))
            }),
        };
        self.controls.show(ui, options(&[], viewing), place, &[], declare);
        if place == ControlsPlace::OwnTab && ui.horizontal(|ui| undo::buttons(ui, editor)).inner {
            self.scenes.reset();
        }
    }

    /// It has none.
    fn details(&mut self, _ui: &mut Ui, _viewing: Viewing) {}

    fn take_request(&mut self) -> Option<Request> {
        self.desk.request.take()
    }

    fn needs(&mut self) -> Needs {
        Needs {
            has_playback_bar: false,
            has_code: true,
            is_game: false,
            is_code_open: !self.is_desk_folded,
            is_code_chosen: false,
            code_lines: Default::default(),
            shows_more_controls: false,
        }
    }

    fn toggle_code(&mut self) {
        self.is_desk_folded = !self.is_desk_folded;
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
        runner: &mut Runner,
    ) -> Rect {
        self.catch_up(ui, viewing, progress);
        self.conclude(ui, progress);

        let spotlight: Vec<String> = viewing.pointed.map(str::to_owned).into_iter().collect();
        let options = options(&spotlight, viewing);
        let before = self.revision();
        let mut figure = areas.stage;
        card(ui, areas.stage, "stage", |ui| figure = self.stage(ui, options));
        self.confetti.paint(ui, figure);
        if !self.is_held {
            self.learner.ask(ui, runner, &self.scenes.editor.outcome().arguments);
        }
        if let Some(area) = areas.code {
            card(ui, area, self.exercise.name, |ui| {
                let work = Work {
                    exercise: self.exercise,
                    learner: &mut self.learner,
                    progress,
                    is_held: self.is_held,
                    has_other_code: viewing.has_other_code,
                };
                if let Some(case) = self.desk.show(ui, work) {
                    self.open_case(case);
                }
            });
        }
        if undo::is_between_gestures(ui) {
            self.scenes.editor.settle();
        }
        if self.revision() != before {
            ui.request_repaint();
        }
        figure
    }
}
