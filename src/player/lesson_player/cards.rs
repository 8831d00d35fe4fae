//! A step's controls, its stage and its code view.

use egui::{Rect, Ui};

use super::LessonPlayer;
use crate::course::Step;
use crate::player::presets::with_choices_kept;
use crate::player::{OpenLesson, Panel, undo};
use crate::scene::{Named, Role};
use crate::ui::chip::Chip;
use crate::ui::code::Tabs;
use crate::ui::control_box::ControlBox;
use crate::ui::pane::side_pane;
use crate::ui::{DrawOptions, figure_area, motion};

impl<P: Panel> LessonPlayer<P> {
    pub(super) fn declare_controls(
        &mut self,
        controls: &mut ControlBox,
        step: &Step,
        options: DrawOptions,
    ) {
        if let Some(bug) = step.bug {
            controls.always(Step::BUG_SWITCH, |ui| self.bug_switch(ui, bug));
        }
        self.panel.controls(controls, &mut self.scenes.editor, options);
        if !step.presets.is_empty() {
            controls.always(Step::PRESETS, |ui| self.presets(ui, step, options));
        }
    }

    fn bug_switch(&mut self, ui: &mut Ui, bug: &str) {
        let editor = &mut self.scenes.editor;
        let is_on = editor.scene().bug.is_some();
        if Chip::new("Correct").selected(!is_on).clicked(ui) {
            editor.set_bug(None);
        }
        if Chip::new("Classic bug").role(Role::Hit).selected(is_on).clicked(ui) {
            editor.set_bug(Some(Named::named(bug)));
        }
    }

    fn presets(&mut self, ui: &mut Ui, step: &Step, options: DrawOptions) {
        let offered: Vec<_> = step
            .presets
            .iter()
            .chain([&step.scene])
            .map(|&index| self.scenes.preset(index))
            .collect();
        let current = self.scenes.editor.setup();
        let mut pressed = None;
        for (number, &index) in (1..).zip(&step.presets) {
            // A label such as "Just touching" would give the answer away.
            let neutral = format!("Scene {number}");
            let label =
                if options.hide_verdict { &neutral } else { &self.lesson.scenes[index].label };
            let preset =
                with_choices_kept(self.scenes.preset(index), &offered, current, P::CHOICES);
            if Chip::new(label).selected(preset == *current).clicked(ui) {
                pressed = Some(preset);
            }
        }
        if let Some(preset) = pressed {
            self.panel.on_load(&preset, options);
            self.scenes.editor.edit(|setup| *setup = preset);
        }
    }

    /// Returns where the figure is. While it `is_held`, it waits for a prediction.
    pub(super) fn stage_card(&mut self, ui: &mut Ui, options: DrawOptions, is_held: bool) -> Rect {
        motion::fade_in(ui);
        let editor = &mut self.scenes.editor;
        if is_held {
            // egui fades whatever is disabled, but the figure must stay easy to read.
            ui.visuals_mut().disabled_alpha = 1.0;
            ui.disable();
        } else {
            undo::keys(ui, editor);
        }
        let figure = figure_area::measured(ui, options, |ui| {
            if let Some(width) = P::details_width(options).filter(|_| !options.is_compact) {
                side_pane(ui, width, |ui| self.panel.details(ui, editor, options));
            }
            self.panel.stage(ui, editor, options);
        });
        if !is_held && undo::corner(ui, editor, options) {
            self.reset();
        }
        figure
    }

    pub(super) fn code_card(&mut self, ui: &mut Ui, step: &Step, options: DrawOptions) {
        let trace = self.trace(self.listing);
        let shown = if self.is_code_open() || options.is_compact {
            let tabs = Tabs { all: &step.listings, open: &mut self.listing };
            self.code.show(ui, options, &trace, tabs)
        } else {
            self.code.show_folded(ui, options, &trace)
        };
        self.code_spotlight = shown.spotlight;
        if shown.is_fold_pressed {
            self.toggle_code();
            ui.request_repaint();
        }
    }
}
