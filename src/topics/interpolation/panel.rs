use egui::{Align2, Rect, Ui, pos2};
use glam::{Vec2, vec2};

use super::{Bug, Game, Interpolation, Listing, WIDTH, Way, layer, part, twins};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::limits::STEP_MS;
use crate::scene::props::Prop;
use crate::scene::{Layer, Part, Role};
use crate::sim::lane::{Frame, Lane};
use crate::toys::{Actor, Opener};
use crate::trace::{Call, Trace, record};
use crate::ui::control_box::ControlBox;
use crate::ui::controls::setting;
use crate::ui::lanes::{self, Race, Track};
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::{Run, Transport};
use crate::ui::{DrawOptions, fonts, lag_controls, props};

pub const ENTRY: Entry =
    Entry::new::<InterpolationPanel>("Time", include_str!("../../../lessons/interpolation.md"));

/// The lane of one way to draw the ball.
struct Row {
    way: Way,
    /// Without one, every step has it.
    layer: Option<Layer>,
    part: Part,
    title: &'static str,
    subtitle: &'static str,
}

const ROWS: [Row; 3] = [
    Row {
        way: Way::Latest,
        layer: None,
        part: part::LATEST,
        title: "Latest state",
        subtitle: "as the tick left it",
    },
    Row {
        way: Way::Interpolated,
        layer: Some(layer::INTERPOLATED),
        part: part::INTERPOLATED,
        title: "Interpolated",
        subtitle: "between two ticks",
    },
    Row {
        way: Way::Extrapolated,
        layer: Some(layer::EXTRAPOLATED),
        part: part::EXTRAPOLATED,
        title: "Extrapolated",
        subtitle: "guessing ahead",
    },
];
/// How far past each wall the course goes, in the ball's pixels.
const BEYOND: f32 = 4.0;
/// A guess can be as far out as the ball goes in the longest tick.
const BEYOND_FOR_GUESSES: f32 = 46.0;

#[derive(Default)]
struct InterpolationPanel {
    transport: Transport,
}

impl Panel for InterpolationPanel {
    type Topic = Interpolation;

    const OPENER: Opener = super::opener::film;

    fn is_timed(_options: DrawOptions) -> bool {
        true
    }

    fn on_step(&mut self, options: DrawOptions) {
        self.transport.open_plots(options.shows(layer::STRIDES));
    }

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        self.transport.restart_at_speed(if options.shows(layer::STRIDES) { 4.0 } else { 1.0 });
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Interpolation>,
        _options: DrawOptions,
    ) {
        editor.edit(|setup| {
            controls.line(layer::STEP, |ui| {
                setting(ui, "Tick", &mut setup.step_ms, STEP_MS, "ms");
            });
            let span = setup.span();
            lag_controls::presets_and_stall(
                controls,
                layer::LAG,
                &mut setup.lag,
                &mut self.transport,
                span,
            );
        });
    }

    fn stage(
        &mut self,
        ui: &mut Ui,
        editor: &mut SceneEditor<Interpolation>,
        options: DrawOptions,
    ) {
        let setup = editor.setup();
        let lane = &editor.outcome().lane;

        let frames = lane.frame_times();
        let now =
            self.transport.run(ui, options, Run::of(&frames).until(setup.span()).with_plots());
        let is_shown = |row: &&Row| row.layer.is_none_or(|layer| options.shows(layer));
        let rows: Vec<&Row> = ROWS.iter().filter(is_shown).collect();
        if self.transport.shows_plots {
            self.transport.plots(ui, options, &plots(lane, &rows, options), setup.span());
        }
        let Some(race) = Race::new(ui, options, rows.len()) else { return };
        let court = Court::new(&race, rows.len(), options);
        court.walls(Palette::of(ui), setup.wraps);
        race.marker(court.x_of(setup.exact(now)), part::EXACT);
        let game = lane.state_at(now);
        for (index, &&Row { way, part, title, subtitle, .. }) in rows.iter().enumerate() {
            let reading = &format!("{:.1}", game.drawn(way));
            let track = race.lane(
                ui,
                index,
                &lanes::Lane { part, title, subtitle, measure: "drawn at", reading },
            );
            if way == Way::Interpolated && setup.wraps {
                court.wrong_places(&track, Palette::of(ui), lane.until(now));
            }
            court.ball(&track, Palette::of(ui), options, game, way);
        }
    }

    fn trace(&self, editor: &SceneEditor<Interpolation>, listing: Listing) -> Trace {
        let lane = &editor.outcome().lane;
        let now = self.transport.now();
        let drawing = |way| record(|| lane.state_at(now).drawn(way)).1;
        let teleport = match editor.scene().bug {
            None => &twins::teleport::FUNCTION,
            Some(Bug::AcrossTeleport) => &twins::teleport_carelessly::FUNCTION,
        };
        match listing {
            Listing::Latest => drawing(Way::Latest),
            Listing::Interpolated => drawing(Way::Interpolated),
            Listing::Extrapolated => drawing(Way::Extrapolated),
            Listing::Teleport if editor.setup().wraps => lane.latest_call(teleport, now),
            // A ball that bounces never teleports, so its run need not be searched.
            Listing::Teleport => Call::not_run(teleport),
        }
    }
}

