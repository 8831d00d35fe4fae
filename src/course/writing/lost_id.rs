//! Finds a question that has lost the id under which pupils' answers to it are kept.

use std::mem::discriminant;

use super::{Change, Heading};
use crate::course::{Choice, Lesson, Step, Task};

pub struct LostId {
    /// What the step or the choice used to say.
    pub words: String,
    /// The words of the new one that is most like it, and the change that gives it the id.
    pub heir: Option<(String, Change)>,
}

impl LostId {
    /// The first step or choice of `before` that `now` lacks.
    pub fn between(before: &Lesson, now: &Lesson) -> Option<Self> {
        let lost_in = |old: &Step| match now.position_of(&old.id) {
            None => Some(Self::of_step(old, before, now)),
            Some(index) => Self::of_choice(old, &now.steps[index]),
        };
        before.steps.iter().filter(|step| step.has_work()).find_map(lost_in)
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

    fn of_choice(old: &Step, new: &Step) -> Option<Self> {
        let lost = choices_only_in(old, new).next()?;
        let heading = |heir: &Choice| Heading { line: new.line, choice: Some(heir.label.clone()) };
        let heirs = choices_only_in(new, old).map(|heir| (&heir.label, heading(heir)));
        Some(Self::with_likest(&lost.label, &lost.id, heirs))
    }

    fn with_likest<'a>(
        words: &str,
        id: &str,
        heirs: impl Iterator<Item = (&'a String, Heading)>,
    ) -> Self {
        let likeness = |other: &str| strsim::sorensen_dice(words, other);
        let heir = heirs.max_by(|a, b| likeness(a.0).total_cmp(&likeness(b.0)));
        let heir = heir.map(|(words, heading)| (words.clone(), Change::id(heading, id)));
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
