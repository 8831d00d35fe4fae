//! One step of a lesson, as a section of its page.

use std::rc::Rc;

use askama::Template;

use super::figure::{Painter, Subject, Version};
use super::html::{Html, direction_of};
use super::listing::listing;
use super::words::{self, Writer};
use crate::code::Language;
use crate::course::link::{self, Place};
use crate::course::{Block, Choice, Help, Lesson, SavedScene, SharedScene, Step, Task, prose_of};
use crate::exercises::{Assignment, Case, ScriptLanguage};
use crate::player::Opened;
use crate::scene::Facts;
use crate::topics::registry;
use crate::ui::prose::Reading;

const AT_THE_END: &str = "The end of the run. Its bar of frames is in the app.";

/// Who a page is for.
#[derive(Clone)]
pub struct Audience {
    pub language: Language,
    /// The app's address, which may be relative to the page. If it is empty, nothing links there.
    pub site: String,
}

impl Audience {
    /// The address of a step in the app. That of a teacher's step holds their whole lesson.
    pub fn live(&self, lesson: &Lesson, step: usize) -> Result<String, String> {
        if self.site.is_empty() {
            return Ok(String::new());
        }
        let address = match lesson.own_text {
            Some(_) => link::to_scene(
                &self.site,
                &SharedScene::of(lesson, SavedScene::untouched(lesson, step))?.text,
            )?,
            None => format!("{}#{}", self.site, Place::of(lesson, step)),
        };
        let is_usual = self.language == Language::default();
        Ok(if is_usual { address } else { link::with_language(&address, self.language) })
    }
}

#[derive(Template)]
#[template(path = "step.html")]
pub struct Section {
    pub id: String,
    pub title: String,
    pub is_exercise: bool,
    direction: &'static str,
    /// The tag of its language.
    tongue: String,
    overline: String,
    parts: Vec<Html>,
}

/// Something to open, such as a choice with its explanation.
#[derive(Template)]
#[template(path = "unfold.html")]
struct Unfold<'a> {
    class: &'static str,
    summary: &'a str,
    is_open: bool,
    /// Whether it is the right choice, if it is a choice.
    is_right: Option<bool>,
    body: Html,
}

#[derive(Template)]
#[template(path = "live.html")]
struct LiveLink<'a> {
    words: &'a str,
    address: &'a str,
}

fn unfold(summary: &str, body: Html) -> Html {
    match body.is_empty() {
        true => body,
        false => Html::of(&Unfold { class: "more", summary, is_open: false, is_right: None, body }),
    }
}

/// The id of a step's section on its page.
pub fn anchor(lesson: &Lesson, step: usize) -> String {
    lesson.exercise.map_or(lesson.steps[step].id.clone(), |exercise| exercise.id())
}

/// Makes the sections of one page.
pub struct Author<'a> {
    pub audience: &'a Audience,
    pub painter: &'a mut Painter,
    pub writer: Writer,
}

