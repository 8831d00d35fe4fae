//! The controls of the lag model.

use std::time::Duration;

use egui::{Popup, PopupCloseBehavior, Ui};

use super::chip::Chip;
use super::controls::{caption, choice, setting};
use super::transport::Transport;
use crate::scene::Role;
use crate::scene::limits::{
    FRAME_MS, JITTER_MS, MAX_STALLS, SPIKE_EVERY_MS, SPIKE_MS, TICK_COST_MS,
};
use crate::sim::lag::{Lag, in_millis};

pub fn loop_choice(ui: &mut Ui, is_variable: &mut bool) {
    choice(ui, is_variable, &[(false, "Fixed"), (true, "Variable")]);
    ui.add_space(10.0);
}

/// The named kinds of lag. Choosing one also clears the stalls.
pub fn presets(ui: &mut Ui, lag: &mut Lag) {
    caption(ui, "Lag");

    for (name, preset) in lag.presets() {
        if Chip::new(name).selected(preset == *lag).clicked(ui) {
            *lag = preset;
        }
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

pub fn stall_at(lag: &mut Lag, at: Duration) {
    if lag.stalls_ms.len() == MAX_STALLS {
        lag.stalls_ms.remove(0);
    }
    lag.stalls_ms.push(in_millis(at).ceil());
}

/// The presets and "Stall now".
pub fn presets_and_stall(ui: &mut Ui, lag: &mut Lag, transport: &mut Transport, span: Duration) {
    presets(ui, lag);
    ui.add_space(10.0);
    stall_button(ui, lag, transport, span);
    ui.add_space(10.0);
}

pub fn seed_button(ui: &mut Ui, lag: &mut Lag) {
    if Chip::new("New seed").clicked(ui) {
        lag.seed = lag.seed.wrapping_add(1);
    }
    caption(ui, &format!("seed {}", lag.seed));
}

pub fn frame_slider(ui: &mut Ui, lag: &mut Lag) {
    setting(ui, "Frame", &mut lag.frame_ms, FRAME_MS, "ms");
}

/// The usual sliders, and the rest of the model behind a button.
pub fn sliders(ui: &mut Ui, lag: &mut Lag) {
    frame_slider(ui, lag);
    setting(ui, "Jitter", &mut lag.jitter_ms, JITTER_MS, "ms");
    setting(ui, "Spike", &mut lag.spike_ms, SPIKE_MS, "ms");
    let more = ui.add(Chip::new("More…"));
    let popup = Popup::from_toggle_button_response(&more)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.gap(4.0).show(|ui| {
        setting(ui, "One spike every", &mut lag.spike_every_ms, SPIKE_EVERY_MS, "ms");
        setting(ui, "Cost of each tick", &mut lag.tick_cost_ms, TICK_COST_MS, "ms");
        ui.horizontal(|ui| {
            if Chip::new("Clear stalls").clicked_if(ui, !lag.stalls_ms.is_empty()) {
                lag.stalls_ms.clear();
            }
            seed_button(ui, lag);
        });
    });
}
