//! The code view: a shown function with the values of one run beside it.

mod cursor;
pub mod fit;
mod listing;
mod notes;
mod row;

use egui::Ui;

use self::cursor::Cursor;
use self::listing::Follow;
pub use self::row::ROW_HEIGHT;
use super::DrawOptions;
use super::chip::Chip;
use super::controls::{caption, row_end, top_row};
use super::scrubber::{Scrub, Scrubber};
use crate::trace::{Moment, Trace};

/// The height of the card without its lines.
pub const CHROME_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub struct CodeView {
    cursor: Cursor,
    /// The function and line that the view last scrolled to, and its size then.
    followed: Option<(&'static str, Option<usize>, egui::Vec2)>,
    /// The function whose text is on the clipboard.
    copied: Option<&'static str>,
}

impl CodeView {
    /// How far the scrubber is in the outermost function, unless it is at the end.
    pub fn steps(&self) -> Option<usize> {
        self.cursor.outer_steps()
    }

    /// Steps through `trace` from its start, in about two seconds.
    pub fn play_out(&mut self, trace: &Trace) {
        self.cursor.follow(trace);
        self.cursor.play_out();
    }

    /// `switches` adds the lesson's own controls to the bar. Returns the names to light up.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        trace: &Trace,
        switches: impl FnOnce(&mut Ui),
    ) -> Vec<String> {
        self.cursor.follow(trace);
        self.cursor.advance(ui);
        top_row(ui, "code bar", |ui| {
            switches(ui);
            self.bar(ui, options);
        });

        let (call, steps) = self.cursor.innermost(trace);
        let moment = if options.hide_verdict {
            Moment::before_deciding(&call)
        } else {
            Moment::after(&call, steps)
        };
        let lines = notes::annotate(moment, options.hide_verdict);
        let active = lines.iter().rposition(|line| line.is_active);
        let now = (call.function.name, active, ui.available_size());
        let follow = match self.followed.replace(now) {
            Some(last) if last == now => Follow::No,
            Some((name, ..)) if name == call.function.name => Follow::IfOutOfSight,
            _ => Follow::Afresh,
        };
        let shown = listing::show(ui, call.function, &lines, options.vocabulary, follow);
        if let Some(site) = shown.opened {
            self.cursor.open(site);
        }
        let attended = shown.hovered.or(active.filter(|_| !moment.is_end()));
        attended.map(|line| lines[line].names.clone()).unwrap_or_default()
    }

    fn bar(&mut self, ui: &mut Ui, options: DrawOptions) {
        if let Some(caller) = self.cursor.caller()
            && Chip::new(&format!("← {caller}")).clicked(ui)
        {
            self.cursor.close();
        }
        let Some((function, position, last)) = self.cursor.position() else { return };
        let room = ui.available_size_before_wrap().x;
        let file_width = 8.0 + 7.2 * function.file.len() as f32;
        let shows_file = room > 400.0 + file_width;
        let end_width = 76.0 + if shows_file { file_width } else { 0.0 };
        if options.hide_verdict {
            caption(ui, "The answer is hidden");
        } else {
            let scrubber = Scrubber {
                noun: "step",
                first: 1,
                last,
                position,
                is_playing: self.cursor.is_playing(),
            };
            match scrubber.show(ui, (room - end_width - 12.0).min(440.0)) {
                Some(Scrub::Seek(steps)) => self.cursor.seek(steps),
                Some(Scrub::TogglePlay) => self.cursor.toggle_play(),
                None => {}
            }
        }
        row_end(ui, end_width, |ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let label = if self.copied == Some(function.name) { "Copied" } else { "Copy" };
                let button = ui
                    .add(Chip::new(label))
                    .on_hover_text("Copy this function, with the types and helpers it needs");
                if button.clicked() {
                    ui.copy_text(function.standalone.concat().trim_start().to_owned());
                    self.copied = Some(function.name);
                } else if !button.hovered() && !button.has_focus() {
                    self.copied = None;
                }
                if shows_file {
                    caption(ui, function.file);
                }
            });
        });
    }
}
