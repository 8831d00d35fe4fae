//! The scenes of a lesson's steps, each as the learner left it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::SceneEditor;
use crate::course::state::SavedLesson;
use crate::course::{Lesson, SavedScene};
use crate::scene::{Named, Scene, Topic, read_setup, write_setup};

pub struct StepScenes<T: Topic> {
    lesson: Rc<Lesson>,
    /// The lesson's scenes, in its order.
    presets: Vec<T>,
    /// Like all scenes here, the index of the step that loads it.
    current: usize,
    pub editor: SceneEditor<T>,
    shelved: BTreeMap<usize, SceneEditor<T>>,
    /// Kept from an earlier run. A scene runs only once its step is reached.
    waiting: BTreeMap<usize, Scene<T>>,
}

impl<T: Topic> StepScenes<T> {
    /// Starts on the stage of `step`. Whatever in `kept` does not suit the lesson is passed over.
    pub fn new(lesson: Rc<Lesson>, step: usize, kept: &[SavedScene]) -> Self {
        let read = |table| read_setup(table).expect("scenes are checked when a lesson is read");
        let presets: Vec<T> = lesson.scenes.iter().map(|preset| read(&preset.setup)).collect();
        let stage_and_scene = |saved: &SavedScene| {
            let step = lesson.steps.get(saved.step.checked_sub(1)?)?;
            Some((step.stage, scene_of(&lesson, saved)?))
        };
        let mut waiting: BTreeMap<_, _> = kept.iter().filter_map(stage_and_scene).collect();
        let current = lesson.steps[step].stage;
        let scene = waiting.remove(&current).unwrap_or_else(|| start(&lesson, &presets, current));
        let (editor, shelved) = (SceneEditor::new(scene), BTreeMap::new());
        Self { lesson, presets, current, editor, shelved, waiting }
    }

    pub fn preset(&self, index: usize) -> &T {
        &self.presets[index]
    }

    pub fn go_to(&mut self, step: usize) {
        let stage = self.lesson.steps[step].stage;
        if stage == self.current {
            return;
        }
        let editor = self.shelved.remove(&stage).unwrap_or_else(|| {
            let kept = self.waiting.remove(&stage);
            SceneEditor::new(kept.unwrap_or_else(|| start(&self.lesson, &self.presets, stage)))
        });
        let left = std::mem::replace(&mut self.editor, editor);
        self.shelved.insert(std::mem::replace(&mut self.current, stage), left);
    }

    /// Whether the stage holds its step's own scene.
    pub fn is_untouched(&self) -> bool {
        *self.editor.scene() == start(&self.lesson, &self.presets, self.current)
    }

    pub fn reset(&mut self) {
        self.editor.load(start(&self.lesson, &self.presets, self.current));
    }

    /// Undo brings back what was there.
    pub fn load(&mut self, saved: &SavedScene) {
        if let Some(scene) = scene_of(&self.lesson, saved) {
            self.editor.settle();
            self.editor.load(scene);
        }
    }

    /// It holds the scenes that differ from the lesson's own scenes.
    pub fn record(&self, step: usize) -> SavedLesson {
        let editors = self.shelved.iter().chain([(&self.current, &self.editor)]);
        let all: BTreeMap<_, _> =
            editors.map(|(stage, editor)| (stage, editor.scene())).chain(&self.waiting).collect();
        let scenes = all
            .into_iter()
            .filter(|(stage, scene)| **scene != start(&self.lesson, &self.presets, **stage))
            .map(|(&stage, scene)| saved_scene(stage, scene));
        SavedLesson { step: step + 1, text: self.lesson.own_text.clone(), scenes: scenes.collect() }
    }
}

pub fn saved_scene<T: Topic>(step: usize, scene: &Scene<T>) -> SavedScene {
    let bug = scene.bug.map(|bug| bug.name().to_owned());
    SavedScene { step: step + 1, bug, scene: write_setup(&scene.setup) }
}

fn scene_of<T: Topic>(lesson: &Lesson, saved: &SavedScene) -> Option<Scene<T>> {
    let offered = lesson.steps.get(saved.step.checked_sub(1)?)?.bug;
    let bug = offered.filter(|&bug| Some(bug) == saved.bug.as_deref());
    Some(Scene::new(read_setup(&saved.scene).ok()?, bug))
}

fn start<T: Topic>(lesson: &Lesson, presets: &[T], stage: usize) -> Scene<T> {
    let step = &lesson.steps[stage];
    Scene::new(presets[step.scene].clone(), step.bug)
}
