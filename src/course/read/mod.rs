//! Reads a lesson file and checks every name in it against its topics.

mod borrowed;
mod exercise;
mod names;
mod opener;
mod panels;
mod practice;
mod prose;
mod settings;
mod tasks;

use std::collections::HashMap;

use serde::Deserialize;
use toml::Table;

pub(super) use self::borrowed::overviews as borrowed_overviews;
pub(super) use self::names::label_of;
use self::settings::{OneOrSeveral, StepSettings};
use super::document::{Fault, Toml, line_at, with_line};
use super::markdown::{Outline, Section, outline};
use super::{
    Block, Catalogue, Claim, FileError, Lesson, NoFigure, Overview, Step, StepName, Task, glyphs,
};
use crate::scene::limits::within;
use crate::scene::{AnyTopic, Facts};

const VERSION: u32 = 2;
/// These keep the time and memory that it takes to open a lesson small.
const MAX_STEPS: usize = 50;
const MAX_CHOICES: usize = 6;
const MAX_TITLE: usize = 120;
const MAX_SECTION_BYTES: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FrontMatter {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: String,
    summary: String,
    lang: Option<String>,
    panel: Option<String>,
    minutes: Option<u32>,
    builds_on: Vec<String>,
    scenes: Table,
}

pub(super) fn read_lesson(text: &str, catalogue: &Catalogue) -> Result<Lesson, FileError> {
    with_line(text, |text| read(text, catalogue))
}

/// A step that uses built-in steps counts as one. [`Catalogue::overview`] lists those.
pub fn read_overview(text: &str) -> Result<Overview, FileError> {
    with_line(text, |text| {
        let (outline, front) = outline_with_front(text)?;
        let steps = names::of_steps(text, &outline.sections)?;
        let panels = panels::named(text, &outline.sections, front.panel)?;
        let FrontMatter { title, summary, minutes, builds_on, .. } = front;
        Ok(Overview { title, summary, panels, minutes, builds_on, steps })
    })
}

fn outline_with_front(text: &str) -> Result<(Outline, FrontMatter), Fault> {
    let mut outline = outline(text)?;
    let toml = Toml::within(text, outline.front_matter.clone());
    toml.refuse_other_version(VERSION)?;
    let mut front: FrontMatter = toml.read()?;
    if front.title.is_empty() {
        let cause = "a lesson needs a title, as in a first line of `# Week 1`";
        front.title =
            outline.title.take().ok_or_else(|| toml.fault(&["title"], cause.to_owned()))?;
    }
    // It is not refused, since such a lesson may be in someone's saved work.
    if front.title.trim().is_empty() {
        outline.warnings.push(toml.fault(&["title"], "the title is blank".to_owned()));
    }
    if let Some(introduction) = outline.sections.first_mut().filter(|first| first.is_introduction) {
        introduction.title.clone_from(&front.title);
    }
    check_sizes(text, &outline.sections)?;
    Ok((outline, front))
}

fn read(text: &str, catalogue: &Catalogue) -> Result<Lesson, Fault> {
    let (outline, front) = outline_with_front(text)?;
    let toml = Toml::within(text, outline.front_matter);
    front.check().map_err(|(key, cause)| toml.fault(&[key], cause))?;
    let names = names::of_steps(text, &outline.sections)?;
    let plan = panels::plan(text, toml, &front, &outline.sections, catalogue)?;
    let mut lesson =
        Lesson { summary: front.summary, scenes: plan.scenes, ..Lesson::empty(front.title) };
    lesson.tongue = front.lang.unwrap_or(lesson.tongue);

    let mut reader = Reader {
        text,
        catalogue,
        lesson,
        topic: AnyTopic::of::<NoFigure>(),
        facts: HashMap::new(),
        lenders: Vec::new(),
        warnings: outline.warnings,
    };
    let is_alone = names.len() == 1;
    for ((section, overview), topic) in outline.sections.into_iter().zip(names).zip(plan.topics) {
        reader.topic = topic;
        let at = section.offset;
        let steps = match overview {
            _ if !overview.uses.is_empty() => reader.borrowed(section, &overview.uses)?,
            _ if overview.is_opener => vec![reader.opener(section, &overview.name, is_alone)?],
            _ => vec![reader.step(section, overview.name)?],
        };
        reader.add(steps, at)?;
    }
    Ok(reader.finish())
}

