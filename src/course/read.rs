//! Reads a lesson file and checks every name in it against its topic.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::markdown::{Fault, Section, outline};
use super::{Blurb, Content, Lesson, LessonError, Preset, Span, Step};
use crate::topics::{Bug, Facts, Subject};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FrontMatter {
    title: String,
    #[serde(default)]
    summary: String,
    panel: Spanned<String>,
    scenes: BTreeMap<String, Spanned<toml::Table>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StepSettings {
    scene: Option<String>,
    #[serde(rename = "try")]
    presets: Vec<String>,
    show: Vec<String>,
    code: Vec<String>,
    bug: Option<String>,
}

/// `subjects` are the topics that the lesson's `panel` may name.
pub fn read_lesson(text: &str, subjects: &[Subject]) -> Result<Lesson, LessonError> {
    with_line(text, |text| read(text, subjects))
}

pub fn read_blurb(text: &str) -> Result<Blurb, LessonError> {
    with_line(text, |text| {
        let FrontMatter { title, summary, .. } = toml_in(text, outline(text)?.front_matter)?;
        Ok(Blurb { title, summary })
    })
}

fn with_line<T>(text: &str, read: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, LessonError> {
    let text = text.trim_start_matches('\u{feff}');
    read(text).map_err(|(offset, cause)| LessonError {
        line: 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(),
        cause,
    })
}

fn read(text: &str, subjects: &[Subject]) -> Result<Lesson, Fault> {
    let outline = outline(text)?;
    let origin = outline.front_matter.start;
    let front: FrontMatter = toml_in(text, outline.front_matter)?;
    let subject =
        *find("panel", front.panel.get_ref(), subjects, |subject| subject.vocabulary.panel)
            .map_err(|cause| (origin + front.panel.span().start, cause))?;

    let mut lesson = Lesson { title: front.title, subject, scenes: Vec::new(), steps: Vec::new() };
    for (name, table) in front.scenes {
        let at = origin + table.span().start;
        let preset = preset(&name, table.into_inner(), subject);
        lesson.scenes.push(preset.map_err(|cause| (at, format!("scene `{name}`: {cause}")))?);
    }
    for section in outline.sections {
        lesson.steps.push(step(&lesson, section, text)?);
    }
    if lesson.steps.is_empty() {
        return Err((
            text.trim_end().len(),
            "a lesson needs a step, which starts with `## Heading`".to_owned(),
        ));
    }
    Ok(lesson)
}

fn toml_in<T: DeserializeOwned>(text: &str, range: Range<usize>) -> Result<T, Fault> {
    toml::from_str(&text[range.clone()]).map_err(|error| {
        (range.start + error.span().map_or(0, |span| span.start), error.message().to_owned())
    })
}

fn preset(name: &str, mut setup: toml::Table, subject: Subject) -> Result<Preset, String> {
    let label = match setup.remove("label") {
        Some(toml::Value::String(label)) => label,
        Some(_) => return Err("`label` must be text in quotes".to_owned()),
        None => name.to_owned(),
    };
    (subject.facts_of)(&setup, None)?;
    Ok(Preset { name: name.to_owned(), label, setup })
}

fn step(lesson: &Lesson, section: Section, text: &str) -> Result<Step, Fault> {
    let at = section.settings.as_ref().map_or(section.offset, |range| range.start);
    let settings = section.settings.map(|range| toml_in(text, range)).transpose()?;
    let mut step =
        staged(lesson, section.title, settings.unwrap_or_default()).map_err(|cause| (at, cause))?;
    let facts = (lesson.subject.facts_of)(&lesson.scenes[step.scene].setup, step.bug)
        .map_err(|cause| (at, cause))?;
    step.prose = section.prose;
    for span in step.prose.iter_mut().flat_map(|block| &mut block.spans) {
        resolve(span, lesson, &facts, step.bug).map_err(|cause| (span.offset, cause))?;
    }
    Ok(step)
}

/// A step with its stage set, and as yet no prose.
fn staged(lesson: &Lesson, title: String, settings: StepSettings) -> Result<Step, String> {
    let vocabulary = lesson.subject.vocabulary;
    let bug = (settings.bug.as_ref())
        .map(|name| find("bug", name, vocabulary.bugs, |bug| bug.name))
        .transpose()?;
    let (stage, scene) = match (&settings.scene, lesson.steps.last()) {
        (Some(name), _) => (lesson.steps.len(), scene_index(lesson, name)?),
        (None, Some(last)) if last.bug == bug => (last.stage, last.scene),
        (None, Some(last)) => (lesson.steps.len(), last.scene),
        (None, None) => return Err("the first step must name its `scene`".to_owned()),
    };
    let layer = |name: &String| find("layer", name, vocabulary.layers, |layer| layer).copied();
    let listing =
        |name: &String| find("code", name, vocabulary.listings, |(name, _)| name).copied();
    let mut listings: Vec<_> = settings.code.iter().map(listing).collect::<Result<_, _>>()?;
    if listings.is_empty() {
        listings.push(vocabulary.listings[0]);
    }
    Ok(Step {
        title,
        prose: Vec::new(),
        stage,
        scene,
        presets: settings
            .presets
            .iter()
            .map(|name| scene_index(lesson, name))
            .collect::<Result<_, _>>()?,
        layers: settings.show.iter().map(layer).collect::<Result<_, _>>()?,
        listings,
        bug,
    })
}

/// Checks the names in a span, and works out a fact that is quoted from a named scene.
fn resolve(
    span: &mut Span,
    lesson: &Lesson,
    facts: &Facts,
    bug: Option<&'static Bug>,
) -> Result<(), String> {
    if let Some(part) = &span.part {
        find("part", part, lesson.subject.vocabulary.parts, |(name, _)| name)?;
    }
    let Content::Live(path) = &span.content else { return Ok(()) };
    let fact = |facts: &Facts, name: &str| {
        facts.get(name).cloned().ok_or_else(|| unknown("fact", name, facts.names()))
    };
    if let Some((scene, name)) = path.split_once('.') {
        let facts =
            (lesson.subject.facts_of)(&lesson.scenes[scene_index(lesson, scene)?].setup, bug)?;
        span.content = Content::Quoted(fact(&facts, name)?);
    } else {
        fact(facts, path)?;
    }
    Ok(())
}

fn scene_index(lesson: &Lesson, name: &str) -> Result<usize, String> {
    let names = || lesson.scenes.iter().map(|scene| scene.name.as_str());
    names().position(|known| known == name).ok_or_else(|| unknown("scene", name, names()))
}

fn find<'a, T>(
    kind: &str,
    name: &str,
    known: &'a [T],
    name_of: impl Fn(&'a T) -> &'a str,
) -> Result<&'a T, String> {
    let found = known.iter().find(|item| name_of(item) == name);
    found.ok_or_else(|| unknown(kind, name, known.iter().map(name_of)))
}

fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    format!("unknown {kind} `{name}`; expected one of: {}", known.collect::<Vec<_>>().join(", "))
}
