//! Practice: seeded questions about generated scenes, which the topic's real code answers.

use serde::Deserialize;
use toml::{Table, Value};

use super::cases::joined;
use super::{Block, Condition, Lesson, Step};
use crate::scene::art::MAX_FITTING_WORK;
use crate::scene::{FactValue, Facts};
use crate::sim::Dice;

const MOST_CHOICES: usize = 4;
/// Scenes that are run for one question, unless they have all had the same answer.
const USUAL_TRIES: usize = 12;
const MOST_TRIES: usize = 80;

#[derive(Clone, Debug)]
pub struct Practice {
    /// Its scene is what is varied, and its prose is the question.
    pub step: Step,
    pub(super) variations: Vec<Variation>,
    /// A scene is used only if all of these hold.
    pub(super) keep: Vec<Condition>,
    /// For each usual mistake, what holds in a scene that brings it out.
    pub(super) traps: Vec<Vec<Condition>>,
    pub figure_on_paper: FigureOnPaper,
    /// The name of the fact that is asked for.
    pub answer: String,
    pub(super) unit: String,
    pub working: Vec<Block>,
}

/// Which worksheets have a question's figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FigureOnPaper {
    #[default]
    Always,
    /// Drawn to scale, it would give the answer away. So a pupil gets a grid to sketch on.
    KeyOnly,
    Never,
}

/// One value of a scene, and what it may be.
#[derive(Clone, Debug)]
pub(super) struct Variation {
    /// Keys of tables, and places in lists.
    pub path: Vec<String>,
    pub values: Vec<Value>,
}

#[derive(Clone, Debug)]
pub struct Question {
    /// Known to be a valid setup for the lesson's topic.
    pub setup: Table,
    pub facts: Facts,
    pub choices: Vec<String>,
    /// An index into `choices`.
    pub right: usize,
}

impl Question {
    fn among(mut candidates: Vec<Candidate>, right: usize) -> Self {
        let choices = candidates.iter().map(|candidate| candidate.label.clone()).collect();
        let Candidate { setup, facts, .. } = candidates.swap_remove(right);
        Self { setup, facts, choices, right }
    }

    pub(super) fn answer(&self) -> &str {
        &self.choices[self.right]
    }
}

impl Variation {
    /// Gives nothing if the scene has no such place.
    pub fn apply(&self, setup: &mut Table, index: usize) -> Option<()> {
        let (first, rest) = self.path.split_first()?;
        let mut place = setup.get_mut(first)?;
        for key in rest {
            place = match key.parse::<usize>() {
                Ok(position) => place.get_mut(position)?,
                Err(_) => place.get_mut(key)?,
            };
        }
        *place = self.values[index].clone();
        Some(())
    }
}

/// A generated scene that has been run.
struct Candidate {
    setup: Table,
    facts: Facts,
    number: Option<f64>,
    label: String,
}

impl Practice {
    pub const BARREN: &str = "the practice scenes do not come out with two different answers; vary them more, or keep more of them";

    /// Refuses practice that cannot ask what it says.
    pub(super) fn check(&self, lesson: &Lesson) -> Result<(), String> {
        self.question(lesson, 1).ok_or(Self::BARREN)?;
        match (0..self.trap_count()).find(|&trap| self.trap_question(lesson, trap, 1).is_none()) {
            Some(trap) => Err(format!(
                "hardly any practice scene has the trap `{}`; vary them so that more do",
                joined(&self.traps[trap])
            )),
            None => Ok(()),
        }
    }

    /// The wrong choices are the answers of other scenes. Each choice is as likely to be right as
    /// any other, however rare its answer is.
    pub fn question(&self, lesson: &Lesson, seed: u32) -> Option<Question> {
        let dice = &mut Dice::new(seed, 60);
        let candidates = self.candidates(lesson, dice, Vec::new())?;
        let right = dice.below(candidates.len() as u32) as usize;
        Some(Question::among(candidates, right))
    }

