//! The stage of a built-in exercise: one case, which the learner can change.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::geometry::{self, Geometry};
use super::learner_script::LearnerScript;
use super::{badge, diagrams};
use crate::course::{Lesson, SavedScene};
use crate::exercises::{CaseScene, Exercise};
use crate::player::step_scenes::StepScenes;
use crate::player::{ControlsPlace, StepControls, undo};
use crate::scene::Role;
use crate::ui::control_box::ControlBox;
use crate::ui::stage::{Figure, Side};
use crate::ui::{DrawOptions, figure_area};

pub struct SceneBoard {
    exercise: &'static Exercise,
    pub scenes: StepScenes<CaseScene>,
    geometry: Geometry,
    controls: StepControls,
}

impl SceneBoard {
    pub fn new(
        exercise: &'static Exercise,
        lesson: Rc<Lesson>,
        step: usize,
        saved: &[SavedScene],
    ) -> Self {
        let mut kept = saved.to_vec();
        kept.retain(|saved| saved.scene.get("exercise") == Some(&exercise.name.into()));
        let scenes = StepScenes::new(lesson, step, &kept);
        Self { exercise, scenes, geometry: Geometry::default(), controls: StepControls::default() }
    }

    pub fn open_case(&mut self, index: usize) {
        let case = CaseScene::of(self.exercise, &self.exercise.cases()[index].numbers);
        self.scenes.editor.settle();
        self.scenes.editor.edit(|scene| *scene = case);
    }

    /// Returns where the figure is. `is_held` says that the code waits for the user's leave to run.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        learner: &mut LearnerScript,
        is_held: bool,
    ) -> Rect {
        undo::keys(ui, &mut self.scenes.editor);
        let figure =
            figure_area::measured(ui, options, |ui| self.figure(ui, options, learner, is_held));
        if undo::corner(ui, &mut self.scenes.editor, options) {
            self.scenes.reset();
        }
        if undo::is_between_gestures(ui) {
            self.scenes.editor.settle();
        }
        figure
    }

    pub fn controls(&mut self, ui: &mut Ui, options: DrawOptions, place: ControlsPlace) {
        let editor = &mut self.scenes.editor;
        let mut declare = |controls: &mut ControlBox| match geometry::suits(self.exercise) {
            true => self.geometry.controls(controls, self.exercise, editor),
            false => controls.more(|ui| {
                editor.edit(|scene| diagrams::controls(ui, self.exercise, &mut scene.case))
            }),
        };
        self.controls.show(ui, options, place, &[], &mut declare);
        if place == ControlsPlace::OwnTab && ui.horizontal(|ui| undo::buttons(ui, editor)).inner {
            self.scenes.reset();
        }
    }

    fn figure(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        learner: &mut LearnerScript,
        is_held: bool,
    ) {
        let exercise = self.exercise;
        let editor = &mut self.scenes.editor;
        let mut figure = match geometry::suits(exercise) {
            true => self.geometry.show(ui, options, exercise, editor, learner),
            false => diagrams::show(ui, options, exercise, editor, learner),
        };
        badge::show(ui, &mut figure, exercise, learner, &editor.outcome().arguments, is_held);
        self.name_case(&mut figure);
        figure.finish();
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
}
