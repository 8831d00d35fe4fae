//! Plays, pauses and rewinds a duel.

use std::time::Duration;

use egui::{Sense, Ui, WidgetInfo};
use glam::{Vec2, vec2};

use super::field::{self, Art};
use super::keys::FlightKeys;
use crate::topics::duel::pilot::Pilot;
use crate::topics::duel::rules::Controls;
use crate::topics::duel::session::{Played, Session};
use crate::topics::duel::world::{Collider, Hit, Settings, World};
use crate::topics::duel::{Bug, Duel, Listing, twins};
use crate::trace::{Call, Function, Moment, Trace, Value, Variable, variable};
use crate::ui::chip::Chip;
use crate::ui::figure_area::foot_row;
use crate::ui::icon::Icon;
use crate::ui::playback::{CodeWatch, PlaybackBar, Press, real_seconds};
use crate::ui::theme::control_height;
use crate::ui::{DrawOptions, motion};

const DX: Variable<f32> = variable!(dx in circle_circle);
const DY: Variable<f32> = variable!(dy in circle_circle);
const LOCAL: Variable<Vec2> = variable!(local in shot_hits_parts, shot_hits_mask);

/// A fight has no end, so it is printed at its first hit, or after this long.
const PRINTED_RUN: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Arena {
    /// Made on first sight of the scene.
    session: Option<Session>,
    /// The first hits of the fight before Restart was pressed, to compare with.
    pub(super) earlier_hits: Vec<Hit>,
    is_playing: bool,
    pub is_slow: bool,
    /// Whether the code stays on a hit while its wreck burns, since one frame is too short to read.
    pub lingers_on_hits: bool,
    /// How much of the fight is played before its first frame is shown.
    pub head_start: Duration,
    pub(super) keys: FlightKeys,
    code: CodeWatch,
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
        // The game pauses if it was not drawn in the last frame, as after another lesson.
        self.is_playing &= self.last_seen + 1 >= frame;
        self.last_seen = frame;
        let session = self.session.get_or_insert_with(|| {
            self.is_playing = setup.player != Pilot::Keys && !motion::is_reduced(ui.ctx());
            let mut session = Session::new(setup.seed, settings, &setup.lag);
            session.play(self.head_start, settings, &setup.lag, false, |_| Controls::default());
            session
        });
        // The first of the history is only a starting point.
        let frames: Vec<_> = session.history().iter().skip(1).map(|frame| frame.time).collect();
        let bar = PlaybackBar {
            frames: &frames,
            now: session.now(),
            is_playing: self.is_playing,
            least_span: Duration::from_secs(10),
        };
        foot_row(ui, |ui| {
            let slow_size = egui::vec2(52.0, control_height(ui));
            let is_roomy = ui.max_rect().width() > 500.0;
            let restart = Chip::icon_only(Icon::Restart, "Restart");
            let restart = if is_roomy { restart.shown_as("Restart") } else { restart };
            let restart_size =
                egui::vec2(if is_roomy { 88.0 } else { control_height(ui) }, control_height(ui));
            match bar.show(ui, slow_size.x + restart_size.x + 2.0 * ui.spacing().item_spacing.x) {
                Some(Press::Seek(frame)) => {
                    if let Some(session) = self.session.as_mut().filter(|_| frame > frames.len()) {
                        session.play_a_frame(settings, &setup.lag);
                    }
                    self.seek(frame);
                }
                Some(Press::TogglePlay) => self.is_playing = !self.is_playing,
                None => {}
            }
            self.is_slow ^= Chip::new("Slow motion")
                .shown_as("Slow")
                .sized(slow_size)
                .selected(self.is_slow)
                .clicked(ui);
            if restart.sized(restart_size).clicked(ui) {
                let fresh = Session::new(setup.seed, settings, &setup.lag);
                let ended = self.session.replace(fresh);
                self.earlier_hits =
                    ended.map(|session| session.first_hits().to_vec()).unwrap_or_default();
                self.is_playing = setup.player != Pilot::Keys;
            }
        });
    }

    /// Fills the rest of `ui`. `shows_hit_test` says whether the code view is on that test.
    pub fn field(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        setup: &Duel,
        settings: Settings,
        shows_hit_test: bool,
    ) {
        let Some(session) = &mut self.session else { return };
        let (canvas, response) =
            ui.allocate_exact_size(ui.available_size().max(egui::Vec2::splat(1.0)), Sense::click());
        self.is_playing |=
            self.keys.0.read(ui, &response) || (response.clicked() && session.position() == 0);
        self.is_playing &= !self.code.has_stepped(options.steps);
        // A prediction holds the stage still by disabling it.
        let is_running = self.is_playing && ui.is_enabled();
        if is_running && options.is_still {
            session.play(PRINTED_RUN, settings, &setup.lag, true, |_| Controls::default());
            self.is_playing = false;
        } else if is_running {
            let time =
                Duration::from_secs_f32(real_seconds(ui) * if self.is_slow { 0.1 } else { 1.0 });
            self.is_playing =
                !session.play(time, settings, &setup.lag, setup.pause_on_hit, |_| self.keys.take());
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
            shows_hit_test,
        };
        field::paint(ui, options, canvas, &self.art, session, view);
    }

    /// The latest call, up to the frame on screen, of the function behind a listing.
    pub fn trace(&self, listing: Listing, settings: Settings) -> Trace {
        let settings = self.session().map_or(settings, |session| session.settings_shown(settings));
        let function = function_of(listing, settings);
        let has_fired =
            |before: &World, frame: &Played| frame.world.shots_fired > before.shots_fired;
        let is_wanted = |before: &World, frame: &Played| match listing {
            Listing::Launch => has_fired(before, frame),
            Listing::Slot => has_fired(before, frame) || is_jammed(frame),
            Listing::Hit => {
                let has_shots = frame.world.pool.iter().any(|shot| !shot.life.is_zero());
                let has_wreck = frame.world.ships.iter().any(|ship| !ship.wrecked.is_zero());
                let is_lingering = self.lingers_on_hits && has_wreck;
                !frame.hits.is_empty() || (!frame.updates.is_empty() && has_shots && !is_lingering)
            }
            Listing::Steer | Listing::Drift | Listing::Wrap | Listing::Collider => {
                !frame.updates.is_empty() && before.ships.iter().any(|ship| ship.wrecked.is_zero())
            }
        };
        let mut calls = self.session().map(|session| session.replay(is_wanted)).unwrap_or_default();
        calls.retain(|call| call.function == function);
        // A test that hit matters most, then the closest one. Of equals, the first is the player's.
        let hit = calls.iter().find(|call| call.result == Some(Value::Bool(true)));
        let chosen =
            hit.or_else(|| calls.iter().min_by(|a, b| gap_tested(a).total_cmp(&gap_tested(b))));
        chosen.cloned().unwrap_or_else(|| Call::not_run(function))
    }
}

