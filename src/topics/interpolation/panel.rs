use std::time::Duration;

use egui::{Align2, Rect, Ui, lerp, pos2};

use super::{Bug, Game, Interpolation, Listing, WIDTH, Way, layer, part, twins};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::limits::STEP_MS;
use crate::scene::{Layer, Part, Role};
use crate::trace::{Call, Trace, record};
use crate::ui::controls::setting;
use crate::ui::lanes::{LaneBand, Track};
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, fonts, lag_controls};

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
/// How far past each wall the track shows, in the ball's pixels.
const BEYOND: f32 = 24.0;

#[derive(Default)]
struct InterpolationPanel {
    transport: Transport,
}

impl Panel for InterpolationPanel {
    type Topic = Interpolation;

    const IS_TIMED: bool = true;

    const CODE_LINES: usize = 5;

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        self.transport.restart_at_speed(if options.shows(layer::STRIDES) { 4.0 } else { 1.0 });
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        editor: &mut SceneEditor<Interpolation>,
        options: DrawOptions,
    ) {
        editor.edit(|setup| {
            if options.shows(layer::LAG) {
                let span = setup.span();
                lag_controls::presets_and_stall(ui, &mut setup.lag, &mut self.transport, span);
            }
            if options.shows(layer::STEP) {
                setting(ui, "Tick", &mut setup.step_ms, STEP_MS, "ms");
            }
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
        let now = self.transport.run(ui, options, setup.span(), &lane.frame_ends());
        let is_shown = |row: &&Row| row.layer.is_none_or(|layer| options.shows(layer));
        let rows: Vec<&Row> = ROWS.iter().filter(is_shown).collect();
        let height = ui.available_height() * (0.62 / rows.len() as f32).min(0.36);
        let game = lane.state_at(now);
        for &&Row { way, part, title, subtitle, .. } in &rows {
            let reading = format!("{:.1}", game.drawn(way));
            let track = LaneBand { part, title, subtitle, measure: "drawn at", reading: &reading }
                .show(ui, options, height);
            court(&track, Palette::of(ui), options, setup, game, way, now);
        }

        let plot = |title, value: &dyn Fn(Way, &Game, &Game) -> f32| {
            let line = |&&Row { way, part, .. }: &&Row| {
                let befores = std::iter::once(&lane.start)
                    .chain(lane.frames.iter().map(|frame| &frame.state));
                // A bounce shortens a stride, which would distract from the doubled ones.
                let is_clear = |game: &Game| {
                    !options.shows(layer::STRIDES)
                        || (5.0..WIDTH - 5.0).contains(&game.ball.current.x)
                };
                let values =
                    lane.frames.iter().zip(befores).filter(|(_, before)| is_clear(before)).map(
                        |(frame, before)| {
                            (frame.time.end(), value(way, before, &frame.state).into())
                        },
                    );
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
        self.transport.plots(ui, &[first, plot("Moved in each frame (px)", &stride)], setup.span());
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

/// The walls, the ghosts of the last two ticks, and the ball.
fn court(
    track: &Track,
    palette: &Palette,
    options: DrawOptions,
    setup: &Interpolation,
    game: &Game,
    way: Way,
    now: Duration,
) {
    let x_of = |position: f32| {
        lerp(track.rect.x_range(), ((position + BEYOND) / (WIDTH + 2.0 * BEYOND)).clamp(0.0, 1.0))
    };
    let middle = track.rect.center().y;
    for (wall, outward) in [(x_of(0.0), -1.0), (x_of(WIDTH), 1.0)] {
        let rect = Rect::from_two_pos(
            pos2(wall + 10.0 * outward, middle - 15.0),
            pos2(wall + 18.0 * outward, middle + 15.0),
        );
        track.painter.rect_filled(
            rect,
            2,
            if setup.wraps { palette.keyword.gamma_multiply(0.4) } else { palette.muted },
        );
    }
    let width = if options.is_lit(part::GHOSTS) { 3.0 } else { 1.2 };
    let ghosts = [("previous", x_of(game.ball.previous.x)), ("current", x_of(game.ball.current.x))];
    for (name, x) in ghosts {
        track.painter.circle_stroke(pos2(x, middle), 12.0, (width, palette.muted));
        if (ghosts[0].1 - ghosts[1].1).abs() > 56.0 && track.rect.height() > 40.0 {
            track.painter.text(
                pos2(x, middle + 15.0),
                Align2::CENTER_TOP,
                name,
                fonts::regular(12.0),
                palette.muted,
            );
        }
    }
    track.marker(x_of(setup.exact(now)), options.is_lit(part::EXACT), palette);
    track.ball(x_of(game.drawn(way)), palette);
}
