//! The topic of a step that has only words, or a teacher's own exercise.

use serde::{Deserialize, Serialize};

use crate::scene::{Facts, Topic, Vocabulary};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFigure {}

impl NoFigure {
    /// What a step's `panel` is set to.
    pub const SLUG: &str = "none";
}

/// It has no bugs and no code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nothing {}

impl crate::scene::Named for Nothing {
    const ALL: &'static [Self] = &[];

    fn name(self) -> &'static str {
        match self {}
    }
}

impl Topic for NoFigure {
    const VOCABULARY: &'static Vocabulary =
        &Vocabulary { panel: Self::SLUG, parts: &[], layers: &[], listings: &[], bugs: &[] };
    type Bug = Nothing;
    type Listing = Nothing;
    type Outcome = ();

    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    fn run(&self, _bug: Option<Nothing>) {}

    fn facts(&self, _outcome: &()) -> Facts {
        Facts::default()
    }
}
