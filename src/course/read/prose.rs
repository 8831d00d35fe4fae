//! Checks the names in a step's words, against its scenes and its topic.

use super::Reader;
use crate::code::Language;
use crate::course::document::{Fault, find};
use crate::course::{Block, Case, Content, NoFigure, Span, with_language};
use crate::scene::{Fact, Facts, unknown};

impl Reader<'_> {
    pub(super) fn prose(
        &mut self,
        mut blocks: Vec<Block>,
        bug: Option<&'static str>,
    ) -> Result<Vec<Block>, Fault> {
        for span in blocks.iter_mut().flat_map(|block| &mut block.spans) {
            self.resolve(span, bug).map_err(|cause| (span.offset, cause))?;
        }
        blocks.iter().try_for_each(Block::check_cases)?;
        Ok(blocks)
    }

    /// Checks the names in a span, and works out a fact that is quoted from a named scene.
    fn resolve(&mut self, span: &mut Span, bug: Option<&'static str>) -> Result<(), String> {
        let has_figure = self.topic.slug() != NoFigure::SLUG;
        match &span.part {
            Some(_) if !has_figure => return Err("this step has no figure to point at".to_owned()),
            Some(part) => drop(find("part", part, self.topic.vocabulary.parts, |part| part.name)?),
            None => {}
        }
        let Content::Live(path) = &span.content else { return Ok(()) };
        if let Some(case) = Case::read(path, &with_language(self.any_facts(), Language::default()))
        {
            span.content = Content::Case(case?);
            return Ok(());
        }
        match path.rsplit_once('.') {
            Some((scene, name)) => {
                let scene = self.scene_of_any_panel(scene)?;
                let bug = bug.filter(|_| self.lesson.scenes[scene].topic == self.topic);
                span.content =
                    Content::Quoted { fact: fact_in(self.facts(scene, bug), name)?, scene };
            }
            None if has_figure => drop(fact_in(self.any_facts(), path)?),
            None => span.content = Content::Text(format!("{{{path}}}")),
        }
        Ok(())
    }

    pub(super) fn facts(&mut self, scene: usize, bug: Option<&'static str>) -> &Facts {
        let preset = &self.lesson.scenes[scene];
        self.facts.entry((scene, bug)).or_insert_with(|| {
            (preset.topic.facts_of)(&preset.setup, bug).expect("the scene has been checked")
        })
    }

    /// Every scene of a topic has facts of the same names.
    pub(super) fn any_facts(&mut self) -> &Facts {
        let scene = self.lesson.scenes.iter().position(|scene| scene.topic == self.topic);
        self.facts(scene.expect("a step has its scene before its words are read"), None)
    }

    /// A scene that the step can put on its stage.
    pub(super) fn scene(&self, name: &str) -> Result<usize, String> {
        let index = self.scene_of_any_panel(name)?;
        let owner = self.lesson.scenes[index].topic;
        if owner != self.topic {
            return Err(format!(
                "the scene `{name}` is for the panel `{}`, and this step has `{}`",
                owner.slug(),
                self.topic.slug()
            ));
        }
        Ok(index)
    }

    fn scene_of_any_panel(&self, name: &str) -> Result<usize, String> {
        let scenes = &self.lesson.scenes;
        let found = scenes.iter().position(|scene| scene.name == name && !name.is_empty());
        let listed = scenes.iter().filter(|scene| scene.is_listed);
        found.ok_or_else(|| unknown("scene", name, listed.map(|scene| scene.name.as_str())))
    }
}

fn fact_in(facts: &Facts, name: &str) -> Result<Fact, String> {
    facts.get(name).cloned().ok_or_else(|| unknown("fact", name, facts.names()))
}
