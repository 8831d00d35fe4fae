//! The settings under a step's heading, and the names in them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Reader;
use crate::course::document::find;
use crate::course::{Step, StepName};
use crate::scene::props::Prop;
use crate::scene::{Named, Vocabulary};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StepSettings {
    pub id: Option<String>,
    pub scene: Option<String>,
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

impl Reader<'_> {
    /// A step with its scene chosen, and as yet no prose. An error comes with the key to blame.
    pub(super) fn bare_step(
        &self,
        name: &StepName,
        settings: StepSettings,
    ) -> Result<Step, (&'static str, String)> {
        let vocabulary = self.lesson.topic.vocabulary;
        let steps = &self.lesson.steps;
        let bug = (settings.bug.as_ref())
            .map(|name| find("bug", name, vocabulary.bugs, |bug| bug).copied())
            .transpose()
            .map_err(|cause| ("bug", cause))?;
        let (loaded_by, scene) =
            match (&settings.scene, steps.last().filter(|last| !last.is_opener)) {
                (Some(name), _) => {
                    (steps.len(), self.scene(name).map_err(|cause| ("scene", cause))?)
                }
                (None, Some(last)) if last.bug == bug => (last.loaded_by, last.scene),
                (None, Some(last)) => (steps.len(), last.scene),
                // An opener has no use for a scene.
                (None, None) if settings.opener => (0, 0),
                (None, None) => {
                    return Err(("scene", "the first step must name its `scene`".into()));
                }
            };
        let mut listings = each("code", &settings.code, |name| {
            find("code", name, vocabulary.listings, |(name, _)| name).copied()
        })?;
        if listings.is_empty() {
            listings.push(vocabulary.listings[0]);
        }
        let presets = each("try", &settings.presets, |name| self.scene(name))?;
        let layers = each("show", &settings.show, |name| {
            find("layer", name, vocabulary.layers, |layer| layer).copied()
        })?;
        let controls: Vec<&str> =
            layers.iter().copied().chain([Step::PRESETS, Step::BUG_SWITCH]).collect();
        let asked_controls = each("control", &settings.control, |name| {
            find("control", name, &controls, |control| control).copied()
        })?;
        Ok(Step {
            id: name.id.clone(),
            title: name.title.clone(),
            prose: Vec::new(),
            loaded_by,
            scene,
            presets,
            layers,
            listings,
            bug,
            is_about_code: false,
            asked_controls,
            props: props(&settings.art, vocabulary)?,
            is_opener: settings.opener,
            task: None,
            practice: None,
            claims: Vec::new(),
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
