//! What the window sees of an open lesson or exercise.

use std::rc::Rc;

use egui::{Rect, Ui};

use super::TextPane;
use crate::course::state::SavedLesson;
use crate::course::{Lesson, Progress, SavedScene};
use crate::scene::Facts;
use crate::trace::Trace;

/// What the rest of the window asks of the open lesson in this frame.
#[derive(Clone, Copy, Default)]
pub struct Viewing<'a> {
    pub hide_verdict: bool,
    pub is_presenting: bool,
    pub is_printing: bool,
    /// The part whose name the pointer is on in the prose.
    pub pointed: Option<&'a str>,
}

/// Where the open lesson's cards go.
#[derive(Clone, Copy)]
pub struct Areas {
    pub stage: Rect,
    /// Absent while the code is folded away.
    pub code: Option<Rect>,
}

/// An open lesson, whatever its panel.
pub trait OpenLesson {
    fn lesson(&self) -> &Rc<Lesson>;

    /// Counted from 0.
    fn step(&self) -> usize;

    fn go_to(&mut self, step: usize);

    fn facts(&self) -> &Facts;

    /// The traces that the step's code view offers.
    fn traces(&self) -> Vec<Trace>;

    /// Changes whenever the scene of the current step does.
    fn revision(&self) -> u64;

    fn saved_scene(&self) -> SavedScene;

    /// Goes to the step of `saved`, and puts its scene on the stage.
    fn load(&mut self, saved: &SavedScene);

    /// All that it takes to open the lesson again as it is now.
    fn saved_lesson(&self) -> SavedLesson;

    /// Whether the outcome has to stay hidden until a prediction is made.
    fn awaits_answer(&self, progress: &Progress) -> bool;

    /// The step's text, with whatever it asks of the learner.
    fn text(&mut self, ui: &mut Ui, pane: &mut TextPane);

    /// The height that the code's card would like.
    fn code_height(&self) -> f32;

    /// Returns where the figure is, without the bars of controls around it.
    fn show(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
    ) -> Rect;
}