impl FrontMatter {
    /// An error comes with the key to blame.
    fn check(&self) -> Result<(), (&'static str, String)> {
        within("the title's length", self.title.chars().count(), 1..=MAX_TITLE)
            .map_err(|cause| ("title", cause))?;
        within("minutes", self.minutes.unwrap_or(1), 1..=600)
            .map_err(|cause| ("minutes", cause))?;

        let is_part = |part: &str| {
            (2..=8).contains(&part.len())
                && part.chars().all(|letter| letter.is_ascii_alphanumeric())
        };
        let is_tag =
            |tag: &str| tag.split('-').all(is_part) && tag.find('-').unwrap_or(tag.len()) <= 3;
        match &self.lang {
            Some(tag) if !is_tag(tag) => Err((
                "lang",
                "`lang` is the short tag of a language, such as \"ar\" or \"pt-BR\"".into(),
            )),
            _ => Ok(()),
        }
    }
}

fn check_sizes(text: &str, steps: &[Section]) -> Result<(), Fault> {
    if steps.is_empty() {
        let cause = "a lesson needs a step, which starts with `## Heading`";
        return Err((text.trim_end().len(), cause.to_owned()));
    }
    let ends = steps.iter().skip(1).map(|next| next.offset).chain([text.len()]);
    for ((number, step), end) in (1..).zip(steps).zip(ends) {
        // The settings may hold a scene with a painted sprite.
        let length = end - step.offset - step.settings.as_ref().map_or(0, |range| range.len());
        within("the number of steps", number, 1..=MAX_STEPS)
            .and(within("the length of a step", length, 0..=MAX_SECTION_BYTES))
            .map_err(|cause| (step.offset, cause))?;
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    catalogue: &'a Catalogue,
    lesson: Lesson,
    /// That of the step that is being read.
    topic: AnyTopic,
    /// By scene and bug, since running a scene can take a while.
    facts: HashMap<(usize, Option<&'static str>), Facts>,
    lenders: Vec<borrowed::Lender>,
    warnings: Vec<Fault>,
}

impl Reader<'_> {
    fn step(&mut self, section: Section, name: StepName) -> Result<Step, Fault> {
        let toml = section.toml(self.text);
        let at = |key: &'static str| move |cause| toml.fault(&[key], cause);
        let mut settings: StepSettings = toml.read()?;
        let goal = settings.goal.take();
        let solution = settings.solution.take();
        let function = settings.function.clone();
        let has_own_id = settings.id.is_some();
        let open_code = settings.open_code;
        let claims = std::mem::take(&mut settings.claims);
        let mut step = (self.bare_step(&name, settings, section.offset))
            .map_err(|(key, cause)| at(key)(cause))?;
        step.prose = self.prose(section.prose, step.bug)?;
        step.is_about_code =
            open_code.unwrap_or_else(|| step.prose.iter().any(Block::speaks_of_code));
        for text in claims.all() {
            step.claims.push(Claim::read(text, self.any_facts()).map_err(at("claims"))?);
        }

        let parts = section.parts;
        match (goal, function) {
            (None, _) if solution.is_some() => {
                return Err(at("solution")("a `solution` needs a `goal`".to_owned()));
            }
            (Some(goal), _) => {
                step.task = Some(self.challenge(&step, (goal, solution), toml, parts)?)
            }
            (None, Some(function)) => self.own_exercise(&mut step, &function, toml, parts)?,
            (None, None) if parts.is_empty() => {}
            (None, None) if parts.iter().any(|part| part.is_right().is_some()) => {
                step.task = Some(self.prediction(&step, parts, &name)?);
                step.prose.iter_mut().for_each(Block::give_quotes);
            }
            (None, None) => {
                step.help = self.help(parts, step.bug)?;
                step.task = Some(Task::OpenQuestion);
            }
        }
        step.practice = self.practice(&step, section.practice)?;

        // Without ids, moving one of the two would give it the other's progress.
        let clashes = |other: &Step| {
            other.group.is_none()
                && other.title == step.title
                && (other.has_work() || step.has_work())
        };
        if !has_own_id && self.lesson.steps.iter().any(clashes) {
            let cause =
                "a step that asks something needs a title that no other step has, or an `id`";
            return Err((section.offset, cause.to_owned()));
        }
        Ok(step)
    }

    /// `at` is where their section starts.
    fn add(&mut self, steps: Vec<Step>, at: usize) -> Result<(), Fault> {
        for step in steps {
            if self.lesson.position_of(&step.id).is_some() {
                return Err((at, format!("the step `{}` is in this lesson twice", step.id)));
            }
            self.lesson.steps.push(Step { line: line_at(self.text.as_bytes(), at), ..step });
        }
        within("the number of steps", self.lesson.steps.len(), 1..=MAX_STEPS)
            .map_err(|cause| (at, cause))
    }

    fn finish(mut self) -> Lesson {
        self.warnings.extend(glyphs::missing_in(self.text));
        self.warnings.sort();
        let located =
            |(offset, cause)| FileError { line: line_at(self.text.as_bytes(), offset), cause };
        Lesson { warnings: self.warnings.into_iter().map(located).collect(), ..self.lesson }
    }
}
