//! Reads the saved state record by record, so that a bad one takes no others with it.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::{Kept, SavedLesson, Settings, State, VERSION, ZOOM};
use crate::course::document::Toml;
use crate::course::{Catalogue, Progress, SavedScene, read_overview, text_of, version_1};
use crate::scene::limits::within;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer hitlab (format version {0})")]
    Newer(u32),
}

#[derive(Debug, Default, PartialEq)]
pub struct Salvaged {
    pub state: State,
    /// Each record that was left out, with the cause.
    pub faults: Vec<String>,
}

impl State {
    pub fn read(bytes: &[u8], catalogue: &Catalogue) -> Result<Salvaged, StateError> {
        let damaged = |(_, cause)| StateError::Damaged(cause);
        let text = text_of(bytes).map_err(|error| StateError::Damaged(error.cause))?;
        let toml = Toml::whole(&text);
        let version = match toml.version().map_err(damaged)? {
            None => return Err(StateError::Damaged("it has no `version`".to_owned())),
            Some(version) if version > VERSION => return Err(StateError::Newer(version)),
            Some(version) => version,
        };
        let mut table: Table = toml.read().map_err(damaged)?;
        if version <= 1 {
            version_1::name_steps(&mut table);
        }
        let mut salvaged = Salvaged::default();
        for (key, value) in table {
            salvaged.take(&key, value, catalogue);
        }
        if version <= 1 {
            for (id, progress) in &mut salvaged.state.progress {
                progress.adopt_ids(version_1::steps_of(id));
            }
            salvaged.state.adopt_ids_of_own_lessons();
        }
        Ok(salvaged)
    }
}

impl Salvaged {
    fn take(&mut self, key: &str, value: Value, catalogue: &Catalogue) {
        match key {
            "version" => {}
            "lesson" => self.state.lesson = self.record(key, value, |_| Ok(())),
            "draft" => self.state.draft = self.container(key, value),
            "settings" => {
                let check = |settings: &Settings| within("zoom", settings.zoom, ZOOM);
                self.state.settings = self.record(key, value, check).unwrap_or_default();
            }
            "progress" => {
                for (id, value) in self.container::<Table>(key, value) {
                    let progress = self.record(&id, value, Progress::check);
                    self.state.progress.extend(progress.map(|progress| (id, progress)));
                }
            }
            "lessons" => {
                for (id, value) in self.container::<Table>(key, value) {
                    let saved = self.lesson(&id, value, catalogue);
                    self.state.lessons.extend(saved.map(|saved| (id, saved)));
                }
            }
            "kept" => {
                for value in self.container::<Vec<Value>>(key, value) {
                    let kept = self.record(key, value, |kept: &Kept| kept.check(catalogue));
                    self.state.kept.extend(kept);
                }
            }
            _ => self.faults.push(format!("unknown field `{key}`")),
        }
    }

    fn lesson(&mut self, id: &str, mut value: Value, catalogue: &Catalogue) -> Option<SavedLesson> {
        let scenes = value.as_table_mut().and_then(|table| table.remove("stages"));
        let mut saved: SavedLesson =
            self.record(id, value, |saved: &SavedLesson| saved.panels(id).map(drop))?;
        let panels = saved.panels(id).ok()?;
        for value in
            scenes.map(|scenes| self.container::<Vec<Value>>(id, scenes)).unwrap_or_default()
        {
            saved
                .scenes
                .extend(self.record(id, value, |scene| check_scene(scene, &panels, catalogue)));
        }
        Some(saved)
    }

    fn container<T: DeserializeOwned + Default>(&mut self, name: &str, value: Value) -> T {
        self.record(name, value, |_| Ok(())).unwrap_or_default()
    }

    fn record<T: DeserializeOwned>(
        &mut self,
        name: &str,
        value: Value,
        check: impl FnOnce(&T) -> Result<(), String>,
    ) -> Option<T> {
        let read = value.try_into().map_err(|error: toml::de::Error| error.message().to_owned());
        let checked = read.and_then(|record| check(&record).map(|()| record));
        checked.map_err(|cause| self.faults.push(format!("{name}: {cause}"))).ok()
    }
}

impl SavedLesson {
    /// The slugs of the panels that it runs on.
    fn panels(&self, id: &str) -> Result<Vec<String>, String> {
        match &self.text {
            Some(text) => read_overview(text)
                .map(|overview| overview.panels)
                .map_err(|error| error.to_string()),
            None => Ok(vec![id.to_owned()]),
        }
    }

    pub(super) fn check(&self, id: &str, catalogue: &Catalogue) -> Result<(), String> {
        let panels = self.panels(id)?;
        self.scenes.iter().try_for_each(|scene| check_scene(scene, &panels, catalogue))
    }
}

/// It has to suit one of the panels.
fn check_scene(scene: &SavedScene, panels: &[String], catalogue: &Catalogue) -> Result<(), String> {
    let mut outcome = Ok(());
    for panel in panels {
        // An unknown lesson may be from a later hitlab, so its work is kept unchecked.
        let Ok(topic) = catalogue.topic(panel) else { return Ok(()) };
        match (topic.normalised)(&scene.scene) {
            Ok(_) => return Ok(()),
            Err(error) => outcome = outcome.and(Err(error.to_string())),
        }
    }
    outcome
}
