//! The lessons that have been opened, and the way from one to another.

use std::collections::HashMap;

use super::notices::Notices;
use crate::course::link::Place;
use crate::course::state::{SavedLesson, State, merge_lists};
use crate::course::{Progress, ProgressFile, SavedScene, Visit, read_overview};
use crate::player::OpenLesson;
use crate::scene::limits::within;
use crate::topics::registry::{self, COURSE, catalogue};

#[derive(Clone, Copy)]
pub enum Turn {
    Back,
    Next,
    To(usize),
}

pub struct Navigator {
    /// It lags behind the open lesson until [`Navigator::note_changes`].
    pub state: State,
    /// The id of the open lesson.
    current: String,
    open_lessons: HashMap<String, Box<dyn OpenLesson>>,
    /// The stages that each open lesson last knew of. Others in `state` are another window's.
    known_scenes: HashMap<String, Vec<SavedScene>>,
    /// The step and revision of the open lesson that `state` has.
    noted: Option<(usize, u64)>,
}

impl Navigator {
    pub fn new(state: State, notices: &mut Notices) -> Self {
        let first = COURSE[0].slug();
        let last = state.lesson.clone().unwrap_or_else(|| first.to_owned());
        let mut navigator = Self {
            state,
            current: String::new(),
            open_lessons: HashMap::new(),
            known_scenes: HashMap::new(),
            noted: None,
        };
        if let Err(cause) = navigator.open(&last) {
            notices.fault(format!("The lesson that you left was not opened: {cause}."));
            navigator.open_built_in(first);
        }
        navigator
    }

    pub fn current(&self) -> &dyn OpenLesson {
        &*self.open_lessons[&self.current]
    }

    pub fn current_mut(&mut self) -> &mut dyn OpenLesson {
        &mut **self.open_lessons.get_mut(&self.current).expect("the open lesson has a opened")
    }

    pub fn place(&self) -> Place {
        Place { lesson: self.current.clone(), step: self.current().step() + 1 }
    }

    /// The open open lesson, with the learner's progress in it.
    pub fn current_and_progress(&mut self) -> (&mut dyn OpenLesson, &mut Progress) {
        let opened =
            self.open_lessons.get_mut(&self.current).expect("the open lesson has a opened");
        (&mut **opened, self.state.progress.entry(self.current.clone()).or_default())
    }

    pub fn progress_in(&self, id: &str) -> &Progress {
        static NONE: Progress = Progress::NONE;
        self.state.progress.get(id).unwrap_or(&NONE)
    }

    pub fn progress(&self) -> &Progress {
        self.progress_in(&self.current)
    }

    /// The ids of what comes before and after the open lesson. A teacher's own stands alone.
    pub fn neighbours(&self) -> [Option<String>; 2] {
        let path = registry::path();
        let index = path.iter().position(|id| *id == self.current);
        [-1, 1].map(|side| path.get(index?.checked_add_signed(side)?).cloned())
    }

    pub fn import(&mut self, file: ProgressFile) {
        for (id, progress) in file.progress {
            self.state.progress.entry(id).or_default().take_in(progress);
        }
    }

    /// Forgets all progress, code and changed scenes. Settings and a teacher's lessons stay.
    pub fn reset(&mut self) {
        self.state.progress.clear();
        for record in self.state.lessons.values_mut() {
            *record = SavedLesson { text: record.text.take(), ..SavedLesson::default() };
        }
        self.open_lessons.clear();
        self.open_built_in(COURSE[0].slug());
    }

    /// Opens a lesson where it was left.
    pub fn open(&mut self, id: &str) -> Result<(), String> {
        self.prepare(id)?;
        self.switch_to(id);
        Ok(())
    }

    pub fn go(&mut self, place: &Place) -> Result<(), String> {
        let steps = self.prepare(&place.lesson)?.lesson().steps.len();
        within("step", place.step, 1..=steps)?;
        self.switch_to(&place.lesson);
        self.current_mut().go_to(place.step - 1);
        Ok(())
    }

