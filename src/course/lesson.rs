//! A lesson that has been read and checked against its topic.

use super::document::unknown;
use super::ids::hyphenated;
use super::{Block, Claim, Practice, StepAddress, StepName, Task, prose_of, version_1};
use crate::exercises::{CaseScene, Exercise};
use crate::scene::limits::within;
use crate::scene::props::Prop;
use crate::scene::{AnyTopic, Facts, Role};

#[derive(Debug)]
pub struct Lesson {
    pub title: String,
    pub topic: AnyTopic,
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
        let setup =
            crate::scene::write_setup(&CaseScene::of(exercise, &exercise.cases()[0].numbers));
        let step = Step {
            id: Self::EXERCISE_STEP.to_owned(),
            title: text.title.clone(),
            prose: prose_of(&text.statement),
            loaded_by: 0,
            scene: 0,
            presets: Vec::new(),
            layers: Vec::new(),
            listings: topic.vocabulary.listings.to_vec(),
            bug: None,
            is_about_code: true,
            asked_controls: Vec::new(),
            props: Vec::new(),
            is_opener: false,
            task: None,
            practice: None,
            claims: Vec::new(),
        };
        Self {
            title: format!("Write it: {}", exercise.function()),
            topic,
            scenes: vec![Preset { name: "start".to_owned(), label: "Start".to_owned(), setup }],
            steps: vec![step],
            own_text: None,
            exercise: Some(exercise),
        }
    }

    /// What addresses and the saved state call it: a slug, an exercise's id, or `own-` and the
    /// words of its title.
    pub fn id(&self) -> String {
        if self.own_text.is_none() {
            return self.exercise.map_or(self.topic.vocabulary.panel.to_owned(), Exercise::id);
        }
        format!("own-{}", hyphenated(&self.title))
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
        usize::from(self.steps[0].is_opener)
    }

    pub fn numbered_steps(&self) -> &[Step] {
        &self.steps[self.first_numbered()..]
    }

    /// The number of the step at `index`. An opener has none.
    pub fn number_of(&self, index: usize) -> Option<usize> {
        Some(index.checked_sub(self.first_numbered())? + 1)
    }

    /// Makes sure that each prediction's practice can come up with a question.
    pub fn check_practice(&self) -> Result<(), String> {
        let is_barren = |step: &&Step| {
            step.practice.as_ref().is_some_and(|practice| practice.question(self, 1).is_none())
        };
        self.steps
            .iter()
            .find(is_barren)
            .map_or(Ok(()), |step| Err(format!("in the step `{}`, {}", step.id, Practice::BARREN)))
    }

    /// Tries each step's claims on the scenes that it offers, with and without its bug.
    pub fn check_claims(&self) -> Result<(), String> {
        for step in self.steps.iter().filter(|step| !step.claims.is_empty()) {
            for scene in step.presets.iter().chain([&step.scene]).map(|&index| &self.scenes[index])
            {
                for bug in [None].into_iter().chain(step.bug.map(Some)) {
                    let facts = (self.topic.facts_of)(&scene.setup, bug)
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
    pub panel: String,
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

#[derive(Debug)]
pub struct StepOverview {
    pub name: StepName,
    pub is_opener: bool,
    /// The troubles that it helps with, as a learner would put them.
    pub symptoms: Vec<String>,
    pub words: String,
}

/// A scene that the lesson names.
#[derive(Debug)]
pub struct Preset {
    pub name: String,
    /// What its button says.
    pub label: String,
    /// Known to be a valid setup for the lesson's topic.
    pub setup: toml::Table,
}

#[derive(Debug)]
pub struct Step {
    /// No other step of the lesson has it.
    pub id: String,
    pub title: String,
    pub prose: Vec<Block>,
    /// The index of the step that loaded this one's scene. Steps that share it share the
    /// learner's changes too.
    pub loaded_by: usize,
    /// An index into the lesson's scenes.
    pub scene: usize,
    /// The scenes offered under "Try".
    pub presets: Vec<usize>,
    pub layers: Vec<&'static str>,
    /// The tabs of the code view, as name and label. Never empty.
    pub listings: Vec<(&'static str, &'static str)>,
    /// The classic bug that the step starts with and offers a switch for.
    pub bug: Option<&'static str>,
    /// Whether it opens with the whole of its code, and not just the deciding line.
    pub is_about_code: bool,
    /// The controls that stay in reach on a phone: layers' names, [`Step::PRESETS`] and [`Step::BUG_SWITCH`].
    pub asked_controls: Vec<&'static str>,
    /// The props that are drawn under parts of the figure, by each part's name.
    pub props: Vec<(&'static str, Prop)>,
    /// Whether it shows the panel's little game, in place of a scene. Only a first step can.
    pub is_opener: bool,
    pub task: Option<Task>,
    /// What follows a prediction, on request.
    pub practice: Option<Box<Practice>>,
    /// What its words say, whatever is done with its controls.
    pub claims: Vec<Claim>,
}

impl Step {
    /// All that an opener's words can quote or depend on.
    pub fn opener_facts(is_fixed: bool, score: u32) -> Facts {
        Facts::default().given("bug_on", Role::Plain, !is_fixed).given("score", Role::Plain, score)
    }

    /// Whether a game on it is there to be played, and not to be watched or set up.
    pub fn is_for_playing(&self) -> bool {
        let has_a_control =
            self.bug.is_some() || !self.presets.is_empty() || !self.asked_controls.is_empty();
        !self.is_opener && !has_a_control && !matches!(self.task, Some(Task::Prediction(_)))
    }

    /// What a lesson calls the buttons of a step's scenes.
    pub const PRESETS: &str = "try";
    /// What it calls “Correct” and “Classic bug”.
    pub const BUG_SWITCH: &str = "bug";
}
