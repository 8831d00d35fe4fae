mod arena;
mod field;
mod keys;
mod pane;

use egui::Ui;

pub use self::arena::Arena;
use super::pilot::Pilot;
use super::world::Collider;
use super::{Duel, Listing, TURN_RATE, layer};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::toys::Opener;
use crate::trace::Trace;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::{caption, choice, setting, switch};
use crate::ui::game_keys::GameKeys;
use crate::ui::{DrawOptions, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<DuelPanel>("Play", include_str!("../../../lessons/duel.md")).on_short_path();

#[derive(Default)]
struct DuelPanel {
    arena: Arena,
    is_hit_pressed: bool,
}

impl Panel for DuelPanel {
    type Topic = Duel;

    const OPENER: Opener = super::opener::film;

    fn is_timed(_options: DrawOptions) -> bool {
        true
    }

    fn on_load(&mut self, _setup: &Self::Topic, _options: DrawOptions) {
        self.arena.restart();
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Duel>,
        options: DrawOptions,
    ) {
        let now = self.arena.now();
        editor.edit(|setup| {
            controls.line(layer::FLYING, |ui| {
                caption(ui, "Enemy");
                choice(
                    ui,
                    &mut setup.enemy,
                    &[(Pilot::Random, "Random"), (Pilot::Hunter, "Hunter")],
                );
            });
            controls.line(layer::FLYING, |ui| {
                let turning = setting(ui, "Turning", &mut setup.turn_rate, TURN_RATE, "rad/s");
                // Here the arrow keys are for flying.
                if turning.drag_stopped() {
                    turning.surrender_focus();
                }
            });
            controls.line(layer::COLLIDERS, |ui| {
                caption(ui, "Hitbox");
                let colliders = [
                    (Collider::Circle, "Circle"),
                    (Collider::Compound, "Several circles"),
                    (Collider::Mask, "Mask"),
                ];
                // A frame that has been played keeps its collider, so a paused fight would not show this.
                if choice(ui, &mut setup.collider, &colliders) {
                    self.arena.restart();
                }
            });
            controls.button(layer::COLLIDERS, |ui| {
                switch(ui, "Pause on a hit", &mut setup.pause_on_hit)
            });
            controls.line(layer::LAG, |ui| {
                lag_controls::loop_choice(ui, &mut setup.variable_step);
                switch(ui, "Swept shots", &mut setup.swept_shots);
            });
            controls.line(layer::LAG, |ui| {
                lag_controls::presets(ui, &mut setup.lag);
                if Chip::new("Stall now").role(Role::Hit).clicked(ui) {
                    lag_controls::stall_at(&mut setup.lag, now);
                }
            });
            if options.shows(layer::HITBOXES) || !options.shows(layer::LAG) {
                controls.always(layer::HITBOXES.name, |ui| {
                    switch(ui, "Show hitboxes", &mut setup.show_colliders)
                });
            }
        });
    }

    fn game_keys(&mut self, options: DrawOptions) -> Option<&mut GameKeys> {
        options.shows(layer::FLYING).then_some(&mut self.arena.keys.0)
    }

    fn details_width(_options: DrawOptions) -> Option<f32> {
        Some(292.0)
    }

    fn details(&mut self, ui: &mut Ui, _editor: &mut SceneEditor<Duel>, options: DrawOptions) {
        self.is_hit_pressed |= pane::show(ui, &mut self.arena, options);
    }

    fn take_listing(&mut self) -> Option<Listing> {
        std::mem::take(&mut self.is_hit_pressed).then_some(Listing::Hit)
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Duel>, options: DrawOptions) {
        let setup = editor.setup();
        let settings = *editor.outcome();
        self.arena.bar(ui, setup, settings);

        self.arena.field(ui, options, setup, settings, options.is_open(Listing::Hit));
    }

    fn trace(&self, editor: &SceneEditor<Duel>, listing: Listing) -> Trace {
        self.arena.trace(listing, *editor.outcome())
    }
}
