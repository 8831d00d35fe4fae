//! The playhead of a Time lesson: pause, step, scrub and slow motion.

use std::time::Duration;

use egui::Ui;

use super::DrawOptions;
use super::chip::Chip;
use super::controls::caption;
use super::figure_area::foot_row;
use super::plots::{TimePlot, csv, show_plots};
use super::scrubber::{Scrub, Scrubber, real_seconds};
use crate::host::{self, Job};

const SPEEDS: [f32; 6] = [4.0, 1.0, 0.25, 0.1, 0.02, 0.01];
/// Where the playhead rests once a run is over, so that a changed run is also shown whole.
const END: Duration = Duration::MAX;

pub struct Transport {
    now: Duration,
    is_playing: bool,
    speed: f32,
    /// Whether the verdict was hidden in the latest frame.
    is_hidden: bool,
    is_printing: bool,
    saving: Job<String>,
    /// How the last save went.
    saved: String,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            is_playing: true,
            speed: 1.0,
            is_hidden: false,
            is_printing: false,
            saving: Job::default(),
            saved: String::new(),
        }
    }
}

impl Transport {
    /// The time on the simulated clock. A hidden verdict holds it at the start.
    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn is_over(&self) -> bool {
        self.now == END
    }

    pub fn restart(&mut self) {
        self.now = Duration::ZERO;
        self.is_playing = true;
    }

    pub fn resume(&mut self) {
        self.is_playing = true;
    }

    pub fn restart_at_speed(&mut self, speed: f32) {
        self.speed = speed;
        self.saved.clear();
        self.restart();
    }

    /// Advances, shows the bar at the foot of `ui`, and returns the time to draw.
    /// `frame_ends` are the times at which the frames that it steps through end.
    pub fn run(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        end: Duration,
        frame_ends: &[Duration],
    ) -> Duration {
        self.advance(ui, options, end);
        foot_row(ui, |ui| self.bar(ui, options, frame_ends));
        ui.spacing_mut().item_spacing.y = 0.0;
        self.now
    }

    /// Fills the rest of `ui` with plots that move the playhead when pressed, and can be saved.
    pub fn plots(&mut self, ui: &mut Ui, plots: &[TimePlot], span: Duration) {
        let area = ui.available_rect_before_wrap();
        if let Some(time) = show_plots(ui, plots, span, (!self.is_hidden).then_some(self.now)) {
            self.seek(time);
        }
        if !self.is_printing {
            self.csv_button(ui, area, plots);
        }
    }

    fn csv_button(&mut self, ui: &mut Ui, area: egui::Rect, plots: &[TimePlot]) {
        if let Some(status) = self.saving.poll() {
            self.saved = status;
        }
        let corner = egui::UiBuilder::new().max_rect(area.shrink2(egui::vec2(8.0, 3.0)));
        let ui = &mut ui.new_child(corner.layout(egui::Layout::right_to_left(egui::Align::Min)));
        let button = ui.add_enabled(!self.saving.is_running(), Chip::new("CSV…"));
        if button.on_hover_text("Save the plotted data of the whole run").clicked() {
            self.saving = host::save_as(ui.ctx(), "hitlab-run.csv", csv(plots).into());
        }
        if !self.saved.is_empty() && Chip::new(&self.saved).primary().clicked(ui) {
            self.saved.clear();
        }
    }

    pub fn seek(&mut self, time: Duration) {
        self.now = time;
        self.is_playing = false;
    }

    /// Moves the playhead by one real frame. Stepping through the code pauses it.
    fn advance(&mut self, ui: &Ui, options: DrawOptions, end: Duration) {
        self.is_hidden = options.hide_verdict;
        self.is_printing = options.is_printing;
        if options.hide_verdict {
            return self.restart();
        }
        self.is_playing &= options.steps.is_none();
        if self.is_playing {
            self.now =
                self.now.saturating_add(Duration::from_secs_f32(real_seconds(ui) * self.speed));
            ui.request_repaint();
        }
        if self.is_playing && (self.now >= end || options.is_printing) {
            self.seek(END);
        }
    }

    fn bar(&mut self, ui: &mut Ui, options: DrawOptions, frame_ends: &[Duration]) {
        const EXTRAS_WIDTH: f32 = 200.0;
        if options.hide_verdict {
            // Even the number of frames can give the answer away.
            caption(ui, "The run starts once the answer is shown.");
            return;
        }
        let scrubber = Scrubber {
            noun: "frame",
            first: 0,
            last: frame_ends.len(),
            position: frame_ends.partition_point(|&end| end <= self.now),
            is_playing: self.is_playing,
        };
        match scrubber.show(ui, ui.available_width() - EXTRAS_WIDTH) {
            Some(Scrub::Seek(frames)) => {
                self.seek(frames.checked_sub(1).map_or(Duration::ZERO, |last| frame_ends[last]));
            }
            Some(Scrub::TogglePlay) if self.is_over() => self.restart(),
            Some(Scrub::TogglePlay) => self.is_playing = !self.is_playing,
            None => {}
        }
        if Chip::new(&format!("Speed {}×", self.speed)).clicked(ui) {
            self.speed =
                SPEEDS.into_iter().find(|&slower| slower < self.speed).unwrap_or(SPEEDS[0]);
        }
        if Chip::new("Restart").clicked(ui) {
            self.restart();
        }
    }
}
