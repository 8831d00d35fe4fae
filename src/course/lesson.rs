//! A lesson that has been read and checked against its topic.

use super::{Block, Task, prose_of};
use crate::exercises::{CaseScene, Exercise};
use crate::scene::AnyTopic;

#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    pub topic: AnyTopic,
    pub scenes: Vec<Preset>,
    /// Never empty.
    pub steps: Vec<Step>,
    /// The file, if this is a teacher's lesson.
    pub own_text: Option<String>,
    /// Present if this only frames an exercise.
    pub exercise: Option<&'static Exercise>,
}

impl Lesson {
    /// One step, which states the exercise.
    pub fn of_exercise(exercise: &'static Exercise) -> Self {
        let (sheet, topic) = (exercise.text(), AnyTopic::of::<CaseScene>());
        let setup =
            crate::scene::write_setup(&CaseScene::of(exercise, &exercise.cases()[0].numbers));
        let step = Step {
            title: sheet.title.clone(),
            prose: prose_of(&format!("{}\n\n{}", sheet.statement, sheet.in_rhai)),
            stage: 0,
            scene: 0,
            presets: Vec::new(),
            layers: Vec::new(),
            listings: topic.vocabulary.listings.to_vec(),
            bug: None,
            task: None,
        };
        Self {
            title: format!("Write it: {}", exercise.function()),
            topic,
            scenes: vec![Preset { name: "start".to_owned(), label: "Start".to_owned(), setup }],
            steps: vec![step],
            own_text: None,
            exercise: Some(exercise),
        }
    }
    /// What addresses and the saved state call it: a slug, an exercise's id, or `own-` and the
    /// words of its title.
    pub fn id(&self) -> String {
        if self.own_text.is_none() {
            return self.exercise.map_or(self.topic.vocabulary.panel.to_owned(), Exercise::id);
        }
        let words = self.title.split(|c: char| !c.is_alphanumeric());
        let words = words.filter(|word| !word.is_empty()).map(str::to_lowercase);
        format!("own-{}", words.collect::<Vec<_>>().join("-"))
    }
}

/// What a list of lessons says about one.
#[derive(Debug)]
pub struct Overview {
    pub title: String,
    pub summary: String,
    pub panel: String,
    /// Their titles.
    pub steps: Vec<String>,
}

/// A scene that the lesson names.
#[derive(Debug)]
pub struct Preset {
    pub name: String,
    /// What its button says.
    pub label: String,
    /// Known to be a valid setup for the lesson's topic.
    pub setup: toml::Table,
}

#[derive(Debug)]
pub struct Step {
    pub title: String,
    pub prose: Vec<Block>,
    /// The index of the step that loaded this one's scene. Steps that share it share a stage.
    pub stage: usize,
    /// An index into the lesson's scenes.
    pub scene: usize,
    /// The scenes offered under "Try".
    pub presets: Vec<usize>,
    pub layers: Vec<&'static str>,
    /// The tabs of the code view, as name and label. Never empty.
    pub listings: Vec<(&'static str, &'static str)>,
    /// The classic bug that the step starts with and offers a switch for.
    pub bug: Option<&'static str>,
    pub task: Option<Task>,
}