impl Author<'_> {
    pub fn section(&mut self, lesson: &Rc<Lesson>, index: usize) -> Result<Section, String> {
        let step = &lesson.steps[index];
        let live = self.audience.live(lesson, index)?;
        let parts = match &step.exercise {
            Some(exercise) => self.exercise(step, exercise, &live),
            None => self.teaching(lesson, index, &live)?,
        };
        let is_built_in = step.group.is_some() || lesson.own_text.is_none();
        Ok(Section {
            id: anchor(lesson, index),
            title: step.title.clone(),
            is_exercise: step.exercise.is_some(),
            direction: direction_of(&step.title),
            tongue: if is_built_in { "en".to_owned() } else { lesson.tongue.clone() },
            overline: lesson.overline(index),
            parts,
        })
    }

    fn teaching(
        &mut self,
        lesson: &Rc<Lesson>,
        index: usize,
        live: &str,
    ) -> Result<Vec<Html>, String> {
        let step = &lesson.steps[index];
        let subject = |version| Subject { lesson, step: index, version };
        let is_prediction = matches!(step.task, Some(Task::Prediction(_)));
        let is_run = registry::open_at(lesson, index).needs().has_playback_bar;
        let (figure, opened) = match step.has_figure() {
            true => {
                let has_bug = step.bug.is_some() || step.is_opener;
                let remarks = [has_bug.then_some("With the bug."), is_run.then_some(AT_THE_END)];
                let caption = remarks.into_iter().flatten().collect::<Vec<_>>().join(" ");
                self.painter.figure(subject(Version::AsItOpens), &caption, live)?
            }
            false => (Html::default(), registry::open_at(lesson, index)),
        };
        let reading = Reading::of(step.topic.vocabulary, opened.facts(), self.audience.language);
        let mut parts = vec![
            self.writer.write(&step.prose, Reading { hide_verdict: is_prediction, ..reading }),
        ];
        // The code of a run is that of its last frame, and a prediction seldom asks about that one.
        let code =
            if is_run && is_prediction { Html::default() } else { self.code(&opened, is_run) };
        let result = Html::from_iter([figure, code]);

        if let Some(Task::Prediction(choices)) = &step.task {
            if step.has_figure() {
                parts.push(self.painter.figure(subject(Version::AnswerHidden), "", live)?.0);
            }
            parts.extend(choices.iter().map(|choice| self.choice(choice, reading)));
            parts.push(unfold("See what happens", result));
            return Ok(parts);
        }
        parts.push(result);
        if step.bug.is_some() {
            let (fixed, opened) =
                self.painter.figure(subject(Version::BugFixed), "Without the bug.", live)?;
            parts.push(unfold(
                "The same scene without the bug",
                Html::from_iter([fixed, self.code(&opened, is_run)]),
            ));
        }
        match &step.task {
            Some(Task::Challenge(challenge)) => {
                parts.push(unfold("A hint", self.writer.write(&challenge.hint, reading)))
            }
            Some(Task::OpenQuestion) => {
                parts.push(self.help(&step.help, "One answer", reading));
                parts.push(Html::of(&LiveLink { words: "Answer it in hitlab", address: live }));
            }
            _ => {}
        }
        Ok(parts)
    }

    fn choice(&mut self, choice: &Choice, reading: Reading) -> Html {
        let body = self.writer.write(&choice.explanation, reading);
        let is_right = Some(choice.is_right);
        Html::of(&Unfold {
            class: "more choice",
            summary: &choice.label,
            is_open: false,
            is_right,
            body,
        })
    }

    /// The first listing starts open if it does in the app.
    fn code(&self, opened: &Opened, is_run: bool) -> Html {
        let step = opened.open_step();
        if step.is_opener {
            return Html::default();
        }
        let language = self.audience.language;
        let when = if is_run { " in the last frame" } else { "" };
        let traces = opened.traces();
        let listings = traces.iter().zip(&step.listings).enumerate();
        Html::from_iter(listings.map(|(index, (trace, (_, label)))| {
            Html::of(&Unfold {
                class: "code",
                summary: &format!("{} code{when}: {label}", language.title()),
                is_open: index == 0 && step.is_about_code,
                is_right: None,
                body: listing(trace, language, step.topic.vocabulary),
            })
        }))
    }

    fn help(&mut self, help: &Help, solution: &str, reading: Reading) -> Html {
        let hints = (1..).zip(&help.hints).map(|(number, hint)| (format!("Hint {number}"), hint));
        let all = hints.chain([(solution.to_owned(), &help.solution)]);
        all.map(|(summary, blocks)| unfold(&summary, self.writer.write(blocks, reading))).collect()
    }

    fn exercise(&mut self, step: &Step, exercise: &Assignment, live: &str) -> Vec<Html> {
        let language = ScriptLanguage::nearest_to(self.audience.language);
        let facts = Facts::default();
        let reading = Reading::of(step.topic.vocabulary, &facts, Language::Rust);
        vec![
            statement(&mut self.writer, step, exercise, language),
            self.help(&step.help_in(language), "One solution", reading),
            Html::of(&LiveLink { words: "Write it and check it in hitlab", address: live }),
        ]
    }
}

/// All that a learner needs to write the function: its words, a teacher's cases, and its starter.
pub fn statement(
    writer: &mut Writer,
    step: &Step,
    exercise: &Assignment,
    language: ScriptLanguage,
) -> Html {
    let facts = Facts::default();
    // An exercise's texts are spelled for the script's language already.
    let reading = Reading::of(step.topic.vocabulary, &facts, Language::Rust);
    let texts: [&[Block]; 2] = [&step.prose, &prose_of(&exercise.about(language))];
    let mut parts = Vec::from(texts.map(|blocks| writer.write(blocks, reading)));
    if exercise.built_in().is_none() {
        let names = exercise.parameters().into_iter().map(|(name, _)| name.to_owned());
        let headings = names.chain(["answer".to_owned()]).collect();
        let row = |case: &Case| {
            let cells = case.arguments.iter().map(|argument| argument.as_cell(language.shown()));
            cells.chain([case.answer.spelled(language)]).collect()
        };
        let rows = std::iter::once(headings).chain(exercise.cases().iter().map(row));
        parts.push(words::table_of_code(rows.collect()));
    }
    parts.push(words::code(exercise.starter(language).trim_end()));
    parts.into_iter().collect()
}
