mod bucket;
mod track;

use std::time::Duration;

use egui::Ui;

use super::{Experiment, FixedStep, Listing, Loop, Outcome, Run, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::limits::STEP_MS;
use crate::scene::{FactValue, Role};
use crate::trace::{Trace, number_text};
use crate::ui::controls::setting;
use crate::ui::figure_area::head_row;
use crate::ui::lanes::LaneBand;
use crate::ui::plots::{Series, TimePlot};
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, lag_controls, theme};

pub const ENTRY: Entry =
    Entry::new::<FixedStepPanel>("Time", include_str!("../../../lessons/fixed-step.md"))
        .on_short_path();

#[derive(Default)]
struct FixedStepPanel {
    transport: Transport,
}

impl Panel for FixedStepPanel {
    type Topic = FixedStep;

    const IS_TIMED: bool = true;

    fn on_load(&mut self, _setup: &Self::Topic, options: DrawOptions) {
        self.transport.restart_at_speed(if options.shows(layer::BUCKET) { 0.02 } else { 0.25 });
    }

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<FixedStep>, options: DrawOptions) {
        editor.edit(|setup| {
            if options.shows(layer::LAG) {
                lag_controls::presets_and_stall(
                    ui,
                    &mut setup.lag,
                    &mut self.transport,
                    Experiment::SPAN,
                );
            }
            if options.shows(layer::RERUN) {
                lag_controls::seed_button(ui, &mut setup.lag);
            }
            if options.shows(layer::STEP) {
                if !options.shows(layer::LAG) {
                    lag_controls::frame_slider(ui, &mut setup.lag);
                }
                setting(ui, "Tick", &mut setup.step_ms, STEP_MS, "ms");
            }
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<FixedStep>, options: DrawOptions) {
        if options.shows(layer::SLIDERS) {
            head_row(ui, "lag", |ui| {
                editor.edit(|setup| lag_controls::sliders(ui, &mut setup.lag))
            });
        }
        let setup = editor.setup();
        let outcome = editor.outcome();
        let end =
            outcome.runs.iter().map(|run| run.lane.last().time.end()).max().unwrap_or_default();

        let followed = outcome.run(loop_of(options.open_listing()));
        let now = self.transport.run(ui, options, end, &followed.lane.frame_ends());
        let height = ui.available_height() * 0.325;

        if options.shows(layer::BUCKET) {
            let frame = self.trace(editor, Listing::Fixed);
            bucket::show(
                ui,
                options,
                2.0 * height,
                outcome.run(Loop::Fixed),
                now,
                options.moment(Listing::Fixed, &frame),
            );
        } else {
            for kind in [Loop::Variable, Loop::Fixed] {
                lane(ui, options, height, editor, kind, now);
            }
        }
        self.transport.plots(ui, &plots(setup, outcome, followed, options), Experiment::SPAN);
    }

    fn trace(&self, editor: &SceneEditor<FixedStep>, listing: Listing) -> Trace {
        let outcome = editor.outcome();
        let now = self.transport.now();
        match listing {
            Listing::Variable | Listing::Fixed => outcome.run(loop_of(listing)).lane.trace_at(now),
            Listing::Rule => outcome.trace_rule(now),
        }
    }
}

/// The loop whose frames a listing follows.
fn loop_of(listing: Listing) -> Loop {
    match listing {
        Listing::Fixed => Loop::Fixed,
        Listing::Variable | Listing::Rule => Loop::Variable,
    }
}

fn lane(
    ui: &mut Ui,
    options: DrawOptions,
    height: f32,
    editor: &SceneEditor<FixedStep>,
    kind: Loop,
    now: Duration,
) {
    let setup = editor.setup();
    let outcome = editor.outcome();
    let run = &outcome.runs[kind as usize];
    let rerun = &outcome.reruns[kind as usize];
    let (part, title, subtitle) = match kind {
        Loop::Variable => (part::VARIABLE, "Variable step", "one update a frame".to_owned()),
        Loop::Fixed => {
            (part::FIXED, "Fixed step", format!("ticks of {} ms", number_text(setup.step_ms)))
        }
    };
    let (measure, value) = match setup.experiment {
        _ if options.shows(layer::RERUN) => ("runs differ by", run.difference(rerun, now)),
        experiment => {
            let measure = match experiment {
                Experiment::Coast => "average speed",
                Experiment::Jump => "jump height",
                Experiment::Spring => "widest swing",
                Experiment::Ease => "gap left",
            };
            (measure, experiment.result(run.ticks_until(now)))
        }
    };
    let reading = FactValue::Measure(value.into()).to_string();
    let track = LaneBand { part, title, subtitle: &subtitle, measure, reading: &reading }
        .show(ui, options, height);
    let rerun = options.shows(layer::RERUN).then_some(rerun);
    track::paint(&track, theme::Palette::of(ui), options, setup.experiment, run, rerun, now);
}

fn plots(
    setup: &FixedStep,
    outcome: &Outcome,
    followed: &Run,
    options: DrawOptions,
) -> [TimePlot; 2] {
    let frame_times = TimePlot::frame_times(followed.lane.frames.iter().map(|frame| frame.time));
    if options.shows(layer::BUCKET) {
        let frames = &outcome.run(Loop::Fixed).lane.frames;
        let values = frames.iter().map(|frame| (frame.time, frame.ticks.into())).collect();
        return [
            frame_times,
            TimePlot {
                title: "Ticks in each frame",
                series: vec![Series::Bars { role: Role::A, values }],
            },
        ];
    }
    let error = |run: &Run, name, role| {
        let distances = run.lane.series(|frame| {
            let distance = frame.state.ball.position - setup.experiment.exact(frame.state.time);
            distance.abs().into()
        });
        Series::Line {
            name,
            role,
            values: std::iter::once((Duration::ZERO, 0.0)).chain(distances).collect(),
        }
    };
    let series = vec![
        error(&outcome.runs[0], "variable", Role::B),
        error(&outcome.runs[1], "fixed", Role::A),
    ];
    [frame_times, TimePlot { title: "Distance from the exact answer (m)", series }]
}
