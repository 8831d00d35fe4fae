//! What puts other work in the place of the user's. Whatever makes way is kept.

use super::Navigator;
use crate::app::notices::Notices;
use crate::course::link::Place;
use crate::course::state::{Belongings, Kept, Reason, SavedLesson, State, Work};
use crate::course::{Lesson, Opening, Overview, ProgressFile, SavedScene, StepAddress, Visit};
use crate::exercises::ScriptLanguage;
use crate::topics::registry::{self, COURSE, catalogue};

impl Navigator {
    /// Changes the state behind the open lessons.
    fn change<R>(&mut self, change: impl FnOnce(&mut State) -> R) -> R {
        self.note_changes();
        let result = change(&mut self.state);
        self.follow_state();
        result
    }

    /// Returns how many versions it added to the earlier work.
    pub fn import(&mut self, mut file: ProgressFile) -> usize {
        self.change(|state| {
            file.mark_as_imported(state);
            let before = state.kept.clone();
            state.take_in(file.belongings(), Reason::Imported);
            for Kept { reason, work } in file.kept {
                state.keep(if reason == Reason::Visited { Reason::Imported } else { reason }, work);
            }
            state.kept.iter().filter(|kept| !before.iter().any(|old| old.work == kept.work)).count()
        })
    }

    pub fn reset(&mut self) -> Kept {
        let kept = self.change(State::reset);
        self.open_lessons.clear();
        self.open_built_in(COURSE[0].slug());
        kept
    }

    pub fn start_over(&mut self, language: ScriptLanguage) -> Option<Kept> {
        self.state.replace_code(&self.progress_id(), language, None, Reason::Erased)
    }

    /// Takes the open lesson, which is a teacher's own, off the menu.
    pub fn remove_own(&mut self) -> Option<Kept> {
        let id = self.current_id.clone();
        self.change(|state| state.remove_lesson(&id, Reason::Erased))
    }

    /// `outdated` is the text that the lesson's file had before it was saved again. Its author has
    /// replaced that on purpose.
    pub fn visit(&mut self, visit: Visit, outdated: Option<&str>, notices: &mut Notices) {
        let Visit { lesson, opening } = visit;
        let id = lesson.id();
        self.note_changes();
        if self.state.lessons.get(&id).and_then(|saved| saved.text.as_ref())
            != lesson.own_text.as_ref()
        {
            self.replace_text(&id, &lesson, outdated, notices);
        }
        if !self.open_lessons.contains_key(&id) {
            let saved = self.state.lessons.get(&id).cloned().unwrap_or_default();
            self.keep_open(&id, registry::open(lesson, &saved));
        }
        self.switch_to(&id);
        match opening {
            Opening::WhereItWasLeft => {}
            Opening::Step(index) => self.current_mut().go_to(index),
            Opening::Scene(scene) => self.put_on_stage(&scene, Reason::Visited),
        }
        self.note_changes();
        self.state.adopt_ids_of_own_lessons();
    }

    /// Opens a new version of a teacher's lesson. `before` is the one that its author has replaced.
    pub fn visit_revised(&mut self, visit: Visit, before: Option<&Lesson>, notices: &mut Notices) {
        let outdated = before.and_then(|before| before.own_text.as_deref());
        if let Some(old) = before.map(Lesson::id).filter(|old| *old != visit.lesson.id()) {
            self.rename(&old, &visit.lesson, outdated, notices);
        }
        self.visit(visit, outdated, notices);
    }

    /// Gives the place and progress in a teacher's lesson to the id of its new title.
    fn rename(
        &mut self,
        old: &str,
        lesson: &Lesson,
        outdated: Option<&str>,
        notices: &mut Notices,
    ) {
        self.note_changes();
        let new = lesson.id();
        let step = self.retire(old, lesson, outdated, notices);
        self.replace_text(&new, lesson, None, notices);
        self.state.lessons.entry(new.clone()).or_default().step = step;

        let done = self.state.progress.extract_if(.., |id, _| Lesson::id_in(id) == old);
        let progress = done.map(|(id, progress)| (id.replacen(old, &new, 1), progress)).collect();
        for kept in &mut self.state.kept {
            if let Work::Code { lesson: id, .. } = &mut kept.work
                && Lesson::id_in(id) == old
            {
                *id = id.replacen(old, &new, 1);
            }
        }
        let moved = Belongings { progress, ..Default::default() };
        self.state.take_in(moved, Reason::Replaced);
    }

    /// The new text has none of the old one's scenes, so that its own are seen.
    fn replace_text(
        &mut self,
        id: &str,
        lesson: &Lesson,
        outdated: Option<&str>,
        notices: &mut Notices,
    ) {
        let step = self.retire(id, lesson, outdated, notices);
        let saved = SavedLesson { step, text: lesson.own_text.clone(), scenes: Vec::new() };
        self.state.lessons.insert(id.to_owned(), saved);
    }

