//! The stages of a lesson's steps, each as the learner left it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Bench;
use crate::course::state::Record;
use crate::course::{Lesson, Staged};
use crate::scene::{Scene, Topic, read_setup, write_setup};

pub struct Stages<T: Topic> {
    lesson: Rc<Lesson>,
    /// The lesson's scenes, in its order.
    presets: Vec<T>,
    /// Like all stages here, the index of the step that loads it.
    current: usize,
    pub bench: Bench<T>,
    shelved: BTreeMap<usize, Bench<T>>,
    /// Kept from an earlier run. A scene runs only once its step is reached.
    waiting: BTreeMap<usize, Scene<T>>,
}

impl<T: Topic> Stages<T> {
    /// Starts on the stage of `step`. Whatever in `kept` does not suit the lesson is passed over.
    pub fn new(lesson: Rc<Lesson>, step: usize, kept: &[Staged]) -> Self {
        let read = |table| read_setup(table).expect("scenes are checked when a lesson is read");
        let presets: Vec<T> = lesson.scenes.iter().map(|preset| read(&preset.setup)).collect();
        let stage_and_scene = |staged: &Staged| {
            let step = lesson.steps.get(staged.step.checked_sub(1)?)?;
            Some((step.stage, scene_of(&lesson, staged)?))
        };
        let mut waiting: BTreeMap<_, _> = kept.iter().filter_map(stage_and_scene).collect();
        let current = lesson.steps[step].stage;
        let scene = waiting.remove(&current).unwrap_or_else(|| start(&lesson, &presets, current));
        let (bench, shelved) = (Bench::new(scene), BTreeMap::new());
        Self { lesson, presets, current, bench, shelved, waiting }
    }

    pub fn preset(&self, index: usize) -> &T {
        &self.presets[index]
    }

    pub fn go_to(&mut self, step: usize) {
        let stage = self.lesson.steps[step].stage;
        if stage == self.current {
            return;
        }
        let bench = self.shelved.remove(&stage).unwrap_or_else(|| {
            let kept = self.waiting.remove(&stage);
            Bench::new(kept.unwrap_or_else(|| start(&self.lesson, &self.presets, stage)))
        });
        let left = std::mem::replace(&mut self.bench, bench);
        self.shelved.insert(std::mem::replace(&mut self.current, stage), left);
    }

    /// Whether the stage holds its step's own scene.
    pub fn is_untouched(&self) -> bool {
        *self.bench.scene() == start(&self.lesson, &self.presets, self.current)
    }

    pub fn reset(&mut self) {
        self.bench.load(start(&self.lesson, &self.presets, self.current));
    }

    /// Undo brings back what was there.
    pub fn load(&mut self, staged: &Staged) {
        if let Some(scene) = scene_of(&self.lesson, staged) {
            self.bench.settle();
            self.bench.load(scene);
        }
    }

    /// It holds the stages that differ from the lesson's own scenes.
    pub fn record(&self, step: usize) -> Record {
        let benches = self.shelved.iter().chain([(&self.current, &self.bench)]);
        let all: BTreeMap<_, _> =
            benches.map(|(stage, bench)| (stage, bench.scene())).chain(&self.waiting).collect();
        let stages = all
            .into_iter()
            .filter(|(stage, scene)| **scene != start(&self.lesson, &self.presets, **stage))
            .map(|(&stage, scene)| staged(stage, scene));
        Record { step: step + 1, text: self.lesson.own_text.clone(), stages: stages.collect() }
    }
}

pub fn staged<T: Topic>(step: usize, scene: &Scene<T>) -> Staged {
    let bug = scene.bug.map(|bug| bug.name.to_owned());
    Staged { step: step + 1, bug, scene: write_setup(&scene.setup) }
}

fn scene_of<T: Topic>(lesson: &Lesson, staged: &Staged) -> Option<Scene<T>> {
    let offered = lesson.steps.get(staged.step.checked_sub(1)?)?.bug;
    Scene::read(&staged.scene, offered.filter(|bug| Some(bug.name) == staged.bug.as_deref())).ok()
}

fn start<T: Clone>(lesson: &Lesson, presets: &[T], stage: usize) -> Scene<T> {
    let step = &lesson.steps[stage];
    Scene { setup: presets[step.scene].clone(), bug: step.bug }
}
