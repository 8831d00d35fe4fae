//! The scenes of a lesson's steps, each as the learner left it.

use std::rc::Rc;

use super::SceneEditor;
use crate::course::{Lesson, Preset, SavedScene};
use crate::scene::{Named, Scene, Topic, read_setup, write_setup};

/// Steps can share a scene, so each scene goes by the index of the step that loads it.
///
/// It has lists and no maps, since a map's code for every topic would be a large download.
pub struct StepScenes<T: Topic> {
    lesson: Rc<Lesson>,
    /// The lesson's own scenes, in its order, but for those of other topics.
    presets: Vec<Option<T>>,
    current: usize,
    pub editor: SceneEditor<T>,
    /// Those of the other steps that have been opened.
    visited: Vec<Option<SceneEditor<T>>>,
    /// Saved in an earlier run. A scene runs only once its step is reached.
    waiting: Vec<Option<Scene<T>>>,

    /// While a practice question has the stage: its scene, which is never saved.
    borrowed: Option<Scene<T>>,
}

impl<T: Topic> StepScenes<T> {
    /// Starts on the scene of `step`. A saved scene that is not of this topic is passed over.
    pub fn new(lesson: Rc<Lesson>, step: usize, saved: &[SavedScene]) -> Self {
        let read = |preset: &Preset| {
            let is_own = preset.topic.slug() == T::VOCABULARY.panel;
            is_own.then(|| {
                read_setup(&preset.setup).expect("scenes are checked when a lesson is read")
            })
        };
        let presets: Vec<Option<T>> = lesson.scenes.iter().map(read).collect();
        let mut waiting = vec![None; lesson.steps.len()];
        for saved in saved {
            if let Some(step) = lesson.position_of(&saved.step)
                && let Some(scene) = scene_of(&lesson, step, saved)
            {
                waiting[lesson.steps[step].loaded_by] = Some(scene);
            }
        }
        let current = lesson.steps[step].loaded_by;
        let scene = waiting[current].take().unwrap_or_else(|| start(&lesson, &presets, current));
        let editor = SceneEditor::new(scene);
        let visited = lesson.steps.iter().map(|_| None).collect();
        Self { lesson, presets, current, editor, visited, waiting, borrowed: None }
    }

    pub fn preset(&self, index: usize) -> &T {
        preset_among(&self.presets, index)
    }

    /// Lends the stage to a scene. The step's own waits, with its history, until [`Self::take_back`].
    pub fn lend(&mut self, scene: Scene<T>) {
        self.take_back();
        let own = std::mem::replace(&mut self.editor, SceneEditor::new(scene.clone()));
        self.visited[self.current] = Some(own);
        self.borrowed = Some(scene);
    }

    pub fn take_back(&mut self) {
        if let Some(own) = self.borrowed.take().and_then(|_| self.visited[self.current].take()) {
            self.editor = own;
        }
    }

    pub fn go_to(&mut self, step: usize) {
        self.take_back();
        let wanted = self.lesson.steps[step].loaded_by;
        if wanted == self.current {
            return;
        }
        let editor = self.visited[wanted].take().unwrap_or_else(|| {
            let saved = self.waiting[wanted].take();
            SceneEditor::new(saved.unwrap_or_else(|| self.own_scene(wanted)))
        });
        let left = std::mem::replace(&mut self.editor, editor);
        self.visited[self.current] = Some(left);
        self.current = wanted;
    }

    /// Whether the stage holds its step's own scene.
    pub fn is_untouched(&self) -> bool {
        *self.editor.scene() == self.own_scene(self.current)
    }

    /// What is on the stage, unless it is one of the lesson's own scenes.
    pub fn own_work(&self) -> Option<SavedScene> {
        let is_own = self.borrowed.is_none()
            && self.presets.iter().flatten().all(|preset| preset != self.editor.setup());
        is_own.then(|| self.saved_scene(self.current))
    }

    pub fn reset(&mut self) {
        self.editor.load(self.borrowed.clone().unwrap_or_else(|| self.own_scene(self.current)));
    }

    /// Undo brings back what was there.
    pub fn load(&mut self, saved: &SavedScene) {
        if let Some(scene) = scene_of(&self.lesson, self.current, saved) {
            self.editor.settle();
            self.editor.load(scene);
        }
    }

    /// The learner's scene, as that of `step`. A practice question's would not fit the step's words.
    pub fn saved_scene(&self, step: usize) -> SavedScene {
        let set_aside = self.visited[self.current].as_ref();
        self.written(step, set_aside.unwrap_or(&self.editor).scene())
    }

    /// While a practice question has the stage, the open step's own editor is among the visited.
    fn editor_of(&self, step: usize) -> Option<&SceneEditor<T>> {
        self.visited[step].as_ref().or((step == self.current).then_some(&self.editor))
    }

    /// The scenes that differ from the lesson's own.
    pub fn changed(&self) -> Vec<SavedScene> {
        let scenes = (0..self.lesson.steps.len()).filter_map(|step| {
            let scene =
                self.editor_of(step).map(SceneEditor::scene).or(self.waiting[step].as_ref())?;
            (*scene != self.own_scene(step)).then(|| self.written(step, scene))
        });
        scenes.collect()
    }

    fn own_scene(&self, step: usize) -> Scene<T> {
        start(&self.lesson, &self.presets, step)
    }

    fn written(&self, step: usize, scene: &Scene<T>) -> SavedScene {
        SavedScene {
            step: self.lesson.steps[step].id.clone(),
            bug: scene.bug.map(|bug| bug.name().to_owned()),
            scene: write_setup(&scene.setup),
        }
    }
}

/// A bug is on only if the step has its switch.
fn scene_of<T: Topic>(lesson: &Lesson, step: usize, saved: &SavedScene) -> Option<Scene<T>> {
    let bug = lesson.steps[step].bug.filter(|&bug| Some(bug) == saved.bug.as_deref());
    Some(Scene::new(read_setup(&saved.scene).ok()?, bug))
}

fn preset_among<T>(presets: &[Option<T>], index: usize) -> &T {
    presets[index].as_ref().expect("a step's scenes are of its topic")
}

fn start<T: Topic>(lesson: &Lesson, presets: &[Option<T>], step: usize) -> Scene<T> {
    let step = &lesson.steps[step];
    Scene::new(preset_among(presets, step.scene).clone(), step.bug)
}
