use std::time::Duration;

use egui::{
    Align2, Key, Painter, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};

use super::{Game, Input, Listing, MAX_PRESSES, layer, part};
use crate::player::{Entry, Panel, SceneEditor};
use crate::scene::Role;
use crate::sim::lag::{STALL, in_millis};
use crate::sim::lane::{Frame, Lane};
use crate::toys::Opener;
use crate::trace::Trace;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::figure_area::below_corner;
use crate::ui::keyboard::can_take_focus;
use crate::ui::plots::{Series, TimePlot};
use crate::ui::theme::Palette;
use crate::ui::transport::{Run, Transport};
use crate::ui::{DrawOptions, fonts, lag_controls, spoken};

pub const ENTRY: Entry =
    Entry::new::<InputPanel>("Time", include_str!("../../../lessons/input.md"));

#[derive(Default)]
struct InputPanel {
    transport: Transport,
    /// Whether the timeline is to take the focus, so that Space does not press Next again.
    wants_focus: bool,
}

impl Panel for InputPanel {
    type Topic = Input;

    const OPENER: Opener = super::opener::film;

    fn is_timed(_options: DrawOptions) -> bool {
        true
    }

    fn on_step(&mut self, options: DrawOptions) {
        self.wants_focus = options.shows(layer::PRESS);
    }

    fn on_load(&mut self, setup: &Input, _options: DrawOptions) {
        self.transport.restart_at_speed(if is_close_up(setup) { 0.01 } else { 0.25 });
    }

    fn controls(
        &mut self,
        controls: &mut ControlBox,
        editor: &mut SceneEditor<Input>,
        _options: DrawOptions,
    ) {
        editor.edit(|setup| {
            controls.line(layer::PRESS, |ui| {
                if Chip::new("Press (Space)").role(Role::B).clicked(ui) {
                    self.press_now(setup);
                }
                if Chip::new("Clear presses").clicked_if(ui, !setup.presses_ms.is_empty()) {
                    setup.presses_ms.clear();
                }
                let span = setup.span();
                if !is_close_up(setup) {
                    lag_controls::stall_button(ui, &mut setup.lag, &mut self.transport, span);
                }
            });
            lag_controls::own_times_under_more(controls, &mut setup.lag);
        });
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Input>, options: DrawOptions) {
        let frames = editor.outcome().lane.frame_times();
        let run = Run::of(&frames).with_plots();
        let span = run.end;
        let now = self.transport.run(ui, options, run);
        if self.transport.shows_plots {
            self.transport.plots(ui, options, &plots(editor.setup(), &editor.outcome().lane), span);
        }
        let area = below_corner(ui);
        if area.height() < 60.0 {
            return;
        }
        let response = ui.interact(area, ui.scope_id().with("timeline"), Sense::click());
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none());
        if std::mem::take(&mut self.wants_focus) && can_take_focus(ui) {
            response.request_focus();
        }
        if response.has_focus() {
            ui.painter().rect_stroke(area, 4, Palette::of(ui).focus_ring(), StrokeKind::Inside);
        }
        let takes_space = options.shows(layer::PRESS)
            && ui.is_enabled()
            && (is_unclaimed || response.has_focus());
        if takes_space && ui.input(|input| input.key_pressed(Key::Space)) {
            editor.edit(|setup| self.press_now(setup));
        }
        let timeline =
            Timeline { painter: ui.painter_at(area), palette: Palette::of(ui), area, span };
        if let Some(click) = response
            .interact_pointer_pos()
            .filter(|at| response.clicked() && timeline.row(0).contains(at.y))
        {
            let share = egui::remap_clamp(click.x, timeline.columns(), 0.0..=1.0);
            editor.edit(|setup| press(setup, span.mul_f32(share).min(setup.span())));
        }
        let setup = editor.setup();
        let lane = &editor.outcome().lane;
        let game = lane.state_at(now);
        let description = format!("Timeline: {} presses, {} shots", game.presses, game.shots);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Figure, true, &description));
        spoken::say_of_lane(ui, &description);
        timeline.paint(setup, lane, now, options);
    }

    fn trace(&self, editor: &SceneEditor<Input>, listing: Listing) -> Trace {
        match listing {
            Listing::Loop => editor.outcome().lane.trace_at(self.transport.now()),
        }
    }
}

impl InputPanel {
    /// After the run, it plays again from the start, and the earlier presses stay.
    fn press_now(&mut self, setup: &mut Input) {
        if self.transport.now() >= setup.span() {
            self.transport.restart();
        }
        press(setup, self.transport.now());
        self.transport.resume();
    }
}

/// Whether the run is a few frames, and so shorter than a stall.
fn is_close_up(setup: &Input) -> bool {
    setup.span() < STALL
}

/// A full timeline takes no more.
fn press(setup: &mut Input, at: Duration) {
    if setup.presses_ms.len() < MAX_PRESSES {
        setup.presses_ms.push(in_millis(at));
    }
}

fn plots(setup: &Input, lane: &Lane<Game>) -> [TimePlot; 2] {
    let plot = |title, role, count: &dyn Fn(&Frame<Game>) -> f64| {
        let values = lane.frames.iter().map(|frame| (frame.time, count(frame))).collect();
        TimePlot { title, series: vec![Series::Bars { role, values }] }
    };
    let presses = plot("Presses in each frame", Role::B, &|frame| {
        setup.presses_in(frame.time).count() as f64
    });
    let shots = plot("Shots in each frame", Role::Hit, &|frame| frame.state.new_shots.into());
    [presses, shots]
}

