//! A lesson that has been read and checked against its topic.

use super::ids::hyphenated;
use super::{
    FileError, Practice, Question, Step, StepAddress, StepName, Task, prose_of, version_1,
};
use crate::exercises::{Assignment, CaseScene, Exercise};
use crate::scene::limits::within;
use crate::scene::{AnyTopic, unknown, write_setup};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    pub summary: String,
    /// The language of its words, as a tag such as `en` or `ar`.
    pub tongue: String,
    /// What was read, but may not be what its author meant.
    pub warnings: Vec<FileError>,
    pub scenes: Vec<Preset>,
    /// Never empty.
    pub steps: Vec<Step>,
    /// The file, if this is a teacher's lesson.
    pub own_text: Option<String>,
    /// Present if this only frames an exercise.
    pub exercise: Option<&'static Exercise>,
}

impl Lesson {
    /// The id of the only step of an exercise.
    pub const EXERCISE_STEP: &str = "write";

    /// One step, which states the exercise.
    pub fn of_exercise(exercise: &'static Exercise) -> Self {
        let text = exercise.text();
        let topic = AnyTopic::of::<CaseScene>();
        let setup = write_setup(&CaseScene::of(exercise, &exercise.cases()[0].numbers));
        let step = Step {
            prose: prose_of(&text.statement),
            is_about_code: true,
            exercise: Some(exercise.into()),
            ..Step::new(Self::EXERCISE_STEP, &text.title, topic)
        };
        Self {
            scenes: vec![Preset {
                is_listed: false,
                name: "start".to_owned(),
                label: "Start".to_owned(),
                topic,
                setup,
            }],
            steps: vec![step],
            exercise: Some(exercise),
            ..Self::empty(format!("Write it: {}", exercise.function()))
        }
    }

    /// One step, which asks a practice question.
    pub fn of_question(practice: &Practice, question: &Question) -> Self {
        let step = Step { scene: 0, loaded_by: 0, ..practice.step.clone() };
        let scene = Preset::unnamed(step.topic, question.setup.clone());
        Self { scenes: vec![scene], steps: vec![step], ..Self::empty(practice.step.title.clone()) }
    }

    pub(super) fn empty(title: String) -> Self {
        Self {
            title,
            summary: String::new(),
            tongue: "en".to_owned(),
            warnings: Vec::new(),
            scenes: Vec::new(),
            steps: Vec::new(),
            own_text: None,
            exercise: None,
        }
    }

    /// The id under which the learner's work on a step is kept. An exercise of the course has its
    /// own, so that it is the same work in every lesson that sets it.
    pub fn progress_id(&self, step: usize) -> String {
        match &self.steps[step].exercise {
            None => self.id(),
            Some(Assignment::BuiltIn(exercise)) => exercise.id(),
            Some(Assignment::Own(_)) => format!("{}/{}", self.id(), self.steps[step].id),
        }
    }

    /// Its own id, or for a built-in exercise that of the lesson which the exercise belongs to.
    pub fn home_id(&self) -> String {
        self.exercise.map_or_else(|| self.id(), |exercise| exercise.lesson.to_owned())
    }

    /// What addresses and the saved state call it: a slug, an exercise's id, or `own-` and the
    /// words of its title.
    pub fn id(&self) -> String {
        if self.own_text.is_none() {
            return self.exercise.map_or(self.steps[0].topic.slug().to_owned(), Exercise::id);
        }
        Self::own_id(&self.title)
    }

    /// The id of the lesson, or built-in exercise, that a [progress id](Self::progress_id) is in.
    pub fn id_in(progress_id: &str) -> &str {
        progress_id.split_once('/').map_or(progress_id, |(lesson, _step)| lesson)
    }

    /// Whether it is the id of a teacher's lesson.
    pub fn is_own_id(id: &str) -> bool {
        id.starts_with("own-")
    }

    pub(super) fn own_id(title: &str) -> String {
        format!("own-{}", hyphenated(title))
    }

    /// Whether it is a ready week of the unit, unchanged.
    pub fn is_a_week(&self) -> bool {
        self.own_text.as_deref().is_some_and(|text| super::weeks::WEEKS.contains(&text))
    }

