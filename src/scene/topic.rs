//! What every topic provides.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Facts, SetupError, read_setup, write_setup};

/// A topic is named by its setup: the shapes and settings that a learner can change.
pub trait Topic: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    const VOCABULARY: &'static Vocabulary;

    /// What running the topic's code gave, traces included.
    type Outcome;

    /// Refuses a setup that is past the topic's limits. `run` may rely on this.
    fn check(&self) -> Result<(), String>;

    /// How long a slow run takes, in units of fitting one circle to one pixel: under a microsecond.
    /// Files and links are limited by it.
    fn work(&self) -> usize {
        0
    }

    fn run(&self, bug: Option<&Bug>) -> Self::Outcome;

    /// The values that a lesson can quote. The names are the same for every setup.
    fn facts(&self, outcome: &Self::Outcome) -> Facts;
}

/// The names, besides facts, by which a lesson file reaches a topic.
#[derive(Debug)]
pub struct Vocabulary {
    pub panel: &'static str,
    /// What prose can point at in the figure. Where a name is also in the code, the two match.
    pub parts: &'static [(&'static str, Role)],
    /// The parts of the figure and the controls that a step can reveal.
    pub layers: &'static [&'static str],
    /// The tabs of the code view, as name and label. The first is the default.
    pub listings: &'static [(&'static str, &'static str)],
    pub bugs: &'static [Bug],
}

impl Vocabulary {
    pub fn bug(&self, name: &str) -> Option<&'static Bug> {
        self.bugs.iter().find(|bug| bug.name == name)
    }
    pub fn role_of(&self, part: &str) -> Option<Role> {
        self.parts.iter().find(|(name, _)| *name == part).map(|(_, role)| *role)
    }
}

/// Decides a colour, which is the same in prose, figure and code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    A,
    B,
    Construction,
    Hit,
    Plain,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Bug {
    pub name: &'static str,
}

/// A panel's whole state.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<T> {
    pub setup: T,
    pub bug: Option<&'static Bug>,
}

impl<T: Topic> Scene<T> {
    pub fn read(table: &toml::Table, bug: Option<&'static Bug>) -> Result<Self, SetupError> {
        Ok(Self { setup: read_setup(table)?, bug })
    }

    pub fn run(&self) -> T::Outcome {
        self.setup.run(self.bug)
    }
}

/// A topic without its type, for the code that reads lesson files.
#[derive(Clone, Copy, Debug)]
pub struct AnyTopic {
    pub vocabulary: &'static Vocabulary,
    /// Checks a setup without running it, and gives it back with its defaults filled in.
    pub normalised: fn(&toml::Table) -> Result<toml::Table, SetupError>,
    pub work: fn(&toml::Table) -> usize,
    pub facts_of: fn(&toml::Table, Option<&'static Bug>) -> Result<Facts, SetupError>,
}

impl AnyTopic {
    pub const fn of<T: Topic>() -> Self {
        Self {
            vocabulary: T::VOCABULARY,
            normalised: |table| Ok(write_setup(&read_setup::<T>(table)?)),
            work: |table| read_setup::<T>(table).map_or(0, |setup| setup.work()),
            facts_of: |table, bug| {
                let scene = Scene::<T>::read(table, bug)?;
                Ok(scene.setup.facts(&scene.run()))
            },
        }
    }
}
