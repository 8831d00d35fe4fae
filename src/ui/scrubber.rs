//! Step back, play, step forward and a slider: the controls of the code view and the transport.

use egui::{Slider, Ui};

use super::chip::Chip;
use super::controls::{caption, group, rail};
use super::icon::Icon;

pub struct Scrubber<'a> {
    /// What is counted: "step" or "frame". The controls' names are made from it.
    pub noun: &'a str,
    pub first: usize,
    pub last: usize,
    pub position: usize,
    pub is_playing: bool,
}

pub enum Scrub {
    Seek(usize),
    TogglePlay,
}

impl Scrubber<'_> {
    const BUTTONS_WIDTH: f32 = 120.0;

    /// `width` is for all of it; the slider takes what is left.
    pub fn show(&self, ui: &mut Ui, width: f32) -> Option<Scrub> {
        let &Self { noun, first, last, mut position, is_playing } = self;
        let count_width = 66.0 + 18.0 * last.to_string().len() as f32;
        let rail_width = (width - Self::BUTTONS_WIDTH - count_width - 12.0).max(48.0);
        let mut action = None;
        group(ui, Self::BUTTONS_WIDTH + rail_width + count_width + 12.0, |ui| {
            // The buttons stay enabled at the ends, so that they keep the keyboard's focus.
            if Chip::icon_only(Icon::StepBack, &format!("Previous {noun}")).clicked(ui) {
                action = Some(Scrub::Seek(position.saturating_sub(1).max(first)));
            }
            let (icon, verb) =
                if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
            if Chip::icon_only(icon, &format!("{verb} the {noun}s")).clicked(ui) {
                action = Some(Scrub::TogglePlay);
            }
            if Chip::icon_only(Icon::StepForward, &format!("Next {noun}")).clicked(ui) {
                action = Some(Scrub::Seek((position + 1).min(last)));
            }
            // A range of one value would put the knob in the middle.
            let range = first.min(last.saturating_sub(1))..=last.max(1);
            let slider = Slider::new(&mut position, range).smart_aim(false);
            if rail(ui, &format!("Scrub the {noun}s"), rail_width, slider).changed() {
                action = Some(Scrub::Seek(position.max(first)));
            }
            ui.add_space(4.0);
            caption(ui, &format!("{noun} {position} of {last}"));
        });
        action
    }
}

/// The real time since the last frame, in seconds. None passes while the window is hidden,
/// and the limit bounds the work of one frame.
pub fn real_seconds(ui: &Ui) -> f32 {
    ui.input(|input| {
        if input.viewport().visible() == Some(false) {
            0.0
        } else {
            input.stable_dt.clamp(0.0, 0.1)
        }
    })
}
