//! A step's prediction or challenge, under its text.

use egui::Ui;

use super::{HelpButtons, open_question};
use crate::course::{Challenge, Choice, Progress, Step, Task};
use crate::scene::{Facts, Role};
use crate::ui::chip::Chip;
use crate::ui::confetti::Confetti;
use crate::ui::controls::{callout, row};
use crate::ui::icon::Icon;
use crate::ui::prose::{Prose, Reading};
use crate::ui::theme::{Palette, is_for_fingers};

/// That of the card for a solved challenge, with three lines of text.
const SOLVED_HEIGHT: f32 = 124.0;

/// What a task asks of the stage.
pub enum Request {
    PlayOut,
    Reset,
    /// Holds an index into the lesson's scenes.
    Load(usize),
    Practise,
}

/// How it is going with the open step's task.
#[derive(Default)]
pub struct Attempt {
    shows_hint: bool,
    /// For an open question.
    help: HelpButtons,
    /// Whether the stage has been unsolved since "Show me", so that a solution is the learner's own.
    /// On arrival, it is theirs if the step is finished.
    is_own_work: Option<bool>,
    /// Whether the goal was met when the last gesture ended.
    is_met: bool,
    was_shown: bool,
    pub confetti: Confetti,
}

/// The text's side of a task.
pub struct TextPane<'a> {
    pub prose: &'a mut Prose,
    pub hide_verdict: bool,
    pub progress: &'a mut Progress,
    /// The part of the figure whose name is pointed at.
    pub pointed: Option<String>,
    /// Whether a prediction has just been made, whose outcome must then be shown.
    pub has_predicted: bool,
}

impl TextPane<'_> {
    pub fn write(&mut self, ui: &mut Ui, blocks: &[crate::course::Block], reading: Reading) {
        let reading = Reading { hide_verdict: self.hide_verdict, ..reading };
        self.pointed = self.prose.show(ui, blocks, reading).or(self.pointed.take());
    }
}

pub fn chosen<'a>(step: &'a Step, progress: &Progress) -> Option<&'a Choice> {
    let Some(Task::Prediction(choices)) = &step.task else { return None };
    choices.iter().find(|choice| progress.answers.get(&step.id) == Some(&choice.id))
}

impl Attempt {
    /// Call it between gestures, so that a drag through the goal does not solve it. A scene that
    /// `is_replayed` by Undo or Redo may be the one that "Show me" gave.
    pub fn judge(
        &mut self,
        ui: &Ui,
        step: &Step,
        facts: &Facts,
        is_replayed: bool,
        progress: &mut Progress,
    ) -> bool {
        let was_met = self.is_met;
        let is_arrival = self.is_own_work.is_none();
        match &step.task {
            None => progress.finish(&step.id),
            Some(Task::Prediction(_) | Task::OpenQuestion) => {}
            Some(Task::Challenge(challenge)) => {
                self.is_met = challenge.is_met_by(facts);
                let is_own_work =
                    self.is_own_work.get_or_insert_with(|| progress.finished.contains(&step.id));
                *is_own_work |= !self.is_met;
                *is_own_work &= !(self.is_met && is_replayed && self.was_shown);
                if self.is_met && *is_own_work {
                    progress.finish(&step.id);
                    if !was_met && !is_arrival {
                        self.confetti.throw(ui);
                    }
                }
            }
        }
        was_met != self.is_met
    }

