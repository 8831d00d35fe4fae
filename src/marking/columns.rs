//! The tasks that a pile is marked on: those of every lesson that anyone in it has worked in.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Marking;
use crate::course::{Lesson, Step};
use crate::exercises::{EXERCISES, ScriptLanguage};

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// How many of the steps that ask nothing were opened.
    StepsRead,
    /// Holds the step's index.
    Work(usize),
}

pub struct Column {
    /// The title of the lesson that it is listed under.
    pub group: String,
    pub title: String,
    pub lesson: Rc<Lesson>,
    pub measure: Measure,
    /// Where a hand-in keeps the work.
    pub progress_id: String,
}

impl Column {
    pub fn step_index(&self) -> usize {
        match self.measure {
            Measure::StepsRead => 0,
            Measure::Work(index) => index,
        }
    }

    pub fn step(&self) -> &Step {
        &self.lesson.steps[self.step_index()]
    }

    pub fn is_for_code(&self) -> bool {
        self.measure != Measure::StepsRead && self.step().exercise.is_some()
    }
}

fn columns_of(lesson: &Rc<Lesson>, group: &str) -> Vec<Column> {
    let column = |title, measure, progress_id| Column {
        group: group.to_owned(),
        title,
        lesson: lesson.clone(),
        measure,
        progress_id,
    };
    let has_reading = lesson.numbered_steps().iter().any(|step| !step.has_work());
    let reading =
        has_reading.then(|| column("Steps read".to_owned(), Measure::StepsRead, lesson.id()));
    let tasks =
        lesson.steps.iter().enumerate().filter(|(_, step)| step.has_work()).map(|(index, step)| {
            let title = match &step.exercise {
                Some(exercise) => format!("Write {}", exercise.function(ScriptLanguage::Python)),
                None => step.title.clone(),
            };
            column(title, Measure::Work(index), lesson.progress_id(index))
        });
    reading.into_iter().chain(tasks).collect()
}

impl Marking {
    /// The teacher's own copy of each lesson, or else the copy that most of the pile has.
    pub(super) fn own_lessons(&mut self) -> Vec<Rc<Lesson>> {
        let ids: BTreeSet<String> =
            self.papers.iter().flat_map(|paper| paper.own_lesson_ids()).collect();
        let mut lessons = Vec::new();
        for id in ids {
            let copies: Vec<&String> =
                self.papers.iter().filter_map(|paper| paper.lessons.get(&id)).collect();
            let count = |text: &&String| copies.iter().filter(|other| **other == *text).count();
            let commonest = copies.iter().copied().rev().max_by_key(count);
            let teachers = self.added_lessons.get(&id).or(self.teachers_lessons.get(&id));
            let Some(text) = teachers.or(commonest).cloned() else {
                continue;
            };
            lessons.extend(self.lesson(&id, Some(&text)));
        }
        lessons
    }

    /// A teacher's lessons come first, and then the course in its order.
    pub(super) fn columns_for(&mut self, own: Vec<Rc<Lesson>>) -> Vec<Column> {
        let mut columns: Vec<Column> =
            own.iter().flat_map(|lesson| columns_of(lesson, &lesson.title)).collect();
        let slugs: Vec<&str> = self.catalogue.0.iter().map(|(topic, _)| topic.slug()).collect();
        for slug in slugs {
            let exercises = EXERCISES.iter().filter(|exercise| exercise.lesson == slug);
            for id in
                std::iter::once(slug.to_owned()).chain(exercises.map(|exercise| exercise.id()))
            {
                let is_worked_in = self.papers.iter().any(|paper| paper.progress.contains_key(&id));
                if is_worked_in
                    && columns.iter().all(|column| column.progress_id != id)
                    && let Some((lesson, parent)) =
                        self.lesson(&id, None).zip(self.lesson(slug, None))
                {
                    columns.extend(columns_of(&lesson, &parent.title));
                }
            }
        }
        columns
    }

    /// `text` is the file of a teacher's lesson.
    fn lesson(&mut self, id: &str, text: Option<&str>) -> Option<Rc<Lesson>> {
        let is_it = |lesson: &&Rc<Lesson>| lesson.id() == id && lesson.own_text.as_deref() == text;
        if let Some(known) = self.read_lessons.iter().find(is_it) {
            return Some(known.clone());
        }
        let lesson = Rc::new(match text {
            Some(text) => self.catalogue.own(text).ok().filter(|lesson| lesson.id() == id)?,
            None => self.catalogue.built_in(id).ok()?,
        });
        self.read_lessons.push(lesson.clone());
        Some(lesson)
    }
}
