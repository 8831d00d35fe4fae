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
use crate::trace::Trace;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, choice, setting};
use crate::ui::pane::side_pane;
use crate::ui::{DrawOptions, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<DuelPanel>("Play", include_str!("../../../lessons/duel.md")).on_short_path();

#[derive(Default)]
struct DuelPanel {
    arena: Arena,
}

impl Panel for DuelPanel {
    type Topic = Duel;

    const IS_TIMED: bool = true;

    fn on_load(&mut self, _setup: &Self::Topic, _options: DrawOptions) {
        self.arena.restart();
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Duel>, options: DrawOptions) {
        let now = self.arena.now();
        editor.edit(|setup| {
            if options.shows(layer::FLYING) {
                caption(ui, "Enemy");
                choice(
                    ui,
                    &mut setup.enemy,
                    &[(Pilot::Random, "Random"), (Pilot::Hunter, "Hunter")],
                );
                ui.add_space(10.0);
                let turning = setting(ui, "Turning", &mut setup.turn_rate, TURN_RATE, "rad/s");
                // Here the arrow keys are for flying.
                if turning.drag_stopped() {
                    turning.surrender_focus();
                }
            }
            if options.shows(layer::COLLIDERS) {
                caption(ui, "Collider");
                choice(
                    ui,
                    &mut setup.collider,
                    &[
                        (Collider::Circle, "Circle"),
                        (Collider::Compound, "Compound"),
                        (Collider::Mask, "Mask"),
                    ],
                );
                ui.add_space(10.0);
                ui.checkbox(&mut setup.pause_on_hit, "Pause on a hit");
            }
            if options.shows(layer::LAG) {
                lag_controls::loop_choice(ui, &mut setup.variable_step);
                lag_controls::presets(ui, &mut setup.lag);
                if Chip::new("Stall now").role(Role::Hit).clicked(ui) {
                    lag_controls::stall_at(&mut setup.lag, now);
                }
                ui.checkbox(&mut setup.swept_shots, "Swept shots");
            } else {
                ui.checkbox(&mut setup.show_colliders, "Show colliders");
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Duel>, options: DrawOptions) {
        let setup = editor.setup();
        let settings = *editor.outcome();
        self.arena.bar(ui, setup, settings);
        side_pane(ui, 290.0, |ui| pane::show(ui, &mut self.arena, options));
        self.arena.field(ui, options, setup, settings, options.is_open(Listing::Hit));
    }

    fn trace(&self, editor: &SceneEditor<Duel>, listing: Listing) -> Trace {
        self.arena.trace(listing, *editor.outcome())
    }
}
