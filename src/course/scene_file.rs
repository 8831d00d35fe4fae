//! One step of a lesson with the scene on its stage, as TOML. A link holds the same text.

use serde::{Deserialize, Serialize};

use super::document::{Fault, MAX_BYTES, TOO_LARGE, Toml, find, readable, with_line};
use super::{Catalogue, FileError, Lesson};
use crate::scene::art::leave_out_large;
use crate::scene::limits::within;

const VERSION: u32 = 1;

/// What is on the stage of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedScene {
    /// Counted from 1.
    pub step: usize,
    /// The classic bug that is on.
    pub bug: Option<String>,
    pub scene: toml::Table,
}

/// A lesson to open, and what to put on its stage.
#[derive(Debug)]
pub struct Visit {
    pub lesson: Lesson,
    /// Known to suit the lesson.
    pub saved: Option<SavedScene>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: u32,
    /// A built-in lesson's slug.
    lesson: Option<String>,
    step: Option<usize>,
    bug: Option<String>,
    /// The whole text of a teacher's lesson, in place of `lesson`.
    lesson_text: Option<String>,
    scene: toml::Table,
}

/// The text of a scene file.
pub struct SharedScene {
    pub text: String,
    /// Whether a generated ship stands in for art that is too large to share.
    pub lacks_art: bool,
}

impl SharedScene {
    pub fn of(lesson: &Lesson, saved: SavedScene) -> Result<Self, String> {
        let SavedScene { step, bug, mut scene } = saved;
        let lacks_art = leave_out_large(&mut scene);
        let text = readable(&Written {
            version: VERSION,
            lesson: lesson.own_text.is_none().then(|| lesson.id()),
            step: Some(step),
            bug,
            lesson_text: lesson.own_text.clone(),
            scene,
        });
        if text.len() > MAX_BYTES {
            return Err(TOO_LARGE.to_owned());
        }
        Ok(Self { text, lacks_art })
    }
}

impl Visit {
    pub fn of_scene(text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        with_line(text, |text| read(Toml::whole(text), catalogue))
    }
}

fn read(toml: Toml, catalogue: &Catalogue) -> Result<Visit, Fault> {
    toml.refuse_other_version(VERSION)?;
    let Written { lesson, step, bug, lesson_text, scene, .. } = toml.read()?;
    let at = |key: &'static str| move |cause| toml.fault(&[key], cause);
    let lesson = match (lesson, lesson_text) {
        (Some(slug), None) => catalogue.built_in(&slug).map_err(at("lesson"))?,
        (None, Some(text)) => catalogue
            .own(&text)
            .map_err(|error| at("lesson_text")(format!("in `lesson_text`, {error}")))?,
        _ => return Err((0, "a scene file has either `lesson` or `lesson_text`".to_owned())),
    };
    let step = step_for(&lesson, step, bug.as_deref()).map_err(|(key, cause)| at(key)(cause))?;
    let scene = (lesson.topic.normalised)(&scene).map_err(|error| {
        toml.fault(&[&["scene".to_owned()], &error.path[..]].concat(), error.cause)
    })?;
    if lesson.exercise.is_some_and(|exercise| scene["exercise"].as_str() != Some(exercise.name)) {
        return Err(at("exercise")(
            "the scene is of another exercise than `lesson` names".to_owned(),
        ));
    }
    Ok(Visit { lesson, saved: Some(SavedScene { step, bug, scene }) })
}

/// A bug can be on only in a step that has its switch. Without a number, the first such step is
/// meant. An error comes with the key to blame.
fn step_for(
    lesson: &Lesson,
    number: Option<usize>,
    bug: Option<&str>,
) -> Result<usize, (&'static str, String)> {
    within("step", number.unwrap_or(1), 1..=lesson.steps.len()).map_err(|cause| ("step", cause))?;
    let Some(name) = bug else { return Ok(number.unwrap_or(1)) };
    let bugs = lesson.topic.vocabulary.bugs;
    let bug = find("bug", name, bugs, |bug| bug).map_err(|cause| ("bug", cause))?;
    let has_it = |step: &usize| lesson.steps[step - 1].bug == Some(*bug);
    match (number, (1..=lesson.steps.len()).find(has_it)) {
        (Some(step), _) if has_it(&step) => Ok(step),
        (None, Some(step)) => Ok(step),
        (_, Some(step)) => Err(("bug", format!("the bug `{name}` belongs to step {step}"))),
        (_, None) => Err(("bug", format!("no step of this lesson has the bug `{name}`"))),
    }
}
