//! Reads what a prediction's "Another one" asks.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Value;

use super::Reader;
use super::settings::{OneOrSeveral, SceneSetting, StepSettings};
use crate::course::cases::all_of;
use crate::course::document::Fault;
use crate::course::markdown::Section;
use crate::course::practice::{FigureOnPaper, Practice, Variation};
use crate::course::{Step, StepName, Task};
use crate::scene::limits::within;
use crate::scene::unknown;

const MAX_VARIATIONS: usize = 12;
const MAX_TRAPS: usize = 4;
const MAX_VALUES: i64 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PracticeSettings {
    vary: BTreeMap<String, Values>,
    keep: Option<OneOrSeveral>,
    #[serde(default)]
    traps: OneOrSeveral,
    #[serde(default)]
    print_figure: FigureOnPaper,
    answer: String,
    #[serde(default)]
    unit: String,
    scene: Option<String>,
    #[serde(default)]
    show: OneOrSeveral,
    #[serde(default)]
    code: OneOrSeveral,
    bug: Option<String>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a list of values, or whole numbers as in { from = 10, to = 90, by = 10 }; a key with a dot needs quotes, as in \"b.0\""
)]
enum Values {
    Listed(Vec<Value>),
    Range { from: i32, to: i32, by: Option<std::num::NonZeroU16> },
}

impl Values {
    fn all(self) -> Result<Vec<Value>, String> {
        let values: Vec<Value> = match self {
            Self::Listed(values) => values,
            Self::Range { from, to, by } => {
                let numbers = (from..=to).step_by(by.map_or(1, |by| by.get().into()));
                numbers.take(MAX_VALUES as usize + 1).map(Value::from).collect()
            }
        };
        within("the number of values", values.len() as i64, 1..=MAX_VALUES)?;
        Ok(values)
    }
}

impl Reader<'_> {
    /// `parts` are the step's `### Another one` and `### Working`, if it has them.
    pub(super) fn practice(
        &mut self,
        step: &Step,
        parts: Vec<Section>,
    ) -> Result<Option<Box<Practice>>, Fault> {
        let Some(at) = parts.first().map(|part| part.offset) else { return Ok(None) };
        let is_in_order = |[question, working]: &[Section; 2]| {
            question.is_titled(Section::QUESTION) && working.is_titled(Section::WORKING)
        };
        let both = parts.try_into().ok().filter(is_in_order);
        let (Some([question, working]), Some(Task::Prediction(_))) = (both, &step.task) else {
            let cause = "practice belongs to a prediction, and has one `### Another one` and then one `### Working`";
            return Err((at, cause.to_owned()));
        };

        let toml = question.toml(self.text);
        let at = |key: &'static str| move |cause| toml.fault(&[key], cause);
        let PracticeSettings {
            vary,
            keep,
            traps,
            print_figure,
            answer,
            unit,
            scene,
            show,
            code,
            bug,
        } = toml.read()?;
        let has_own_scene = scene.is_some();
        let scene = scene.map(SceneSetting::Named);
        let name = StepName {
            id: step.id.clone(),
            title: "Another one".to_owned(),
            bug: None,
            choices: BTreeMap::new(),
        };
        let settings = StepSettings { scene, show, code, bug, ..StepSettings::default() };
        let mut asking = self
            .bare_step(&name, settings, question.offset)
            .map_err(|(key, cause)| toml.fault(&[key], cause))?;
        if !has_own_scene {
            asking.scene = step.scene;
        }
        asking.prose = self.prose(question.prose, asking.bug)?;

        let facts = self.any_facts();
        facts
            .get(&answer)
            .ok_or_else(|| unknown("fact", &answer, facts.names()))
            .map_err(at("answer"))?;
        within("the length of `unit`", unit.chars().count(), 0..=20).map_err(at("unit"))?;
        within("the number of things that vary", vary.len(), 1..=MAX_VARIATIONS)
            .map_err(at("vary"))?;
        let mut variations = Vec::new();
        for (path, values) in vary {
            let variation = self.variation(&asking, &path, values);
            variations.push(
                variation.map_err(|cause| toml.fault(&["vary"], format!("`{path}`: {cause}")))?,
            );
        }
        let keep = keep.map_or(Ok(Vec::new()), |keep| self.conditions(keep)).map_err(at("keep"))?;
        within("the number of traps", traps.all().len(), 0..=MAX_TRAPS).map_err(at("traps"))?;
        let facts = self.any_facts();
        let traps = traps.all().iter().map(|trap| all_of(trap, facts));
        let traps = traps.collect::<Result<_, _>>().map_err(at("traps"))?;
        let working = self.prose(working.prose, asking.bug)?;
        Ok(Some(Box::new(Practice {
            step: asking,
            variations,
            keep,
            traps,
            figure_on_paper: print_figure,
            answer,
            unit,
            working,
        })))
    }

    /// Tries its first value and its last, which is enough to catch a wrong name or kind.
    fn variation(&self, asking: &Step, path: &str, values: Values) -> Result<Variation, String> {
        let variation =
            Variation { path: path.split('.').map(str::to_owned).collect(), values: values.all()? };
        for index in [0, variation.values.len() - 1] {
            let mut setup = self.lesson.scenes[asking.scene].setup.clone();
            variation
                .apply(&mut setup, index)
                .ok_or("the scene has no such key; `hitlab validate` lists those that it has")?;
            (self.topic.normalised)(&setup).map_err(|error| error.cause)?;
        }
        Ok(variation)
    }
}
