use super::document::find;
use super::read::{borrowed_overviews, read_lesson};
use super::{FileError, Lesson, Overview, read_overview};
use crate::exercises::{self, CaseScene};
use crate::scene::AnyTopic;

/// The panels that there are, each with the text of its built-in lesson.
pub struct Catalogue(pub Vec<(AnyTopic, &'static str)>);

impl Catalogue {
    pub fn topic(&self, slug: &str) -> Result<AnyTopic, String> {
        if slug.starts_with("write-") {
            return exercises::find(slug).map(|_| AnyTopic::of::<CaseScene>());
        }
        Ok(self.entry(slug)?.0)
    }

    /// Takes an exercise's id too.
    pub fn built_in(&self, slug: &str) -> Result<Lesson, String> {
        if slug.starts_with("write-") {
            return exercises::find(slug).map(Lesson::of_exercise);
        }
        read_lesson(self.text(slug)?, self).map_err(|error| format!("lessons/{slug}.md, {error}"))
    }

    /// A teacher's lesson, which may be for any panels.
    pub fn own(&self, text: &str) -> Result<Lesson, FileError> {
        let lesson = read_lesson(text, self)?;
        for slug in read_overview(text)?.builds_on {
            let index = text.lines().position(|line| line.contains("builds_on")).unwrap_or(0);
            self.entry(&slug).map_err(|cause| FileError { line: index + 1, cause })?;
        }
        Ok(Lesson { own_text: Some(text.to_owned()), ..lesson })
    }

    /// The overview of a teacher's lesson, with each built-in step that it uses.
    pub fn overview(&self, text: &str) -> Result<Overview, FileError> {
        let mut overview = read_overview(text)?;
        let steps = overview.steps.into_iter().flat_map(|step| borrowed_overviews(step, self));
        overview.steps = steps.collect();
        // An opener further on has a number, as any other step has.
        overview.steps.iter_mut().skip(1).for_each(|step| step.is_opener = false);
        Ok(overview)
    }

    pub(super) fn text(&self, slug: &str) -> Result<&'static str, String> {
        Ok(self.entry(slug)?.1)
    }

    fn entry(&self, slug: &str) -> Result<&(AnyTopic, &'static str), String> {
        find("lesson", slug, &self.0, |(topic, _)| topic.slug())
    }
}
