//! An open lesson. Each panel and each exercise in it has a player of its own.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::OpenLesson;
use crate::course::state::SavedLesson;
use crate::course::{Lesson, SavedScene, Step};

/// Makes the player of a step, with the scenes that were saved on that player's steps.
pub type OpenPlayer = fn(Rc<Lesson>, usize, &[SavedScene]) -> Box<dyn OpenLesson>;

/// It derefs to the player of the open step.
pub struct Opened {
    lesson: Rc<Lesson>,
    open_player: OpenPlayer,
    /// Each with the index of its first step. The open step's comes last.
    players: Vec<(usize, Box<dyn OpenLesson>)>,
    /// Saved on steps that no player has yet, or that only a later hitlab has. They are saved again.
    unclaimed: Vec<SavedScene>,
}

impl Opened {
    pub fn new(lesson: Rc<Lesson>, saved: &SavedLesson, open_player: OpenPlayer) -> Self {
        let step = saved.step.as_ref().and_then(|id| lesson.position_of(id)).unwrap_or(0);
        let mut opened =
            Self { lesson, open_player, players: Vec::new(), unclaimed: saved.scenes.clone() };
        opened.go_to(step);
        opened
    }

    /// The open step, even while a practice question stands in for it.
    pub fn open_step(&self) -> &Step {
        &self.lesson.steps[self.step()]
    }

    pub fn go_to(&mut self, step: usize) {
        if step >= self.lesson.steps.len() {
            return;
        }
        let first = first_with_same_player(&self.lesson, step);
        let player = match self.players.iter().position(|(known, _)| *known == first) {
            Some(index) => {
                let (_, mut player) = self.players.remove(index);
                player.enter(step);
                player
            }
            None => {
                let is_its_own = |saved: &mut SavedScene| {
                    let step = self.lesson.position_of(&saved.step);
                    step.is_some_and(|step| first_with_same_player(&self.lesson, step) == first)
                };
                let saved: Vec<SavedScene> = self.unclaimed.extract_if(.., is_its_own).collect();
                (self.open_player)(self.lesson.clone(), step, &saved)
            }
        };
        self.players.push((first, player));
    }

    /// Goes to the step of `saved`, and puts its scene on the stage.
    pub fn load(&mut self, saved: &SavedScene) {
        if let Some(step) = self.lesson.position_of(&saved.step) {
            self.go_to(step);
            self.put_on_stage(saved);
        }
    }

    /// All that it takes to open the lesson again as it is now.
    pub fn saved_lesson(&self) -> SavedLesson {
        let changed = self.players.iter().flat_map(|(_, player)| player.changed_scenes());
        let mut scenes: Vec<SavedScene> = changed.chain(self.unclaimed.clone()).collect();
        scenes.sort_by_key(|saved| self.lesson.position_of(&saved.step).unwrap_or(usize::MAX));
        SavedLesson {
            step: Some(self.open_step().id.clone()),
            text: self.lesson.own_text.clone(),
            scenes,
        }
    }
}

fn first_with_same_player(lesson: &Lesson, index: usize) -> usize {
    let step = &lesson.steps[index];
    let shares = |other: &Step| {
        other.topic == step.topic && other.exercise.is_none() && step.exercise.is_none()
    };
    lesson.steps.iter().position(shares).unwrap_or(index)
}

impl Deref for Opened {
    type Target = dyn OpenLesson;

    fn deref(&self) -> &Self::Target {
        &*self.players.last().expect("the open step has a player").1
    }
}

impl DerefMut for Opened {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.players.last_mut().expect("the open step has a player").1
    }
}