    /// A question whose scene has this trap, if it turns up. What the classic bugs give for that
    /// scene is among the choices.
    pub fn trap_question(&self, lesson: &Lesson, trap: usize, seed: u32) -> Option<Question> {
        let dice = &mut Dice::new(seed, 63);
        let mut tries = (0..MOST_TRIES).filter_map(|_| self.candidate(lesson, dice));
        let found = tries.find(|candidate| self.has_trap(trap, &candidate.facts))?;
        let answer = found.label.clone();
        let mut start = self.answers_with_bugs(&found);
        start.push(found);
        let candidates = self.candidates(lesson, dice, start)?;
        let right = candidates.iter().position(|candidate| candidate.label == answer)?;
        Some(Question::among(candidates, right))
    }

    fn answers_with_bugs(&self, right: &Candidate) -> Vec<Candidate> {
        let with_bug = |bug| self.run(right.setup.clone(), Some(bug));
        let mut wrong: Vec<Candidate> =
            self.step.topic.vocabulary.bug_names().filter_map(with_bug).collect();
        wrong.retain(|candidate| candidate.label != right.label);
        wrong.sort_by(|a, b| a.label.cmp(&b.label));
        wrong.dedup_by(|a, b| a.label == b.label);
        wrong.truncate(MOST_CHOICES - 1);
        wrong
    }

    pub fn trap_count(&self) -> usize {
        self.traps.len()
    }

    pub fn has_trap(&self, trap: usize, facts: &Facts) -> bool {
        self.traps[trap].iter().all(|condition| condition.holds(facts))
    }

    /// Adds scenes with other answers to `candidates`, and puts all in the order of their answers.
    fn candidates(
        &self,
        lesson: &Lesson,
        dice: &mut Dice,
        mut candidates: Vec<Candidate>,
    ) -> Option<Vec<Candidate>> {
        for tries in 0..MOST_TRIES {
            if candidates.len() == MOST_CHOICES || (candidates.len() >= 2 && tries >= USUAL_TRIES) {
                break;
            }
            let is_new = |new: &Candidate| candidates.iter().all(|known| known.label != new.label);
            if let Some(new) = self.candidate(lesson, dice).filter(is_new) {
                candidates.push(new);
            }
        }
        if candidates.len() < 2 {
            return None;
        }
        candidates.sort_by(|a, b| match a.number.zip(b.number) {
            Some((a, b)) => a.total_cmp(&b),
            // Shorter first, so that "8 ms" comes before "10 ms".
            None => (a.label.len(), &a.label).cmp(&(b.label.len(), &b.label)),
        });
        Some(candidates)
    }

    fn candidate(&self, lesson: &Lesson, dice: &mut Dice) -> Option<Candidate> {
        let mut setup = lesson.scenes[self.step.scene].setup.clone();
        for variation in &self.variations {
            variation.apply(&mut setup, dice.below(variation.values.len() as u32) as usize)?;
        }
        // All the tries together must not hold the window up for long.
        if (self.step.topic.work)(&setup) > MAX_FITTING_WORK / USUAL_TRIES {
            return None;
        }
        let candidate = self.run(setup, self.step.bug)?;
        self.keep.iter().all(|condition| condition.holds(&candidate.facts)).then_some(candidate)
    }

    fn run(&self, setup: Table, bug: Option<&'static str>) -> Option<Candidate> {
        let facts = (self.step.topic.facts_of)(&setup, bug).ok()?;
        let answer = facts.get(&self.answer)?.value.clone();
        Some(Candidate { setup, facts, number: answer.number(), label: self.label(&answer) })
    }

    fn label(&self, answer: &FactValue) -> String {
        let words = match answer {
            FactValue::Truth(true) => "yes".to_owned(),
            FactValue::Truth(false) => "no".to_owned(),
            _ => format!("{answer} {}", self.unit),
        };
        let mut letters = words.trim_end().chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}