    /// Takes a teacher's lesson off the menu for `successor`, and returns the step to open that on.
    fn retire(
        &mut self,
        id: &str,
        successor: &Lesson,
        outdated: Option<&str>,
        notices: &mut Notices,
    ) -> Option<String> {
        self.open_lessons.remove(id);
        let saved = self.state.lessons.remove(id)?;
        let overview = catalogue().overview(saved.text.as_ref()?).ok()?;
        let step = saved.step.as_ref().and_then(|step| same_step(step, &overview, successor));
        let is_outdated = saved.text.as_deref() == outdated;
        if !is_outdated || !saved.scenes.is_empty() {
            let kept =
                self.state.keep(Reason::Replaced, Work::Lesson { lesson: id.to_owned(), saved });
            if !is_outdated {
                notices.undoable(format!("This replaces “{}” in your menu.", overview.title), kept);
            }
        }
        step
    }

    /// The scene that the learner had made on that step is kept.
    fn put_on_stage(&mut self, scene: &SavedScene, reason: Reason) {
        let Some(step) = self.current().lesson().position_of(&scene.step) else { return };
        self.current_mut().go_to(step);
        let own = self.changed_scene();
        self.current_mut().load(scene);
        let now = self.changed_scene();
        if let Some(own) = own.filter(|own| Some(own) != now.as_ref()) {
            // After several links in a row, the way back still leads to the first scene.
            let reason =
                if self.scene_before_visit().is_some() { Reason::Replaced } else { reason };
            self.state.keep(reason, Work::Scene { lesson: self.current_id.clone(), scene: own });
        }
    }

    /// The id by which the open step's scene is saved. Steps can share one.
    fn scene_id(&self) -> &str {
        let steps = &self.current().lesson().steps;
        &steps[steps[self.current().step()].loaded_by].id
    }

    /// What is on the stage, unless it is the step's own scene.
    fn changed_scene(&self) -> Option<SavedScene> {
        self.current().saved_lesson().scenes.into_iter().find(|scene| scene.step == self.scene_id())
    }

    /// What was on this step's stage before a link put its own scene there.
    pub fn scene_before_visit(&self) -> Option<&Kept> {
        self.state.kept.iter().find(|kept| match &kept.work {
            Work::Scene { lesson, scene } if kept.reason == Reason::Visited => {
                *lesson == self.current_id && scene.step == self.scene_id()
            }
            _ => false,
        })
    }

    /// Ends a visit without going back.
    pub fn stay_with_visit(&mut self, kept: Kept) {
        self.state.keep(Reason::Replaced, kept.work);
    }

    /// Undo can end a visit too.
    pub fn end_visit_if_undone(&mut self) {
        if let Some(kept) = self.scene_before_visit().cloned()
            && let Work::Scene { scene, .. } = &kept.work
            && self
                .state
                .lessons
                .get(&self.current_id)
                .is_some_and(|saved| saved.scenes.contains(scene))
        {
            self.state.kept.retain(|other| *other != kept);
        }
    }

    /// Opens kept work in its place. What was there is kept in turn.
    pub fn bring_back(&mut self, kept: Kept) -> Result<(), String> {
        match kept.work.clone() {
            Work::Code { lesson, language, code } => {
                match lesson.split_once('/') {
                    Some((own, step)) => self.go(&Place {
                        lesson: own.to_owned(),
                        step: Some(StepAddress::read(step)),
                    })?,
                    None if lesson == self.progress_id() => {}
                    None => self.open(&lesson)?,
                }
                self.state.replace_code(&lesson, language, Some(code), Reason::Replaced);
                self.state.settings.exercises = Some(language);
            }
            Work::Scene { lesson, scene } => {
                self.open(&lesson)?;
                let opened = self.current().lesson();
                let step = opened.position_of(&scene.step).map(|index| &opened.steps[index]);
                if step.is_none_or(|step| (step.topic.normalised)(&scene.scene).is_err()) {
                    return Err("it belongs to another version of its lesson".to_owned());
                }
                self.put_on_stage(&scene, Reason::Replaced);
            }
            Work::Lesson { lesson, saved } => {
                self.change(|state| {
                    state.remove_lesson(&lesson, Reason::Replaced);
                    state.lessons.insert(lesson.clone(), saved);
                });
                self.open(&lesson)?;
            }
            Work::Draft { text } => drop(self.state.replace_draft(text)),
            Work::Everything(all) => self.change(|state| state.take_in(all, Reason::Erased)),
        }
        self.state.kept.retain(|other| *other != kept);
        Ok(())
    }
}

/// A step's id in a new text of its lesson. One that was retitled with no id is found by its place.
fn same_step(id: &str, before: &Overview, now: &Lesson) -> Option<String> {
    let place_before = || before.steps.iter().position(|step| step.name.id == id);
    let index = now.position_of(id).or_else(place_before)?;
    now.steps.get(index).or(now.steps.last()).map(|step| step.id.clone())
}