/// Two walls, which all lanes share.
struct Court<'a> {
    race: &'a Race<'a>,
    beyond: f32,
    radius: f32,
}

impl<'a> Court<'a> {
    fn new(race: &'a Race, lanes: usize, options: DrawOptions) -> Self {
        let beyond = if options.shows(layer::EXTRAPOLATED) { BEYOND_FOR_GUESSES } else { BEYOND };
        let radius = (race.area.height() / lanes as f32 * 0.17).min(race.area.width() * 0.035);
        Self { race, beyond, radius }
    }

    fn x_of(&self, position: f32) -> f32 {
        self.race.x_at(((position + self.beyond) / (WIDTH + 2.0 * self.beyond)).into())
    }

    fn walls(&self, palette: &Palette, are_portals: bool) {
        let colour = if are_portals { palette.keyword.gamma_multiply(0.4) } else { palette.border };
        for (position, outward) in [(0.0, -1.0), (WIDTH, 1.0)] {
            let face = self.x_of(position) + self.radius * outward;
            let area = self.race.area;
            let wall = Rect::from_two_pos(
                pos2(face, area.top()),
                pos2(face + 12.0 * outward, area.bottom()),
            );
            self.race.painter.rect_filled(wall, 2, colour);
        }
    }

    /// Marks where the ball was drawn on its way back across a teleport.
    fn wrong_places(&self, track: &Track, palette: &Palette, frames: &[Frame<Game>]) {
        const MOST: usize = 60;
        let games = frames.iter().rev().map(|frame| &frame.state);
        for game in games.filter(|game| game.ball.previous.x > game.ball.current.x).take(MOST) {
            let at = pos2(self.x_of(game.drawn(Way::Interpolated)), track.rect.center().y);
            track.painter.circle_filled(at, 2.5, palette.hit);
        }
    }

    /// With the ghosts of its last two ticks.
    fn ball(&self, track: &Track, palette: &Palette, options: DrawOptions, game: &Game, way: Way) {
        let middle = track.rect.center().y;
        let width = if options.is_lit(part::GHOSTS) { 3.5 } else { 1.2 };
        let previous = self.x_of(game.ball.previous.x);
        let current = self.x_of(game.ball.current.x);
        let has_room =
            (previous - current).abs() > 56.0 && track.rect.height() > 2.0 * self.radius + 32.0;
        for (name, x) in [("previous", previous), ("current", current)] {
            track.painter.circle_stroke(pos2(x, middle), self.radius + 2.0, (width, palette.muted));
            if has_room {
                let below = pos2(x, middle + self.radius + 4.0);
                track.painter.text(
                    below,
                    Align2::CENTER_TOP,
                    name,
                    fonts::regular(13.0),
                    palette.muted,
                );
            }
        }
        let x = self.x_of(game.drawn(way));
        let ball = Actor::new(Prop::Ball, vec2(x, middle)).sized(Vec2::splat(2.0 * self.radius));
        props::paint(&track.painter, Actor { radians: x / self.radius, ..ball }, 0);
        track.painter.circle_stroke(pos2(x, middle), self.radius - 1.5, (3.0, track.colour));
    }
}

fn plots(lane: &Lane<Game>, rows: &[&Row], options: DrawOptions) -> [TimePlot; 2] {
    // A bounce shortens a stride, which would distract from the doubled ones.
    let is_clear = |game: &Game| {
        !options.shows(layer::STRIDES) || (5.0..WIDTH - 5.0).contains(&game.ball.current.x)
    };
    let plot = |title, value: &dyn Fn(Way, &Game, &Game) -> f32| {
        let line = |&&Row { way, part, .. }: &&Row| {
            let befores =
                std::iter::once(&lane.start).chain(lane.frames.iter().map(|frame| &frame.state));
            let frames = lane.frames.iter().zip(befores).filter(|(_, before)| is_clear(before));
            let values = frames
                .map(|(frame, before)| (frame.time.end(), value(way, before, &frame.state).into()));
            Series::Line { name: part.name, role: part.role, values: values.collect() }
        };
        TimePlot { title, series: rows.iter().map(line).collect() }
    };
    let first = if options.shows(layer::STRIDES) {
        let values = lane.series(|frame| frame.ticks.into());
        TimePlot {
            title: "Ticks in each frame",
            series: vec![Series::Line { name: "ticks", role: Role::Plain, values }],
        }
    } else {
        plot("Drawn position (px)", &|way, _, game| game.drawn(way))
    };
    let stride = |way, before: &Game, game: &Game| (game.drawn(way) - before.drawn(way)).abs();
    [first, plot("Moved in each frame (px)", &stride)]
}
