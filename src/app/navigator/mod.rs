//! The lessons that have been opened, and the way from one to another.

mod replacing;

use std::collections::{BTreeMap, HashMap};

use super::notices::Notices;
use crate::course::link::Place;
use crate::course::state::{SavedLesson, State};
use crate::course::{Lesson, Progress, weeks};
use crate::player::Opened;
use crate::topics::registry::{self, COURSE, catalogue};

static NONE: Progress = Progress::NONE;

#[derive(Clone, Copy)]
pub enum Turn {
    Back,
    Next,
    To(usize),
    /// It stays on its step, and the window opens a dialog.
    HandIn,
}

pub struct Navigator {
    /// It lags behind the open lesson until [`Navigator::note_changes`].
    pub state: State,
    /// The id of the open lesson.
    current_id: String,
    open_lessons: HashMap<String, Opened>,
    /// What `state` last held for each open lesson, as far as that lesson knows.
    known: HashMap<String, SavedLesson>,
    /// While presenting, a class's answers stand in for the teacher's own.
    class_progress: Option<BTreeMap<String, Progress>>,
    /// The step and revision of the open lesson that `state` has.
    noted: Option<(usize, u64)>,
}

impl Navigator {
    pub fn new(state: State, notices: &mut Notices) -> Self {
        let first = COURSE[0].slug();
        let last = state.lesson.clone().unwrap_or_else(|| first.to_owned());
        let mut navigator = Self {
            state,
            current_id: String::new(),
            open_lessons: HashMap::new(),
            known: HashMap::new(),
            class_progress: None,
            noted: None,
        };
        if let Err(cause) = navigator.open(&last) {
            notices.fault(format!("The lesson that you left was not opened: {cause}."));
            navigator.open_built_in(first);
        }
        navigator
    }

    pub fn current(&self) -> &Opened {
        &self.open_lessons[&self.current_id]
    }

    pub fn current_mut(&mut self) -> &mut Opened {
        self.open_lessons.get_mut(&self.current_id).expect("the current lesson is open")
    }

    pub fn place(&self) -> Place {
        Place::of(self.current().lesson(), self.current().step())
    }

    /// The current lesson, with the progress that the learner's work on its open step goes into.
    pub fn current_and_progress(&mut self) -> (&mut Opened, &mut Progress) {
        let opened =
            self.open_lessons.get_mut(&self.current_id).expect("the current lesson is open");
        let of_class =
            self.class_progress.as_mut().filter(|_| opened.open_step().exercise.is_none());
        let id = opened.lesson().progress_id(opened.step());
        let progress = of_class.unwrap_or(&mut self.state.progress);
        (opened, progress.entry(id).or_default())
    }

    /// The id under which the work on the open step is kept.
    pub fn progress_id(&self) -> String {
        self.current().lesson().progress_id(self.current().step())
    }

    /// A class meets every prediction afresh, even one that the teacher has rehearsed.
    pub fn set_presenting(&mut self, is_presenting: bool) {
        if is_presenting != self.class_progress.is_some() {
            self.class_progress = is_presenting.then(BTreeMap::new);
        }
    }

    pub fn progress_in(&self, id: &str) -> &Progress {
        self.state.progress.get(id).unwrap_or(&NONE)
    }

    pub fn progress(&self) -> &Progress {
        match self.class_progress.as_ref().filter(|_| self.current().lesson().exercise.is_none()) {
            Some(of_class) => of_class.get(&self.current_id).unwrap_or(&NONE),
            None => self.progress_in(&self.current_id),
        }
    }

    /// The ids of what comes before and after the open lesson. A teacher's own stands alone.
    pub fn neighbours(&self) -> [Option<String>; 2] {
        let path = registry::path();
        let index = path.iter().position(|id| *id == self.current_id);
        [-1, 1].map(|side| path.get(index?.checked_add_signed(side)?).cloned())
    }

    /// Opens a lesson where it was left.
    pub fn open(&mut self, id: &str) -> Result<(), String> {
        self.prepare(id)?;
        self.switch_to(id);
        Ok(())
    }

    pub fn go(&mut self, place: &Place) -> Result<(), String> {
        let lesson = self.prepare(&place.lesson)?.lesson();
        let step = place.step.as_ref().map_or(Ok(0), |address| lesson.find_step(address))?;
        self.switch_to(&place.lesson);
        self.current_mut().go_to(step);
        Ok(())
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
                let last = opened.lesson().steps.len() - 1;
                opened.go_to(last);
            }
            (Turn::Back | Turn::Next | Turn::HandIn, _) => {}
        }
    }

    /// Brings `state` up to date with the open lesson.
    pub fn note_changes(&mut self) {
        let Some(opened) = self.open_lessons.get(&self.current_id) else { return };
        let work = self.state.progress.get(&opened.lesson().progress_id(opened.step()));
        let is_set_in_lesson =
            opened.open_step().exercise.is_some() && opened.lesson().exercise.is_none();
        if is_set_in_lesson
            && work.is_some_and(|work| work.finished.contains(Lesson::EXERCISE_STEP))
        {
            self.state
                .progress
                .entry(self.current_id.clone())
                .or_default()
                .finish(&opened.open_step().id);
        }
        let edition = Some((opened.step(), opened.revision()));
        if std::mem::replace(&mut self.noted, edition) != edition {
            let now = opened.saved_lesson();
            self.known.insert(self.current_id.clone(), now.clone());
            self.state.lessons.insert(self.current_id.clone(), now);
            self.state.lesson = Some(self.current_id.clone());
        }
    }

    /// Opens afresh the lessons whose text or scenes have changed in `state`, as by another window.
    pub fn follow_state(&mut self) {
        let place = self.place();
        let nothing = SavedLesson::default();
        self.open_lessons.retain(|id, _| {
            self.state.lessons.get(id).unwrap_or(&nothing).has_the_work_of(&self.known[id])
        });
        if self.open_lessons.contains_key(&place.lesson) {
            return;
        }
        // A teacher's lesson may have lost this step, or be gone.
        if self.go(&place).or_else(|_| self.open(&place.lesson)).is_err() {
            self.open_built_in(COURSE[0].slug());
        }
    }

    fn open_built_in(&mut self, id: &str) -> &mut Opened {
        self.open(id).expect("the tests read every built-in lesson");
        self.current_mut()
    }

    fn prepare(&mut self, id: &str) -> Result<&Opened, String> {
        if !self.open_lessons.contains_key(id) {
            let unvisited = SavedLesson::default();
            let saved = self.state.lessons.get(id).unwrap_or(&unvisited);
            let lesson = match saved.text.as_deref().or_else(|| weeks::find(id)) {
                Some(text) => catalogue().own(text).map_err(|error| error.to_string())?,
                None if Lesson::is_own_id(id) => {
                    return Err("it is a teacher's own lesson; ask for its file, or for a link made with Share".to_owned());
                }
                None => catalogue().built_in(id)?,
            };
            self.keep_open(id, registry::open(lesson, saved));
        }
        Ok(&self.open_lessons[id])
    }

    fn keep_open(&mut self, id: &str, opened: Opened) {
        self.known.insert(id.to_owned(), self.state.lessons.get(id).cloned().unwrap_or_default());
        self.open_lessons.insert(id.to_owned(), opened);
    }

    fn switch_to(&mut self, id: &str) {
        if id != self.current_id {
            self.note_changes();
        }
        self.current_id = id.to_owned();
        self.noted = None;
    }
}