    /// A teacher's lesson replaces one with the same title. If its text has changed, it keeps only
    /// its step, so that the file's new scenes are seen.
    pub fn visit(&mut self, Visit { lesson, saved }: Visit, notices: &mut Notices) {
        self.note_changes();
        let id = lesson.id();
        let mut record = self.state.lessons.get(&id).cloned().unwrap_or_default();
        if record.text != lesson.own_text {
            record.scenes.clear();
            let replaced = record.text.as_deref().and_then(|text| read_overview(text).ok());
            match replaced.map(|overview| overview.title) {
                Some(old) if old != lesson.title => notices.news(format!(
                    "This replaces “{old}” in your menu, since the titles have the same words."
                )),
                Some(old) if saved.is_some() => notices.news(format!(
                    "This scene came with another version of “{old}”, which replaces the copy in your menu."
                )),
                _ => {}
            }
        }
        if self
            .open_lessons
            .get(&id)
            .is_none_or(|opened| opened.lesson().own_text != lesson.own_text)
        {
            self.shelve(&id, registry::open(lesson, &record));
        }
        self.switch_to(&id);
        if let Some(saved) = saved {
            self.current_mut().load(&saved);
        }
    }

    /// Gives the place and progress in a teacher's lesson to the id of its new title.
    pub fn rename(&mut self, old: &str, new: &str) {
        self.note_changes();
        let State { lessons, progress, .. } = &mut self.state;
        if let Some(record) = lessons.remove(old) {
            // The text that it had under the old title is not one that the new text replaces.
            let text = lessons.remove(new).and_then(|replaced| replaced.text);
            lessons.insert(new.to_owned(), SavedLesson { text, ..record });
        }
        if let Some(done) = progress.remove(old) {
            progress.entry(new.to_owned()).or_default().take_in(done);
        }
        self.open_lessons.remove(old);
    }

    /// Takes the open lesson, which is a teacher's own, off the menu.
    pub fn close_own(&mut self) {
        let id = self.current.clone();
        self.open_built_in(COURSE[0].slug());
        self.open_lessons.remove(&id);
        self.state.lessons.remove(&id);
    }

    /// Turning past either end of a built-in lesson goes on into its neighbour.
    pub fn turn(&mut self, turn: Turn) {
        let step = self.current().step();
        let is_last = step + 1 == self.current().lesson().steps.len();
        match (turn, self.neighbours()) {
            (Turn::To(step), _) => self.current_mut().go_to(step),
            (Turn::Back, _) if step > 0 => self.current_mut().go_to(step - 1),
            (Turn::Next, _) if !is_last => self.current_mut().go_to(step + 1),
            (Turn::Next, [_, Some(next)]) => self.open_built_in(&next).go_to(0),
            (Turn::Back, [Some(previous), _]) => {
                let opened = self.open_built_in(&previous);
                opened.go_to(opened.lesson().steps.len() - 1);
            }
            (Turn::Back | Turn::Next, _) => {}
        }
    }

    /// Brings `state` up to date with the open lesson.
    pub fn note_changes(&mut self) {
        let Some(opened) = self.open_lessons.get(&self.current) else { return };
        let now = Some((opened.step(), opened.revision()));
        if std::mem::replace(&mut self.noted, now) != now {
            let mut record = opened.record();
            let known = self.known_scenes.insert(self.current.clone(), record.scenes.clone());
            let saved = self.state.lessons.entry(self.current.clone()).or_default();
            let known = known.unwrap_or_default();
            merge_lists(&mut record.scenes, &known, &saved.scenes, |saved| saved.step);
            *saved = record;
            self.state.lesson = Some(self.current.clone());
        }
    }

    fn open_built_in(&mut self, id: &str) -> &mut dyn OpenLesson {
        self.open(id).expect("the tests read every built-in lesson");
        self.current_mut()
    }

    fn prepare(&mut self, id: &str) -> Result<&dyn OpenLesson, String> {
        if !self.open_lessons.contains_key(id) {
            let unvisited = SavedLesson::default();
            let record = self.state.lessons.get(id).unwrap_or(&unvisited);
            let lesson = match &record.text {
                Some(text) => catalogue().own(text).map_err(|error| error.to_string())?,
                None if id.starts_with("own-") => {
                    return Err("it is a teacher's own lesson; ask for its file, or for a link made with Share".to_owned());
                }
                None => catalogue().built_in(id)?,
            };
            self.shelve(id, registry::open(lesson, record));
        }
        Ok(&*self.open_lessons[id])
    }

    fn shelve(&mut self, id: &str, opened: Box<dyn OpenLesson>) {
        let stages = self.state.lessons.get(id).map(|record| record.scenes.clone());
        self.known_scenes.insert(id.to_owned(), stages.unwrap_or_default());
        self.open_lessons.insert(id.to_owned(), opened);
    }

    fn switch_to(&mut self, id: &str) {
        self.note_changes();
        (self.current, self.noted) = (id.to_owned(), None);
    }
}
