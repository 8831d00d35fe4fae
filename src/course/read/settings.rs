//! The settings under a step's heading, and the names in them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Reader;
use super::panels::inline_name;
use crate::course::document::{find, find_name};
use crate::course::{NoFigure, Step, StepName};
use crate::scene::props::Prop;
use crate::scene::{Named, Vocabulary};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StepSettings {
    pub id: Option<String>,
    /// It has been read already, to choose the topic.
    #[serde(rename = "panel")]
    pub _panel: Option<String>,
    pub scene: Option<SceneSetting>,
    pub function: Option<String>,
    #[serde(rename = "try")]
    pub presets: OneOrSeveral,
    pub show: OneOrSeveral,
    pub code: OneOrSeveral,
    pub open_code: Option<bool>,
    pub control: OneOrSeveral,
    pub bug: Option<String>,
    pub goal: Option<OneOrSeveral>,
    pub solution: Option<String>,
    pub claims: OneOrSeveral,
    pub art: BTreeMap<String, OneOrSeveral>,
    pub opener: bool,
    /// They are for the overview.
    #[serde(rename = "symptoms")]
    pub _symptoms: OneOrSeveral,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a scene's name in quotes, or its keys in { }")]
pub(super) enum SceneSetting {
    Named(String),
    Written(toml::Table),
}

impl SceneSetting {
    pub fn name(&self) -> Option<&String> {
        match self {
            Self::Named(name) => Some(name),
            Self::Written(_) => None,
        }
    }
}

/// `"a"` does for `["a"]`.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text in quotes, or a list such as [\"a\", \"b\"]")]
pub(super) enum OneOrSeveral {
    One(String),
    Several(Vec<String>),
}

impl Default for OneOrSeveral {
    fn default() -> Self {
        Self::Several(Vec::new())
    }
}

impl OneOrSeveral {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Several(texts) => texts,
        }
    }
}

impl StepSettings {
    fn refuse_those_of_a_figure(&self) -> Result<(), (&'static str, String)> {
        let lists = [("try", &self.presets), ("show", &self.show), ("code", &self.code)];
        let given = lists.map(|(key, names)| (key, !names.all().is_empty()));
        let mut given =
            given.into_iter().chain([("scene", self.scene.is_some()), ("bug", self.bug.is_some())]);
        match given.find(|(_, is_given)| *is_given) {
            Some((key, _)) if self.function.is_some() => Err((
                key,
                format!("a step with a `function` shows its cases, so it has no `{key}`"),
            )),
            Some((key, _)) => Err((
                key,
                format!(
                    "`{key}` needs a figure; give this step a `panel`, as in `panel = \"circles\"`"
                ),
            )),
            None => Ok(()),
        }
    }
}

impl Reader<'_> {
    /// A step with its scene chosen, and as yet no prose. An error comes with the key to blame.
    /// `offset` is where its section starts.
    pub(super) fn bare_step(
        &mut self,
        name: &StepName,
        settings: StepSettings,
        offset: usize,
    ) -> Result<Step, (&'static str, String)> {
        let vocabulary = self.topic.vocabulary;
        if vocabulary.panel == NoFigure::SLUG {
            settings.refuse_those_of_a_figure()?;
        }
        let bug = (settings.bug.as_ref())
            .map(|name| find_name("bug", name, vocabulary.bugs))
            .transpose()
            .map_err(|cause| ("bug", cause))?;
        let own_index = self.lesson.steps.len();
        let can_share =
            |last: &&Step| !last.is_opener && last.topic == self.topic && last.has_figure();
        let (loaded_by, scene) = match (&settings.scene, self.lesson.steps.last().filter(can_share))
        {
            (Some(scene), _) => {
                let name = scene.name().cloned().unwrap_or_else(|| inline_name(self.text, offset));
                (own_index, self.scene(&name).map_err(|cause| ("scene", cause))?)
            }
            (None, Some(last)) if last.bug == bug => (last.loaded_by, last.scene),
            (None, Some(last)) => (own_index, last.scene),
            (None, None) => (own_index, self.default_scene()),
        };
        let mut listings = each("code", &settings.code, |name| {
            find("code", name, vocabulary.listings, |(name, _)| name).copied()
        })?;
        if listings.is_empty() {
            listings.extend(vocabulary.listings.first());
        }
        let presets = each("try", &settings.presets, |name| self.scene(name))?;
        let layers =
            each("show", &settings.show, |name| find_name("layer", name, vocabulary.layers))?;
        let controls: Vec<&str> =
            layers.iter().copied().chain([Step::PRESETS, Step::BUG_SWITCH]).collect();
        let asked_controls = each("control", &settings.control, |name| {
            find("control", name, &controls, |control| control).copied()
        })?;
        Ok(Step {
            loaded_by,
            scene,
            presets,
            layers,
            listings,
            bug,
            asked_controls,
            props: props(&settings.art, vocabulary)?,
            is_opener: settings.opener,
            ..Step::new(&name.id, &name.title, self.topic)
        })
    }
}

fn props(
    art: &BTreeMap<String, OneOrSeveral>,
    vocabulary: &Vocabulary,
) -> Result<Vec<(&'static str, Prop)>, (&'static str, String)> {
    let mut props = Vec::new();
    for (part, names) in art {
        let part = find("part", part, vocabulary.parts, |part| part.name)
            .map_err(|cause| ("art", cause))?;
        let named =
            each("art", names, |name| find("art", name, Prop::ALL, |prop| prop.name()).copied())?;
        props.extend(named.into_iter().map(|prop| (part.name, prop)));
    }
    Ok(props)
}

/// Looks up each name that is listed under `key`. A name that is given twice counts once.
fn each<T: PartialEq>(
    key: &'static str,
    names: &OneOrSeveral,
    look_up: impl Fn(&str) -> Result<T, String>,
) -> Result<Vec<T>, (&'static str, String)> {
    let mut found = Vec::new();
    for name in names.all() {
        let item = look_up(name).map_err(|cause| (key, cause))?;
        if !found.contains(&item) {
            found.push(item);
        }
    }
    Ok(found)
}