    /// `is_untouched` says whether the stage still holds the step's own scene.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        step: &Step,
        pane: &mut TextPane,
        reading: Reading,
        is_untouched: bool,
    ) -> Option<Request> {
        ui.add_space(6.0);
        match step.task.as_ref()? {
            Task::Challenge(challenge) => self.challenge(ui, &step.id, challenge, pane, reading),
            Task::OpenQuestion => {
                open_question::show(ui, step, &mut self.help, pane, reading);
                None
            }
            // While the answer is hidden, a class can vote on what the teacher has rehearsed.
            Task::Prediction(choices) => {
                match chosen(step, pane.progress).filter(|_| !pane.hide_verdict) {
                    Some(choice) => answered(ui, step, (choices, choice), pane, reading),
                    None if is_untouched => ask(ui, step, choices, pane),
                    None => Chip::new("Reset the stage to predict")
                        .primary()
                        .clicked(ui)
                        .then_some(Request::Reset),
                }
            }
        }
    }

    fn challenge(
        &mut self,
        ui: &mut Ui,
        step_id: &str,
        challenge: &Challenge,
        pane: &mut TextPane,
        reading: Reading,
    ) -> Option<Request> {
        let palette = Palette::of(ui);
        if self.is_met && !pane.hide_verdict {
            let is_own_work = self.is_own_work == Some(true);
            let heading = if is_own_work { "Solved!" } else { "Here is one solution" };
            callout(ui, heading, palette.construction, |ui| {
                pane.write(ui, &challenge.solved_text, reading)
            });
            let again = if is_own_work { "Start again" } else { "Now try it yourself" };
            return Chip::new(again).clicked(ui).then_some(Request::Reset);
        }
        if let Some(room) = &mut pane.prose.room_to_grow {
            *room += SOLVED_HEIGHT;
        }
        let gives_up = row(ui, |ui| {
            if !challenge.hint.is_empty() {
                self.shows_hint ^= Chip::new("Hint").selected(self.shows_hint).clicked(ui);
            }
            Chip::new("Show me").clicked(ui)
        });
        if self.shows_hint {
            pane.progress.note_hints(step_id, 1);
            callout(ui, "A hint", palette.muted, |ui| pane.write(ui, &challenge.hint, reading));
        }
        if gives_up {
            self.is_own_work = Some(false);
            self.was_shown = true;
            pane.progress.note_solution(step_id);
        }
        gives_up.then_some(Request::Load(challenge.solution))
    }
}

fn ask(ui: &mut Ui, step: &Step, choices: &[Choice], pane: &mut TextPane) -> Option<Request> {
    // On a phone, short answers share a line, so that the last is not out of sight.
    let labels = choices.iter().map(|choice| choice.label.as_str());
    let pressed = &choices[pressed_choice(ui, labels, is_for_fingers(ui))?];
    pane.progress.answers.insert(step.id.clone(), pressed.id.clone());
    pane.progress.finish(&step.id);
    pane.has_predicted = true;
    Some(Request::PlayOut)
}

fn answered(
    ui: &mut Ui,
    step: &Step,
    (choices, chosen): (&[Choice], &Choice),
    pane: &mut TextPane,
    reading: Reading,
) -> Option<Request> {
    let is_worth_marking = |choice: &&Choice| choice.is_right || choice.id == chosen.id;
    for choice in choices.iter().filter(is_worth_marking) {
        ui.add(marked_choice(&choice.label, choice.is_right, choice.id == chosen.id).wide());
    }
    verdict_callout(ui, chosen.is_right, |ui| pane.write(ui, &chosen.explanation, reading));
    row(ui, |ui| {
        if step.practice.is_some() && Chip::new("Another one").primary().clicked(ui) {
            return Some(Request::Practise);
        }
        Chip::new("Predict again").clicked(ui).then(|| {
            pane.progress.withdraw_answer(&step.id);
            Request::Reset
        })
    })
}

/// Offers choices, and returns the index of the one that was pressed.
pub fn pressed_choice<'a>(
    ui: &mut Ui,
    labels: impl Iterator<Item = &'a str>,
    shares_lines: bool,
) -> Option<usize> {
    let all = |ui: &mut Ui| {
        let chips = labels.map(Chip::new).map(|chip| if shares_lines { chip } else { chip.wide() });
        let presses: Vec<bool> = chips.map(|chip| chip.clicked(ui)).collect();
        presses.into_iter().position(|is_pressed| is_pressed)
    };
    if shares_lines { row(ui, all) } else { all(ui) }
}

pub fn marked_choice(label: &str, is_right: bool, is_chosen: bool) -> Chip<'_> {
    let (icon, role) =
        if is_right { (Icon::Tick, Role::Construction) } else { (Icon::Cross, Role::Hit) };
    Chip::new(label).icon(icon).role(role).selected(is_chosen).inert()
}

pub fn verdict_callout(ui: &mut Ui, is_right: bool, explain: impl FnOnce(&mut Ui)) {
    let palette = Palette::of(ui);
    let (heading, colour) =
        if is_right { ("Right", palette.construction) } else { ("Not quite", palette.hit) };
    callout(ui, heading, colour, explain);
}