/// The function that a listing shows.
fn function_of(listing: Listing, settings: Settings) -> &'static Function {
    let has = |bug| settings.bug == Some(bug);
    match listing {
        Listing::Steer => &twins::steer::FUNCTION,
        Listing::Drift if has(Bug::NoDt) => &twins::drift_without_dt::FUNCTION,
        Listing::Drift => &twins::drift::FUNCTION,
        Listing::Wrap => &twins::wrap_around::FUNCTION,
        Listing::Launch if has(Bug::ShotFromCentre) => &twins::launch_from_centre::FUNCTION,
        Listing::Launch => &twins::launch::FUNCTION,
        Listing::Slot => &twins::free_slot::FUNCTION,
        Listing::Collider if has(Bug::ColliderAtCorner) => &twins::collider_at_corner::FUNCTION,
        Listing::Collider => &twins::collider_of::FUNCTION,
        Listing::Hit => match (settings.collider, settings.sweeps_shots) {
            (Collider::Circle, false) => &twins::circle_circle::FUNCTION,
            (Collider::Circle, true) => &twins::segment_circle::FUNCTION,
            (Collider::Compound, false) => &twins::shot_hits_parts::FUNCTION,
            (Collider::Compound, true) => &twins::path_hits_parts::FUNCTION,
            (Collider::Mask, false) => &twins::shot_hits_mask::FUNCTION,
            (Collider::Mask, true) => &twins::path_hits_mask::FUNCTION,
        },
    }
}

/// How far apart a hit test's shot and ship were. Zero for any other call.
fn gap_tested(call: &Call) -> f32 {
    let end = Moment::end(call);
    let between_centres = || Some(vec2(end.value(DX)?, end.value(DY)?));
    end.value(LOCAL).or_else(between_centres).map_or(0.0, Vec2::length)
}

/// Whether a ship tried to fire and found the pool empty.
fn is_jammed(frame: &Played) -> bool {
    let mut ships = frame.world.ships.iter().zip(frame.world.controls);
    !frame.updates.is_empty()
        && ships.any(|(ship, controls)| {
            controls.fire && ship.reload.is_zero() && ship.wrecked.is_zero()
        })
}
