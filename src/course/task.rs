//! What a step can ask of the learner.

use super::{Block, Condition, Form, prose_of};
use crate::exercises::{Exercise, ScriptLanguage};
use crate::scene::Facts;

#[derive(Clone, Debug)]
pub enum Task {
    /// Just one of the choices is right.
    Prediction(Vec<Choice>),
    Challenge(Challenge),
    /// The learner answers in their own words.
    OpenQuestion,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub is_right: bool,
    pub explanation: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    /// All must hold. They do not at the start, and do in the solution.
    pub goal: Vec<Condition>,
    /// An index into the lesson's scenes.
    pub solution: usize,
    pub hint: Vec<Block>,
    /// What to say once it is solved.
    pub solved_text: Vec<Block>,
}

/// What an open question or an exercise has to offer.
#[derive(Clone, Debug, Default)]
pub struct Help {
    pub hints: Vec<Vec<Block>>,
    pub solution: Vec<Block>,
}

impl Help {
    pub fn of_exercise(exercise: &Exercise, language: ScriptLanguage) -> Self {
        let hints = exercise.text().hints.iter().map(|hint| prose_of(hint.for_language(language)));
        let code = exercise.solution(language).trim_end().to_owned();
        Self {
            hints: hints.collect(),
            solution: vec![Block::plain(Form::Code(Some(language)), code, 0)],
        }
    }
}

impl Challenge {
    pub fn is_met_by(&self, facts: &Facts) -> bool {
        self.goal.iter().all(|condition| condition.holds(facts))
    }
}
