//! What `open`, `figure` and `game` take: a place in the course, a file or a link.

use std::path::Path;

use super::{Failure, validate};
use crate::assets::files;
use crate::code::Language;
use crate::course::link::{self, Target};
use crate::course::{Contents, Opening, StepAddress, Visit};
use crate::host::ChosenFile;
use crate::topics::registry::{self, catalogue};

pub(super) struct Resolved {
    pub target: Target,
    /// The file to watch, if the target is a lesson file.
    pub lesson_file: Option<ChosenFile>,
    /// The one that a link asks for.
    pub language: Option<Language>,
}

pub(super) fn resolve(text: &str) -> Result<Resolved, Failure> {
    let (text, language) = link::split_language(text).map_err(Failure::Refused)?;
    let (target, lesson_file) = target_and_file(text)?;
    Ok(Resolved { target, lesson_file, language })
}

fn target_and_file(target: &str) -> Result<(Target, Option<ChosenFile>), Failure> {
    let path = Path::new(target);
    if let Some(file) =
        path.parent().filter(|parent| parent.is_file() && parent.extension().is_some())
    {
        let step = path.file_name().unwrap_or_default().to_string_lossy();
        let visit = step_of_file(file, &step)?;
        return Ok((Target::Visit(visit.into()), Some(ChosenFile(file.to_owned()))));
    }
    let is_link = target.contains('#') || target.contains("://");
    let is_file = path.is_file() || (!is_link && (path.extension().is_some() || path.exists()));
    let ending = path.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    if is_file && ending.is_some_and(|ending| files::EXTENSIONS.contains(&ending.as_str())) {
        let advice =
            "is a picture; run `hitlab open hitboxes/own-sheet`, and drop it on the window";
        return Err(Failure::Refused(format!("{target} {advice}")));
    }
    if is_file && registry::find(target).is_none() {
        let (visit, lesson_file) = match validate::read(path)? {
            Contents::Lesson(lesson) => (
                Visit { lesson: *lesson, opening: Opening::WhereItWasLeft },
                Some(ChosenFile(path.to_owned())),
            ),
            Contents::Scene(file) => (file.into_visit(), None),
            Contents::Progress(_) => {
                let advice = "holds progress; import it in the app, under More, Your progress";
                return Err(Failure::Refused(format!("{target} {advice}")));
            }
        };
        return Ok((Target::Visit(visit.into()), lesson_file));
    }
    let refusal = |cause| Failure::Refused(format!("the link was not opened: {cause}"));
    Ok((link::read(target, &catalogue()).map_err(refusal)?, None))
}

/// For `my-lesson.md/2` and `my-lesson.md/which-way`.
fn step_of_file(file: &Path, step: &str) -> Result<Visit, Failure> {
    let refusal = |cause| Failure::Refused(format!("{}: {cause}", file.display()));
    let Contents::Lesson(lesson) = validate::read(file)? else {
        return Err(refusal("only a lesson file can be followed by a step".to_owned()));
    };
    let index = lesson.find_step(&StepAddress::read(step)).map_err(refusal)?;
    Ok(Visit { lesson: *lesson, opening: Opening::Step(index) })
}
