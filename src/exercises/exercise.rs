use std::sync::OnceLock;

use serde::Deserialize;

use super::{Answer, Argument, Case, Kind, Reply, cases};
use crate::scene::limits::within;

pub struct Exercise {
    pub name: &'static str,
    /// The slug of the lesson that it follows.
    pub lesson: &'static str,
    pub parameters: &'static [(&'static str, Kind)],
    /// The names of a case's numbers, with spaces between.
    pub columns: &'static str,
    pub reply: Reply,
    /// The right answer, from the library. `None` where the exercise asks for none: such a case
    /// is never graded.
    pub(super) right: fn(&[Argument]) -> Option<Answer>,
    pub(super) text: &'static str,
    pub(super) read: OnceLock<(ExerciseText, Vec<Case>)>,
}

/// An exercise's file in `lessons/exercises/`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExerciseText {
    pub title: String,
    /// Markdown, as are the hints. It holds for any language.
    pub statement: String,
    /// What the function gets and returns in Rhai, and how Rhai differs here.
    pub in_rhai: String,
    pub hints: Vec<String>,
    pub starter: String,
    pub solution: String,
    /// The first is the one that the stage starts with. The rest go from simple to subtle.
    pub(super) cases: Vec<(String, Vec<i64>)>,
    pub mistakes: Vec<Mistake>,
}

/// A classic bug. Whatever gives the same answers is taken to have it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    pub advice: String,
    /// It is the solution, with each first text replaced by its second.
    edits: Vec<(String, String)>,
}

impl ExerciseText {
    pub fn script_of(&self, mistake: &Mistake) -> String {
        mistake.edits.iter().fold(self.solution.clone(), |script, (right, wrong)| {
            assert!(script.contains(right), "{}: no `{right}` in the solution", self.title);
            script.replace(right, wrong)
        })
    }
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Exercise {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

impl Exercise {
    /// What addresses and the saved state call it.
    pub fn id(&self) -> String {
        format!("write-{}", self.name)
    }

    pub fn function(&self) -> String {
        self.name.replace('-', "_")
    }

    pub fn text(&self) -> &ExerciseText {
        &self.read().0
    }

    /// The named cases, then seeded random ones, simplest first. They are the same in every run.
    pub fn cases(&self) -> &[Case] {
        &self.read().1
    }

    fn read(&self) -> &(ExerciseText, Vec<Case>) {
        self.read.get_or_init(|| {
            let sheet = toml::from_str(self.text).expect("the tests read every exercise");
            let cases = cases::of(self, &sheet);
            (sheet, cases)
        })
    }

    pub fn right(&self, arguments: &[Argument]) -> Option<Answer> {
        (self.right)(arguments)
    }

    pub fn check(&self, numbers: &[i64]) -> Result<(), String> {
        let ranges: Vec<_> = self.parameters.iter().flat_map(|(_, kind)| kind.ranges()).collect();
        if numbers.len() != ranges.len() {
            return Err(format!("`case` needs {} numbers: {}", ranges.len(), self.columns));
        }
        let mut columns = self.columns.split(' ').zip(numbers).zip(ranges);
        columns.try_for_each(|((name, &number), range)| within(name, number, range))
    }

    /// `numbers` have passed [`Exercise::check`].
    pub fn arguments(&self, mut numbers: &[i64]) -> Vec<Argument> {
        let take = |(_, kind): &(&str, Kind)| {
            let own;
            (own, numbers) = numbers.split_at(kind.ranges().len());
            kind.argument(own)
        };
        self.parameters.iter().map(take).collect()
    }
}
