use std::time::Duration;

use egui::{Align2, Ui, pos2};

use super::{Clock, Clocks, DAY_MS, Game, Listing, SPAN, UPTIME_DAYS, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::sim::lag::in_millis;
use crate::sim::lane::Lane;
use crate::trace::{Trace, duration_text};
use crate::ui::controls::{setting, setting_of};
use crate::ui::lanes::{LaneBand, Track};
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, fonts, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<ClocksPanel>("Time", include_str!("../../../lessons/clocks.md"));

#[derive(Default)]
struct ClocksPanel {
    transport: Transport,
}

impl Panel for ClocksPanel {
    type Topic = Clocks;

    const IS_TIMED: bool = true;

    const CODE_LINES: usize = 5;

    fn on_load(&mut self, _setup: &Self::Topic, _options: DrawOptions) {
        self.transport.restart_at_speed(0.25);
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Clocks>, options: DrawOptions) {
        editor.edit(|setup| {
            if options.shows(layer::FRAME) {
                setting(ui, "Frame", &mut setup.lag.frame_ms, 2.0..=60.0, "ms");
                lag_controls::stall_button(ui, &mut setup.lag, &mut self.transport, SPAN);
            }
            // Starting at 1 makes the slider logarithmic, which suits an error that doubles.
            let range = 1.0..=*UPTIME_DAYS.end();
            if options.shows(layer::UPTIME)
                && let Some(days) =
                    setting_of(ui, "Uptime in days", setup.uptime_ms / DAY_MS, range, "")
            {
                setup.uptime_ms = days * DAY_MS;
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Clocks>, options: DrawOptions) {
        let setup = editor.setup();
        let outcome = editor.outcome();
        let palette = Palette::of(ui);
        let now = self.transport.run(ui, options, SPAN, &outcome.lanes[1].frame_ends());
        let height = ui.available_height() * 0.29;
        for (index, lane) in outcome.lanes.iter().enumerate() {
            let part = [part::GOOD, part::FLAWED][index];
            let game = lane.state_at(now);
            let (title, subtitle) = match (setup.clock, index) {
                (Clock::Counter, _) => {
                    let shown =
                        lane.until(now).last().map_or(Duration::ZERO, |frame| frame.time.end());
                    (
                        ["Just started", "Left running"][index],
                        format!("clock {}", setup.reading(index, shown)),
                    )
                }
                (_, 0) => ("A good clock", "whole nanoseconds".to_owned()),
                (Clock::Counting, _) => ("No clock", "counts frames".to_owned()),
                (Clock::Coarse, _) => {
                    ("A coarse clock", format!("ticks every {} ms", setup.grain_ms))
                }
                (Clock::Float, _) => ("An f32 clock", "counts seconds".to_owned()),
            };
            let (measure, reading) = match setup.clock {
                Clock::Counter => ("shots", game.shots.to_string()),
                _ => ("frame took", duration_text(game.measured)),
            };
            let track = LaneBand { part, title, subtitle: &subtitle, measure, reading: &reading }
                .show(ui, options, height);
            track.rail(palette);
            if setup.clock != Clock::Counter {
                trail(&track, palette, lane, now);
                continue;
            }
            shots(&track, lane, now);
            if let Some(wrap) = setup.wrap(outcome).filter(|_| index == 1) {
                let x = track.x_at(wrap.end().div_duration_f64(SPAN));
                track.marker(x, options.is_lit(part::WRAP), palette);
                track.painter.text(
                    pos2(x + 6.0, track.rect.top() - 6.0),
                    Align2::LEFT_TOP,
                    "wraps to 0",
                    fonts::bold(13.0),
                    palette.hit,
                );
            }
        }

        let plot = |title, value: &dyn Fn(&Game) -> f64| {
            let line = |(index, name, role): (usize, _, _)| Series::Line {
                name,
                role,
                values: outcome.lanes[index].series(|frame| value(&frame.state)),
            };
            TimePlot {
                title,
                series: [(1, "flawed", Role::B), (0, "good", Role::A)].map(line).into(),
            }
        };
        let plots = match setup.clock {
            Clock::Counter => vec![plot("Shots fired", &|game| game.shots.into())],
            _ => vec![
                plot("Measured frame time (ms)", &|game| in_millis(game.measured)),
                plot("Game time (ms)", &|game| in_millis(game.lived)),
            ],
        };
        self.transport.plots(ui, &plots, SPAN);
    }

    fn trace(&self, editor: &SceneEditor<Clocks>, listing: Listing) -> Trace {
        let [_good, flawed] = &editor.outcome().lanes;
        match listing {
            Listing::Clock => flawed.trace_at(self.transport.now()),
        }
    }
}

/// A ball that moves by the measured time, with a mark for each place where it was drawn.
fn trail(track: &Track, palette: &Palette, lane: &Lane<Game>, now: Duration) {
    let middle = track.rect.center().y;
    let share = |game: &Game| game.lived.div_duration_f64(SPAN);
    for frame in lane.until(now).iter().filter(|frame| share(&frame.state) <= 1.0) {
        track.painter.vline(
            track.x_at(share(&frame.state)),
            middle - 7.0..=middle + 7.0,
            (1.5, track.colour),
        );
    }
    track.ball(track.x_at(share(lane.state_at(now))), palette);
}

fn shots(track: &Track, lane: &Lane<Game>, now: Duration) {
    let middle = track.rect.center().y;
    for frame in lane.until(now).iter().filter(|frame| frame.state.has_fired) {
        track.painter.vline(
            track.x_at(frame.time.end().div_duration_f64(SPAN)),
            middle - 14.0..=middle + 14.0,
            (5.0, track.colour),
        );
    }
}
