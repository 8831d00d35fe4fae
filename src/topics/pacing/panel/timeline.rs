//! What the game does, above what the screen shows, with time going to the right.

use std::time::Duration;

use egui::Ui;
use glam::{Vec2, vec2};

use crate::scene::Part;
use crate::shapes::Rect;
use crate::sim::lag::in_millis;
use crate::topics::pacing::run::Run;
use crate::topics::pacing::{layer, part};
use crate::trace::rounded;
use crate::ui::DrawOptions;
use crate::ui::stage::{Figure, Pen, Region};

const NAME_WIDTH: f32 = 68.0;
/// What a letter of a note takes, at most.
const LETTER_WIDTH: f32 = 8.5;

struct Timeline<'a> {
    figure: Figure<'a>,
    span: Duration,
    size: Vec2,
}

pub fn show(
    ui: &Ui,
    options: DrawOptions,
    canvas: egui::Rect,
    run: &Run,
    span: Duration,
    now: Duration,
) {
    let figure = Figure::in_points(ui, options, canvas);
    let mut timeline = Timeline { figure, span, size: vec2(canvas.width(), canvas.height()) };
    let names = if options.shows(layer::TICKS) { ["dt (ms)", "Ticks"] } else { ["Game", "Screen"] };
    for (row, name) in names.into_iter().enumerate() {
        let place = timeline.block(row, Duration::ZERO, span).center().with_x(NAME_WIDTH / 2.0);
        timeline.figure.margin_note(name.to_owned(), place, timeline.figure.grey_pen());
    }
    timeline.refreshes(run);
    if options.shows(layer::TICKS) {
        timeline.ticks(run);
    } else {
        timeline.game(run);
        timeline.screen(run);
    }
    if now < span && !options.hide_verdict {
        let x = timeline.x_of(now);
        let pen = timeline.figure.grey_pen().colour(timeline.figure.palette.ink).width(2.0);
        timeline.figure.line(vec2(x, 0.0), vec2(x, timeline.size.y - 22.0), pen);
    }
    timeline.figure.finish();
}

impl Timeline<'_> {
    fn x_of(&self, time: Duration) -> f32 {
        NAME_WIDTH
            + time.min(self.span).div_duration_f32(self.span)
                * (self.size.x - NAME_WIDTH - 14.0).max(1.0)
    }

    fn block(&self, row: usize, from: Duration, to: Duration) -> Rect {
        let pitch = ((self.size.y - 26.0) / 2.0).max(1.0);
        let top = 4.0 + pitch * (row as f32 + 0.14);
        Rect::from_corners(vec2(self.x_of(from), top), vec2(self.x_of(to), top + pitch * 0.72))
    }

    /// Writes the first of `words` that fits.
    fn write(&mut self, area: Rect, words: &[String], pen: Pen) {
        let fits =
            |words: &&String| words.chars().count() as f32 * LETTER_WIDTH + 2.0 < area.size().x;
        if let Some(words) = words.iter().find(fits) {
            self.figure.margin_note(words.clone(), area.center(), pen);
        }
    }

    fn draw(&mut self, area: Rect, part: Part, words: &[String]) {
        let pen = self.figure.pen(part).width(1.2);
        self.figure.rect(area, pen);
        self.write(area, words, pen);
    }

    fn refresh_count(&self, run: &Run) -> u32 {
        (self.span.div_duration_f32(run.refresh) - 0.01).ceil() as u32
    }

    fn refreshes(&mut self, run: &Run) {
        let pen =
            self.figure.pen(part::REFRESH).colour(self.figure.palette.muted).dashed().width(1.0);
        for time in (0..self.refresh_count(run)).map(|number| run.refresh * number) {
            let foot = vec2(self.x_of(time), self.size.y - 22.0);
            self.figure.line(foot.with_y(0.0), foot, pen);
            self.figure.margin_note(
                format!("{:.0} ms", in_millis(time)),
                foot + vec2(0.0, 10.0),
                pen,
            );
        }
    }

    fn game(&mut self, run: &Run) {
        let is_hidden = self.figure.options.hide_verdict;
        let span = self.span;
        // From 0, as the play bar counts them.
        let frames =
            (0..).zip(&run.frames).take_while(|(_, frame)| frame.time.start < span.mul_f32(0.999));
        for (number, frame) in frames.take(if is_hidden { 1 } else { usize::MAX }) {
            let work = self.block(0, frame.time.start, frame.done);
            self.draw(work, part::WORK, &[format!("frame {number}"), format!("{number}")]);
            let wait = self.block(0, frame.done, frame.time.end());
            if is_hidden || wait.size().x < 1.0 {
                continue;
            }
            if run.is_spinning {
                self.figure.hatch(&[Region::Rect(wait)]);
                self.figure.outline(wait, self.figure.pen(part::WAIT).width(1.2));
            } else {
                let line = wait.center().y + wait.size().y * 0.4;
                self.figure.line(
                    vec2(wait.left, line),
                    vec2(wait.right, line),
                    self.figure.pen(part::WAIT),
                );
                self.write(wait, &["rest".to_owned()], self.figure.pen(part::WAIT));
            }
        }
    }

    fn screen(&mut self, run: &Run) {
        if self.figure.options.hide_verdict {
            return;
        }
        for number in 0..self.refresh_count(run) {
            let time = |share: f32| run.refresh * number + run.refresh.mul_f32(share);
            for band in run.bands(number) {
                let Some(index) = band.frame else { continue };
                let area = self.block(1, time(band.from), time(band.to));
                let is_again = band.from == 0.0
                    && number > 0
                    && run.frames[index].shown + run.refresh <= time(0.0);
                let long =
                    if is_again { format!("{index} again") } else { format!("frame {index}") };
                self.draw(area, part::SCREEN, &[long, index.to_string()]);
                if band.from > 0.0 && index > 0 && time(band.from) < self.span {
                    self.figure.line(
                        area.min(),
                        vec2(area.left, area.bottom),
                        self.figure.pen(part::TEAR).width(3.5),
                    );
                }
            }
        }
    }

    fn ticks(&mut self, run: &Run) {
        if self.figure.options.hide_verdict {
            return;
        }
        let span = self.span;
        for frame in run.frames.iter().take_while(|frame| frame.time.start < span.mul_f32(0.999)) {
            let [measured, ticks] =
                [0, 1].map(|row| self.block(row, frame.time.start, frame.time.end()));
            self.draw(measured, part::WORK, &[rounded(in_millis(frame.measured), 1)]);
            self.draw(ticks, part::TICKS, &[frame.ticks.to_string()]);
            if frame.ticks != 1 && frame.time.length == run.refresh {
                self.figure.outline(ticks, self.figure.pen(part::TEAR));
            }
        }
    }
}
