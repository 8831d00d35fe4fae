//! Draws the open step in the places that the window gives it, and acts on what is pressed there.

use egui::{Rect, Ui};

use super::LessonPlayer;
use crate::course::{Progress, Task};
use crate::player::practice::Press;
use crate::player::tasks::Request;
use crate::player::undo::{self, is_between_gestures};
use crate::player::{Areas, ControlsPlace, OpenLesson, Panel, TextPane, Viewing};
use crate::scene::{Named, Topic};
use crate::ui::cards::card;
use crate::ui::controls::caption;
use crate::ui::prose::Reading;
use crate::ui::theme::is_for_fingers;

impl<P: Panel> LessonPlayer<P> {
    pub(super) fn draw_text(&mut self, ui: &mut Ui, pane: &mut TextPane) {
        let step = &self.lesson.steps[self.step];
        let facts = self.opener.as_ref().map_or(self.scenes.editor.facts(), |opener| &opener.facts);
        let goal = match &step.task {
            Some(Task::Challenge(challenge)) => &challenge.goal[..],
            _ => &[],
        };
        let reading = Reading {
            vocabulary: P::Topic::VOCABULARY,
            facts,
            goal,
            hide_verdict: false,
            language: crate::ui::language::of(ui),
        };
        if let Some((round, practice)) = self.round.as_mut().zip(step.practice.as_ref()) {
            match round.show(ui, practice, pane, reading) {
                Some(Press::Answer) => self.play_out(),
                Some(Press::Another) => self.ask_another(),
                Some(Press::Leave) => self.enter(self.step),
                None => return,
            }
            return ui.request_repaint();
        }
        pane.write(ui, &step.prose, reading);
        match self.attempt.show(ui, step, pane, reading, self.scenes.is_untouched()) {
            Some(Request::PlayOut) => self.play_out(),
            Some(Request::Practise) => self.ask_another(),
            Some(Request::Reset) => self.reset(),
            Some(Request::Load(scene)) => self.show_solution(scene),
            None => return,
        }
        ui.request_repaint();
    }

    pub(super) fn draw_controls(
        &mut self,
        ui: &mut Ui,
        place: ControlsPlace,
        viewing: Viewing,
        progress: &Progress,
    ) {
        if self.awaits_answer(progress) {
            if place == ControlsPlace::OwnTab {
                caption(ui, "The stage waits for your prediction.");
            }
            return;
        }
        let lesson = self.lesson.clone();
        let step = self.shown_in(&lesson);
        let options = self.options(step, &[], viewing);
        let before = self.revision();
        let has_key_buttons = !is_for_fingers(ui) || !step.is_for_playing();
        let mut controls = std::mem::take(&mut self.controls);
        controls.show(ui, options, place, &step.asked_controls, &mut |controls| {
            if let Some(opener) = &mut self.opener {
                controls.always("opener", |ui| opener.controls(ui));
                if viewing.offers_language {
                    controls.always("language", crate::ui::language::choices);
                }
                return;
            }
            self.declare_controls(controls, step, options);
            if let Some(keys) = self.panel.game_keys(options).filter(|_| has_key_buttons) {
                controls.always("keys", |ui| keys.buttons(ui));
            }
        });
        self.controls = controls;
        // A slider that was dragged would keep the arrow keys from the game.
        if step.is_for_playing()
            && ui.ctx().drag_stopped_id().is_some()
            && !ui.text_edit_focused()
            && let Some(keys) = self.panel.game_keys(options)
        {
            keys.claim_focus();
        }
        if place == ControlsPlace::OwnTab
            && !step.is_opener
            && ui.horizontal(|ui| undo::buttons(ui, &mut self.scenes.editor)).inner
        {
            self.reset();
        }
        // The text was drawn before the change.
        if self.revision() != before {
            ui.request_repaint();
        }
    }

    pub(super) fn draw_details(&mut self, ui: &mut Ui, viewing: Viewing) {
        let lesson = self.lesson.clone();
        let spotlight = self.spotlight(viewing);
        let options = self.options(self.shown_in(&lesson), &spotlight, viewing);
        if P::details_width(options).is_some() && self.opener.is_none() {
            ui.add_space(6.0);
            self.panel.details(ui, &mut self.scenes.editor, options);
        }
    }

    pub(super) fn draw_cards(
        &mut self,
        ui: &mut Ui,
        areas: Areas,
        viewing: Viewing,
        progress: &mut Progress,
    ) -> Rect {
        if let Some(opener) = &mut self.opener {
            // In a teacher's lesson, an opener further on has a number, and counts as any step does.
            if self.lesson.number_of(self.step).is_some() {
                progress.finish(&self.lesson.steps[self.step].id);
            }
            let mut figure = areas.stage;
            card(ui, areas.stage, "opener", |ui| figure = opener.stage(ui, viewing.is_still));
            return figure;
        }
        let is_held = self.awaits_answer(progress);
        let lesson = self.lesson.clone();
        let step = self.shown_in(&lesson);
        let spotlight = self.spotlight(viewing);
        let options = self.options(step, &spotlight, viewing);
        let before = self.edition();

        if let Some((keys, thumbs)) = self.panel.game_keys(options).zip(areas.thumbs) {
            keys.thumb_pad(ui, thumbs);
        }
        let mut figure = areas.stage;
        card(ui, areas.stage, "stage", |ui| figure = self.stage_card(ui, options, is_held));
        self.attempt.confetti.paint(ui, figure);
        if let Some(asked) = self
            .panel
            .take_listing()
            .filter(|asked| step.listings.iter().any(|(name, _)| *name == asked.name()))
        {
            self.listing = asked.name();
        }
        match areas.code {
            Some(area) => card(ui, area, "code", |ui| self.code_card(ui, step, options)),
            None => {
                self.code.finish();
                self.code_spotlight.clear();
            }
        }
        if is_between_gestures(ui) {
            self.scenes.editor.settle();
            let editor = &self.scenes.editor;
            if self.round.is_none()
                && self.attempt.judge(ui, step, editor.facts(), editor.is_replayed(), progress)
            {
                ui.request_repaint();
            }
        }
        // Part of this frame was drawn before the change, so draw one more.
        if self.edition() != before {
            ui.request_repaint();
        }
        figure
    }
}
