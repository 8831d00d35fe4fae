//! The accumulator as a bucket, beside a ledger of the latest frames.

use std::time::Duration;

use egui::{Align2, Painter, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::topics::fixed_step::{Run, part, twins};
use crate::trace::{Expression, Moment, Variable, duration_text, expression, variable};
use crate::ui::theme::Palette;
use crate::ui::{DrawOptions, fonts};

const OWED: Variable<Duration> = variable!(clock.owed in fixed_step);
const ELAPSED: Variable<Duration> = variable!(elapsed in fixed_step);
const TICK: Expression = expression!((world.update(clock.step)) in fixed_step);

const LEDGER_ROW: f32 = 25.0;

/// `frame` is the fixed loop's call for the frame at `now`, as far as it has been scrubbed.
pub fn show(
    ui: &mut Ui,
    options: DrawOptions,
    area: Rect,
    run: &Run,
    now: Duration,
    frame: Moment,
) {
    let palette = Palette::of(ui);
    let response = ui.interact(area, ui.scope_id().with("bucket"), Sense::hover());
    let painter = ui.painter_at(area);

    let before = run.lane.state_before(run.lane.frame_at(now));
    let owed = frame.value(OWED).unwrap_or_default();
    let ticks = frame.runs(TICK).count();
    let spoken = format!("Bucket: {} owed after {ticks} ticks", duration_text(owed));
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Figure, true, &spoken));

    let inner = area.shrink2(vec2(16.0, 12.0));
    let (left, right) = if inner.width() > 600.0 {
        inner.split_left_right_at_fraction(0.42)
    } else {
        inner.split_top_bottom_at_fraction(0.6)
    };
    let poured_to = before.clock.owed() + frame.value(ELAPSED).unwrap_or_default();
    let fullest = run
        .lane
        .frames
        .iter()
        .map(|frame| frame.state.clock.owed() + before.clock.step() * frame.ticks)
        .max();
    let bucket = Bucket {
        step: before.clock.step(),
        capacity: fullest.unwrap_or(poured_to),
        poured_to,
        owed,
    };
    bucket.paint(&painter, left, palette, options.is_lit(part::OWED));
    ledger(&painter, right, palette, run, now);
}

struct Bucket {
    step: Duration,
    capacity: Duration,
    /// The level before any tick drained it.
    poured_to: Duration,
    owed: Duration,
}

impl Bucket {
    fn paint(&self, painter: &Painter, area: Rect, palette: &Palette, is_lit: bool) {
        let body = Rect::from_center_size(
            area.center() + vec2(-20.0, 0.0),
            vec2(area.width() * 0.34, area.height()),
        );
        let capacity = self.capacity.max(self.step * 2).mul_f32(1.1);
        let rim_at = |level: Duration| {
            let share = level.div_duration_f32(capacity);
            let y = body.bottom() - body.height() * share;
            let half = body.width() * (0.4 + 0.1 * share);
            [pos2(body.center().x - half, y), pos2(body.center().x + half, y)]
        };
        let fill = |from: Duration, to: Duration, colour| {
            let [low_left, low_right] = rim_at(from);
            let [high_left, high_right] = rim_at(to);
            painter.add(Shape::convex_polygon(
                vec![high_left, high_right, low_right, low_left],
                colour,
                Stroke::NONE,
            ));
        };
        fill(self.owed, self.poured_to, palette.a.gamma_multiply(0.14));
        fill(
            Duration::ZERO,
            self.owed,
            palette.construction.gamma_multiply(if is_lit { 0.8 } else { 0.5 }),
        );

        let text = |at, align, text: String, colour| {
            painter.text(at, align, text, fonts::regular(13.0), colour)
        };
        let marks = capacity.div_duration_f32(self.step) as u32;
        for mark in (1..=marks).step_by(marks.div_ceil(6).max(1) as usize) {
            let [left, right] = rim_at(self.step * mark);
            painter.extend(Shape::dashed_line(
                &[left, right],
                Stroke::new(1.0, palette.a),
                4.0,
                4.0,
            ));
            let name = if mark == 1 { "1 tick".to_owned() } else { format!("{mark} ticks") };
            text(left - vec2(8.0, 0.0), Align2::RIGHT_CENTER, name, palette.a);
        }
        let [top_left, top_right] = rim_at(capacity);
        let [bottom_left, bottom_right] = rim_at(Duration::ZERO);
        painter.add(Shape::line(
            vec![top_left, bottom_left, bottom_right, top_right],
            (2.5, palette.ink),
        ));

        let owed_at = rim_at(self.owed)[1] + vec2(10.0, 0.0);
        let owed = painter.text(
            owed_at,
            Align2::LEFT_CENTER,
            format!("owed {}", duration_text(self.owed)),
            fonts::bold(15.0),
            palette.construction,
        );
        if self.poured_to > self.owed {
            let at = rim_at(self.poured_to)[1] + vec2(10.0, 0.0);
            let filled = format!("filled to {}", duration_text(self.poured_to));
            text(
                pos2(at.x, at.y.min(owed.top() - 10.0)),
                Align2::LEFT_CENTER,
                filled,
                palette.muted,
            );
        }
    }
}

fn ledger(painter: &Painter, area: Rect, palette: &Palette, run: &Run, now: Duration) {
    let count = run.lane.until(now).len();
    if count == 0 {
        return;
    }
    let write_row =
        |row: usize, cells: [String; 5], font: egui::FontId, colours: [egui::Color32; 5]| {
            let y = area.top() + LEDGER_ROW * (row as f32 + 0.5);
            for (column, (text, colour)) in cells.into_iter().zip(colours).enumerate() {
                let x = area.left() + area.width() * (column as f32 + 0.9) / 5.0;
                painter.text(pos2(x, y), Align2::RIGHT_CENTER, text, font.clone(), colour);
            }
        };
    let headings = ["Frame", "Carried in", "Poured in", "Ticks", "Left over"].map(str::to_owned);
    write_row(0, headings, fonts::regular(13.0), [palette.muted; 5]);

    let first = count.saturating_sub(((area.height() / LEDGER_ROW) as usize).saturating_sub(1));
    for (row, index) in (1..).zip(first..count) {
        if index + 1 == count {
            let top = area.top() + LEDGER_ROW * row as f32;
            painter.rect_filled(
                Rect::from_x_y_ranges(area.x_range(), top..=top + LEDGER_ROW),
                5,
                palette.highlight,
            );
        }
        let frame = &run.lane.frames[index];
        let before = run.lane.state_before(frame);
        let cells = [
            (index + 1).to_string(),
            duration_text(before.clock.owed()),
            format!("+{}", duration_text(frame.time.length)),
            frame.ticks.to_string(),
            duration_text(frame.state.clock.owed()),
        ];
        write_row(
            row,
            cells,
            fonts::mono(14.0),
            [palette.muted, palette.construction, palette.ink, palette.a, palette.construction],
        );
    }
}
