use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::wording::Wording;
use super::{Answer, Argument, Case, Kind, Reply, ScriptLanguage, cases};
use crate::code::Language;
use crate::scene::limits::within;

/// (exercise, language, version, text), which `build/exercises.rs` makes from each solution.
static TRANSLATIONS: &[(&str, &str, &str, &str)] =
    include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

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
    /// What helps to write it, beyond what its arguments are.
    pub(super) note: Option<Wording>,
    pub hints: Vec<Wording>,
    /// It is for the build script, as are a mistake's edits.
    #[serde(rename = "solution")]
    _solution: IgnoredAny,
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
    /// Whether the same code does something else in Python and JavaScript.
    #[serde(default)]
    pub only_in_rhai: bool,
    #[serde(rename = "edits")]
    _edits: IgnoredAny,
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

    pub fn function_in(&self, language: Language) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let pascal: String = self.name.split('-').map(capitalised).collect();
        match language {
            Language::CSharp => pascal,
            Language::JavaScript => self.name[..1].to_owned() + &pascal[1..],
            Language::Python | Language::GdScript | Language::Cpp | Language::Rust => {
                self.function()
            }
        }
    }

    /// `language` is a name, as in commands. GDScript has none.
    pub fn starter_in(&self, language: &str) -> Option<&'static str> {
        self.translation(language, "starter")
    }

    pub fn starter(&self, language: ScriptLanguage) -> &'static str {
        self.starter_in(language.name()).expect("the build makes one for each script language")
    }

    pub fn solution(&self, language: ScriptLanguage) -> &'static str {
        self.translation(language.name(), "solution")
            .expect("the build makes one for each script language")
    }

    /// Each classic bug, with the Rhai that has it.
    pub(super) fn mistakes(&self) -> impl Iterator<Item = (&Mistake, &'static str)> {
        let scripts =
            (0..).map_while(|index| self.translation("rhai", &format!("mistake {index}")));
        self.text().mistakes.iter().zip(scripts)
    }

    fn translation(&self, language: &str, version: &str) -> Option<&'static str> {
        let row =
            TRANSLATIONS.iter().find(|row| (row.0, row.1, row.2) == (self.name, language, version));
        row.map(|(.., text)| *text)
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
