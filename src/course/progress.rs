//! What a learner has done.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ids::{default_id, id_with_checksum};
use super::{Code, StepName};
use crate::exercises::ScriptLanguage;

/// In one lesson or exercise. Steps and choices go by their ids.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The steps that were read, predicted, solved or passed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub finished: BTreeSet<String>,
    /// The choice that was made in each prediction.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: BTreeMap<String, String>,
    /// The choice that was made first, where the learner has asked to predict again.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub first_answers: BTreeMap<String, String>,
    /// What was written in answer to each open question.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub written: BTreeMap<String, String>,
    /// How many of each step's hints were opened.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hints_opened: BTreeMap<String, usize>,
    /// The steps whose solution was opened.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub solutions_opened: BTreeSet<String>,
    /// An exercise's code in Rhai, once it differs from the starter. Likewise the other two.
    #[serde(rename = "code")]
    pub rhai: Option<Code>,
    pub python: Option<Code>,
    pub javascript: Option<Code>,
}

impl Progress {
    pub const NONE: Self = Self {
        finished: BTreeSet::new(),
        answers: BTreeMap::new(),
        first_answers: BTreeMap::new(),
        written: BTreeMap::new(),
        hints_opened: BTreeMap::new(),
        solutions_opened: BTreeSet::new(),
        rhai: None,
        python: None,
        javascript: None,
    };

    pub fn code(&self, language: ScriptLanguage) -> Option<&Code> {
        match language {
            ScriptLanguage::Python => self.python.as_ref(),
            ScriptLanguage::JavaScript => self.javascript.as_ref(),
            ScriptLanguage::Rhai => self.rhai.as_ref(),
        }
    }

    pub fn code_mut(&mut self, language: ScriptLanguage) -> &mut Option<Code> {
        match language {
            ScriptLanguage::Python => &mut self.python,
            ScriptLanguage::JavaScript => &mut self.javascript,
            ScriptLanguage::Rhai => &mut self.rhai,
        }
    }

    pub fn finish(&mut self, step_id: &str) {
        if !self.finished.contains(step_id) {
            self.finished.insert(step_id.to_owned());
        }
    }

    pub fn first_answer(&self, step_id: &str) -> Option<&String> {
        self.first_answers.get(step_id).or(self.answers.get(step_id))
    }

    /// Makes way for another answer to a prediction. The first is remembered.
    pub fn withdraw_answer(&mut self, step_id: &str) {
        if let Some(answer) = self.answers.remove(step_id) {
            self.first_answers.entry(step_id.to_owned()).or_insert(answer);
        }
    }

    pub fn note_hints(&mut self, step_id: &str, count: usize) {
        let most = self.hints_opened.entry(step_id.to_owned()).or_default();
        *most = count.max(*most);
    }

    pub fn note_solution(&mut self, step_id: &str) {
        self.solutions_opened.insert(step_id.to_owned());
    }

    /// An open question is finished for as long as it has an answer.
    pub fn write_answer(&mut self, step_id: &str, answer: String) {
        if answer.trim().is_empty() {
            self.finished.remove(step_id);
        } else {
            self.finish(step_id);
        }
        self.written.insert(step_id.to_owned(), answer);
        self.written.retain(|_, answer| !answer.is_empty());
    }

    /// Adds an answer from elsewhere. Its new paragraphs go under those that are there.
    pub fn add_written(&mut self, step_id: &str, answer: &str) {
        const BREAK: &str = "\n\n";
        let own = self.written.entry(step_id.to_owned()).or_default();
        if own.is_empty() {
            return answer.clone_into(own);
        }
        let mut paragraphs: Vec<&str> = own.split(BREAK).collect();
        let new: Vec<&str> =
            answer.split(BREAK).filter(|part| !paragraphs.contains(part)).collect();
        paragraphs.extend(new);
        *own = paragraphs.join(BREAK);
    }

    /// Adds all that `other` has but its code. Where both have an answer, this one's stays.
    pub(super) fn take_in(&mut self, other: Self) {
        self.finished.extend(other.finished);
        self.solutions_opened.extend(other.solutions_opened);
        for (step, choice) in other.first_answers {
            if self.first_answer(&step).is_none() {
                self.first_answers.insert(step, choice);
            }
        }
        for (step, choice) in other.answers {
            self.answers.entry(step).or_insert(choice);
        }
        for (step, count) in other.hints_opened {
            self.note_hints(&step, count);
        }
        for (step, answer) in other.written {
            self.add_written(&step, &answer);
        }
    }

    /// Moves to the ids of `steps` what is kept under their earlier names: a title, as in format
    /// version 1, or the id that a step had before it was given one. Anything else stays.
    pub fn adopt_ids(&mut self, steps: &[StepName]) {
        let before = self.clone();
        for step in steps {
            let is_current = |name: &String| steps.iter().any(|step| step.id == *name);
            for name in earlier_names(&step.title).into_iter().filter(|name| !is_current(name)) {
                if before.finished.contains(&name) {
                    self.finished.remove(&name);
                    self.finish(&step.id);
                }
                if self.solutions_opened.remove(&name) {
                    self.note_solution(&step.id);
                }
                if let Some(count) = self.hints_opened.remove(&name) {
                    self.note_hints(&step.id, count);
                }
                for texts in [&mut self.answers, &mut self.first_answers, &mut self.written] {
                    if let Some(text) = texts.remove(&name) {
                        texts.insert(step.id.clone(), text);
                    }
                }
            }
            for answers in [&mut self.answers, &mut self.first_answers] {
                if let Some(answer) = answers.get_mut(&step.id)
                    && !step.choices.values().any(|id| id == answer)
                    && let Some((_, id)) =
                        step.choices.iter().find(|(label, _)| earlier_names(label).contains(answer))
                {
                    answer.clone_from(id);
                }
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        ScriptLanguage::ALL
            .into_iter()
            .filter_map(|language| self.code(language))
            .try_for_each(Code::check)
    }
}

fn earlier_names(title: &str) -> [String; 3] {
    [title.to_owned(), default_id(title), id_with_checksum(title)]
}
