//! Tells apart the kinds of file that a user may open.

use super::{Catalogue, FileError, ProgressFile, Visit};

pub enum Contents {
    /// A lesson, or a scene in one.
    Visit(Box<Visit>),
    Progress(ProgressFile),
}

impl Contents {
    /// A lesson file starts with `+++` or is called `.md`. Anything else is TOML.
    pub fn read(name: &str, text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        let is_markdown = [".md", ".markdown"].iter().any(|end| name.to_lowercase().ends_with(end));
        if is_markdown || text.trim_start_matches('\u{feff}').trim_start().starts_with("+++") {
            Ok(Self::Visit(Visit { lesson: catalogue.own(text)?, saved: None }.into()))
        } else if ProgressFile::is_one(text) {
            ProgressFile::read(text).map(Self::Progress)
        } else {
            Ok(Self::Visit(Visit::of_scene(text, catalogue)?.into()))
        }
    }
}
