//! Runs a lesson on a panel: the stage's card and the code view's card.

use std::collections::HashMap;
use std::rc::Rc;

use egui::{Key, KeyboardShortcut, Modifiers, Ui};

use super::{Bench, Panel};
use crate::course::{Lesson, Step};
use crate::topics::{Facts, Role, Scene, Topic};
use crate::trace::Trace;
use crate::ui::Cues;
use crate::ui::cards::{card, split};
use crate::ui::chip::Chip;
use crate::ui::code::{CHROME_HEIGHT, CodeView, ROW_HEIGHT};
use crate::ui::controls::{caption, choice, row_end, top_row};

/// What the rest of the window asks of the lab in this frame.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub hide_verdict: bool,
    /// The part whose name the pointer is on in the prose.
    pub pointed: Option<&'a str>,
}

/// An open lesson, whatever its panel.
pub trait Lab {
    fn lesson(&self) -> &Rc<Lesson>;

    fn step(&self) -> usize;

    fn go_to(&mut self, step: usize);

    fn facts(&self) -> &Facts;

    /// The traces that the step's code view offers.
    fn traces(&self) -> Vec<Trace>;

    fn show(&mut self, ui: &mut Ui, viewing: Viewing);
}

pub(super) struct PanelLab<P: Panel> {
    lesson: Rc<Lesson>,
    step: usize,
    /// The lesson's scenes, in its order.
    presets: Vec<P::Topic>,
    panel: P,
    bench: Bench<P::Topic>,
    /// The stages of other steps, as the learner left them.
    shelved: HashMap<usize, Bench<P::Topic>>,
    code: CodeView,
    listing: &'static str,
    code_spotlight: Vec<String>,
}

impl<P: Panel> PanelLab<P> {
    pub fn open(lesson: Rc<Lesson>) -> Box<dyn Lab> {
        let read = |table| {
            Scene::read(table, None).expect("scenes are checked when a lesson is read").setup
        };
        let presets: Vec<P::Topic> =
            lesson.scenes.iter().map(|preset| read(&preset.setup)).collect();
        let first = &lesson.steps[0];
        let mut lab = Self {
            step: 0,
            panel: P::default(),
            bench: Bench::new(starting_scene(&presets, first)),
            shelved: HashMap::new(),
            code: CodeView::default(),
            listing: first.listings[0].0,
            code_spotlight: Vec::new(),
            presets,
            lesson,
        };
        lab.go_to(0);
        Box::new(lab)
    }

