//! What the window sees of an open lesson or exercise.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::{ControlsPlace, TextPane};
use crate::code::Language;
use crate::course::{Lesson, Progress, SavedScene, Step};
use crate::exercises::ScriptLanguage;
use crate::runner::Runner;
use crate::scene::Facts;
use crate::trace::Trace;

/// What the rest of the window asks of the open lesson in this frame.
#[derive(Clone, Copy, Default)]
pub struct Viewing<'a> {
    pub hide_verdict: bool,

    /// Whether the window is a phone's, where text, controls and code take turns.
    pub is_compact: bool,
    /// Whether the figure is drawn for a file, and so has no controls.
    pub is_printing: bool,
    /// Whether any run jumps to its end, or to its most telling moment.
    pub is_still: bool,
    /// Whether this is the first screen of the course, where a language is chosen.
    pub offers_language: bool,
    pub language: Language,
    /// What the learner has chosen to write exercises in.
    pub script_language: Option<ScriptLanguage>,
    /// Whether other versions of this exercise's code have been kept.
    pub has_other_code: bool,
    /// The part whose name the pointer is on in the prose.
    pub pointed: Option<&'a str>,
}

/// Where the open lesson's cards go.
#[derive(Clone, Copy)]
pub struct Areas {
    pub stage: Rect,
    /// Absent while the code is out of sight.
    pub code: Option<Rect>,
    /// Where a game's buttons go on a touch screen: for the left thumb, and for the right.
    pub thumbs: Option<[Rect; 2]>,
}

/// What the open step asks of the layout.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub has_playback_bar: bool,
    /// An opener has none.
    pub has_code: bool,
    /// Whether a touch screen gets buttons for two thumbs.
    pub is_game: bool,
    pub is_code_open: bool,
    /// Whether the learner has opened the code, and so wants it even at the figure's cost.
    pub is_code_chosen: bool,
    /// For each language.
    pub code_lines: [usize; Language::ALL.len()],
    pub shows_more_controls: bool,
}

/// What the open lesson asks of the window.
pub enum Request {
    WriteIn(ScriptLanguage),
    StartOver(ScriptLanguage),
    ShowEarlierWork,
    /// Holds a scene of the learner's own that has left the stage.
    Keep(SavedScene),
    /// Holds a sentence about what has gone wrong.
    Report(String),
}

/// Plays some steps of an open lesson. What has a default is for a player with a scene.
pub trait OpenLesson {
    fn lesson(&self) -> &Rc<Lesson>;

    /// Counted from 0.
    fn step(&self) -> usize;

    /// Moves to another of its own steps.
    fn enter(&mut self, step: usize);

    /// What is on the screen: the open step, or a practice question that stands in for it.
    fn shown_step(&self) -> &Step {
        &self.lesson().steps[self.step()]
    }

    /// How many practice questions this one makes, while one is on the screen.
    fn practice_number(&self) -> Option<u32> {
        None
    }

    fn facts(&self) -> &Facts;

    /// The traces that the step's code view offers.
    fn traces(&self) -> Vec<Trace> {
        Vec::new()
    }

    /// Changes whenever the scene of the current step does.
    fn revision(&self) -> u64 {
        0
    }

    fn saved_scene(&self) -> SavedScene;

    /// `saved` is a scene of the open step. Undo brings back what was there.
    fn put_on_stage(&mut self, _saved: &SavedScene) {}

    /// Those of its scenes that differ from the lesson's own.
    fn changed_scenes(&self) -> Vec<SavedScene> {
        Vec::new()
    }

    /// Whether the outcome has to stay hidden until a prediction is made.
    fn awaits_answer(&self, _progress: &Progress) -> bool {
        false
    }

    /// The step's text, with whatever it asks of the learner.
    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane);

    fn controls(
        &mut self,
        _ui: &mut Ui,
        _place: ControlsPlace,
        _viewing: Viewing,
        _progress: &Progress,
    ) {
    }
    /// What stands beside the stage in a large window. A phone has it under the text.
    fn details(&mut self, _ui: &mut Ui, _viewing: Viewing) {}
    fn take_request(&mut self) -> Option<Request> {
        None
    }
    fn needs(&mut self) -> Needs;
    /// Opens folded code, or folds it. The choice holds for the whole lesson.
    fn toggle_code(&mut self) {}

    /// Returns where the figure is, without the playback bar.
    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
        runner: &mut Runner,
    ) -> Rect;
}
