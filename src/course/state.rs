//! All that is kept between runs, and its text.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::document::Toml;
use super::{Catalogue, Progress, SavedScene, read_overview, version_1};
use crate::scene::limits::within;

const VERSION: u32 = 2;
pub const ZOOM: RangeInclusive<f32> = 0.5..=3.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    version: u32,
    /// The id of the open lesson.
    pub lesson: Option<String>,
    #[serde(default)]
    pub settings: Settings,
    /// By id.
    #[serde(default)]
    pub lessons: BTreeMap<String, SavedLesson>,
    #[serde(default)]
    pub progress: BTreeMap<String, Progress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Without one, the system's is used.
    pub theme: Option<Theme>,
    pub zoom: f32,
    /// Where the class's copy is hosted, as it was typed.
    pub site: String,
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

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer hitlab (format version {0})")]
    Newer(u32),
}

impl Default for State {
    fn default() -> Self {
        Self {
            version: VERSION,
            lesson: None,
            settings: Settings::default(),
            lessons: BTreeMap::new(),
            progress: BTreeMap::new(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: None, zoom: 1.0, site: String::new() }
    }
}

impl State {
    pub fn read(bytes: &[u8], catalogue: &Catalogue) -> Result<Self, StateError> {
        let damaged = |(_, cause)| StateError::Damaged(cause);
        let text = super::text_of(bytes).map_err(|error| StateError::Damaged(error.cause))?;
        let toml = Toml::whole(&text);
        if let Some(version) = toml.version().map_err(damaged)?.filter(|&found| found > VERSION) {
            return Err(StateError::Newer(version));
        }
        let state: Self = match toml.version().map_err(damaged)? {
            Some(..=1) => Self::of_version_1(toml.read().map_err(damaged)?)?,
            _ => toml.read().map_err(damaged)?,
        };
        state.check(catalogue).map_err(StateError::Damaged)?;
        Ok(state)
    }

    fn of_version_1(mut table: Table) -> Result<Self, StateError> {
        version_1::name_steps(&mut table);
        let damaged = |error: toml::de::Error| StateError::Damaged(error.message().to_owned());
        let mut state = Self { version: VERSION, ..table.try_into().map_err(damaged)? };
        for (id, progress) in &mut state.progress {
            progress.adopt_ids(version_1::steps_of(id));
        }
        state.adopt_ids_of_own_lessons();
        Ok(state)
    }

    /// Call it when a teacher's lesson or some progress has come in. See [`Progress::adopt_ids`].
    pub fn adopt_ids_of_own_lessons(&mut self) {
        for (id, progress) in &mut self.progress {
            let text = self.lessons.get(id).and_then(|saved| saved.text.as_deref());
            if let Some(Ok(overview)) = text.map(read_overview) {
                progress.adopt_ids(&overview.steps);
            }
        }
    }

    fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        within("zoom", self.settings.zoom, ZOOM)?;
        self.progress.values().try_for_each(Progress::check)?;
        for (id, saved) in &self.lessons {
            let panel = match &saved.text {
                Some(text) => read_overview(text).map_err(|error| format!("{id}: {error}"))?.panel,
                None => id.clone(),
            };
            // An unknown lesson may be from a later hitlab, so its work is kept unchecked.
            let Ok(topic) = catalogue.topic(&panel) else { continue };
            for scene in &saved.scenes {
                (topic.normalised)(&scene.scene).map_err(|error| format!("{id}: {error}"))?;
            }
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        toml::to_string(self).expect("the state is a table")
    }

    /// Takes in what another window has changed since both saw `base`. Where both changed one
    /// thing, this one's stays.
    pub fn merge(&mut self, base: &Self, theirs: &Self) {
        let table = |state: &Self| Table::try_from(state).expect("the state is a table");
        let mut merged = table(self);
        merge(&mut merged, &table(base), table(theirs));
        *self = merged.try_into().expect("each value comes from a state");
    }
}

fn merge(ours: &mut Table, base: &Table, theirs: Table) {
    ours.retain(|key, value| theirs.contains_key(key) || base.get(key) != Some(value));
    for (key, their_value) in theirs {
        match (ours.get_mut(&key), base.get(&key), their_value) {
            (Some(Value::Table(ours)), base, Value::Table(theirs)) => {
                merge(ours, base.and_then(Value::as_table).unwrap_or(&Table::new()), theirs);
            }
            // A list holds finished steps or saved scenes. Both are merged step by step.
            (Some(Value::Array(ours)), base, Value::Array(theirs)) => {
                let base = base.and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                merge_lists(ours, base, &theirs, |item| item.get("step").unwrap_or(item).clone());
            }
            (our_value, base, their_value) if our_value.as_deref() == base => {
                ours.insert(key, their_value);
            }
            _ => {}
        }
    }
}

/// Drops from `ours` what `theirs` has dropped since `base`, and adds what it has added, unless
/// `ours` has something else with that `key`.
pub fn merge_lists<T: Clone + PartialEq, K: PartialEq>(
    ours: &mut Vec<T>,
    base: &[T],
    theirs: &[T],
    key: impl Fn(&T) -> K,
) {
    ours.retain(|item| theirs.contains(item) || !base.contains(item));
    for item in theirs.iter().filter(|item| !base.contains(item)) {
        if !ours.iter().any(|own| key(own) == key(item)) {
            ours.push(item.clone());
        }
    }
}
