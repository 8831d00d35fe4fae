//! One step of a lesson.

use super::{Block, Claim, Content, Help, NoFigure, Practice, Task, glyphs};
use crate::exercises::{Assignment, ScriptLanguage};
use crate::scene::props::Prop;
use crate::scene::{AnyTopic, Facts, Role};

#[derive(Clone, Debug)]
pub struct Step {
    /// No other step of the lesson has it.
    pub id: String,
    pub title: String,
    /// For a built-in step in a teacher's lesson, the heading that it stands under there.
    pub group: Option<String>,
    /// The line of the file on which it starts.
    pub line: usize,
    pub topic: AnyTopic,
    pub prose: Vec<Block>,
    /// The index of the step that loaded this one's scene. Steps that share it share the
    /// learner's changes too.
    pub loaded_by: usize,
    /// An index into the lesson's scenes.
    pub scene: usize,
    /// The scenes offered under "Try".
    pub presets: Vec<usize>,
    pub layers: Vec<&'static str>,
    /// The tabs of the code view, as name and label. Only a step with no figure has none.
    pub listings: Vec<(&'static str, &'static str)>,
    /// The classic bug that the step starts with and offers a switch for.
    pub bug: Option<&'static str>,
    /// Whether it opens with the whole of its code, and not just the deciding line.
    pub is_about_code: bool,
    /// The controls that stay in reach on a phone: layers' names, [`Step::PRESETS`] and [`Step::BUG_SWITCH`].
    pub asked_controls: Vec<&'static str>,
    /// The props that are drawn under parts of the figure, by each part's name.
    pub props: Vec<(&'static str, Prop)>,
    /// Whether it shows the panel's little game, in place of a scene.
    pub is_opener: bool,
    pub task: Option<Task>,
    /// The function that the learner is to write.
    pub exercise: Option<Assignment>,
    pub help: Help,
    /// What follows a prediction, on request.
    pub practice: Option<Box<Practice>>,
    /// What its words say, whatever is done with its controls.
    pub claims: Vec<Claim>,
}

impl Step {
    /// A step with no words and no settings, on the first scene.
    pub(super) fn new(id: &str, title: &str, topic: AnyTopic) -> Self {
        Self {
            id: id.to_owned(),
            title: title.to_owned(),
            group: None,
            line: 1,
            topic,
            prose: Vec::new(),
            loaded_by: 0,
            scene: 0,
            presets: Vec::new(),
            layers: Vec::new(),
            listings: topic.vocabulary.listings.iter().copied().take(1).collect(),
            bug: None,
            is_about_code: false,
            asked_controls: Vec::new(),
            props: Vec::new(),
            is_opener: false,
            task: None,
            exercise: None,
            help: Help::default(),
            practice: None,
            claims: Vec::new(),
        }
    }

    pub fn has_figure(&self) -> bool {
        self.topic.slug() != NoFigure::SLUG
    }

    /// Whether its figure is its panel's own, and not an opener's or an exercise's.
    pub fn has_stage(&self) -> bool {
        self.has_figure() && self.exercise.is_none() && !self.is_opener
    }

    /// The hints and the solution of its exercise.
    pub fn help_in(&self, language: ScriptLanguage) -> Help {
        match &self.exercise {
            Some(Assignment::BuiltIn(exercise)) => Help::of_exercise(exercise, language),
            _ => self.help.clone(),
        }
    }

    /// Whether its words have a letter that the window cannot draw.
    pub fn has_undrawable_letters(&self) -> bool {
        let mut texts = self.prose.iter().map(Block::written).chain([self.title.clone()]);
        texts.any(|text| text.contains(glyphs::is_missing))
    }

    /// Whether it asks anything of the learner.
    pub fn has_work(&self) -> bool {
        self.task.is_some() || self.exercise.is_some()
    }

    /// For a lesson that has its scenes `shift` places further on.
    pub(super) fn shift_scenes(&mut self, shift: usize) {
        self.scene += shift;
        self.presets.iter_mut().for_each(|scene| *scene += shift);
        let mut texts = vec![&mut self.prose];
        match &mut self.task {
            Some(Task::Prediction(choices)) => {
                texts.extend(choices.iter_mut().map(|choice| &mut choice.explanation))
            }
            Some(Task::Challenge(challenge)) => {
                challenge.solution += shift;
                texts.extend([&mut challenge.hint, &mut challenge.solved_text]);
            }
            Some(Task::OpenQuestion) | None => {}
        }
        if let Some(practice) = &mut self.practice {
            practice.step.shift_scenes(shift);
            texts.push(&mut practice.working);
        }
        for span in texts.into_iter().flatten().flat_map(|block| &mut block.spans) {
            if let Content::Quoted { scene, .. } = &mut span.content {
                *scene += shift;
            }
        }
    }

    /// All that an opener's words can quote or depend on.
    pub fn opener_facts(is_fixed: bool, score: u32) -> Facts {
        Facts::default().given("bug_on", Role::Plain, !is_fixed).given("score", Role::Plain, score)
    }

    /// Whether a game on it is there to be played, and not to be watched or set up.
    pub fn is_for_playing(&self) -> bool {
        let has_a_control =
            self.bug.is_some() || !self.presets.is_empty() || !self.asked_controls.is_empty();
        !self.is_opener && !has_a_control && !matches!(self.task, Some(Task::Prediction(_)))
    }

    /// What a lesson calls the buttons of a step's scenes.
    pub const PRESETS: &str = "try";
    /// What it calls “Correct” and “Classic bug”.
    pub const BUG_SWITCH: &str = "bug";
}
