//! A step's figure on a page: drawn once for a wide screen and once for a phone, and described.

use std::rc::Rc;

use askama::Template;
use egui::{Vec2, vec2};

use super::html::Html;
use super::studio::{Picture, Sitting, Studio};
use crate::code::Language;
use crate::course::{Lesson, Progress, SavedScene, Task};
use crate::player::{Opened, Viewing};
use crate::runner::Runner;
use crate::scene::Facts;
use crate::topics::registry;

const WIDE: Vec2 = vec2(800.0, 400.0);
const NARROW: Vec2 = vec2(366.0, 300.0);
const MOST_LABELS: usize = 24;

/// Which state of a step is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    AsItOpens,
    AnswerHidden,
    BugFixed,
}

#[derive(Template)]
#[template(path = "figure.html")]
struct Figure<'a> {
    wide: Option<Html>,
    narrow: Html,
    description: String,
    /// What is said under it, and the address of the live step.
    caption: Option<(&'a str, &'a str)>,
}

pub struct Painter {
    studio: Studio,
    runner: Runner,
    language: Language,
}

/// A step of a lesson, in one of its states.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub lesson: &'a Rc<Lesson>,
    pub step: usize,
    pub version: Version,
}

impl Painter {
    pub fn new(language: Language) -> Self {
        Self { studio: Studio::new(1.0, 0.0), runner: Runner::default(), language }
    }

    /// Also returns the step as it was drawn, whose facts and traces the figure shows.
    pub fn figure(
        &mut self,
        subject: Subject,
        caption: &str,
        live: &str,
    ) -> Result<(Html, Opened), String> {
        let (narrow, _) = self.picture(subject, NARROW);
        let (wide, opened) = self.picture(subject, WIDE);
        let figure = Figure {
            wide: Some(Html::of_drawing(&wide.drawing)?),
            narrow: Html::of_drawing(&narrow.drawing)?,
            description: description(&wide),
            caption: Some((caption, live)),
        };
        Ok((Html::of(&figure), opened))
    }

    /// Only the narrow one, with nothing under it.
    pub fn small_figure(&mut self, subject: Subject) -> Result<(Html, Opened), String> {
        let (picture, opened) = self.picture(subject, NARROW);
        let narrow = Html::of_drawing(&picture.drawing)?;
        let figure =
            Figure { wide: None, narrow, description: description(&picture), caption: None };
        Ok((Html::of(&figure), opened))
    }

    fn picture(
        &mut self,
        Subject { lesson, step, version }: Subject,
        size: Vec2,
    ) -> (Picture, Opened) {
        let mut opened = registry::open_at(lesson, step);
        if version == Version::BugFixed {
            opened.load(&SavedScene { bug: None, ..SavedScene::untouched(lesson, step) });
        }
        // Until a prediction has an answer, its run does not start.
        let mut progress = Progress::default();
        if let Some(Task::Prediction(choices)) = &lesson.steps[step].task {
            progress.answers.insert(lesson.steps[step].id.clone(), choices[0].id.clone());
        }
        let viewing = Viewing {
            hide_verdict: version == Version::AnswerHidden,
            is_compact: size == NARROW,
            is_still: true,
            language: self.language,
            ..Viewing::default()
        };
        let sitting = Sitting {
            opened: &mut opened,
            size,
            viewing,
            progress: &mut progress,
            runner: &mut self.runner,
        };
        let mut picture = self.studio.draw(sitting);
        if picture.sentences.is_empty() {
            picture.sentences.push(format!("A figure of “{}”", opened.open_step().title));
            picture.sentences.extend(values(opened.facts(), viewing.hide_verdict));
        }
        (picture, opened)
    }
}

/// For a figure that says nothing of itself.
fn values(facts: &Facts, hide_verdict: bool) -> Option<String> {
    let value = |name: &str| {
        let fact = facts.get(name).filter(|fact| !(hide_verdict && fact.reveals_verdict))?;
        Some(format!("{} {}", name.replace('_', " "), fact.value))
    };
    let values: Vec<String> =
        facts.names().filter(|name| *name != "bug_on").filter_map(value).collect();
    (!values.is_empty()).then(|| format!("Values: {}", values.join("; ")))
}

/// What the figure says of itself, and then whatever else is written in it.
fn description(picture: &Picture) -> String {
    let said = picture.sentences.join(". ");
    let mut labels = picture.drawing.labels();
    labels.retain(|label| label.chars().count() > 1 && !said.contains(label.trim_end_matches('.')));
    labels.truncate(MOST_LABELS);
    let labels = (!labels.is_empty()).then(|| format!("Labels: {}", labels.join("; ")));
    let sentences = picture.sentences.iter().chain(&labels);
    let sentences: Vec<String> =
        sentences.map(|it| format!("{}.", it.trim_end_matches('.'))).collect();
    sentences.join(" ")
}
