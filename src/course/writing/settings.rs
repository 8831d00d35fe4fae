//! Changes the settings under a heading of a draft, and leaves the rest as it was typed.

use toml::{Table, Value};
use toml_edit::DocumentMut;

use crate::course::Step;
use crate::course::document::{line_at, readable_without_sections};
use crate::course::markdown::{Section, outline};
use crate::course::read::label_of;
use crate::scene::art::leave_out_large;

/// That of the step on `line`, or else that of its choice with these words.
#[derive(Clone)]
pub struct Heading {
    pub line: usize,
    pub choice: Option<String>,
}

#[derive(Clone)]
pub struct Change {
    pub heading: Heading,
    /// A key with no value is taken out.
    settings: Vec<(&'static str, Option<Value>)>,
}

impl Change {
    pub fn id(heading: Heading, id: &str) -> Self {
        Self { heading, settings: vec![("id", Some(id.into()))] }
    }

    pub fn scene(step: &Step, mut scene: Table) -> Self {
        leave_out_large(&mut scene);
        Self::of(step, vec![("scene", Some(scene.into()))])
    }

    pub fn layers(step: &Step, layers: Vec<&'static str>) -> Self {
        let is_gone = |control: &str| step.layers.contains(&control) && !layers.contains(&control);
        let controls = controls_without(step, is_gone);
        Self::of(step, vec![("show", list(layers)), controls])
    }

    pub fn code(step: &Step, listings: Vec<&'static str>) -> Self {
        Self::of(step, vec![("code", list(listings))])
    }

    pub fn bug(step: &Step, bug: Option<&'static str>) -> Self {
        let controls =
            controls_without(step, |control| control == Step::BUG_SWITCH && bug.is_none());
        Self::of(step, vec![("bug", bug.map(Value::from)), controls])
    }

    fn of(step: &Step, settings: Vec<(&'static str, Option<Value>)>) -> Self {
        Self { heading: Heading { line: step.line, choice: None }, settings }
    }

    /// Gives nothing if `draft` has no such heading, or if its settings cannot be read.
    pub fn made_to(&self, draft: &str) -> Option<String> {
        let mut draft = draft.trim_start_matches('\u{feff}').to_owned();
        let sections = outline(&draft).ok()?.sections;
        let section = self.heading.among(&sections, &draft)?;
        let old = section.settings.clone().map_or("", |range| &draft[range]);
        let comment = comment_with(&self.made_to_settings(old)?);
        match &section.settings {
            Some(inner) => {
                draft.replace_range(inner.start - OPEN.len()..inner.end + CLOSE.len(), &comment)
            }
            None => {
                let (above, _) = draft.split_at(section.heading_end);
                let line_end = if above.is_empty() || above.ends_with('\n') { "" } else { "\n" };
                draft.insert_str(section.heading_end, &format!("{line_end}{comment}\n"));
            }
        }
        Some(draft)
    }

    fn made_to_settings(&self, old: &str) -> Option<String> {
        let mut document: DocumentMut = old.trim().parse().ok()?;
        for (key, value) in &self.settings {
            let Some(value) = value else {
                document.remove(key);
                continue;
            };
            let alone = Table::from_iter([((*key).to_owned(), value.clone())]);
            let mut alone: DocumentMut = readable_without_sections(&alone).parse().ok()?;
            let item = alone.remove(key)?;
            // A key that is kept would keep the space after it, and give `scene .a`.
            if item.is_table() {
                document.remove(key);
            }
            document[key] = item;
        }
        Some(document.to_string())
    }
}

impl Heading {
    fn among<'a>(&self, sections: &'a [Section], draft: &str) -> Option<&'a Section> {
        let step =
            sections.iter().find(|step| line_at(draft.as_bytes(), step.offset) == self.line)?;
        match &self.choice {
            Some(words) => step.parts.iter().find(|part| label_of(part) == words),
            None => Some(step),
        }
    }
}

const OPEN: &str = "<!--";
const CLOSE: &str = "-->";

pub(super) fn comment_with(settings: &str) -> String {
    // A name in a scene must not end the comment.
    let settings = settings.trim().replace(CLOSE, "--\\u003E");
    format!("{OPEN}\n{settings}\n{CLOSE}")
}

fn list(names: Vec<&str>) -> Option<Value> {
    (!names.is_empty()).then(|| names.into())
}

/// `control` may name only what the step has.
fn controls_without(step: &Step, is_gone: impl Fn(&str) -> bool) -> (&'static str, Option<Value>) {
    let kept = step.asked_controls.iter().copied().filter(|control| !is_gone(control));
    ("control", list(kept.collect()))
}
