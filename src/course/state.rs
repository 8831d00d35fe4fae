//! All that is kept between runs, and its text.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::document::Toml;
use super::{Catalogue, Progress, SavedScene, read_overview};
use crate::scene::limits::within;

const VERSION: u32 = 1;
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
    /// Counted from 1.
    pub step: usize,
    /// The file of a teacher's lesson.
    pub text: Option<String>,
    /// The stages that differ from the lesson's own scenes.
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
        let state: Self = toml.read().map_err(damaged)?;
        state.check(catalogue).map_err(StateError::Damaged)?;
        Ok(state)
    }

    fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        within("zoom", self.settings.zoom, ZOOM)?;
        self.progress.values().try_for_each(Progress::check)?;
        for (id, record) in &self.lessons {
            let panel = match &record.text {
                Some(text) => read_overview(text).map_err(|error| format!("{id}: {error}"))?.panel,
                None => id.clone(),
            };
            // A lesson that only a later hitlab has is kept for it.
            let Ok(topic) = catalogue.topic(&panel) else { continue };
            for saved in &record.scenes {
                (topic.normalised)(&saved.scene).map_err(|error| format!("{id}: {error}"))?;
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
            // The lists are of finished steps, and of stages, which go by their step.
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
