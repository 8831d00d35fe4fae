//! One lane's picture: the exact curve, the ball, and where it has been.

use std::time::Duration;

use egui::{Align2, Pos2, Shape, Stroke, lerp, pos2};

use crate::topics::fixed_step::{Experiment, Run, Tick, layer, part};
use crate::ui::lanes::Track;
use crate::ui::theme::Palette;
use crate::ui::{DrawOptions, fonts};

struct Chart<'a> {
    track: &'a Track,
    experiment: Experiment,
}

impl Chart<'_> {
    /// Game time runs to the right. A coasting ball has no height, so its position does instead.
    fn place(&self, tick: Tick) -> Pos2 {
        let time = tick.time.div_duration_f32(Experiment::SPAN);
        let (along, up) = match self.experiment {
            Experiment::Coast => (tick.position / self.experiment.exact(Experiment::SPAN), 0.35),
            Experiment::Jump | Experiment::Ease => {
                let highest = self.experiment.exact_result().max(self.experiment.start().position);
                (time, tick.position / highest)
            }
            Experiment::Spring => (time, 0.5 + tick.position / 2.8),
        };
        let rect = self.track.rect;
        pos2(lerp(rect.x_range(), along), lerp(rect.bottom()..=rect.top(), up))
    }

    fn exact(&self, time: Duration) -> Pos2 {
        self.place(Tick { time, position: self.experiment.exact(time) })
    }

    /// The path through `ticks`, which stops where it meets the ground or the end of the track.
    fn path(&self, ticks: &[Tick]) -> Vec<Pos2> {
        let rect = self.track.rect;
        let ground =
            if self.experiment == Experiment::Jump { rect.bottom() } else { f32::INFINITY };
        let mut path = vec![self.exact(Duration::ZERO)];
        for &tick in ticks {
            let from = path[path.len() - 1];
            let to = self.place(tick);
            let share = |from: f32, to: f32, limit: f32| {
                if to > limit + 0.01 { (limit - from) / (to - from) } else { 1.0 }
            };
            let reached = share(from.x, to.x, rect.right()).min(share(from.y, to.y, ground));
            path.push(from.lerp(to, reached));
            if reached < 1.0 {
                break;
            }
        }
        path
    }
}

/// `rerun` is drawn as rings around this run's dots.
pub fn paint(
    track: &Track,
    palette: &Palette,
    options: DrawOptions,
    experiment: Experiment,
    run: &Run,
    rerun: Option<&Run>,
    now: Duration,
) {
    let chart = Chart { track, experiment };
    let painter = &track.painter;
    let colour = track.colour;
    let inside = track.rect.expand(4.0);
    let is_coasting = experiment == Experiment::Coast;
    let level = chart.place(Tick { time: Duration::ZERO, position: 0.0 }).y
        + if is_coasting { 11.0 } else { 0.0 };
    painter.hline(
        track.rect.expand(10.0).x_range(),
        level,
        Stroke::new(1.0, palette.muted.gamma_multiply(0.6)),
    );

    let exact_stroke = if options.is_lit(part::EXACT) {
        Stroke::new(3.0, palette.ink)
    } else {
        Stroke::new(1.2, palette.muted)
    };
    let exact: Vec<Pos2> = if is_coasting {
        let x = chart.exact(now.min(Experiment::SPAN)).x;
        painter.text(
            pos2(x - 6.0, track.rect.top()),
            Align2::RIGHT_TOP,
            "exact",
            fonts::regular(12.0),
            palette.muted,
        );
        vec![pos2(x, track.rect.top()), pos2(x, level)]
    } else {
        (0..=120).map(|sample| chart.exact(Experiment::SPAN * sample / 120)).collect()
    };
    painter.extend(Shape::dashed_line(&exact, exact_stroke, 5.0, 4.0));

    let path = chart.path(run.ticks_until(now));
    let ticks_on_path = path.len() - 1;
    let shows_ticks = options.shows(layer::TICKS) || rerun.is_some();
    if shows_ticks || experiment == Experiment::Spring {
        let near = inside.expand2(egui::vec2(0.0, 5000.0));
        let line = path.iter().map(|&point| near.clamp(point)).collect();
        painter.with_clip_rect(inside).add(Shape::line(line, (1.2, colour.gamma_multiply(0.6))));
    }
    let dots: Vec<usize> = if shows_ticks {
        (0..ticks_on_path).collect()
    } else {
        let frames = run.lane.until(now).iter().map(|frame| frame.state.ticks);
        std::iter::once(0).chain(frames.filter(|&ticks| ticks < ticks_on_path)).collect()
    };
    for point in dots.into_iter().map(|index| path[index]).filter(|&point| inside.contains(point)) {
        painter.circle_filled(point, 2.8, colour);
    }
    if let Some(rerun) = rerun {
        let count = run.ticks_until(now).len().min(rerun.lane.log.len());
        let is_over = now >= run.lane.last().time.end();
        for point in
            chart.path(&rerun.lane.log[..if is_over { rerun.lane.log.len() } else { count }])
        {
            painter.circle_stroke(point, 5.5, (1.2, palette.construction));
        }
    }

    let ball = path[ticks_on_path];
    if inside.contains(ball) {
        painter.circle(ball, 10.0, colour, (1.5, palette.paper));
    } else {
        let edge = inside.clamp(ball);
        let pointing = if ball.y < inside.top() { -1.0 } else { 1.0 };
        let corners = [(0.0, 6.0), (-9.0, -8.0), (9.0, -8.0)]
            .map(|(x, y)| edge + egui::vec2(x, y) * pointing);
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
