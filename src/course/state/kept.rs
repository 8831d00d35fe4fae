//! Nothing that a user made is replaced or erased without a way back. It is kept here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{SavedLesson, State};
use crate::course::{Catalogue, Code, Progress, SavedScene};
use crate::exercises::ScriptLanguage;

/// Every link that is opened can add a scene, so only this many are kept.
const MAX_SCENES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    pub reason: Reason,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    OtherWindow,
    Imported,
    Erased,
    Replaced,
    /// A link's scene is on its step for now.
    Visited,
}

/// Each `lesson` is an id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Work {
    Code {
        lesson: String,
        #[serde(default = "rhai")]
        language: ScriptLanguage,
        code: Code,
    },
    Scene {
        lesson: String,
        scene: SavedScene,
    },
    /// A teacher's lesson, with its scenes.
    Lesson {
        lesson: String,
        saved: SavedLesson,
    },
    /// A lesson that was being written.
    Draft {
        text: String,
    },
    Everything(Belongings),
}

fn rhai() -> ScriptLanguage {
    ScriptLanguage::Rhai
}

/// All that a user has made, by the id of the lesson or exercise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Belongings {
    pub progress: BTreeMap<String, Progress>,
    pub lessons: BTreeMap<String, SavedLesson>,
}

impl Belongings {
    pub(in crate::course) fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        self.progress.values().try_for_each(Progress::check)?;
        self.lessons.iter().try_for_each(|(id, saved)| {
            saved.check(id, catalogue).map_err(|cause| format!("{id}: {cause}"))
        })
    }
}

impl Kept {
    /// A scene is checked when it is brought back, against its lesson as that is then.
    pub(in crate::course) fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        match &self.work {
            Work::Code { code, .. } => code.check(),
            Work::Scene { .. } | Work::Draft { .. } => Ok(()),
            Work::Lesson { lesson, saved } => saved.check(lesson, catalogue),
            Work::Everything(all) => all.check(catalogue),
        }
    }
}

impl State {
    /// Returns what it added, by which it can be brought back.
    pub fn keep(&mut self, reason: Reason, work: Work) -> Kept {
        self.kept.retain(|kept| kept.work != work);
        let kept = Kept { reason, work };
        self.kept.push(kept.clone());
        let is_spare =
            |kept: &Kept| matches!(kept.work, Work::Scene { .. }) && kept.reason != Reason::Visited;
        if self.kept.iter().filter(|kept| is_spare(kept)).count() > MAX_SCENES
            && let Some(earliest) = self.kept.iter().position(is_spare)
        {
            self.kept.remove(earliest);
        }
        kept
    }

    /// Without `code`, the starter comes back. Returns the code that was there.
    pub fn replace_code(
        &mut self,
        id: &str,
        language: ScriptLanguage,
        code: Option<Code>,
        reason: Reason,
    ) -> Option<Kept> {
        let place = self.progress.entry(id.to_owned()).or_default().code_mut(language);
        let old = std::mem::replace(place, code).filter(|old| Some(old) != place.as_ref())?;
        Some(self.keep(reason, Work::Code { lesson: id.to_owned(), language, code: old }))
    }

    /// Returns the draft that was there, unless nothing of it is lost.
    pub fn replace_draft(&mut self, text: String) -> Option<Kept> {
        let old = std::mem::replace(&mut self.draft, text);
        let is_lost = !old.trim().is_empty() && old != self.draft;
        is_lost.then(|| self.keep(Reason::Replaced, Work::Draft { text: old }))
    }

    /// Takes a teacher's lesson off the menu.
    pub fn remove_lesson(&mut self, id: &str, reason: Reason) -> Option<Kept> {
        let saved = self.lessons.remove(id).filter(|saved| saved.text.is_some())?;
        Some(self.keep(reason, Work::Lesson { lesson: id.to_owned(), saved }))
    }

    /// Erases all progress, code and changed scenes. Settings and a teacher's lessons stay.
    pub fn reset(&mut self) -> Kept {
        let all = self.belongings();
        self.progress.clear();
        for saved in self.lessons.values_mut() {
            *saved = SavedLesson { text: saved.text.take(), ..SavedLesson::default() };
        }
        self.keep(Reason::Erased, Work::Everything(all))
    }

    pub fn belongings(&self) -> Belongings {
        let mut lessons = self.lessons.clone();
        lessons.retain(|_, saved| !saved.has_the_work_of(&SavedLesson::default()));
        Belongings { progress: self.progress.clone(), lessons }
    }

    /// Adds what `other` has, and replaces nothing. Where both have something, the version in
    /// `other` is kept for `reason`.
    pub fn take_in(&mut self, other: Belongings, reason: Reason) {
        for (id, saved) in other.lessons {
            self.take_in_lesson(id, saved, reason);
        }
        for (id, mut theirs) in other.progress {
            for language in ScriptLanguage::ALL {
                if let Some(code) = theirs.code_mut(language).take() {
                    self.take_in_code(&id, language, code, reason);
                }
            }
            self.progress.entry(id).or_default().take_in(theirs);
        }
        self.adopt_ids_of_own_lessons();
    }

    fn take_in_code(&mut self, id: &str, language: ScriptLanguage, code: Code, reason: Reason) {
        let place = self.progress.entry(id.to_owned()).or_default().code_mut(language);
        if place.get_or_insert_with(|| code.clone()).text() != code.text() {
            self.keep(reason, Work::Code { lesson: id.to_owned(), language, code });
        }
    }

    fn take_in_lesson(&mut self, id: String, theirs: SavedLesson, reason: Reason) {
        let ours = self.lessons.entry(id.clone()).or_default();
        if ours.has_the_work_of(&SavedLesson::default()) {
            *ours = theirs;
        } else if ours.text != theirs.text {
            self.keep(reason, Work::Lesson { lesson: id, saved: theirs });
        } else {
            let is_new = |scene: &SavedScene| !ours.scenes.iter().any(|own| own.step == scene.step);
            let (new, mut rivals): (Vec<_>, Vec<_>) = theirs.scenes.into_iter().partition(is_new);
            rivals.retain(|scene| !ours.scenes.contains(scene));
            ours.scenes.extend(new);
            for scene in rivals {
                self.keep(reason, Work::Scene { lesson: id.clone(), scene });
            }
        }
    }
}
