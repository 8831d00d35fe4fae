use std::io::Write;
use std::path::Path;

use super::Failure;
use crate::course::{Contents, Lesson, MAX_BYTES, summary, text_of};
use crate::host::read_within;
use crate::topics::registry::catalogue;

pub(super) fn run(path: &Path, output: &mut impl Write) -> Result<(), Failure> {
    let text = match read(path)? {
        Contents::Lesson(lesson) => {
            lesson
                .check_claims()
                .and_then(|()| lesson.check_practice())
                .map_err(|cause| Failure::Refused(format!("{}: {cause}", path.display())))?;
            summary(&lesson)
        }
        Contents::Scene(file) => file.normalised().map_err(Failure::Refused)?,
        Contents::Progress(file) => file.normalised(),
    };
    Ok(output.write_all(text.as_bytes())?)
}

pub(super) fn read_lesson(path: &Path) -> Result<Lesson, Failure> {
    match read(path)? {
        Contents::Lesson(lesson) => Ok(*lesson),
        _ => Err(Failure::Refused(format!("{}: this is no lesson file", path.display()))),
    }
}

/// A warning goes to standard error. A fault is given as `file:line: cause`, which editors can jump to.
pub(super) fn read(path: &Path) -> Result<Contents, Failure> {
    let name = path.display().to_string();
    let bytes = read_within(path, MAX_BYTES as u64)
        .map_err(|error| Failure::Refused(format!("{name}: {error}")))?;
    let contents = text_of(&bytes)
        .and_then(|text| Contents::read(&name, &text, &catalogue()))
        .map_err(|error| Failure::Refused(format!("{name}:{}: {}", error.line, error.cause)))?;
    if let Contents::Lesson(lesson) = &contents {
        for warning in &lesson.warnings {
            note!("{name}:{}: warning: {}", warning.line, warning.cause);
        }
    }
    Ok(contents)
}
