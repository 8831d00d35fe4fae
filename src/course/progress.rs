//! What a learner has done, and the file that takes it to another computer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::FileError;
use super::document::{Toml, readable, with_line};
use crate::exercises::MAX_SCRIPT_BYTES;
use crate::scene::limits::within;

const VERSION: u32 = 1;

/// In one lesson or exercise. Steps go by title, so that a teacher can add one in the middle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The steps that were read, predicted, solved or passed.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub finished: BTreeSet<String>,
    /// The choice that was made in each prediction.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: BTreeMap<String, String>,
    /// An exercise's script, once it differs from the starter.
    pub code: Option<String>,
}

impl Progress {
    pub const NONE: Self = Self { finished: BTreeSet::new(), answers: BTreeMap::new(), code: None };
    pub fn finish(&mut self, title: &str) {
        if !self.finished.contains(title) {
            self.finished.insert(title.to_owned());
        }
    }

    /// Adds what `other` has. Where both have code, that of `other` replaces this one's.
    pub fn take_in(&mut self, other: Self) {
        self.finished.extend(other.finished);
        self.answers.extend(other.answers);
        self.code = other.code.or(self.code.take());
    }

    pub(super) fn check(&self) -> Result<(), String> {
        within(
            "the length of `code`",
            self.code.as_ref().map_or(0, String::len),
            0..=MAX_SCRIPT_BYTES,
        )
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    version: u32,
    /// By the id of the lesson or exercise.
    pub progress: BTreeMap<String, Progress>,
}

impl ProgressFile {
    pub fn text(progress: &BTreeMap<String, Progress>) -> String {
        readable(&Self { version: VERSION, progress: progress.clone() })
    }

    /// Tells it from a scene file, which is TOML too.
    pub(super) fn is_one(text: &str) -> bool {
        let table = with_line(text, |text| Toml::whole(text).read::<toml::Table>());
        table.is_ok_and(|table| table.contains_key("progress"))
    }

    pub fn read(text: &str) -> Result<Self, FileError> {
        with_line(text, |text| {
            let toml = Toml::whole(text);
            toml.refuse_other_version(VERSION)?;
            let file: Self = toml.read()?;
            for (id, progress) in &file.progress {
                progress.check().map_err(|cause| toml.fault(&["progress", id, "code"], cause))?;
            }
            Ok(file)
        })
    }
}
