//! The playhead of a Time lesson: pause, step, scrub and slow motion.

use std::time::Duration;

use egui::{Frame, Panel, Ui, vec2};

use super::chip::Chip;
use super::controls::caption;
use super::figure_area::{below_corner, foot_row};
use super::icon::Icon;
use super::playback::{CodeWatch, PlaybackBar, Press, real_seconds};
use super::plots::{TimePlot, csv, show_plots};
use super::saver::Saver;
use super::theme::control_height;
use super::{DrawOptions, motion};
use crate::sim::lag::FrameTime;

const SPEEDS: [f32; 6] = [4.0, 1.0, 0.25, 0.1, 0.02, 0.01];
/// Where the playhead rests once a run is over, so that a changed run is also shown whole.
const END: Duration = Duration::MAX;

/// What is being played.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    /// The frames to step through.
    pub frames: &'a [FrameTime],
    pub end: Duration,
    pub has_plots: bool,
}

impl<'a> Run<'a> {
    /// One that ends with its last frame.
    pub fn of(frames: &'a [FrameTime]) -> Self {
        let end = frames.last().map_or(Duration::ZERO, |frame| frame.end());
        Self { frames, end, has_plots: false }
    }

    pub fn with_plots(self) -> Self {
        Self { has_plots: true, ..self }
    }

    /// For when another loop's frames go on for longer, or the last frame is cut short.
    pub fn until(self, end: Duration) -> Self {
        Self { end, ..self }
    }
}

pub struct Transport {
    now: Duration,
    is_playing: bool,
    /// Whether it was started by a scene's arrival, and has not been drawn since.
    is_unasked: bool,
    speed: f32,
    code: CodeWatch,
    pub shows_plots: bool,
    /// Whether to open the plots in the next frame, which knows if there is room for them.
    wants_plots: bool,
    saver: Saver,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            now: Duration::ZERO,
            is_playing: true,
            is_unasked: true,
            speed: 1.0,
            code: CodeWatch::default(),
            shows_plots: false,
            wants_plots: false,
            saver: Saver::default(),
        }
    }
}

impl Transport {
    /// The time on the simulated clock. A hidden verdict holds it at the start.
    pub fn now(&self) -> Duration {
        self.now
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
        self.saver.forget_report();
        self.restart();
        self.is_unasked = true;
    }

    /// On a phone they stay closed, since they would take the figure's place.
    pub fn open_plots(&mut self, is_wanted: bool) {
        self.shows_plots = false;
        self.wants_plots = is_wanted;
    }

    /// Advances, shows the bar at the foot of `ui`, and returns the time to draw.
    pub fn run(&mut self, ui: &mut Ui, options: DrawOptions, run: Run) -> Duration {
        self.shows_plots |= std::mem::take(&mut self.wants_plots) && !options.is_compact;
        self.advance(ui, options, run.end);
        foot_row(ui, |ui| self.bar(ui, options, run));
        ui.spacing_mut().item_spacing.y = 0.0;
        self.now
    }

    /// Plots in the lower half of `ui`, or on a phone in all of it. They move the playhead when
    /// pressed, and can be saved.
    pub fn plots(&mut self, ui: &mut Ui, options: DrawOptions, plots: &[TimePlot], span: Duration) {
        let area = if options.is_compact {
            below_corner(ui)
        } else {
            let half = Panel::bottom("plots").exact_size(ui.available_height() * 0.46);
            half.resizable(false).frame(Frame::NONE).show(ui, below_corner).inner
        };
        let now = (!options.hide_verdict).then_some(self.now);
        if let Some(time) = show_plots(ui, area, plots, span, now) {
            self.seek(time);
        }
        if !options.is_printing {
            self.csv_button(ui, area, plots);
        }
    }

    fn csv_button(&mut self, ui: &mut Ui, area: egui::Rect, plots: &[TimePlot]) {
        let corner = egui::UiBuilder::new().max_rect(area.shrink2(egui::vec2(8.0, 3.0)));
        let ui = &mut ui.new_child(corner.layout(egui::Layout::right_to_left(egui::Align::Min)));
        let button = self.saver.button(ui, "CSV…", "hitlab-run.csv", || csv(plots));
        button.on_hover_text("Save the plotted data of the whole run");
        if self.saver.report().is_some_and(|report| Chip::new(report).primary().clicked(ui)) {
            self.saver.forget_report();
        }
    }

    pub fn seek(&mut self, time: Duration) {
        self.now = time;
        self.is_playing = false;
    }

    /// Moves the playhead by one real frame. Stepping through the code pauses it.
    fn advance(&mut self, ui: &Ui, options: DrawOptions, end: Duration) {
        if options.hide_verdict {
            return self.restart();
        }
        if std::mem::take(&mut self.is_unasked) && self.is_playing && motion::is_reduced(ui.ctx()) {
            self.seek(END);
        }
        self.is_playing &= !self.code.has_stepped(options.steps);
        if self.is_playing {
            self.now =
                self.now.saturating_add(Duration::from_secs_f32(real_seconds(ui) * self.speed));
            ui.request_repaint();
        }
        if self.is_playing && (self.now >= end || options.is_still) {
            self.seek(END);
        }
    }

    fn bar(&mut self, ui: &mut Ui, options: DrawOptions, run: Run) {
        const SPEED_WIDTH: f32 = 52.0;
        const PLOTS_WIDTH: f32 = 74.0;
        if options.hide_verdict {
            // Even the number of frames can give the answer away.
            caption(ui, "The run starts once the answer is shown.");
            return;
        }
        let is_roomy = PlaybackBar::is_roomy(ui);
        let height = control_height(ui);
        let icon_size = vec2(height.max(32.0), height);
        let speed_size = vec2(SPEED_WIDTH, height);
        let plots_size = if is_roomy { vec2(PLOTS_WIDTH, height) } else { icon_size };
        let has_restart = is_roomy || !run.has_plots;
        let buttons = [(true, speed_size), (has_restart, icon_size), (run.has_plots, plots_size)];
        let widths = buttons.iter().filter(|(is_there, _)| *is_there).map(|(_, size)| size.x);
        let spare_width = widths.map(|width| width + ui.spacing().item_spacing.x).sum();

        let frames = run.frames;
        let bar = PlaybackBar {
            frames,
            now: self.now,
            is_playing: self.is_playing,
            least_span: Duration::ZERO,
        };
        match bar.show(ui, spare_width) {
            // Another loop's last frame may end later, and the text tells of the whole run.
            Some(Press::Seek(count)) if count >= frames.len() => self.seek(END),
            Some(Press::Seek(count)) => {
                self.seek(frames[..count].last().map_or(Duration::ZERO, |frame| frame.end()));
            }
            Some(Press::TogglePlay) if self.now >= run.end => self.restart(),
            Some(Press::TogglePlay) => self.is_playing = !self.is_playing,
            None => {}
        }
        let speed = format!("{}×", self.speed);
        if Chip::new(&format!("Speed {speed}")).shown_as(&speed).sized(speed_size).clicked(ui) {
            self.speed =
                SPEEDS.into_iter().find(|&slower| slower < self.speed).unwrap_or(SPEEDS[0]);
        }
        if has_restart && Chip::icon_only(Icon::Restart, "Restart").clicked(ui) {
            self.restart();
        }
        if run.has_plots {
            let plots = Chip::icon_only(Icon::Plots, "Plots").sized(plots_size);
            let plots = if is_roomy { plots.shown_as("Plots") } else { plots };
            self.shows_plots ^= plots.selected(self.shows_plots).clicked(ui);
        }
    }
}
