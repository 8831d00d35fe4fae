//! Practice: seeded questions about generated scenes, which the topic's real code answers.

use toml::{Table, Value};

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
    /// These hold in a scene that brings out the usual mistake.
    pub(super) trap: Vec<Condition>,
    /// Whether a worksheet has its figure.
    pub prints_figure: bool,
    /// The name of the fact that is asked for.
    pub answer: String,
    pub(super) unit: String,
    pub working: Vec<Block>,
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

    fn answer(&self) -> &str {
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

    const NO_TRAP: &str = "hardly any practice scene has the `trap`; vary them so that more do";

    /// Refuses practice that cannot ask what it says.
    pub(super) fn check(&self, lesson: &Lesson) -> Result<(), &'static str> {
        self.question(lesson, 1).ok_or(Self::BARREN)?;
        let lacks_trap = !self.trap.is_empty() && self.trap_question(lesson, 1).is_none();
        if lacks_trap { Err(Self::NO_TRAP) } else { Ok(()) }
    }

    /// The wrong choices are the answers of other scenes. Each choice is as likely to be right as
    /// any other, however rare its answer is.
    pub fn question(&self, lesson: &Lesson, seed: u32) -> Option<Question> {
        let dice = &mut Dice::new(seed, 60);
        let candidates = self.candidates(lesson, dice, Vec::new())?;
        let right = dice.below(candidates.len() as u32) as usize;
        Some(Question::among(candidates, right))
    }

    /// A question whose scene has the trap, if there is one and it turns up. What the classic bugs
    /// give for that scene is among the choices.
    pub fn trap_question(&self, lesson: &Lesson, seed: u32) -> Option<Question> {
        if self.trap.is_empty() {
            return None;
        }
        let dice = &mut Dice::new(seed, 63);
        let mut tries = (0..MOST_TRIES).filter_map(|_| self.candidate(lesson, dice));
        let trap = tries.find(|candidate| self.is_trap(&candidate.facts))?;
        let answer = trap.label.clone();
        let mut start = self.answers_with_bugs(&trap);
        start.push(trap);
        let candidates = self.candidates(lesson, dice, start)?;
        let right = candidates.iter().position(|candidate| candidate.label == answer)?;
        Some(Question::among(candidates, right))
    }

    fn answers_with_bugs(&self, right: &Candidate) -> Vec<Candidate> {
        let with_bug = |&bug| self.run(right.setup.clone(), Some(bug));
        let mut wrong: Vec<Candidate> =
            self.step.topic.vocabulary.bugs.iter().filter_map(with_bug).collect();
        wrong.retain(|candidate| candidate.label != right.label);
        wrong.sort_by(|a, b| a.label.cmp(&b.label));
        wrong.dedup_by(|a, b| a.label == b.label);
        wrong.truncate(MOST_CHOICES - 1);
        wrong
    }

    pub fn is_trap(&self, facts: &Facts) -> bool {
        !self.trap.is_empty() && self.trap.iter().all(|condition| condition.holds(facts))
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

/// The questions that one learner gets. They come in the same order for everyone.
#[derive(Default)]
pub struct Questions {
    last_seed: u32,
    /// Their scenes, the latest last.
    asked: Vec<Table>,
}

impl Questions {
    /// Seeds that are tried for a scene that has not been asked about yet.
    const TRIES: usize = 6;

    /// Other questions for each seed, and others than the app's.
    pub fn seeded(seed: u32) -> Self {
        Self { last_seed: Dice::new(seed, 61).below(u32::MAX / 2), asked: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.asked.len()
    }

    /// Questions about scenes that have not been asked about yet, so there may be fewer than `count`.
    /// One has the trap. Their answers, and the places of those among the choices, are as mixed as a
    /// few times that many questions allow.
    pub fn fresh(&mut self, practice: &Practice, lesson: &Lesson, count: usize) -> Vec<Question> {
        let trap = self.trap(practice, lesson);
        let next = |_| {
            let question = self.next(practice, lesson)?;
            let times_asked = self.asked.iter().filter(|setup| **setup == question.setup).count();
            (times_asked == 1).then_some(question)
        };
        let mut spare: Vec<Question> = (0..3 * count).filter_map(next).collect();
        let mut chosen = Vec::from_iter(trap);
        while chosen.len() < count {
            let repeats = |index: &usize| {
                let new = &spare[*index];
                let same_answer = chosen.iter().filter(|known| known.answer() == new.answer());
                let same_place = chosen.iter().filter(|known| known.right == new.right);
                (same_answer.count(), same_place.count())
            };
            let Some(index) = (0..spare.len()).min_by_key(repeats) else { break };
            chosen.push(spare.remove(index));
        }
        // Answers that took turns would be easy to guess.
        let mut dice = Dice::new(self.last_seed, 62);
        for end in 1..chosen.len() {
            chosen.swap(end, dice.below(end as u32 + 1) as usize);
        }
        self.asked.retain(|setup| spare.iter().all(|unused| unused.setup != *setup));
        chosen
    }

    fn trap(&mut self, practice: &Practice, lesson: &Lesson) -> Option<Question> {
        // `Practice::check` has seen the first seed work.
        let seeds = [self.last_seed + 1, 1].into_iter();
        let mut questions = seeds.filter_map(|seed| practice.trap_question(lesson, seed));
        let question = questions.find(|question| !self.asked.contains(&question.setup))?;
        self.asked.push(question.setup.clone());
        Some(question)
    }

    /// The first has the trap. After that it is a new question, or else the one that was asked longest ago.
    pub fn next(&mut self, practice: &Practice, lesson: &Lesson) -> Option<Question> {
        if self.asked.is_empty()
            && let Some(question) = self.trap(practice, lesson)
        {
            return Some(question);
        }
        let mut best: Option<(Option<usize>, Question)> = None;
        for _ in 0..Self::TRIES {
            self.last_seed += 1;
            let Some(question) = practice.question(lesson, self.last_seed) else { continue };
            let last_asked = self.asked.iter().rposition(|setup| *setup == question.setup);
            if best.as_ref().is_none_or(|(known, _)| last_asked < *known) {
                best = Some((last_asked, question));
            }
            if last_asked.is_none() {
                break;
            }
        }
        // `Lesson::check_practice` has seen the first seed work.
        let question =
            best.map(|(_, question)| question).or_else(|| practice.question(lesson, 1))?;
        self.asked.push(question.setup.clone());
        Some(question)
    }
}
