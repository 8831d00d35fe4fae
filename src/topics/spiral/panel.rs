use std::time::Duration;

use egui::{Align2, Rect, StrokeKind, Ui};

use super::{Game, Guard, Listing, Outcome, Spiral, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::scene::limits::TICK_COST_MS;
use crate::sim::lag::{in_millis, millis};
use crate::sim::lane::{Frame, Lane};
use crate::trace::Trace;
use crate::ui::controls::{caption, choice, setting};
use crate::ui::lanes::{LaneBand, Track};
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, fonts, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<SpiralPanel>("Time", include_str!("../../../lessons/spiral.md"));

const LINES: [(&str, Role); 2] = [("no guard", Role::B), ("guarded", Role::A)];

#[derive(Default)]
struct SpiralPanel {
    transport: Transport,
}

impl Panel for SpiralPanel {
    type Topic = Spiral;

    const IS_TIMED: bool = true;

    const CODE_LINES: usize = 8;

    fn on_load(&mut self, setup: &Spiral, _options: DrawOptions) {
        self.transport.restart_at_speed(if setup.span().as_secs() < 1 { 0.1 } else { 1.0 });
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Spiral>, options: DrawOptions) {
        editor.edit(|setup| {
            if options.shows(layer::GUARD) {
                caption(ui, "Guard");
                choice(
                    ui,
                    &mut setup.guard,
                    &[(Guard::Clamp, "Clamp the frame"), (Guard::Cap, "Cap the ticks")],
                );
                ui.add_space(10.0);
            }
            if options.shows(layer::COSTS) {
                if !options.shows(layer::GUARD) {
                    setting(ui, "Drawing", &mut setup.lag.frame_ms, 1.0..=20.0, "ms");
                }
                setting(ui, "A tick costs", &mut setup.lag.tick_cost_ms, TICK_COST_MS, "ms");
            }
            if options.shows(layer::STALL) {
                let span = setup.span();
                lag_controls::stall_button(ui, &mut setup.lag, &mut self.transport, span);
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Spiral>, options: DrawOptions) {
        let setup = editor.setup();
        let lanes = &editor.outcome().lanes;
        let span = editor.setup().span();

        let ends: Vec<Duration> = lane_of(editor.outcome(), options.open_listing())
            .until(span)
            .iter()
            .map(|frame| frame.time.end())
            .collect();
        let now = self.transport.run(ui, options, span, &ends).min(span);
        let count = if setup.guard == Guard::None { 1 } else { 2 };
        let height = ui.available_height() * if count == 1 { 0.42 } else { 0.28 };
        for (index, lane) in lanes.iter().enumerate().take(count) {
            let (part, title) = [(part::UNGUARDED, "No guard"), (part::GUARDED, "Guarded")][index];
            let ticks = lane.until(now).last().map_or(0, |frame| frame.ticks).to_string();
            // The latest ticks are still being paid for, so they do not count yet.
            let lived = lane.state_before(lane.frame_at(now)).lived;
            let subtitle = format!("game time {:.2} s", lived.as_secs_f64());
            let track = LaneBand {
                part,
                title,
                subtitle: &subtitle,
                measure: "ticks to run",
                reading: &ticks,
            }
            .show(ui, options, height);
            blocks(&track, Palette::of(ui), setup, lane, now);
        }

        let line = |index: usize, value: &dyn Fn(&Frame<Game>) -> Duration| {
            let (name, role) = LINES[index];
            let mut values = lanes[index].series(|frame| in_millis(value(frame)));
            values.retain(|(time, _)| *time <= span);
            Series::Line { name, role, values }
        };
        let plot = |title, value: &dyn Fn(&Frame<Game>) -> Duration| TimePlot {
            title,
            series: (0..count).map(|index| line(index, value)).collect(),
        };
        let second = match (count, options.shows(layer::DEBT)) {
            (1, _) => plot("Game time (ms)", &|frame| frame.state.lived),
            (_, false) => plot("Dropped time (ms)", &|frame| frame.state.dropped),
            (_, true) => plot("Time still owed (ms)", &|frame| frame.state.clock.owed()),
        };
        // Each frame is a level stretch, so that one long frame does not look like a slow decline.
        let levels = |index: usize| {
            let times = lanes[index].until(span).iter().map(|frame| frame.time);
            let values = times
                .flat_map(|time| [time.start, time.end()].map(|at| (at, in_millis(time.length))))
                .collect();
            Series::Line { name: LINES[index].0, role: LINES[index].1, values }
        };
        let first = TimePlot { title: "Frame time (ms)", series: (0..count).map(levels).collect() };
        self.transport.plots(ui, &[first, second], span);
    }

    fn trace(&self, editor: &SceneEditor<Spiral>, listing: Listing) -> Trace {
        let now = self.transport.now().min(editor.setup().span());
        lane_of(editor.outcome(), listing).trace_at(now)
    }
}

/// The lane whose code a listing shows.
fn lane_of(outcome: &Outcome, listing: Listing) -> &Lane<Game> {
    let [unguarded, guarded] = &outcome.lanes;
    match listing {
        Listing::Unguarded => unguarded,
        Listing::Guarded => guarded,
    }
}

/// Each frame as a block along real time: first the ticks that it pays for, then its drawing.
fn blocks(track: &Track, palette: &Palette, setup: &Spiral, lane: &Lane<Game>, now: Duration) {
    let rows = track.rect.y_range().shrink((track.rect.height() - 56.0).max(0.0) / 2.0);
    let block = |from: Duration, to: Duration| {
        let [left, right] =
            [from, to].map(|time| track.x_at(time.min(now).div_duration_f64(setup.span())));
        Rect::from_x_y_ranges(left..=right, rows)
    };
    let paid_for = std::iter::once(0).chain(lane.frames.iter().map(|frame| frame.ticks));
    for (frame, ticks) in
        lane.frames.iter().zip(paid_for).take_while(|(frame, _)| frame.time.start < now)
    {
        let whole = block(frame.time.start, frame.time.end());
        let ticking =
            block(frame.time.start, frame.time.start + millis(setup.lag.tick_cost_ms) * ticks);
        let rest =
            if frame.time.is_hitch { palette.hit.gamma_multiply(0.2) } else { palette.border };
        track.painter.rect_filled(whole, 0, rest);
        track.painter.rect_filled(ticking, 0, track.colour);
        if whole.width() > 3.0 {
            track.painter.rect_stroke(whole, 0, (1.0, palette.paper), StrokeKind::Inside);
        }
        let (area, text, colour) = match ticking.width() {
            70.0.. => (ticking, format!("{ticks} ticks"), palette.paper),
            width if width > 8.0 * ticks.to_string().len() as f32 + 3.0 => {
                (ticking, ticks.to_string(), palette.paper)
            }
            _ if frame.time.is_hitch && whole.width() > 90.0 => {
                (whole, "frozen".to_owned(), palette.hit)
            }
            _ => continue,
        };
        track.painter.text(area.center(), Align2::CENTER_CENTER, text, fonts::bold(13.0), colour);
    }
}
