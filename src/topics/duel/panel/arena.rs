//! Plays, pauses and rewinds a duel.

use std::time::Duration;

use egui::{Sense, Ui, WidgetInfo};

use super::field::{self, Art};
use super::keys::{BINDINGS, controls};
use crate::rules::Controls;
use crate::sim::duel::{Collider, Fault, Hit, Pilot, Played, Session, Settings, World};
use crate::topics::duel::Duel;
use crate::trace::{Call, Function, Moment, Trace, Value};
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::controls::foot_row;
use crate::ui::game_keys::GameKeys;
use crate::ui::scrubber::{Scrub, Scrubber, real_seconds};

#[derive(Default)]
pub struct Arena {
    /// Made on first sight of the scene.
    session: Option<Session>,
    /// The first hits of the fight before Restart was pressed, to compare with.
    pub(super) earlier_hits: Vec<Hit>,
    is_playing: bool,
    pub is_slow: bool,
    pub(super) keys: GameKeys<5>,
    art: Art,
    /// The window's frame in which it was last on screen.
    last_seen: u64,
}

impl Arena {
    pub fn restart(&mut self) {
        self.session = None;
        self.earlier_hits.clear();
    }

    pub(super) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub(super) fn now(&self) -> Duration {
        self.session().map_or(Duration::ZERO, Session::now)
    }

    pub(super) fn seek(&mut self, frame: usize) {
        self.is_playing = false;
        if let Some(session) = &mut self.session {
            session.seek(frame);
        }
    }

    /// The transport, at the foot of `ui`. Call it before [`Arena::field`].
    pub fn bar(&mut self, ui: &mut Ui, setup: &Duel, settings: Settings) {
        let frame = ui.ctx().cumulative_frame_nr();
        // After a visit to another lesson, it waits for the player.
        self.is_playing &= std::mem::replace(&mut self.last_seen, frame) + 1 >= frame;
        let session = self.session.get_or_insert_with(|| {
            self.is_playing = setup.player != Pilot::Keys;
            let mut session = Session::new(setup.seed, settings, &setup.lag);
            // In slow motion, the ships would take too long to get going.
            if self.is_slow && self.is_playing {
                session.play(Duration::from_millis(1300), settings, &setup.lag, false, |_| {
                    Controls::default()
                });
            }
            session
        });
        let (position, last) = (session.position(), session.history().len() - 1);
        let scrubber =
            Scrubber { noun: "frame", first: 0, last, position, is_playing: self.is_playing };
        foot_row(ui, |ui| {
            match scrubber.show(ui, ui.available_width() - 200.0) {
                Some(Scrub::Seek(frame)) => self.seek(frame),
                Some(Scrub::TogglePlay) => self.is_playing = !self.is_playing,
                None => {}
            }
            self.is_slow ^= Chip::new("Slow motion").selected(self.is_slow).clicked(ui);
            if Chip::new("Restart").clicked(ui) {
                let fresh = Session::new(setup.seed, settings, &setup.lag);
                let ended = self.session.replace(fresh);
                self.earlier_hits =
                    ended.iter().flat_map(Session::hits).map(|(_, hit)| *hit).collect();
                self.is_playing = setup.player != Pilot::Keys;
            }
        });
    }

    /// Fills the rest of `ui`.
    pub fn field(&mut self, ui: &mut Ui, options: DrawOptions, setup: &Duel, settings: Settings) {
        let Some(session) = &mut self.session else { return };
        let (canvas, response) =
            ui.allocate_exact_size(ui.available_size().max(egui::Vec2::splat(1.0)), Sense::click());
        self.is_playing |= self.keys.read(ui, &response, &BINDINGS)
            || (response.clicked() && session.position() == 0);
        self.is_playing &= options.steps.is_none();
        // A prediction holds the stage still by disabling it.
        if self.is_playing && ui.is_enabled() {
            let time =
                Duration::from_secs_f32(real_seconds(ui) * if self.is_slow { 0.1 } else { 1.0 });
            self.is_playing = !session.play(time, settings, &setup.lag, setup.pause_on_hit, |_| {
                controls(self.keys.take())
            });
            ui.request_repaint();
        }
        let [you, enemy] = session.shown().world.scores;
        response.widget_info(|| {
            WidgetInfo::labeled(
                egui::Role::Canvas,
                true,
                format!("Field. You {you}, enemy {enemy}"),
            )
        });
        let view = field::View {
            settings: session.settings_shown(settings),
            shows_colliders: setup.show_colliders,
            is_paused: !self.is_playing,
            has_focus: response.has_focus(),
        };
        field::paint(ui, options, canvas, &self.art, session, view);
    }

    /// The latest call, up to the frame on screen, of the function behind a listing.
    pub fn trace(&self, listing: &str, settings: Settings) -> Trace {
        let settings = self.session().map_or(settings, |session| session.settings_shown(settings));
        let name = match (listing, settings.fault, settings.collider) {
            ("steer", ..) => "steer",
            ("drift", Some(Fault::NoDt), _) => "drift_without_dt",
            ("drift", ..) => "drift",
            ("wrap", ..) => "wrap_around",
            ("launch", Some(Fault::ShotFromCentre), _) => "launch_from_centre",
            ("launch", ..) => "launch",
            ("slot", ..) => "free_slot",
            ("collider", Some(Fault::ColliderAtCorner), _) => "collider_at_corner",
            ("collider", ..) => "collider_of",
            (_, _, Collider::Circle) if settings.sweeps_shots => "segment_circle",
            (_, _, Collider::Compound) if settings.sweeps_shots => "path_hits_parts",
            (_, _, Collider::Mask) if settings.sweeps_shots => "path_hits_mask",
            (_, _, Collider::Circle) => "circle_circle",
            (_, _, Collider::Compound) => "shot_hits_parts",
            (_, _, Collider::Mask) => "shot_hits_mask",
        };
        let is_wanted = |before: &World, frame: &Played| match listing {
            "launch" => frame.world.shots_fired > before.shots_fired,
            "slot" => frame.world.shots_fired > before.shots_fired || is_jammed(frame),
            "hit" => {
                !frame.hits.is_empty()
                    || (!frame.updates.is_empty()
                        && frame.world.pool.iter().any(|shot| !shot.life.is_zero()))
            }
            _ => {
                !frame.updates.is_empty() && before.ships.iter().any(|ship| ship.wrecked.is_zero())
            }
        };
        let mut calls = self.session().map(|session| session.replay(is_wanted)).unwrap_or_default();
        calls.retain(|call| call.function.name == name);
        // A test that hit matters most, then the closest one. Of equals, the first is the player's.
        let hit = calls.iter().find(|call| call.result == Some(Value::Bool(true)));
        let chosen =
            hit.or_else(|| calls.iter().min_by(|a, b| gap_tested(a).total_cmp(&gap_tested(b))));
        chosen.cloned().unwrap_or_else(|| Call::not_run(Function::named(name)))
    }
}

/// How far apart a hit test's shot and ship were. Zero for any other call.
fn gap_tested(call: &Call) -> f32 {
    let end = Moment::end(call);
    let between_centres = || Some(glam::vec2(end.number("dx")?, end.number("dy")?));
    end.vector("local").or_else(between_centres).map_or(0.0, glam::Vec2::length)
}

/// Whether a ship tried to fire and found the pool empty.
fn is_jammed(frame: &Played) -> bool {
    let mut ships = frame.world.ships.iter().zip(frame.world.controls);
    !frame.updates.is_empty()
        && ships.any(|(ship, controls)| {
            controls.fire && ship.reload.is_zero() && ship.wrecked.is_zero()
        })
}
