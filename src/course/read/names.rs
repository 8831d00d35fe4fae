//! Works out the ids of a lesson's steps and choices, without running its scenes.

use serde::Deserialize;

use super::{MAX_CHOICES, OneOrSeveral};
use crate::course::document::Fault;
use crate::course::markdown::Section;
use crate::course::{StepName, StepOverview, ids};

/// The other settings are checked when the whole lesson is read.
#[derive(Deserialize)]
struct NamingSettings {
    id: Option<String>,
    bug: Option<String>,
    #[serde(default)]
    opener: bool,
    #[serde(default)]
    symptoms: OneOrSeveral,
    #[serde(default, rename = "use")]
    uses: OneOrSeveral,
}

pub(super) fn of_steps(text: &str, steps: &[Section]) -> Result<Vec<StepOverview>, Fault> {
    let step_ids = ids_of(text, &Vec::from_iter(steps), "step", |section| &section.title)?;
    let name = |(step, id): (&Section, String)| {
        let settings: NamingSettings = step.toml(text).read()?;
        // A prediction with too many choices is refused later.
        let parts = step.parts.iter().filter(|part| part.is_right().is_some());
        let parts: Vec<&Section> = parts.take(MAX_CHOICES).collect();
        let choice_ids = ids_of(text, &parts, "choice", label_of)?;
        let labels = parts.iter().map(|part| label_of(part).to_owned());
        let choices = labels.zip(choice_ids).collect();
        Ok(StepOverview {
            name: StepName { id, title: step.title.clone(), bug: settings.bug, choices },
            is_opener: settings.opener,
            symptoms: settings.symptoms.all().to_vec(),
            words: step.words(),
            uses: settings.uses.all().to_vec(),
        })
    };
    steps.iter().zip(step_ids).map(name).collect()
}

/// What follows `Right:` or `Wrong:` in a choice's heading.
pub(in crate::course) fn label_of(choice: &Section) -> &str {
    choice.title.split_once(':').unwrap_or_default().1.trim()
}

/// The ids that are written come first. The rest are made from the words of the headings.
fn ids_of(
    text: &str,
    sections: &[&Section],
    kind: &str,
    words_of: impl Fn(&Section) -> &str,
) -> Result<Vec<String>, Fault> {
    let mut written = Vec::new();
    let mut taken = Vec::new();
    for section in sections {
        let toml = section.toml(text);
        let settings: NamingSettings = toml.read()?;
        if let Some(id) = &settings.id {
            ids::check(id).map_err(|cause| toml.fault(&["id"], cause))?;
            if taken.contains(id) {
                return Err(toml.fault(&["id"], format!("another {kind} has the id `{id}` too")));
            }
            taken.push(id.clone());
        }
        written.push(settings.id);
    }
    let unnamed = sections.iter().zip(&written).filter(|(_, id)| id.is_none());
    let titles: Vec<&str> = unnamed.map(|(section, _)| words_of(section)).collect();
    let fill_in = |(section, id): (&&Section, Option<String>)| {
        id.unwrap_or_else(|| {
            let id = ids::unused(ids::id_among(words_of(section), &titles), &taken);
            taken.push(id.clone());
            id
        })
    };
    Ok(sections.iter().zip(written).map(fill_in).collect())
}
