mod loop_table;
mod painting;

use std::time::Duration;

use egui::{TextEdit, Ui};
use glam::Vec2;

use self::painting::Painting;
use super::home::{Home, program};
use super::rules::{HERO_HEARTS, hero_drawn};
use super::{LONGEST_NAME, Listing, LoopPart, Outcome, WholeGame, layer, part, twins};
use crate::assets::export::identifier;
use crate::player::{Entry, Panel, RecordedPlay, SceneEditor};
use crate::topics::platforms::panel::view_of;
use crate::topics::triggers::hearts_over;
use crate::toys::Opener;
use crate::trace::Trace;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::caption;
use crate::ui::film::SKY;
use crate::ui::game_keys::GameKeys;
use crate::ui::keyboard::named_field;
use crate::ui::saver::Saver;
use crate::ui::stage::Figure;
use crate::ui::{DrawOptions, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<WholeGamePanel>("A real game", include_str!("../../../lessons/whole-game.md"));

#[derive(Default)]
struct WholeGamePanel {
    play: RecordedPlay<WholeGame>,
    painting: Painting,
    saver: Saver,
}

impl WholeGamePanel {
    /// The moment that the table and the code both show.
    fn moment(&self, outcome: &Outcome) -> Duration {
        outcome.lane.telling_moment(self.play.transport.now(), |before, after| {
            after.most_ticks > before.most_ticks || after.is_pressed
        })
    }
}

impl Panel for WholeGamePanel {
    type Topic = WholeGame;

    const OPENER: Opener = super::opener::film;

    fn is_timed(_options: DrawOptions) -> bool {
        true
    }

    fn on_step(&mut self, _options: DrawOptions) {
        self.painting.put_down();
    }

    fn on_load(&mut self, _setup: &WholeGame, _options: DrawOptions) {
        self.play.restart();
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<WholeGame>,
        options: DrawOptions,
    ) {
        // A phone has the table under the text, and so out of sight.
        if options.is_compact && loop_table::switches(controls, editor) {
            self.play.transport.restart();
        }
        if self.painting.controls(controls, editor) {
            self.play.restart();
            self.play.keys.claim_focus();
        }
        controls.line(layer::HOME, |ui| {
            let name = identifier(&editor.setup().name);
            for (button, home) in
                [("Save for Python…", Home::Python), ("Save as a web page…", Home::WebPage)]
            {
                let file = format!("{name}_game.{}", home.extension());
                self.saver.button(ui, button, &file, || program(editor.setup(), home));
            }
            self.saver.report_line(ui);
        });
        editor.edit(|setup| {
            controls.line(layer::HOME, |ui| {
                caption(ui, "Name");
                let field = TextEdit::singleline(&mut setup.name).char_limit(LONGEST_NAME);
                named_field(ui.add(field.desired_width(220.0)), "Name of the game");
            });
            let span = setup.keys.span();
            let transport = &mut self.play.transport;
            lag_controls::presets_and_stall(controls, layer::LAG, &mut setup.lag, transport, span);
        });
    }

    fn game_keys(&mut self, _options: DrawOptions) -> Option<&mut GameKeys> {
        (!self.painting.is_on()).then_some(&mut self.play.keys)
    }

    fn details_width(options: DrawOptions) -> Option<f32> {
        options.shows(layer::LOOP).then_some(loop_table::WIDTH)
    }

    fn details(&mut self, ui: &mut Ui, editor: &mut SceneEditor<WholeGame>, options: DrawOptions) {
        let now = self.moment(editor.outcome());
        if loop_table::show(ui, editor, now, options) {
            self.play.transport.restart();
        }
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<WholeGame>, options: DrawOptions) {
        if self.painting.is_on() {
            return self.painting.show(ui, editor, options);
        }
        let frames = editor.outcome().lane.frame_times();
        let field = self.play.show(ui, editor, options, &frames);
        let setup = editor.setup();
        let Outcome { level, lane } = editor.outcome();
        let play = lane.state_at(field.now);
        let game = &play.game;
        let body = hero_drawn(game, play.blend);
        let view = view_of(&level.terrain, body.center(), options);
        let mut figure = Figure::framing(ui, options, field.canvas, view, &self.play.textures);

        let visible = figure.camera.visible();
        figure.wash(visible, SKY.gamma_multiply(0.4));
        setup.actors(level, play, visible).into_iter().for_each(|actor| figure.stretched(actor));
        hearts_over(body, game.health.hearts, HERO_HEARTS).for_each(|heart| figure.actor(heart));
        if figure.pen(part::HERO).is_lit {
            figure.outline(body, figure.pen(part::HERO));
        }
        if options.shows(layer::TRAIL) {
            let latest = lane.until(field.now).iter().rev().take(300);
            let mut places: Vec<Vec2> = latest
                .map(|frame| hero_drawn(&frame.state.game, frame.state.blend).center())
                .collect();
            places.dedup();
            let pen = figure.pen(part::TRAIL).width(1.5);
            places
                .into_iter()
                .for_each(|at| figure.line(at - 3.0 * Vec2::Y, at + 3.0 * Vec2::Y, pen));
        }
        let score = match level.coins.len() {
            0 => format!("Hearts: {}", game.health.hearts),
            all => format!("Coins: {} of {all}", setup.coins_taken(level, game)),
        };
        match game.has_won {
            true => figure.status(ui, "You win!", true, &score),
            false => figure.status(ui, &score, false, ""),
        }
        field.finish(figure);
    }

    fn trace(&self, editor: &SceneEditor<WholeGame>, listing: Listing) -> Trace {
        let has_clamp = editor.setup().is_on(LoopPart::Clamp, editor.scene().bug);
        let lane = &editor.outcome().lane;
        let now = self.moment(editor.outcome());
        let function = match listing {
            Listing::Tick => return lane.call_in_last_tick(&twins::play_tick::FUNCTION, now),
            Listing::Frame if has_clamp => &twins::play_frame::FUNCTION,
            Listing::Frame => &twins::frame_without_clamp::FUNCTION,
        };
        let trace = lane.trace_at(now);
        trace.clone().last_call_of(function).unwrap_or(trace)
    }
}