    /// Where a step is in `steps`.
    pub fn find_step(&self, address: &StepAddress) -> Result<usize, String> {
        let id = match address {
            StepAddress::Id(id) => id,
            StepAddress::Number(number) => {
                let steps_then = version_1::steps_of(&self.id());
                match number.checked_sub(1).and_then(|index| steps_then.get(index)) {
                    Some(step) => &step.id,
                    None => {
                        within("step", *number, 1..=self.numbered_steps().len())?;
                        return Ok(self.first_numbered() + number - 1);
                    }
                }
            }
        };
        let ids = self.steps.iter().map(|step| step.id.as_str());
        self.position_of(id).ok_or_else(|| unknown("step", id, ids))
    }

    /// The index of step 1, which comes after any opener.
    pub fn first_numbered(&self) -> usize {
        usize::from(self.steps[0].is_opener && self.steps.len() > 1)
    }

    pub fn numbered_steps(&self) -> &[Step] {
        &self.steps[self.first_numbered()..]
    }

    /// The number of the step at `index`. An opener has none.
    pub fn number_of(&self, index: usize) -> Option<usize> {
        Some(index.checked_sub(self.first_numbered())? + 1)
    }

    /// What stands above a step's title: where it is, and what it asks for.
    pub fn overline(&self, index: usize) -> String {
        let step = &self.steps[index];
        let count = self.numbered_steps().len();
        let place = match self.number_of(index) {
            _ if self.exercise.is_some() => None,
            Some(number) => Some(format!("Step {number} of {count}")),
            None => Some("Watch first".to_owned()),
        };
        let kind = match &step.task {
            _ if step.exercise.is_some() => Some("Write it"),
            Some(Task::Prediction(_)) => Some("Predict"),
            Some(Task::Challenge(_)) => Some("Challenge"),
            Some(Task::OpenQuestion) => Some("Question"),
            None => None,
        };
        [step.group.as_deref(), place.as_deref(), kind]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// Makes sure that each prediction's practice can come up with a question.
    pub fn check_practice(&self) -> Result<(), String> {
        for step in &self.steps {
            let Some(practice) = &step.practice else { continue };
            practice.check(self).map_err(|cause| format!("in the step `{}`, {cause}", step.id))?;
        }
        Ok(())
    }

    /// Tries each step's claims on the scenes that it offers, with and without its bug.
    pub fn check_claims(&self) -> Result<(), String> {
        for step in self.steps.iter().filter(|step| !step.claims.is_empty()) {
            for scene in step.presets.iter().chain([&step.scene]).map(|&index| &self.scenes[index])
            {
                for bug in [None].into_iter().chain(step.bug.map(Some)) {
                    let facts = (step.topic.facts_of)(&scene.setup, bug)
                        .expect("the scene has been checked");
                    if let Some(cause) =
                        step.claims.iter().find_map(|claim| claim.refutation(&facts))
                    {
                        return Err(format!(
                            "in the step `{}`, on the scene `{}`, {cause}",
                            step.id, scene.name
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    pub fn position_of(&self, step_id: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.id == step_id)
    }
}

/// What a list of lessons says about one.
#[derive(Debug)]
pub struct Overview {
    pub title: String,
    pub summary: String,
    /// The slugs of the panels and exercises that it names, in its order.
    pub panels: Vec<String>,
    /// About how long it takes.
    pub minutes: Option<u32>,
    /// The slugs of the lessons to do first.
    pub builds_on: Vec<String>,
    pub steps: Vec<StepOverview>,
}

impl Overview {
    pub fn names(&self) -> Vec<StepName> {
        self.steps.iter().map(|step| step.name.clone()).collect()
    }
}

#[derive(Clone, Debug)]
pub struct StepOverview {
    pub name: StepName,
    pub is_opener: bool,
    /// The troubles that it helps with, as a learner would put them.
    pub symptoms: Vec<String>,
    pub words: String,
    /// The addresses of the built-in steps that it stands for.
    pub uses: Vec<String>,
}

/// A scene that the lesson names.
#[derive(Clone, Debug)]
pub struct Preset {
    pub name: String,
    /// Whether it stands under `[scenes]`. If not, any name that it has changes as the file is edited.
    pub is_listed: bool,
    /// What its button says.
    pub label: String,
    pub topic: AnyTopic,
    /// Known to be a valid setup for that topic.
    pub setup: toml::Table,
}

impl Preset {
    /// One that no step can ask for by name.
    pub(super) fn unnamed(topic: AnyTopic, setup: toml::Table) -> Self {
        Self { name: String::new(), is_listed: false, label: String::new(), topic, setup }
    }
}
