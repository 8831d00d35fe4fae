//! Changes the settings under a heading of a draft, and keeps the other settings and the teacher's notes.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, Key, RawString};

use crate::course::document::{line_at, readable_without_sections};
use crate::course::markdown::{Section, outline};
use crate::course::read::label_of;
use crate::course::{Lesson, Step};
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
    /// Whether a picture was too large for a lesson file.
    pub lacks_art: bool,
    /// A key with no value is taken out.
    settings: Vec<(&'static str, Option<Value>)>,
    /// Whether a key that is there already keeps its value.
    only_adds: bool,
}

impl Change {
    pub fn id(heading: Heading, id: &str) -> Self {
        Self::under(heading, "id", Some(id.into()))
    }

    pub fn scene(step: &Step, mut scene: Table) -> Self {
        let lacks_art = leave_out_large(&mut scene);
        Self { lacks_art, ..Self::of(step, "scene", Some(scene.into())) }
    }

    /// Writes out the panel and the scene that `step` may take from the step before, if it has any.
    pub(super) fn own_stage(step: &Step, lesson: &Lesson) -> Option<Self> {
        if step.group.is_some() || !step.has_stage() {
            return None;
        }
        let mut change = Self::of(step, "panel", Some(step.topic.slug().into()));
        let scene = &lesson.scenes[step.scene];
        let setting =
            if scene.is_listed { scene.name.as_str().into() } else { scene.setup.clone().into() };
        change.settings.push(("scene", Some(setting)));
        Some(Self { only_adds: true, ..change })
    }

    pub fn layers(step: &Step, layers: Vec<&'static str>) -> Self {
        let is_gone = |control: &str| step.layers.contains(&control) && !layers.contains(&control);
        Self::of(step, "show", list(&layers)).without_controls(step, is_gone)
    }

    pub fn code(step: &Step, listings: Vec<&'static str>) -> Self {
        Self::of(step, "code", list(&listings))
    }

    pub fn bug(step: &Step, bug: Option<&'static str>) -> Self {
        let is_gone = |control: &str| control == Step::BUG_SWITCH && bug.is_none();
        Self::of(step, "bug", bug.map(Value::from)).without_controls(step, is_gone)
    }

    fn of(step: &Step, key: &'static str, value: Option<Value>) -> Self {
        Self::under(Heading { line: step.line, choice: None }, key, value)
    }

    fn under(heading: Heading, key: &'static str, value: Option<Value>) -> Self {
        Self { heading, lacks_art: false, settings: vec![(key, value)], only_adds: false }
    }

    /// `control` may name only what the step has.
    fn without_controls(mut self, step: &Step, is_gone: impl Fn(&str) -> bool) -> Self {
        let mut kept = step.asked_controls.clone();
        kept.retain(|control| !is_gone(control));
        if kept != step.asked_controls {
            self.settings.push(("control", list(&kept)));
        }
        self
    }

    /// Gives nothing if `draft` has no such heading, or if its settings cannot be read.
    pub fn made_to(&self, draft: &str) -> Option<String> {
        let mut draft = draft.trim_start_matches('\u{feff}').to_owned();
        let sections = outline(&draft).ok()?.sections;
        let section = self.heading.among(&sections, &draft)?;
        let old = section.settings.clone().map_or("", |range| &draft[range]);
        let settings = self.made_to_settings(old)?;
        let comment =
            if settings.trim().is_empty() { String::new() } else { comment_with(&settings) };
        match &section.settings {
            Some(inner) => {
                let start = inner.start - OPEN.len();
                let end = inner.end + CLOSE.len();
                let takes_line = comment.is_empty() && draft[end..].starts_with('\n');
                // A comment that is indented, as under a list, goes on only as far as its lines are.
                let indent = draft[..start].rsplit('\n').next().unwrap_or_default();
                let comment = comment.replace('\n', &format!("\n{indent}"));
                draft.replace_range(start..end + usize::from(takes_line), &comment);
            }
            None if comment.is_empty() => {}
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
        let mut notes = Vec::new();
        for (key, value) in &self.settings {
            if self.only_adds && document.contains_key(key) {
                continue;
            }
            let new = match value {
                Some(value) => written(key, value)?,
                None => Item::None,
            };
            let old = document.get_mut(key).and_then(Item::as_value_mut);
            if let Some((old, new)) = old.zip(new.as_value()) {
                let notes_beside = old.decor().clone();
                *old = new.clone();
                *old.decor_mut() = notes_beside;
                continue;
            }
            if let Some((old_key, old_item)) = document.get_key_value(key) {
                collect_notes(old_key, old_item, &mut notes);
            }
            match new {
                Item::None => document.remove(key),
                new => document.insert(key, new),
            };
        }
        Some(format!("{}\n{}", document.to_string().trim_end(), notes.join("\n")))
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

fn written(key: &str, value: &Value) -> Option<Item> {
    let alone = Table::from_iter([(key.to_owned(), value.clone())]);
    readable_without_sections(&alone).parse::<DocumentMut>().ok()?.remove(key)
}

fn list(names: &[&str]) -> Option<Value> {
    (!names.is_empty()).then(|| names.to_vec().into())
}

/// The `#` notes above and beside a setting. They outlast it.
fn collect_notes(key: &Key, item: &Item, notes: &mut Vec<String>) {
    let own = item
        .as_value()
        .map(toml_edit::Value::decor)
        .or(item.as_table().map(toml_edit::Table::decor));
    let around = own
        .into_iter()
        .chain([key.leaf_decor()])
        .flat_map(|decor| [decor.prefix(), decor.suffix()]);
    let texts = around.flatten().filter_map(RawString::as_str).map(str::trim);
    notes.extend(texts.filter(|text| !text.is_empty()).map(str::to_owned));
    if let Some(table) = item.as_table() {
        for (key, item) in table.iter().filter_map(|(name, _)| table.get_key_value(name)) {
            collect_notes(key, item, notes);
        }
    }
}
