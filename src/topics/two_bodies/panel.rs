mod arrow_sum;
mod balls;
mod carts;

use egui::Ui;

use super::table::{Place, Table};
use super::{Bug, Listing, MASSES, MOST_SLACK, Outcome, PASSES, TwoBodies, layer, twins};
use crate::player::undo::is_between_gestures;
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::toys::Opener;
use crate::trace::Trace;
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::{setting_of, switch};
use crate::ui::plots::{Series, TimePlot};
use crate::ui::stage::Stage;
use crate::ui::transport::{Run, Transport};

pub const ENTRY: Entry =
    Entry::new::<TwoBodiesPanel>("The toolbox", include_str!("../../../lessons/two-bodies.md"));

#[derive(Default)]
struct TwoBodiesPanel {
    stage: Stage,
    transport: Transport,
    /// The revision of the scene that is being played.
    played: u64,
}

fn has_carts(options: DrawOptions) -> bool {
    options.shows(layer::CARTS) || options.shows(layer::RIDE)
}

impl Panel for TwoBodiesPanel {
    type Topic = TwoBodies;

    const OPENER: Opener = super::opener::film;

    fn is_timed(options: DrawOptions) -> bool {
        !has_carts(options)
    }

    fn on_load(&mut self, _setup: &TwoBodies, options: DrawOptions) {
        self.transport.restart_at_speed(1.0);
        self.transport.open_plots(options.shows(layer::PLOTS));
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<TwoBodies>,
        options: DrawOptions,
    ) {
        if editor.setup().place == Place::Pool && !has_carts(options) {
            controls.always("shot", |ui| self.shot_buttons(ui, editor));
        }
        editor.edit(|setup| {
            let sliders = [(layer::MASS_A, "Mass of a"), (layer::MASS_B, "Mass of b")];
            for (ball, (layer, name)) in setup.balls.iter_mut().zip(sliders) {
                controls.line(layer, |ui| {
                    ball.mass = setting_of(ui, name, ball.mass, MASSES, "")
                        .map_or(ball.mass, |new| new as f32);
                });
            }
            controls.line(layer::PASSES, |ui| {
                setup.passes = setting_of(ui, "Passes", setup.passes, PASSES, "")
                    .map_or(setup.passes, |new| new as u32);
            });
            controls.button(layer::SLACK, |ui| {
                let mut has_slack = setup.slack > 0.0;
                switch(ui, "Slack", &mut has_slack);
                if has_slack != (setup.slack > 0.0) {
                    setup.slack = if has_slack { MOST_SLACK } else { 0.0 };
                }
            });
        });
        self.stage.more_controls(controls);
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<TwoBodies>, options: DrawOptions) {
        self.stage.snaps_to_units = true;
        self.stage.has_grid = has_carts(options);
        self.stage.under_height =
            if options.shows(layer::RIDE) { arrow_sum::height(ui) } else { 0.0 };
        if has_carts(options) {
            return carts::show(ui, &mut self.stage, editor, options);
        }

        // A change is played from its start, once the learner has let go.
        if self.played != editor.revision() {
            self.transport.restart();
            if is_between_gestures(ui) {
                self.played = editor.revision();
            }
        }
        let mut frames = editor.outcome().lane.frame_times();
        frames.truncate(balls::frames_in_sight(editor.setup(), editor.outcome()));
        let run = Run::of(&frames).with_plots();
        let now = self.transport.run(ui, options, run).min(run.end);
        if self.transport.shows_plots {
            self.transport.plots(ui, options, &plots(editor.outcome()), editor.setup().span());
        }
        if ui.available_height() >= 60.0 {
            balls::show(ui, &mut self.stage, editor, options, now);
        }
    }

    fn trace(&self, editor: &SceneEditor<TwoBodies>, listing: Listing) -> Trace {
        let Outcome { sweep, lane, .. } = editor.outcome();
        let function = match listing {
            Listing::Sweep => return sweep.clone(),
            Listing::Push => &twins::push_both::FUNCTION,
            Listing::Slack => &twins::bounce_with_slack::FUNCTION,
            Listing::Bounce if editor.scene().bug == Some(Bug::Swapping) => {
                &twins::swap_velocities::FUNCTION
            }
            Listing::Bounce => &twins::bounce_both::FUNCTION,
        };
        let now = self.transport.now();
        let latest_bounce =
            lane.until(now).windows(2).rfind(|pair| pair[1].state.bounces > pair[0].state.bounces);
        lane.call_in_last_tick(function, latest_bounce.map_or(now, |pair| pair[1].time.end()))
    }
}

impl TwoBodiesPanel {
    fn shot_buttons(&mut self, ui: &mut Ui, editor: &mut SceneEditor<TwoBodies>) {
        if Chip::new("Shoot again").clicked(ui) {
            self.transport.restart();
        }
        let end = &editor.outcome().lane.last().state;
        let next = balls::after_shot(editor.setup(), end);
        if Chip::new("Next shot").clicked_if(ui, next.len() >= 2) {
            editor.edit(|setup| setup.balls = next);
        }
    }
}

fn plots(outcome: &Outcome) -> [TimePlot; 2] {
    let plot = |title, role, value: fn(&Table) -> f32| {
        let values = outcome.lane.series(|frame| value(&frame.state).into());
        TimePlot { title, series: vec![Series::Line { name: "all balls", role, values }] }
    };
    [
        plot("Momentum (mass × px/s)", Role::Construction, |table| table.momentum().length()),
        plot("Energy (thousands)", Role::Hit, |table| table.energy() / 1000.0),
    ]
}
