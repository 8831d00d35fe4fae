//! Brings together what two windows have changed since they last agreed.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reason, SavedLesson, State, Work};
use crate::course::{Progress, SavedScene};
use crate::exercises::ScriptLanguage;

/// One thing as this window has it, as both last saw it, and as the other window has it.
#[derive(Clone, Copy)]
struct Versions<T> {
    ours: T,
    base: T,
    theirs: T,
}

impl<T: Copy> Versions<T> {
    fn of<U>(self, part: impl Fn(T) -> U) -> Versions<U> {
        Versions { ours: part(self.ours), base: part(self.base), theirs: part(self.theirs) }
    }
}

impl<T: Copy + PartialEq> Versions<T> {
    /// Where both have changed it, ours.
    fn winner(self) -> T {
        if self.ours == self.base { self.theirs } else { self.ours }
    }

    /// Theirs, if both have changed it, and not in the same way.
    fn loser(self) -> Option<T> {
        (self.theirs != self.base && self.theirs != self.winner()).then_some(self.theirs)
    }
}

impl<'a, V> Versions<&'a BTreeMap<String, V>> {
    fn keys(self) -> BTreeSet<&'a String> {
        self.ours.keys().chain(self.theirs.keys()).collect()
    }
}

impl State {
    /// Takes in what another window has changed since both saw `base`. Where both changed one
    /// piece of work, this one's stays and the other is kept. Returns whether that happened.
    pub fn merge(&mut self, base: &Self, theirs: &Self) -> bool {
        let states = Versions { ours: &*self, base, theirs };
        let drafts = states.of(|state| &state.draft);
        let mut merged = Self {
            lesson: states.of(|state| &state.lesson).winner().clone(),
            settings: states.of(|state| &state.settings).winner().clone(),
            draft: drafts.winner().clone(),
            kept: items(states.of(|state| state.kept.as_slice())),
            ..Self::default()
        };
        let lost_draft = drafts.loser().filter(|text| !text.is_empty());
        let mut losers = Vec::from_iter(lost_draft.map(|text| Work::Draft { text: text.clone() }));
        let nothing = SavedLesson::default();
        for id in states.of(|state| &state.lessons).keys() {
            let saved = lesson(
                id,
                states.of(|state| state.lessons.get(id).unwrap_or(&nothing)),
                &mut losers,
            );
            if saved != nothing {
                merged.lessons.insert(id.clone(), saved);
            }
        }
        let none = Progress::NONE;
        for id in states.of(|state| &state.progress).keys() {
            let versions = states.of(|state| state.progress.get(id).unwrap_or(&none));
            merged.progress.insert(id.clone(), progress(id, versions, &mut losers));
        }
        *self = merged;
        let has_clashed = !losers.is_empty();
        for work in losers {
            self.keep(Reason::OtherWindow, work);
        }
        has_clashed
    }
}

/// Those that either has added, and those that neither has removed.
fn items<T: Clone + PartialEq>(lists: Versions<&[T]>) -> Vec<T> {
    let only_theirs = lists.theirs.iter().filter(|item| !lists.ours.contains(item));
    let all = lists.ours.iter().chain(only_theirs);
    all.filter(|item| lists.of(|list| list.contains(item)).winner()).cloned().collect()
}

fn progress(id: &str, versions: Versions<&Progress>, losers: &mut Vec<Work>) -> Progress {
    let mut merged = Progress::NONE;
    for language in ScriptLanguage::ALL {
        let code = versions.of(|progress| progress.code(language));
        *merged.code_mut(language) = code.winner().cloned();
        let lost = code.loser().flatten().cloned();
        losers.extend(lost.map(|code| Work::Code { lesson: id.to_owned(), language, code }));
    }
    merged.finished = members(versions.of(|progress| &progress.finished));
    merged.solutions_opened = members(versions.of(|progress| &progress.solutions_opened));
    merged.answers = entries(versions.of(|progress| &progress.answers));
    merged.first_answers = entries(versions.of(|progress| &progress.first_answers));
    merged.hints_opened = entries(versions.of(|progress| &progress.hints_opened));
    let written = versions.of(|progress| &progress.written);
    merged.written = entries(written);
    for step in written.keys() {
        if let Some(lost) = written.of(|all| all.get(step)).loser().flatten() {
            merged.add_written(step, lost);
        }
    }
    merged
}

fn members(sets: Versions<&BTreeSet<String>>) -> BTreeSet<String> {
    let stays = |member: &&String| sets.of(|set| set.contains(*member)).winner();
    sets.ours.union(sets.theirs).filter(stays).cloned().collect()
}

fn entries<V: Clone + PartialEq>(maps: Versions<&BTreeMap<String, V>>) -> BTreeMap<String, V> {
    let entry = |key: &String| Some((key.clone(), maps.of(|map| map.get(key)).winner()?.clone()));
    maps.keys().into_iter().filter_map(entry).collect()
}

fn lesson(id: &str, versions: Versions<&SavedLesson>, losers: &mut Vec<Work>) -> SavedLesson {
    let Versions { ours, base, theirs } = versions;
    if ours.text != theirs.text {
        // Scenes belong to their text, so the two go together.
        if ours.has_the_work_of(base) {
            return theirs.clone();
        }
        if !theirs.has_the_work_of(base) && theirs.text.is_some() {
            losers.push(Work::Lesson { lesson: id.to_owned(), saved: theirs.clone() });
        }
        return ours.clone();
    }
    let mut scenes: Vec<SavedScene> = Vec::new();
    let steps: BTreeSet<&String> =
        ours.scenes.iter().chain(&theirs.scenes).map(|scene| &scene.step).collect();
    for step in steps {
        let on_step = versions.of(|saved| saved.scenes.iter().find(|scene| scene.step == *step));
        scenes.extend(on_step.winner().cloned());
        let lost = on_step.loser().flatten().cloned();
        losers.extend(lost.map(|scene| Work::Scene { lesson: id.to_owned(), scene }));
    }
    SavedLesson {
        step: versions.of(|saved| &saved.step).winner().clone(),
        text: ours.text.clone(),
        scenes,
    }
}
