//! What a learner is asked to write: an exercise of the course, or a teacher's own.

use std::sync::Arc;

use super::{Case, Exercise, Kind, OwnExercise, Reply, ScriptLanguage};

#[derive(Clone, Debug, PartialEq)]
pub enum Assignment {
    BuiltIn(&'static Exercise),
    Own(Arc<OwnExercise>),
}

impl From<&'static Exercise> for Assignment {
    fn from(exercise: &'static Exercise) -> Self {
        Self::BuiltIn(exercise)
    }
}

impl Assignment {
    pub fn built_in(&self) -> Option<&'static Exercise> {
        match self {
            Self::BuiltIn(exercise) => Some(exercise),
            Self::Own(_) => None,
        }
    }

    /// A teacher's function has the same name in every language, since their words quote it.
    pub fn function(&self, language: ScriptLanguage) -> String {
        match self {
            Self::BuiltIn(exercise) => exercise.function_in(language.shown()),
            Self::Own(own) => own.function.clone(),
        }
    }

    pub fn parameters(&self) -> Vec<(&str, &Kind)> {
        match self {
            Self::BuiltIn(exercise) => {
                exercise.parameters.iter().map(|(name, kind)| (*name, kind)).collect()
            }
            Self::Own(own) => own.parameters.iter().map(|(name, kind)| (&**name, kind)).collect(),
        }
    }

    /// As in `circle_rect(circle, rect)`.
    pub fn call_in(&self, language: ScriptLanguage) -> String {
        let names: Vec<&str> = self.parameters().into_iter().map(|(name, _)| name).collect();
        format!("{}({})", self.function(language), names.join(", "))
    }

    pub fn reply(&self) -> Reply {
        match self {
            Self::BuiltIn(exercise) => exercise.reply,
            Self::Own(own) => own.reply,
        }
    }

    /// Never empty.
    pub fn cases(&self) -> &[Case] {
        match self {
            Self::BuiltIn(exercise) => exercise.cases(),
            Self::Own(own) => &own.cases,
        }
    }

    pub fn starter(&self, language: ScriptLanguage) -> String {
        if let Self::BuiltIn(exercise) = self {
            return exercise.starter(language).to_owned();
        }
        let call = self.call_in(language);
        let answer = self.reply().blank().spelled(language);
        match language {
            ScriptLanguage::Python => {
                format!("def {call}:\n    # Your code goes here.\n    return {answer}\n")
            }
            ScriptLanguage::JavaScript => {
                format!("function {call} {{\n  // Your code goes here.\n  return {answer};\n}}\n")
            }
            ScriptLanguage::Rhai => {
                format!("fn {call} {{\n    // Your code goes here.\n    return {answer};\n}}\n")
            }
        }
    }
}
