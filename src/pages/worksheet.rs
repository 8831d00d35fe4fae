//! A page of questions to print, and its key.

use std::rc::Rc;

use askama::Template;

use super::figure::{Painter, Subject, Version};
use super::html::{Html, page};
use super::step::statement;
use super::words::Writer;
use crate::code::Language;
use crate::course::{Block, FigureOnPaper, Lesson, Practice, Question, Questions, Step, Task};
use crate::exercises::{Assignment, ScriptLanguage};
use crate::topics::registry;
use crate::ui::prose::Reading;

/// A sheet with few lessons has more questions from each, so as to reach this many.
const USUAL_LENGTH: usize = 6;
const FEWEST_OF_A_KIND: usize = 2;

#[derive(Clone, Copy)]
pub struct Order {
    pub seed: u32,
    pub is_key: bool,
    pub language: Language,
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct Sheet<'a> {
    title: &'a str,
    seed: u32,
    is_key: bool,
    items: Vec<Item>,
}

#[derive(Default)]
struct Item {
    title: String,
    words: Html,
    figure: Html,
    /// Whether there is squared paper to sketch on.
    has_grid: bool,
    /// Each with its letter, and whether it is right. Without any, the answer is written out.
    choices: Vec<(char, String, bool)>,
    working: Html,
}

pub fn worksheet(lessons: &[Rc<Lesson>], order: Order) -> Result<String, String> {
    let steps = || lessons.iter().flat_map(|lesson| &lesson.steps);
    let kinds = steps().filter(|step| step.practice.is_some()).count();
    let each = USUAL_LENGTH.div_ceil(kinds.max(1)).max(FEWEST_OF_A_KIND);
    let writer = Writer { leaves_out_terms: true, ..Writer::default() };
    let mut setter = Setter { order, painter: Painter::new(order.language), writer };
    let mut items = Vec::new();
    let mut source = Questions::seeded(order.seed);
    for lesson in lessons {
        for (index, step) in lesson.steps.iter().enumerate() {
            match &step.practice {
                Some(practice) => {
                    for question in source.fresh(practice, lesson, each) {
                        let title = step.group.as_ref().unwrap_or(&lesson.title).clone();
                        items.push(Item { title, ..setter.practice(practice, &question)? });
                    }
                }
                None => items.extend(setter.step(lesson, index)?),
            }
        }
    }
    let titles: Vec<&str> = lessons.iter().map(|lesson| lesson.title.as_str()).collect();
    let title = titles.join("; ");
    if items.is_empty() {
        return Err(format!(
            "“{title}” has no prediction, no open question and no exercise of its own to ask"
        ));
    }
    let kind = if order.is_key { "Key" } else { "Worksheet" };
    let sheet = Sheet { title: &title, seed: order.seed, is_key: order.is_key, items };
    Ok(page(&format!("{kind} {}: {title}", order.seed), "en", &sheet))
}

struct Setter {
    order: Order,
    painter: Painter,
    writer: Writer,
}

impl Setter {
    fn practice(&mut self, practice: &Practice, question: &Question) -> Result<Item, String> {
        let lesson = Rc::new(Lesson::of_question(practice, question));
        let choices = question.choices.iter().enumerate();
        let choices = lettered(choices.map(|(index, label)| (label, index == question.right)));
        let (with_figure, has_grid) = match practice.figure_on_paper {
            FigureOnPaper::Always => (true, false),
            FigureOnPaper::KeyOnly => (self.order.is_key, !self.order.is_key),
            FigureOnPaper::Never => (false, false),
        };
        let with_figure = with_figure && practice.step.has_figure();
        let item = self.question(&lesson, 0, &practice.working, with_figure)?;
        Ok(Item { choices, has_grid, ..item })
    }

    /// A teacher's own question. A challenge needs the app, and so does a built-in exercise.
    fn step(&mut self, lesson: &Rc<Lesson>, index: usize) -> Result<Option<Item>, String> {
        let step = &lesson.steps[index];
        let has_figure = step.has_figure();
        Ok(Some(match (&step.task, &step.exercise) {
            (Some(Task::Prediction(choices)), _) => {
                let right = choices.iter().find(|choice| choice.is_right);
                let item = self.question(
                    lesson,
                    index,
                    right.map_or(&[], |right| &right.explanation),
                    has_figure,
                )?;
                Item {
                    choices: lettered(choices.iter().map(|it| (&it.label, it.is_right))),
                    ..item
                }
            }
            (Some(Task::OpenQuestion), _) => {
                self.question(lesson, index, &step.help.solution, has_figure)?
            }
            (_, Some(exercise @ Assignment::Own(_))) => self.exercise(step, exercise),
            _ => return Ok(None),
        }))
    }

    fn question(
        &mut self,
        lesson: &Rc<Lesson>,
        index: usize,
        working: &[Block],
        with_figure: bool,
    ) -> Result<Item, String> {
        let step = &lesson.steps[index];
        // An open question is about what the figure shows, so that hides nothing.
        let hides = !matches!(step.task, Some(Task::OpenQuestion));
        // A run would be drawn at its end, and that is seldom what was asked about.
        let shows_result =
            self.order.is_key && !registry::open_at(lesson, index).needs().has_playback_bar;
        let version =
            if hides && !shows_result { Version::AnswerHidden } else { Version::AsItOpens };
        let (figure, opened) = match with_figure {
            true => self.painter.small_figure(Subject { lesson, step: index, version })?,
            false => (Html::default(), registry::open_at(lesson, index)),
        };
        let reading = Reading::of(step.topic.vocabulary, opened.facts(), self.order.language);
        Ok(Item {
            title: step.title.clone(),
            words: self.writer.write(&step.prose, Reading { hide_verdict: hides, ..reading }),
            figure,
            working: self.writer.write(working, reading),
            ..Item::default()
        })
    }

    fn exercise(&mut self, step: &Step, exercise: &Assignment) -> Item {
        let language = ScriptLanguage::nearest_to(self.order.language);
        let facts = crate::scene::Facts::default();
        let reading = Reading::of(step.topic.vocabulary, &facts, Language::Rust);
        Item {
            title: format!("Write the function: {}", step.title),
            words: statement(&mut self.writer, step, exercise, language),
            working: self.writer.write(&step.help.solution, reading),
            ..Item::default()
        }
    }
}

fn lettered<'a>(choices: impl Iterator<Item = (&'a String, bool)>) -> Vec<(char, String, bool)> {
    ('A'..)
        .zip(choices)
        .map(|(letter, (label, is_right))| (letter, label.clone(), is_right))
        .collect()
}
