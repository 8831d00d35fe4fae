//! What the menu lists, and how far the learner is with each.

use crate::app::Navigator;
use crate::course::search::Index;
use crate::course::{Lesson, Overview};
use crate::exercises::Exercise;
use crate::topics::registry::{COURSE, catalogue};

/// A lesson or an exercise.
pub struct Item {
    pub id: String,
    pub chapter: &'static str,
    pub is_on_short_path: bool,
    pub title: String,
    /// An exercise has none.
    pub overview: Option<Overview>,
    /// Those that have a number.
    pub steps: Vec<StepDone>,
    pub exercises: Vec<Item>,
}

pub struct StepDone {
    pub id: String,
    pub is_finished: bool,
}

impl Item {
    fn new(navigator: &Navigator, id: String, title: String, step_ids: Vec<String>) -> Self {
        let finished = &navigator.progress_in(&id).finished;
        let steps = step_ids
            .into_iter()
            .map(|id| StepDone { is_finished: finished.contains(&id), id })
            .collect();
        Self {
            id,
            chapter: "Your lessons",
            is_on_short_path: false,
            title,
            overview: None,
            steps,
            exercises: Vec::new(),
        }
    }

    fn lesson(navigator: &Navigator, id: &str, overview: Overview) -> Self {
        let numbered =
            overview.steps.iter().filter(|step| !step.is_opener || overview.steps.len() == 1);
        let step_ids = numbered.map(|step| step.name.id.clone()).collect();
        let item = Self::new(navigator, id.to_owned(), overview.title.clone(), step_ids);
        Self { overview: Some(overview), ..item }
    }

    fn exercise(navigator: &Navigator, exercise: &Exercise) -> Self {
        let title = format!("Write it: {}", exercise.function());
        Self::new(navigator, exercise.id(), title, vec![Lesson::EXERCISE_STEP.to_owned()])
    }

    pub fn with_exercises(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(&self.exercises)
    }

    pub fn finished_steps(&self) -> usize {
        self.steps.iter().filter(|step| step.is_finished).count()
    }

    pub fn is_finished(&self) -> bool {
        self.finished_steps() == self.steps.len()
    }
}

/// The lessons of the course, and then a teacher's own.
pub fn all(navigator: &Navigator) -> Vec<Item> {
    let built_in = COURSE.iter().map(|entry| Item {
        chapter: entry.chapter,
        is_on_short_path: entry.is_on_short_path,
        exercises: entry.exercises().map(|exercise| Item::exercise(navigator, exercise)).collect(),
        ..Item::lesson(navigator, entry.slug(), entry.overview())
    });
    let own = navigator.state.lessons.iter().filter_map(|(id, saved)| {
        Some(Item::lesson(navigator, id, catalogue().overview(saved.text.as_ref()?).ok()?))
    });
    built_in.chain(own).collect()
}

pub fn index(items: &[Item]) -> Index {
    let mut index = Index::new();
    for item in items.iter().flat_map(Item::with_exercises) {
        match &item.overview {
            Some(overview) => index.add_lesson(&item.id, overview),
            None => index.add_exercise(&item.id, &item.title),
        }
    }
    index
}
