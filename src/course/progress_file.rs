//! The file that takes a learner's work to another computer, or to their teacher.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{Toml, readable, with_line};
use super::state::{Belongings, Kept, SavedLesson, State, Work};
use super::{Catalogue, Code, FileError, Lesson, MAX_BYTES, Progress, version_1};
use crate::exercises::ScriptLanguage;

const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFile {
    version: u32,
    /// The learner's, if this is a hand-in and they gave one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// When a hand-in was made, by the learner's own clock.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub date: String,
    /// By the id of the lesson or exercise.
    progress: BTreeMap<String, Progress>,
    /// A teacher's lessons, and the scenes that were changed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    lessons: BTreeMap<String, SavedLesson>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Kept>,
}

/// The text of a progress file.
pub struct Export {
    pub text: String,
    /// Whether it has only progress and code, since the rest would make it too large to import.
    pub is_cut_down: bool,
}

impl ProgressFile {
    pub const MAX_NAME: usize = 60;

    fn of(progress: BTreeMap<String, Progress>, lessons: BTreeMap<String, SavedLesson>) -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            date: String::new(),
            progress,
            lessons,
            kept: Vec::new(),
        }
    }

    /// What a teacher needs for marking: the work, and the teacher's own lessons that it was done in.
    /// It has no scenes and no earlier work.
    pub fn hand_in(state: &State, date: String) -> Self {
        let mut progress = state.progress.clone();
        progress.retain(|_, progress| *progress != Progress::NONE);
        let was_worked_in = |id: &str| progress.keys().any(|key| Lesson::id_in(key) == id);
        let lessons =
            state.lessons.iter().filter(|(id, saved)| saved.text.is_some() && was_worked_in(id));
        let text_alone = |(id, saved): (&String, &SavedLesson)| {
            (id.clone(), SavedLesson { text: saved.text.clone(), ..SavedLesson::default() })
        };
        let lessons = lessons.map(text_alone).collect();
        Self { name: state.settings.name.trim().to_owned(), date, ..Self::of(progress, lessons) }
    }

    #[must_use]
    pub fn without_lessons(self) -> Self {
        Self { lessons: BTreeMap::new(), ..self }
    }

    /// Whether it is too old to know of first answers, hints and solutions.
    pub fn is_version_1(&self) -> bool {
        self.version == 1
    }

    pub fn export(state: &State) -> Export {
        let Belongings { progress, lessons } = state.belongings();
        let mut file = Self { kept: state.kept.clone(), ..Self::of(progress, lessons) };
        let whole = readable(&file);
        if whole.len() <= MAX_BYTES {
            return Export { text: whole, is_cut_down: false };
        }
        file.lessons.clear();
        file.kept.clear();
        Export { text: readable(&file), is_cut_down: true }
    }

    /// Marks its Python and JavaScript as imported, whatever the file says, but for the code that
    /// is the user's own in `state`.
    pub fn mark_as_imported(&mut self, state: &mut State) {
        let known = code_with_rights(&mut state.progress, &mut state.kept);
        for code in code_with_rights(&mut self.progress, &mut self.kept) {
            let is_own = known.iter().any(|own| !own.is_imported() && own.text() == code.text());
            *code = Code::new(code.text().to_owned(), !is_own);
        }
    }

    pub fn belongings(&self) -> Belongings {
        Belongings { progress: self.progress(), lessons: self.lessons.clone() }
    }

    /// The file as it was read, in its own version.
    pub fn normalised(&self) -> String {
        readable(self)
    }

    /// What it holds, by the id of the lesson or exercise. In a teacher's own lesson, titles from
    /// version 1 stay until the lesson is at hand.
    pub fn progress(&self) -> BTreeMap<String, Progress> {
        let mut all = self.progress.clone();
        if self.version == 1 {
            all.iter_mut().for_each(|(id, progress)| progress.adopt_ids(version_1::steps_of(id)));
        }
        all
    }

    /// Tells it from a scene file, which is TOML too.
    pub(super) fn is_one(text: &str) -> bool {
        let table = with_line(text, |text| Toml::whole(text).read::<toml::Table>());
        table.is_ok_and(|table| table.contains_key("progress") || table.contains_key("date"))
    }

    pub fn read(text: &str, catalogue: &Catalogue) -> Result<Self, FileError> {
        with_line(text, |text| {
            let toml = Toml::whole(text);
            toml.refuse_other_version(VERSION)?;
            let file: Self = toml.read()?;
            for (id, progress) in &file.progress {
                progress.check().map_err(|cause| toml.fault(&["progress", id, "code"], cause))?;
            }
            file.belongings().check(catalogue).map_err(|cause| toml.fault(&["lessons"], cause))?;
            for kept in &file.kept {
                kept.check(catalogue).map_err(|cause| toml.fault(&["kept"], cause))?;
            }
            Ok(file)
        })
    }
}

/// All the code that on the desktop would run with the user's rights. Rhai has none.
fn code_with_rights<'a>(
    progress: &'a mut BTreeMap<String, Progress>,
    kept: &'a mut [Kept],
) -> Vec<&'a mut Code> {
    let mut all_progress: Vec<&mut Progress> = progress.values_mut().collect();
    let mut all_code = Vec::new();
    for Kept { work, .. } in kept {
        match work {
            Work::Code { language: ScriptLanguage::Rhai, .. }
            | Work::Scene { .. }
            | Work::Draft { .. }
            | Work::Lesson { .. } => {}
            Work::Code { code, .. } => all_code.push(code),
            Work::Everything(belongings) => all_progress.extend(belongings.progress.values_mut()),
        }
    }
    for Progress { python, javascript, .. } in all_progress {
        all_code.extend(python.iter_mut().chain(javascript));
    }
    all_code
}
