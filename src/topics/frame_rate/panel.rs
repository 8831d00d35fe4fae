use egui::{Align2, Ui, pos2};

use super::{COMPUTERS, Computer, Dot, FrameRate, Listing, Outcome, SPAN, layer, part, target};
use crate::player::{Cached, Entry, Panel, SceneEditor};
use crate::sim::lane::Lane;
use crate::trace::Trace;
use crate::ui::controls::setting;
use crate::ui::lanes::LaneBand;
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, fonts, lag_controls};

pub const ENTRY: Entry =
    Entry::new::<FrameRatePanel>("Time", include_str!("../../../lessons/frame-rate.md"));

/// The track is this much longer than the dot should travel.
const TRACK: f64 = 1.3;

#[derive(Default)]
struct FrameRatePanel {
    transport: Transport,
    /// By revision. The fast computer has 10,000 frames to plot.
    plots: Cached<u64, [TimePlot; 2]>,
}

/// The lane whose code a listing shows.
fn lane_of(outcome: &Outcome, listing: Listing) -> &Lane<Dot> {
    let [fast, middling, slow] = &outcome.lanes;
    match listing {
        Listing::Fast => fast,
        Listing::Middling => middling,
        Listing::Slow => slow,
    }
}

impl Panel for FrameRatePanel {
    type Topic = FrameRate;

    const IS_TIMED: bool = true;

    fn on_load(&mut self, _setup: &Self::Topic, _options: DrawOptions) {
        self.transport.restart_at_speed(1.0);
        self.plots = Cached::default();
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<FrameRate>, options: DrawOptions) {
        editor.edit(|setup| {
            if options.shows(layer::LAG) {
                lag_controls::presets_and_stall(ui, &mut setup.lag, &mut self.transport, SPAN);
            }
            if options.shows(layer::COST) {
                setting(ui, "Each move costs", &mut setup.lag.tick_cost_ms, 0.0..=15.0, "ms");
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<FrameRate>, options: DrawOptions) {
        let lanes = &editor.outcome().lanes;
        let palette = Palette::of(ui);
        let followed = lane_of(editor.outcome(), options.open_listing());
        let now = self.transport.run(ui, options, SPAN, &followed.frame_ends());
        let height = ui.available_height() * 0.21;
        for (Computer { part, title, frame_ms }, lane) in COMPUTERS.into_iter().zip(lanes) {
            let x = lane.state_at(now).x;
            let subtitle = format!("{frame_ms} ms a frame");
            let reading = format!("{x} px");
            let track =
                LaneBand { part, title, subtitle: &subtitle, measure: "moved", reading: &reading }
                    .show(ui, options, height);
            let share = |pixels: f64| pixels / target(SPAN) / TRACK;
            track.rail(palette);
            track.marker(track.x_at(share(target(now))), options.is_lit(part::TARGET), palette);
            if share(x.into()) <= 1.0 {
                track.ball(track.x_at(share(x.into())), palette);
            } else {
                let end = pos2(track.rect.right() + 16.0, track.rect.center().y - 3.0);
                track.painter.text(
                    end,
                    Align2::RIGHT_BOTTOM,
                    "long gone →",
                    fonts::bold(14.0),
                    track.colour,
                );
            }
        }

        let plot = |title, value: &dyn Fn(f64, f64) -> f64| TimePlot {
            title,
            series: (0..3)
                .map(|index| Series::Line {
                    name: COMPUTERS[index].part.name,
                    role: COMPUTERS[index].part.role,
                    values: lanes[index]
                        .series(|frame| value(frame.state.x.into(), target(frame.time.end()))),
                })
                .collect(),
        };
        let plots = self.plots.get(editor.revision(), || {
            let moved = plot("Distance moved (px)", &|x, _| x);
            let off =
                plot("Distance from the marker (px)", &|x, target| (x - target).abs().floor());
            [moved, off]
        });
        self.transport.plots(ui, plots, SPAN);
    }

    fn trace(&self, editor: &SceneEditor<FrameRate>, listing: Listing) -> Trace {
        lane_of(editor.outcome(), listing).trace_at(self.transport.now())
    }
}
