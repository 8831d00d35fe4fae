//! Finds a question that has lost the id under which pupils' answers to it are kept.

use std::mem::discriminant;

use super::{Change, Heading};
use crate::course::{Choice, Lesson, Step, Task};

pub struct LostId {
    /// What the step or the choice used to say.
    pub words: String,
    pub heir: Option<Heir>,
}

/// The new step or choice that is most like the lost one.
pub struct Heir {
    pub words: String,
    /// Gives it the lost id.
    pub change: Change,
    likeness: f64,
}

impl LostId {
    /// Of the steps and choices of `before` that `now` lacks, the one whose heir is clearest.
    pub fn between(before: &Lesson, now: &Lesson) -> Option<Self> {
        let lost_in = |old: &Step| match now.position_of(&old.id) {
            None => vec![Self::of_step(old, before, now)],
            Some(index) => Self::of_choices(old, &now.steps[index]),
        };
        let lost = before.steps.iter().filter(|step| step.has_work()).flat_map(lost_in);
        let likeness = |lost: &Self| lost.heir.as_ref().map_or(-1.0, |heir| heir.likeness);
        lost.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
    }

    fn of_step(old: &Step, before: &Lesson, now: &Lesson) -> Self {
        let kind = |step: &Step| (step.task.as_ref().map(discriminant), step.exercise.is_some());
        // A built-in step's id does not depend on any heading.
        let are_own = |new: &Step| new.group.is_none() && old.group.is_none();
        let could_be_it = |new: &&Step| {
            are_own(new) && kind(new) == kind(old) && before.position_of(&new.id).is_none()
        };
        let heirs = now.steps.iter().filter(could_be_it);
        let heirs = heirs.map(|new| (&new.title, Heading { line: new.line, choice: None }));
        Self::with_likest(&old.title, &old.id, heirs)
    }

    fn of_choices(old: &Step, new: &Step) -> Vec<Self> {
        let heading = |heir: &Choice| Heading { line: new.line, choice: Some(heir.label.clone()) };
        let heirs = || {
            choices_only_in(new, old)
                .filter(|_| new.group.is_none())
                .map(|heir| (&heir.label, heading(heir)))
        };
        choices_only_in(old, new)
            .map(|lost| Self::with_likest(&lost.label, &lost.id, heirs()))
            .collect()
    }

    fn with_likest<'a>(
        words: &str,
        id: &str,
        heirs: impl Iterator<Item = (&'a String, Heading)>,
    ) -> Self {
        let heirs = heirs.map(|(other, heading)| Heir {
            words: other.clone(),
            change: Change::id(heading, id),
            likeness: strsim::jaro(words, other),
        });
        let heir = heirs.max_by(|a, b| a.likeness.total_cmp(&b.likeness));
        Self { words: words.to_owned(), heir }
    }
}

fn choices_only_in<'a>(step: &'a Step, other: &'a Step) -> impl Iterator<Item = &'a Choice> {
    choices_of(step).iter().filter(|choice| choices_of(other).iter().all(|it| it.id != choice.id))
}

fn choices_of(step: &Step) -> &[Choice] {
    match &step.task {
        Some(Task::Prediction(choices)) => choices,
        _ => &[],
    }
}
