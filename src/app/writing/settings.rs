//! Buttons for what a step shows, so that a teacher need not type its settings.

use egui::Ui;

use crate::course::Step;
use crate::course::writing::Change;
use crate::scene::Labelled;
use crate::ui::controls::{caption, choice, row, switch};

/// Returns what a press asks for.
pub fn show(ui: &mut Ui, step: &Step) -> Option<Change> {
    let vocabulary = step.topic.vocabulary;
    let mut change = None;
    if !vocabulary.layers.is_empty() {
        let layers = switches(ui, "Show", vocabulary.layers, &step.layers);
        change = layers.map(|layers| Change::layers(step, layers));
    }
    if !vocabulary.bugs.is_empty() {
        let bugs = vocabulary.bugs.iter().map(|&(name, label)| (Some(name), label));
        let options: Vec<_> = [(None, "No bug")].into_iter().chain(bugs).collect();
        let mut bug = step.bug;
        row(ui, |ui| {
            caption(ui, "Classic bug");
            if choice(ui, &mut bug, &options) {
                change = Some(Change::bug(step, bug));
            }
        });
    }
    if vocabulary.listings.len() > 1 {
        let chosen: Vec<&str> = step.listings.iter().map(|&(name, _)| name).collect();
        let listings = switches(ui, "Code", vocabulary.listings, &chosen);
        change = listings.map(|listings| Change::code(step, listings)).or(change);
    }
    change
}

/// A switch for each name, with its label. Returns the names that are on, if one was pressed.
fn switches(
    ui: &mut Ui,
    title: &str,
    all: &[Labelled],
    chosen: &[&'static str],
) -> Option<Vec<&'static str>> {
    let mut pressed = None;
    row(ui, |ui| {
        caption(ui, title);
        for &(name, label) in all {
            let mut is_on = chosen.contains(&name);
            switch(ui, label, &mut is_on);
            if is_on != chosen.contains(&name) {
                pressed = Some(name);
            }
        }
    });
    let pressed = pressed?;
    let mut now = chosen.to_vec();
    if chosen.contains(&pressed) {
        now.retain(|name| *name != pressed);
    } else {
        now.push(pressed);
    }
    Some(now)
}
