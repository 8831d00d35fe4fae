//! Works out which panel each step and each scene is for, and checks the scenes.

use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::{Table, Value};

use super::settings::SceneSetting;
use super::{FrontMatter, OneOrSeveral, borrowed};
use crate::course::document::{Fault, Toml, find};
use crate::course::markdown::Section;
use crate::course::{Catalogue, NoFigure, Preset};
use crate::scene::limits::within;
use crate::scene::{AnyTopic, SetupError, art};

const MAX_SCENES: usize = 50;
const MAX_SPRITES: usize = 200;

/// The other settings are checked when the step is read.
#[derive(Default, Deserialize)]
#[serde(default)]
struct PanelSettings {
    panel: Option<String>,
    scene: Option<SceneSetting>,
    #[serde(rename = "try")]
    presets: OneOrSeveral,
    solution: Option<String>,
    #[serde(rename = "use")]
    uses: OneOrSeveral,
    function: Option<IgnoredAny>,
}

impl PanelSettings {
    fn scene_name(&self) -> Option<&String> {
        self.scene.as_ref().and_then(SceneSetting::name)
    }

    fn scene_names(&self) -> impl Iterator<Item = &String> {
        self.scene_name().into_iter().chain(self.presets.all()).chain(&self.solution)
    }
}

pub(super) struct Plan {
    /// One for each section.
    pub topics: Vec<AnyTopic>,
    pub scenes: Vec<Preset>,
}

/// A scene that has not been checked yet.
struct Written<'a> {
    name: String,
    is_listed: bool,
    value: Value,
    /// It is that of the first step that names the scene.
    topic: Option<AnyTopic>,
    /// Where it stands, and the keys that lead to it there.
    place: (Toml<'a>, Vec<String>),
}

/// The name of the scene that is written out in the settings of the section at `offset`.
pub(super) fn inline_name(text: &str, offset: usize) -> String {
    format!("of line {}", crate::course::document::line_at(text.as_bytes(), offset))
}

/// The slugs of all panels, lessons and exercises that a file names.
pub(super) fn named(
    text: &str,
    sections: &[Section],
    main: Option<String>,
) -> Result<Vec<String>, Fault> {
    let mut slugs = Vec::from_iter(main);
    for section in sections {
        let settings: PanelSettings = section.toml(text).read()?;
        slugs.extend(settings.uses.all().iter().map(|address| borrowed::slug_in(address)));
        slugs.extend(settings.panel);
    }
    slugs.retain(|slug| slug != NoFigure::SLUG);
    Ok(slugs)
}

pub(super) fn plan<'a>(
    text: &'a str,
    front_toml: Toml<'a>,
    front: &FrontMatter,
    sections: &[Section],
    catalogue: &Catalogue,
) -> Result<Plan, Fault> {
    let none = AnyTopic::of::<NoFigure>();
    let all: Vec<AnyTopic> = catalogue.0.iter().map(|(topic, _)| *topic).chain([none]).collect();
    let topic_named = |slug: Option<&String>, toml: Toml| {
        let found = slug.map(|slug| find("panel", slug, &all, |topic| topic.slug()).copied());
        found.transpose().map_err(|cause| toml.fault(&["panel"], cause))
    };
    let main = topic_named(front.panel.as_ref(), front_toml)?.filter(|topic| *topic != none);
    let listed = |(name, value): (&String, &Value)| Written {
        name: name.clone(),
        is_listed: true,
        value: value.clone(),
        topic: None,
        place: (front_toml, vec!["scenes".to_owned(), name.clone()]),
    };
    let mut scenes: Vec<Written> = front.scenes.iter().map(listed).collect();

    let mut topics: Vec<AnyTopic> = Vec::new();
    let mut previous = main.unwrap_or(none);
    let mut last_figure = main;
    for section in sections {
        let toml = section.toml(text);
        let settings: PanelSettings = toml.read()?;
        let owner = |name: &String| scenes.iter().find(|scene| scene.name == *name)?.topic;
        let topic = match topic_named(settings.panel.as_ref(), toml)? {
            _ if settings.function.is_some() || !settings.uses.all().is_empty() => none,
            Some(topic) => topic,
            None if settings.scene.is_some() => {
                let cause = "a scene needs a `panel`, as in `panel = \"circles\"`";
                let topic = settings.scene_name().and_then(owner).or(last_figure);
                topic.ok_or_else(|| toml.fault(&["scene"], cause.to_owned()))?
            }
            None if section.is_introduction => none,
            None => previous,
        };
        if topic != none {
            last_figure = Some(topic);
            let is_named =
                |scene: &&mut Written| settings.scene_names().any(|name| *name == scene.name);
            for scene in scenes.iter_mut().filter(is_named) {
                scene.topic.get_or_insert(topic);
            }
            if let Some(SceneSetting::Written(table)) = settings.scene {
                let name = inline_name(text, section.offset);
                let place = (toml, vec!["scene".to_owned()]);
                scenes.push(Written {
                    name,
                    is_listed: false,
                    value: table.into(),
                    topic: Some(topic),
                    place,
                });
            }
        }
        if topic != none || !section.is_introduction {
            previous = topic;
        }
        topics.push(topic);
    }
    let first_figure = topics.iter().copied().find(|topic| *topic != none);
    Ok(Plan { scenes: checked(scenes, main.or(first_figure), front_toml)?, topics })
}

/// A scene that no step names is for the `main` topic.
fn checked(
    scenes: Vec<Written>,
    main: Option<AnyTopic>,
    front: Toml,
) -> Result<Vec<Preset>, Fault> {
    let at_top = |cause| front.fault(&["scenes"], cause);
    let all: Table = scenes.iter().map(|scene| (scene.name.clone(), scene.value.clone())).collect();
    within("the number of scenes", scenes.len(), 0..=MAX_SCENES)
        .and(within("the number of sprites", art::count_in(&all), 0..=MAX_SPRITES))
        .map_err(at_top)?;

    let mut presets = Vec::new();
    for Written { name, is_listed, value, topic, place: (toml, keys) } in scenes {
        let title = if is_listed { format!("scene `{name}`") } else { "in the scene".to_owned() };
        let preset = preset(&name, is_listed, value, topic.or(main)).map_err(
            |SetupError { path, cause }| {
                toml.fault(&[keys, path].concat(), format!("{title}: {cause}"))
            },
        );
        presets.push(preset?);
    }
    let work: usize = presets.iter().map(|preset| (preset.topic.work)(&preset.setup)).sum();
    if work > 2 * art::MAX_FITTING_WORK {
        let cause = "running all of these scenes would take too long; use fewer of them, or smaller sprites, crowds and runs";
        return Err(at_top(cause.to_owned()));
    }
    Ok(presets)
}

fn preset(
    name: &str,
    is_listed: bool,
    value: Value,
    topic: Option<AnyTopic>,
) -> Result<Preset, SetupError> {
    let topic = topic.ok_or("it needs a `panel`, as in `panel = \"circles\"`".to_owned())?;
    let Value::Table(mut setup) = value else {
        return Err("a scene is a table of keys and values".to_owned().into());
    };
    let label = match setup.remove("label") {
        Some(Value::String(label)) => label,
        Some(_) => return Err("`label` must be text in quotes".to_owned().into()),
        None => name.to_owned(),
    };
    within("the length of `label`", label.chars().count(), 1..=40)?;
    Ok(Preset {
        name: name.to_owned(),
        is_listed,
        label,
        topic,
        setup: (topic.normalised)(&setup)?,
    })
}
