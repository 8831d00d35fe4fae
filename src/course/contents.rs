//! Tells apart the kinds of file that a user may open.

use std::io;

use super::{Catalogue, FileError, Lesson, ProgressFile, SceneFile, text_of};

pub enum Contents {
    Lesson(Box<Lesson>),
    Scene(Box<SceneFile>),
    Progress(ProgressFile),
}

impl Contents {
    /// From the outcome of reading a file.
    pub fn of_file(
        name: &str,
        bytes: io::Result<Vec<u8>>,
        catalogue: &Catalogue,
    ) -> Result<Self, String> {
        let bytes = bytes.map_err(|error| error.to_string())?;
        let contents = text_of(&bytes).and_then(|text| Self::read(name, &text, catalogue));
        contents.map_err(|error| error.to_string())
    }

    /// A lesson file starts with `+++` or is called `.md`. Anything else is TOML.
    pub fn read(name: &str, text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        let is_markdown = [".md", ".markdown"].iter().any(|end| name.to_lowercase().ends_with(end));
        if is_markdown || text.trim_start_matches('\u{feff}').trim_start().starts_with("+++") {
            Ok(Self::Lesson(catalogue.own(text)?.into()))
        } else if text.trim().is_empty() {
            Err(FileError { line: 1, cause: "the file is empty".to_owned() })
        } else if ProgressFile::is_one(text) {
            ProgressFile::read(text, catalogue).map(Self::Progress)
        } else {
            Ok(Self::Scene(SceneFile::read(text, catalogue)?.into()))
        }
    }
}