    fn cues<'a>(&self, step: &'a Step, spotlight: &'a [String], hide_verdict: bool) -> Cues<'a> {
        Cues {
            vocabulary: P::Topic::VOCABULARY,
            layers: &step.layers,
            spotlight,
            listing: self.listing,
            steps: self.code.steps(),
            hide_verdict,
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, step: &Step, cues: Cues) {
        let start = ui.cursor().min;
        if !step.presets.is_empty() {
            caption(ui, "Try");
        }
        for &index in &step.presets {
            let preset = &self.presets[index];
            if Chip::new(&self.lesson.scenes[index].label)
                .selected(preset == self.bench.setup())
                .clicked(ui)
            {
                self.bench.edit(|setup| setup.clone_from(preset));
                self.panel.on_load(cues);
            }
        }
        if !step.presets.is_empty() {
            ui.add_space(10.0);
        }
        self.panel.toolbar(ui, &mut self.bench, cues);
        if ui.cursor().min == start && ui.available_width() > 520.0 {
            caption(ui, "Drag the shapes, or nudge them with the arrow keys.");
        }

        let is_typing = ui.text_edit_focused();
        let pressed = |ui: &Ui, modifiers, key| {
            !is_typing
                && ui.input_mut(|input| {
                    input.consume_shortcut(&KeyboardShortcut::new(modifiers, key))
                })
        };
        // Redo is asked first, since Undo's shortcut also matches with Shift held.
        let redo = pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || pressed(ui, Modifiers::COMMAND, Key::Y);
        let undo = pressed(ui, Modifiers::COMMAND, Key::Z);
        row_end(ui, 186.0, |ui| {
            if Chip::new("Undo").clicked_if(ui, self.bench.can_undo()) || undo {
                self.bench.undo();
            }
            if Chip::new("Redo").clicked_if(ui, self.bench.can_redo()) || redo {
                self.bench.redo();
            }
            if Chip::new("Reset").clicked(ui) {
                self.bench.load(starting_scene(&self.presets, step));
                self.code = CodeView::default();
                self.panel.on_load(cues);
            }
        });
    }

    fn code_card(&mut self, ui: &mut Ui, step: &Step, cues: Cues) {
        let trace = self.panel.trace(&self.bench, self.listing);
        let spotlight = self.code.show(ui, cues, &trace, |ui| {
            if step.listings.len() > 1 {
                choice(ui, &mut self.listing, &step.listings);
                ui.add_space(10.0);
            }
            if step.bug.is_some() {
                let is_on = self.bench.scene().bug.is_some();
                if Chip::new("Correct").selected(!is_on).clicked(ui) {
                    self.bench.set_bug(None);
                }
                if Chip::new("Classic bug").role(Role::Hit).selected(is_on).clicked(ui) {
                    self.bench.set_bug(step.bug);
                }
                ui.add_space(10.0);
            }
        });
        self.code_spotlight = spotlight;
    }
}

fn starting_scene<T: Clone>(presets: &[T], step: &Step) -> Scene<T> {
    Scene { setup: presets[step.scene].clone(), bug: step.bug }
}

impl<P: Panel> Lab for PanelLab<P> {
    fn lesson(&self) -> &Rc<Lesson> {
        &self.lesson
    }

    fn step(&self) -> usize {
        self.step
    }

    fn go_to(&mut self, index: usize) {
        let lesson = self.lesson.clone();
        let Some(step) = lesson.steps.get(index) else { return };
        let leaving = lesson.steps[self.step].stage;
        if step.stage != leaving {
            let fresh = || Bench::new(starting_scene(&self.presets, step));
            let bench = self.shelved.remove(&step.stage).unwrap_or_else(fresh);
            self.shelved.insert(leaving, std::mem::replace(&mut self.bench, bench));
        }
        self.step = index;
        self.listing = step.listings[0].0;
        self.code = CodeView::default();
        self.panel.on_load(self.cues(step, &[], false));
    }

    fn facts(&self) -> &Facts {
        self.bench.facts()
    }

    fn traces(&self) -> Vec<Trace> {
        let listings = &self.lesson.steps[self.step].listings;
        listings.iter().map(|(name, _)| self.panel.trace(&self.bench, name)).collect()
    }

    fn show(&mut self, ui: &mut Ui, viewing: Viewing) {
        let lesson = self.lesson.clone();
        let step = &lesson.steps[self.step];
        let spotlight = viewing
            .pointed
            .map_or_else(|| self.code_spotlight.clone(), |part| vec![part.to_owned()]);
        let cues = self.cues(step, &spotlight, viewing.hide_verdict);
        let state = |lab: &Self| {
            (lab.bench.revision(), lab.code.steps(), lab.listing, lab.code_spotlight.clone())
        };
        let before = state(self);

        let (stage_area, code_area) = split(ui, CHROME_HEIGHT + ROW_HEIGHT * P::CODE_LINES as f32);
        card(ui, stage_area, "stage", |ui| {
            top_row(ui, "stage bar", |ui| self.toolbar(ui, step, cues));
            self.panel.stage(ui, &mut self.bench, cues);
        });
        card(ui, code_area, "code", |ui| self.code_card(ui, step, cues));

        if !ui.input(|input| input.pointer.any_down() || !input.keys_down.is_empty()) {
            self.bench.settle();
        }
        // What was drawn before the change has to catch up.
        if state(self) != before {
            ui.request_repaint();
        }
    }
}
