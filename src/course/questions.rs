//! Chooses the practice questions that one learner, or one worksheet, gets.

use toml::Table;

use super::{Lesson, Practice, Question};
use crate::sim::Dice;

/// They come in the same order for everyone.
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
    /// There are more if that is needed to ask each trap, and one plain question. Their answers, and
    /// the places of those among the choices, are as mixed as a few times that many questions allow.
    pub fn fresh(&mut self, practice: &Practice, lesson: &Lesson, count: usize) -> Vec<Question> {
        let traps = 0..practice.trap_count();
        let count = count.max(traps.len() + 1);
        let mut chosen: Vec<Question> =
            traps.filter_map(|trap| self.trap(practice, lesson, trap)).collect();
        let next = |_| {
            let question = self.least_asked(practice, lesson)?;
            let times_asked = self.asked.iter().filter(|setup| **setup == question.setup).count();
            (times_asked == 1).then_some(question)
        };
        let mut spare: Vec<Question> = (0..3 * count).filter_map(next).collect();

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

    fn trap(&mut self, practice: &Practice, lesson: &Lesson, trap: usize) -> Option<Question> {
        // `Practice::check` has seen the first seed work.
        let seeds = [self.last_seed + 1, 1].into_iter();
        let mut questions = seeds.filter_map(|seed| practice.trap_question(lesson, trap, seed));
        let question = questions.find(|question| !self.asked.contains(&question.setup))?;
        self.asked.push(question.setup.clone());
        Some(question)
    }

    /// The first ones have the traps.
    pub fn next(&mut self, practice: &Practice, lesson: &Lesson) -> Option<Question> {
        let trap = Some(self.count()).filter(|&trap| trap < practice.trap_count());
        let with_trap = trap.and_then(|trap| self.trap(practice, lesson, trap));
        with_trap.or_else(|| self.least_asked(practice, lesson))
    }

    /// A new question, or else the one that was asked longest ago.
    fn least_asked(&mut self, practice: &Practice, lesson: &Lesson) -> Option<Question> {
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
