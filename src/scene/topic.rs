//! What every topic provides.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Facts, Named, Role, SetupError, Vocabulary, read_setup, write_setup};

/// A topic is named by its setup: the shapes and settings that a learner can change.
pub trait Topic: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    const VOCABULARY: &'static Vocabulary;

    /// The classic mistakes that a step can switch on.
    type Bug: Named;

    /// The tabs that the code view can have.
    type Listing: Named;

    /// What running the topic's code gave, traces included.
    type Outcome;

    /// Refuses a setup that is past the topic's limits. `run` may rely on this.
    fn check(&self) -> Result<(), String>;

    /// How long a slow run takes, in units of fitting one circle to one pixel: under a microsecond.
    /// Files and links are limited by it.
    fn work(&self) -> usize {
        0
    }

    fn run(&self, bug: Option<Self::Bug>) -> Self::Outcome;

    /// The same as `run`, after a change. A topic may keep what has stayed true of the earlier
    /// outcome, which was run with the same bug.
    fn run_after(
        &self,
        bug: Option<Self::Bug>,
        _earlier: &Self,
        _outcome: &Self::Outcome,
    ) -> Self::Outcome {
        self.run(bug)
    }

    /// The values that a lesson can quote. The names are the same for every setup.
    fn facts(&self, outcome: &Self::Outcome) -> Facts;
}

/// A panel's whole state.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<T: Topic> {
    pub setup: T,
    pub bug: Option<T::Bug>,
}

impl<T: Topic> Scene<T> {
    /// `bug` is one of the names in the topic's vocabulary.
    pub fn new(setup: T, bug: Option<&str>) -> Self {
        Self { setup, bug: bug.map(T::Bug::named) }
    }

    pub fn run(&self) -> T::Outcome {
        self.setup.run(self.bug)
    }

    /// The topic's own, and `bug_on`.
    pub fn facts(&self, outcome: &T::Outcome) -> Facts {
        self.setup.facts(outcome).given("bug_on", Role::Plain, self.bug.is_some())
    }
}

/// A topic without its type, for the code that reads lesson files.
#[derive(Clone, Copy, Debug)]
pub struct AnyTopic {
    pub vocabulary: &'static Vocabulary,
    /// Checks a setup without running it, and gives it back with its defaults filled in.
    pub normalised: fn(&toml::Table) -> Result<toml::Table, SetupError>,
    pub work: fn(&toml::Table) -> usize,
    pub facts_of: fn(&toml::Table, Option<&str>) -> Result<Facts, SetupError>,
}

impl PartialEq for AnyTopic {
    fn eq(&self, other: &Self) -> bool {
        self.slug() == other.slug()
    }
}

impl AnyTopic {
    pub fn slug(&self) -> &'static str {
        self.vocabulary.panel
    }

    pub const fn of<T: Topic>() -> Self {
        Self {
            vocabulary: T::VOCABULARY,
            normalised: |table| Ok(write_setup(&read_setup::<T>(table)?)),
            work: |table| read_setup::<T>(table).map_or(0, |setup| setup.work()),
            facts_of: |table, bug| {
                let scene = Scene::<T>::new(read_setup(table)?, bug);
                Ok(scene.facts(&scene.run()))
            },
        }
    }
}