/// Presses above frames above ticks, along real time.
struct Timeline {
    painter: Painter,
    palette: &'static Palette,
    area: Rect,
    span: Duration,
}

impl Timeline {
    fn columns(&self) -> Rangef {
        let left = self.area.left() + 96.0;
        let margin = (self.area.width() * 0.05).min(40.0);
        Rangef::new(left, (self.area.right() - margin).max(left + 1.0))
    }

    fn row(&self, index: usize) -> Rangef {
        let height = self.area.height() / 3.0;
        Rangef::new(
            self.area.top() + height * index as f32,
            self.area.top() + height * (index + 1) as f32,
        )
    }

    fn x(&self, time: Duration) -> f32 {
        egui::lerp(self.columns(), time.min(self.span).div_duration_f32(self.span))
    }

    fn paint(&self, setup: &Input, lane: &Lane<Game>, now: Duration, options: DrawOptions) {
        let painter = &self.painter;
        let palette = self.palette;
        let game = lane.state_at(now);
        let shots = if options.hide_verdict { "?".to_owned() } else { game.shots.to_string() };
        let rows = [
            (part::PRESSES, "Presses", format!("{} read", game.presses), palette.b),
            (part::FRAMES, "Frames", String::new(), palette.ink),
            (part::TICK, "Ticks", format!("★ shots: {shots}"), palette.a),
        ];
        for (index, (part, title, count, colour)) in rows.into_iter().enumerate() {
            let is_lit = options.is_lit(part)
                || (part == part::PRESSES && options.is_lit(part::WAITING))
                || (part == part::TICK && options.is_lit(part::SHOTS));
            if is_lit {
                painter.rect_filled(
                    Rect::from_x_y_ranges(self.area.x_range(), self.row(index)),
                    0,
                    colour.gamma_multiply(0.1),
                );
            }
            let at = pos2(self.area.left() + 10.0, self.row(index).center());
            painter.text(at, Align2::LEFT_BOTTOM, title, fonts::bold(16.0), colour);
            painter.text(
                at + vec2(0.0, 2.0),
                Align2::LEFT_TOP,
                count,
                fonts::regular(13.0),
                palette.muted,
            );
        }

        for frame in &lane.frames {
            self.frame(frame, frame.time.end() <= now);
            let before = lane.state_before(frame);

            let fate = match frame.state.new_shots {
                _ if frame.time.end() > now => String::new(),
                0 => if frame.state.waiting > 0 { "waits" } else { "lost" }.to_owned(),
                shots if frame.state.extra > before.extra => format!("{shots}×"),
                _ => String::new(),
            };
            for (index, at) in setup.presses_in(frame.time).enumerate() {
                self.press(at, if index == 0 { &fate } else { "" });
            }
        }
        if now < self.span {
            painter.vline(self.x(now), self.area.y_range(), (1.0, palette.ink));
        }
    }

    /// A frame's ticks run when it ends, so they are stacked under its end.
    fn frame(&self, frame: &Frame<Game>, has_ended: bool) {
        let painter = &self.painter;
        let palette = self.palette;
        let block = Rect::from_x_y_ranges(
            self.x(frame.time.start)..=self.x(frame.time.end()),
            self.row(1).shrink(self.row(1).span() * 0.25),
        );
        painter.rect(
            block,
            3,
            if has_ended { palette.grid } else { palette.paper },
            (1.0, palette.muted),
            StrokeKind::Middle,
        );
        if block.width() > 44.0 {
            painter.text(
                block.center(),
                Align2::CENTER_CENTER,
                format!("{} ms", frame.time.length.as_millis()),
                fonts::regular(13.0),
                palette.ink,
            );
        }
        let size = (self.row(2).span() / 8.0).min(self.area.width() / 60.0).clamp(9.0, 15.0);
        let pitch = ((self.row(2).span() - 8.0) / frame.ticks.max(1) as f32).min(2.3 * size);
        for tick in (0..frame.ticks).filter(|_| has_ended) {
            let at = pos2(block.right(), self.row(2).min + pitch * tick as f32);
            if tick < frame.state.new_shots {
                painter.circle_filled(at, size, palette.hit);
                painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    "★",
                    fonts::regular((1.3 * size).round()),
                    palette.paper,
                );
            } else {
                painter.circle_stroke(at, 0.6 * size, (2.0, palette.a));
            }
        }
    }

    fn press(&self, at: Duration, fate: &str) {
        let painter = &self.painter;
        let palette = self.palette;
        let height = (self.row(0).span() * 0.35).clamp(18.0, 44.0);
        let tip = pos2(self.x(at), self.row(0).max + self.row(1).span() * 0.2);
        painter.add(Shape::convex_polygon(
            vec![tip, tip + vec2(-0.35, -1.0) * height, tip + vec2(0.35, -1.0) * height],
            palette.b,
            Stroke::NONE,
        ));

        painter.text(
            tip - vec2(0.0, height + 4.0),
            Align2::CENTER_BOTTOM,
            fate,
            fonts::bold(15.0),
            palette.b,
        );
    }
}
