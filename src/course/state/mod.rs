//! All that is kept between runs, and its text.

mod kept;
mod merge;
mod read;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::kept::{Belongings, Kept, Reason, Work};
pub use self::read::{Salvaged, StateError};
use super::{Progress, SavedScene, read_overview};
use crate::code::Language;
use crate::exercises::ScriptLanguage;

const VERSION: u32 = 2;
pub const ZOOM: RangeInclusive<f32> = 0.5..=3.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct State {
    version: u32,
    /// The id of the open lesson.
    pub lesson: Option<String>,
    /// The lesson that a teacher is writing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub draft: String,
    pub settings: Settings,
    /// By id.
    pub lessons: BTreeMap<String, SavedLesson>,
    pub progress: BTreeMap<String, Progress>,
    /// Work that was replaced or erased, from the earliest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Kept>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Without one, the system's is used.
    pub theme: Option<Theme>,
    pub zoom: f32,
    /// Where the class's copy is hosted, as it was typed.
    pub site: String,
    /// What the learner signs hand-ins with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What code is shown in. Without one, it is the default.
    pub language: Option<Language>,
    /// What exercises are written in. Without one, it goes by `language`.
    pub exercises: Option<ScriptLanguage>,
    /// Whether nothing moves until it is asked to. Without a choice, the system's is used.
    pub less_motion: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Light,
    Dark,
}

/// A lesson as it was left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedLesson {
    /// The id of the open step. Without one, it is the first.
    pub step: Option<String>,
    /// The file of a teacher's lesson.
    pub text: Option<String>,
    /// The scenes that differ from the lesson's own.
    #[serde(rename = "stages", skip_serializing_if = "Vec::is_empty")]
    pub scenes: Vec<SavedScene>,
}

impl SavedLesson {
    /// Whether the two differ only in which step is open.
    pub fn has_the_work_of(&self, other: &Self) -> bool {
        let has_their_scenes = other.scenes.iter().all(|scene| self.scenes.contains(scene));
        self.text == other.text && self.scenes.len() == other.scenes.len() && has_their_scenes
    }
}

impl Default for State {
    fn default() -> Self {
        Self {
            version: VERSION,
            lesson: None,
            draft: String::new(),
            settings: Settings::default(),
            lessons: BTreeMap::new(),
            progress: BTreeMap::new(),
            kept: Vec::new(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            zoom: 1.0,
            site: String::new(),
            name: String::new(),
            language: None,
            exercises: None,
            less_motion: None,
        }
    }
}

impl State {
    /// Call it when a teacher's lesson or some progress has come in. See [`Progress::adopt_ids`].
    pub fn adopt_ids_of_own_lessons(&mut self) {
        for (id, progress) in &mut self.progress {
            let text = self.lessons.get(id).and_then(|saved| saved.text.as_deref());
            if let Some(Ok(overview)) = text.map(read_overview) {
                progress.adopt_ids(&overview.names());
            }
        }
    }

    pub fn text(&self) -> String {
        toml::to_string(self).expect("the state is a table")
    }
}
