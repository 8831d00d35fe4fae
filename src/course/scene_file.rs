//! One step of a lesson with the scene on its stage, as TOML. A link holds the same text.

use serde::{Deserialize, Serialize};

use super::document::{Fault, MAX_BYTES, TOO_LARGE, Toml, find_name, readable, with_line};
use super::{Catalogue, FileError, Lesson, StepAddress, version_1};
use crate::exercises::Assignment;
use crate::scene::art::leave_out_large;

const VERSION: u32 = 2;

/// What is on the stage of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedScene {
    /// The step's id.
    pub step: String,
    /// The classic bug that is on.
    pub bug: Option<String>,
    pub scene: toml::Table,
}

/// A lesson to open, and where.
#[derive(Debug)]
pub struct Visit {
    pub lesson: Lesson,
    /// Known to suit the lesson.
    pub opening: Opening,
}

#[derive(Debug)]
pub enum Opening {
    WhereItWasLeft,
    /// Holds the step's index. Its stage keeps what the learner left there.
    Step(usize),
    Scene(SavedScene),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: u32,
    /// A built-in lesson's slug.
    lesson: Option<String>,
    step: Option<StepAddress>,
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

impl SavedScene {
    /// A step with the scene that its lesson gives it.
    pub fn untouched(lesson: &Lesson, step: usize) -> Self {
        let step = &lesson.steps[step];
        Self {
            step: step.id.clone(),
            bug: step.bug.map(str::to_owned),
            scene: lesson.scenes[step.scene].setup.clone(),
        }
    }
}

impl SharedScene {
    pub fn of(lesson: &Lesson, saved: SavedScene) -> Result<Self, String> {
        let step = StepAddress::Id(saved.step.clone());
        Self::in_version(VERSION, lesson, step, saved)
    }

    fn in_version(
        version: u32,
        lesson: &Lesson,
        step: StepAddress,
        saved: SavedScene,
    ) -> Result<Self, String> {
        let SavedScene { bug, mut scene, .. } = saved;
        let lacks_art = leave_out_large(&mut scene);
        let text = readable(&Written {
            version,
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

/// A scene file that has been read and checked.
pub struct SceneFile {
    version: u32,
    /// As the file gives it, or would give it.
    step: StepAddress,
    lesson: Lesson,
    saved: SavedScene,
}

impl SceneFile {
    pub fn read(text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        with_line(text, |text| read(Toml::whole(text), catalogue))
    }

    /// The file with its defaults filled in, in its own version.
    pub fn normalised(self) -> Result<String, String> {
        Ok(SharedScene::in_version(self.version, &self.lesson, self.step, self.saved)?.text)
    }

    pub fn into_visit(self) -> Visit {
        Visit { lesson: self.lesson, opening: Opening::Scene(self.saved) }
    }
}

impl Visit {
    pub fn of_scene(text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        SceneFile::read(text, catalogue).map(SceneFile::into_visit)
    }
}

fn read(toml: Toml, catalogue: &Catalogue) -> Result<SceneFile, Fault> {
    toml.refuse_other_version(VERSION)?;
    let Written { version, lesson, step, bug, lesson_text, scene } = toml.read()?;
    let at = |key: &'static str| move |cause| toml.fault(&[key], cause);
    let lesson = match (lesson, lesson_text) {
        (Some(slug), None) => catalogue.built_in(&slug).map_err(at("lesson"))?,
        (None, Some(text)) => catalogue
            .own(&text)
            .map_err(|error| at("lesson_text")(format!("in `lesson_text`, {error}")))?,
        _ => return Err((0, "a scene file has either `lesson` or `lesson_text`".to_owned())),
    };
    let step = step.unwrap_or_else(|| default_step(version, &lesson, bug.as_deref()));
    let index = lesson.find_step(&step).map_err(at("step"))?;
    if let Some(bug) = &bug {
        check_bug(&lesson, index, bug).map_err(at("bug"))?;
    }
    let scene = (lesson.steps[index].topic.normalised)(&scene).map_err(|error| {
        toml.fault(&[&["scene".to_owned()], &error.path[..]].concat(), error.cause)
    })?;
    let exercise = lesson.steps[index].exercise.as_ref().and_then(Assignment::built_in);
    if exercise.is_some_and(|exercise| scene["exercise"].as_str() != Some(exercise.name)) {
        return Err(at("exercise")(
            "the scene is of another exercise than `lesson` names".to_owned(),
        ));
    }
    let saved = SavedScene { step: lesson.steps[index].id.clone(), bug, scene };
    Ok(SceneFile { version, step, lesson, saved })
}

/// The first step that has the file's bug, or else the first of all.
fn default_step(version: u32, lesson: &Lesson, bug: Option<&str>) -> StepAddress {
    let suits = |own: Option<&str>| bug.is_none() || own == bug;
    let index = lesson.numbered_steps().iter().position(|step| suits(step.bug)).unwrap_or(0);
    let steps_then = version_1::steps_of(&lesson.id());
    match steps_then.iter().position(|step| suits(step.bug.as_deref())) {
        Some(index_then) if version == 1 => StepAddress::Number(index_then + 1),
        None if version == 1 && steps_then.is_empty() => StepAddress::Number(index + 1),
        _ => StepAddress::Id(lesson.numbered_steps()[index].id.clone()),
    }
}

/// A bug can be on only in a step that has its switch.
fn check_bug(lesson: &Lesson, step: usize, bug: &str) -> Result<(), String> {
    find_name("bug", bug, lesson.steps[step].topic.vocabulary.bugs)?;
    if lesson.steps[step].bug == Some(bug) {
        return Ok(());
    }
    Err(match (1..).zip(lesson.numbered_steps()).find(|(_, step)| step.bug == Some(bug)) {
        Some((number, step)) => {
            format!("the bug `{bug}` belongs to step {number}, whose id is `{}`", step.id)
        }
        None => format!("no step of this lesson has the bug `{bug}`"),
    })
}
