use super::document::find;
use super::{FileError, Lesson, read_lesson};
use crate::exercises::{self, Trial};
use crate::scene::Subject;

/// The panels that there are, each with the text of its built-in lesson.
pub struct Catalogue(pub Vec<(Subject, &'static str)>);

impl Catalogue {
    pub fn subject(&self, slug: &str) -> Result<Subject, String> {
        if slug.starts_with("write-") {
            return exercises::find(slug).map(|_| Subject::of::<Trial>());
        }
        Ok(self.entry(slug)?.0)
    }

    /// Takes an exercise's id too.
    pub fn built_in(&self, slug: &str) -> Result<Lesson, String> {
        if slug.starts_with("write-") {
            return exercises::find(slug).map(Lesson::of_exercise);
        }
        let (subject, text) = self.entry(slug)?;
        read_lesson(text, &[*subject]).map_err(|error| format!("lessons/{slug}.md, {error}"))
    }

    /// A teacher's lesson, which may be for any panel.
    pub fn own(&self, text: &str) -> Result<Lesson, FileError> {
        let subjects: Vec<Subject> = self.0.iter().map(|(subject, _)| *subject).collect();
        Ok(Lesson { own_text: Some(text.to_owned()), ..read_lesson(text, &subjects)? })
    }

    fn entry(&self, slug: &str) -> Result<&(Subject, &'static str), String> {
        find("lesson", slug, &self.0, |(subject, _)| subject.vocabulary.panel)
    }
}
