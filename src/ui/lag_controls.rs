//! The controls of the lag model.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Id, Ui};

use super::chip::Chip;
use super::control_box::ControlBox;
use super::controls::{caption, choice, setting};
use super::transport::Transport;
use crate::scene::limits::{
    FRAME_MS, JITTER_MS, MAX_STALLS, SPIKE_EVERY_MS, SPIKE_MS, TICK_COST_MS,
};
use crate::scene::{Layer, Role};
use crate::sim::lag::{Lag, in_millis};

pub fn loop_choice(ui: &mut Ui, is_variable: &mut bool) {
    caption(ui, "Loop");
    choice(ui, is_variable, &[(false, "Fixed"), (true, "Variable")]);
}

/// The named kinds of lag. Choosing one also clears the stalls.
pub fn presets(ui: &mut Ui, lag: &mut Lag) {
    caption(ui, "Lag");

    let unstalled = Lag { stalls_ms: Vec::new(), ..lag.clone() };
    for (name, preset) in lag.presets() {
        if Chip::new(name).selected(preset == unstalled).clicked(ui) {
            *lag = preset;
        }
    }
    own_times_chip(ui, lag, "Yours");
}

fn own_times_id() -> Id {
    Id::unique("own frame times")
}

/// Offers the learner's own frame times in every lesson that has lag, until the window closes.
pub fn offer_own_times(ui: &Ui, pattern_ms: &[f64]) {
    ui.data_mut(|data| data.insert_temp(own_times_id(), Arc::new(Lag::repeating(pattern_ms))));
}

fn own_times(ctx: &Context) -> Option<Arc<Lag>> {
    ctx.data(|data| data.get_temp(own_times_id()))
}

fn own_times_chip(ui: &mut Ui, lag: &mut Lag, name: &str) {
    let Some(own) = own_times(ui) else { return };
    if Chip::new(name).selected(lag.pattern_ms == own.pattern_ms).clicked(ui) {
        *lag = Lag { seed: lag.seed, tick_cost_ms: lag.tick_cost_ms, ..(*own).clone() };
    }
}

/// For a lesson that offers no other kinds of lag.
pub fn own_times_under_more(controls: &mut ControlBox, lag: &mut Lag) {
    if own_times(controls.ctx()).is_some() {
        controls.more(|ui| own_times_chip(ui, lag, "Use your frame times"));
    }
}

/// Freezes the frame at the playhead. After a run, it replays it with a stall part of the way in.
pub fn stall_button(ui: &mut Ui, lag: &mut Lag, transport: &mut Transport, span: Duration) {
    if !Chip::new("Stall now").role(Role::Hit).clicked(ui) {
        return;
    }
    let at = if transport.now() >= span {
        transport.restart();
        span / 5
    } else {
        transport.resume();
        transport.now()
    };
    stall_at(lag, at);
}

/// A run keeps only its latest stalls.
pub fn stall_at(lag: &mut Lag, at: Duration) {
    if lag.stalls_ms.len() == MAX_STALLS {
        lag.stalls_ms.remove(0);
    }
    lag.stalls_ms.push(in_millis(at).ceil());
}

/// The presets and "Stall now", on the steps that have `layer`.
pub fn presets_and_stall(
    controls: &mut ControlBox,
    layer: Layer,
    lag: &mut Lag,
    transport: &mut Transport,
    span: Duration,
) {
    controls.line(layer, |ui| presets(ui, lag));
    controls.button(layer, |ui| stall_button(ui, lag, transport, span));
}

pub fn seed_button(ui: &mut Ui, lag: &mut Lag) {
    if Chip::new("New random lag").clicked(ui) {
        lag.seed = lag.seed.wrapping_add(1);
    }
    caption(ui, &format!("seed {}", lag.seed));
}

pub fn frame_slider(ui: &mut Ui, lag: &mut Lag) {
    frame_setting(ui, "Frame", lag, FRAME_MS);
}

/// Setting the length of a frame puts an end to any pattern of lengths.
pub fn frame_setting(ui: &mut Ui, name: &str, lag: &mut Lag, range: RangeInclusive<f64>) {
    if setting(ui, name, &mut lag.frame_ms, range, "ms").changed() {
        lag.pattern_ms.clear();
    }
}

/// The whole model, under More.
pub fn sliders(controls: &mut ControlBox, lag: &mut Lag) {
    controls.more(|ui| frame_slider(ui, lag));
    for (name, value, range) in [
        ("Jitter", &mut lag.jitter_ms, JITTER_MS),
        ("Spike", &mut lag.spike_ms, SPIKE_MS),
        ("One spike every", &mut lag.spike_every_ms, SPIKE_EVERY_MS),
        ("Cost of each tick", &mut lag.tick_cost_ms, TICK_COST_MS),
    ] {
        controls.more(|ui| {
            setting(ui, name, value, range, "ms");
        });
    }
    controls.more(|ui| {
        if Chip::new("Clear stalls").clicked_if(ui, !lag.stalls_ms.is_empty()) {
            lag.stalls_ms.clear();
        }
        seed_button(ui, lag);
    });
}
