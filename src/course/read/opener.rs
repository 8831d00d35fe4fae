//! Reads an opener: the words beside a panel's little game.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Reader;
use super::settings::StepSettings;
use crate::code::Language;
use crate::course::document::Fault;
use crate::course::markdown::Section;
use crate::course::{Block, Case, Content, NoFigure, Span, Step, StepName, with_language};
use crate::scene::unknown;

/// The game has no scene, layers or code to choose.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OpenerSettings {
    #[serde(rename = "opener")]
    _opener: IgnoredAny,
    #[serde(rename = "id")]
    _id: Option<IgnoredAny>,
    #[serde(rename = "symptoms")]
    _symptoms: Option<IgnoredAny>,
    #[serde(rename = "panel")]
    _panel: Option<IgnoredAny>,
}

impl Reader<'_> {
    pub(super) fn opener(
        &mut self,
        section: Section,
        name: &StepName,
        is_alone: bool,
    ) -> Result<Step, Fault> {
        let toml = section.toml(self.text);
        toml.read::<OpenerSettings>()?;
        if is_alone || !self.lesson.steps.is_empty() {
            let cause = "an opener comes first, and has at least one step after it";
            return Err(toml.fault(&["opener"], cause.to_owned()));
        }
        if self.topic.slug() == NoFigure::SLUG {
            return Err(toml.fault(&["opener"], "an opener needs a `panel`".to_owned()));
        }
        if let Some(part) = section.parts.first().or(section.practice.first()) {
            return Err((part.offset, "an opener has no `###` headings".to_owned()));
        }
        let settings = StepSettings { opener: true, ..StepSettings::default() };
        let mut step = self
            .bare_step(name, settings, section.offset)
            .map_err(|(key, cause)| toml.fault(&[key], cause))?;
        step.prose = section.prose;
        for span in step.prose.iter_mut().flat_map(|block| &mut block.spans) {
            resolve(span).map_err(|cause| (span.offset, cause))?;
        }
        step.prose.iter().try_for_each(Block::check_cases)?;
        Ok(step)
    }
}

fn resolve(span: &mut Span) -> Result<(), String> {
    if span.part.is_some() {
        return Err("an opener's game has no parts to point at".to_owned());
    }
    let Content::Live(name) = &span.content else { return Ok(()) };
    let facts = Step::opener_facts(false, 0);
    match Case::read(name, &with_language(&facts, Language::default())) {
        Some(case) => span.content = Content::Case(case?),
        None if facts.get(name).is_none() => return Err(unknown("fact", name, facts.names())),
        None => {}
    }
    Ok(())
}
