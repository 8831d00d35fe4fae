//! What a step can ask of the learner.

use super::{Block, Condition};
use crate::scene::Facts;

#[derive(Debug)]
pub enum Task {
    /// Just one of the choices is right.
    Prediction(Vec<Choice>),
    Challenge(Challenge),
}

#[derive(Debug)]
pub struct Choice {
    pub id: String,
    pub label: String,
    pub is_right: bool,
    pub explanation: Vec<Block>,
}

#[derive(Debug)]
pub struct Challenge {
    /// All must hold. They do not at the start, and do in the solution.
    pub goal: Vec<Condition>,
    /// An index into the lesson's scenes.
    pub solution: usize,
    pub hint: Vec<Block>,
    /// What to say once it is solved.
    pub solved_text: Vec<Block>,
}

impl Challenge {
    pub fn is_met_by(&self, facts: &Facts) -> bool {
        self.goal.iter().all(|condition| condition.holds(facts))
    }
}
