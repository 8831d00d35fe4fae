//! Reads a step's prediction or challenge, and holds it against what the code gives.

use serde::Deserialize;

use super::names::label_of;
use super::{MAX_CHOICES, OneOrSeveral, Reader};
use crate::course::document::{Fault, Toml};
use crate::course::markdown::Section;
use crate::course::{Block, Challenge, Choice, Condition, Step, StepName, Task};
use crate::scene::limits::within;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChoiceSettings {
    #[serde(rename = "id")]
    _id: Option<String>,
    when: Option<OneOrSeveral>,
}

impl Reader<'_> {
    /// `parts` are the `###` sections of the step, whose settings are `toml`.
    pub(super) fn challenge(
        &mut self,
        step: &Step,
        (goal, solution): (OneOrSeveral, Option<String>),
        toml: Toml,
        parts: Vec<Section>,
    ) -> Result<Task, Fault> {
        let at = |key: &'static str| move |cause| toml.fault(&[key], cause);
        let goal = self.conditions(goal).map_err(at("goal"))?;
        let solution = solution.ok_or("a challenge names a scene as its `solution`".to_owned());
        let solution = solution.and_then(|name| self.scene(&name)).map_err(at("solution"))?;
        let mut challenge = Challenge { goal, solution, hint: Vec::new(), solved_text: Vec::new() };
        if challenge.is_met_by(self.facts(step.scene, step.bug)) {
            return Err(at("goal")("the goal is already met by the step's own scene".to_owned()));
        }
        let solved = self.facts(solution, step.bug);
        if let Some(unmet) = challenge.goal.iter().find(|condition| !condition.holds(solved)) {
            let cause =
                format!("the solution does not meet `{}`: {}", unmet.text, unmet.evidence(solved));
            return Err(at("solution")(cause));
        }
        for part in parts {
            let place = match part {
                _ if part.is_titled(Section::HINT) => &mut challenge.hint,
                _ if part.is_titled(Section::SOLVED) => &mut challenge.solved_text,
                _ => {
                    return Err((
                        part.offset,
                        "a challenge has `### Hint` and `### Solved`".to_owned(),
                    ));
                }
            };
            place.extend(self.prose(part.prose, step.bug)?);
        }
        Ok(Task::Challenge(challenge))
    }

    pub(super) fn prediction(
        &mut self,
        step: &Step,
        parts: Vec<Section>,
        name: &StepName,
    ) -> Result<Task, Fault> {
        let at = parts[0].offset;
        within("the number of choices", parts.len(), 2..=MAX_CHOICES)
            .map_err(|cause| (at, cause))?;
        let mut choices: Vec<Choice> = Vec::new();
        for part in parts {
            let at = part.offset;
            let choice = self.choice(step, part, name)?;
            if choices.iter().any(|known| known.label == choice.label) {
                return Err((at, "two choices say the same".to_owned()));
            }
            choices.push(choice);
        }
        match choices.iter().filter(|choice| choice.is_right).count() {
            1 => Ok(Task::Prediction(choices)),
            _ => Err((at, "a prediction has just one `### Right:` choice".to_owned())),
        }
    }

    fn choice(&mut self, step: &Step, part: Section, name: &StepName) -> Result<Choice, Fault> {
        let refuse = |cause: String| (part.offset, cause);
        let cause = "in a prediction, a `###` heading is `Right: …` or `Wrong: …`";
        let is_right = part.is_right().ok_or_else(|| refuse(cause.to_owned()))?;
        let label = label_of(&part).to_owned();
        within("the length of a choice", label.chars().count(), 1..=40).map_err(refuse)?;
        let settings: ChoiceSettings = part.toml(self.text).read()?;
        let when = settings.when.map(|when| self.conditions(when)).transpose().map_err(refuse)?;
        let facts = self.facts(step.scene, step.bug);
        let unmet = when.as_ref().map(|all| all.iter().find(|condition| !condition.holds(facts)));
        match (is_right, unmet) {
            (true, Some(Some(unmet))) => {
                Err(format!("this choice is marked right, but {}", unmet.evidence(facts)))
            }
            (false, Some(None)) => {
                Err("this choice is marked wrong, but its `when` holds".to_owned())
            }

            _ => Ok(()),
        }
        .map_err(refuse)?;
        if is_right && when.is_none() && step.has_figure() {
            self.warnings.push(refuse(
                "the right choice has no `when`, so hitlab cannot check it against the figure"
                    .to_owned(),
            ));
        }
        let explanation: Vec<Block> = self.prose(part.prose, step.bug)?;
        Ok(Choice { id: name.choices[&label].clone(), label, is_right, explanation })
    }

    pub(super) fn conditions(&mut self, written: OneOrSeveral) -> Result<Vec<Condition>, String> {
        let texts = written.all();
        within("the number of comparisons", texts.len(), 1..=20)?;
        let facts = self.any_facts();
        texts.iter().map(|text| Condition::read(text, facts)).collect()
    }
}
