//! What the figure says in words. A page reads it out, so it always agrees with the picture.

use egui::{Context, Id, Ui};

#[derive(Clone, Default)]
struct Spoken {
    pass: u64,
    badge: String,
    shapes: Vec<String>,
    lanes: Vec<String>,
    results: Vec<String>,
}

fn with_spoken<R>(ctx: &Context, act: impl FnOnce(&mut Spoken) -> R) -> R {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let spoken: &mut Spoken = data.get_temp_mut_or_default(Id::unique("spoken"));
        if spoken.pass != pass {
            *spoken = Spoken { pass, ..Spoken::default() };
        }
        act(spoken)
    })
}

pub(super) fn say_of_badge(ui: &Ui, words: &str) {
    with_spoken(ui.ctx(), |spoken| words.clone_into(&mut spoken.badge));
}

pub(super) fn say_of_shape(ui: &Ui, words: String) {
    with_spoken(ui.ctx(), |spoken| spoken.shapes.push(words));
}

pub fn say_of_lane(ui: &Ui, words: &str) {
    with_spoken(ui.ctx(), |spoken| spoken.lanes.push(words.to_owned()));
}

pub fn say_of_code(ui: &Ui, words: &str) {
    with_spoken(ui.ctx(), |spoken| spoken.results.push(words.to_owned()));
}

/// What stands beside an exercise's editor.
#[cfg(target_arch = "wasm32")]
pub fn results(ctx: &Context) -> String {
    with_spoken(ctx, |spoken| spoken.results.join("\n"))
}

/// The badge of the current frame. A race has none, so its lanes are read once it has stopped.
pub fn verdict(ctx: &Context) -> String {
    let is_moving = ctx.has_requested_repaint();
    with_spoken(ctx, |spoken| match spoken.badge.as_str() {
        "" if !is_moving => spoken.lanes.join(". "),
        badge => badge.to_owned(),
    })
}

/// All that the figure of the current frame says: its shapes, its lanes and its badge.
pub fn sentences(ctx: &Context) -> Vec<String> {
    const MOST_SHAPES: usize = 6;
    with_spoken(ctx, |spoken| {
        let mut shapes = spoken.shapes[..spoken.shapes.len().min(MOST_SHAPES)].join("; ");
        if spoken.shapes.len() > MOST_SHAPES {
            shapes += &format!("; and {} more", spoken.shapes.len() - MOST_SHAPES);
        }
        let shapes = (!shapes.is_empty()).then(|| format!("Shapes: {shapes}"));
        let badge = Some(spoken.badge.clone()).filter(|badge| !badge.is_empty());
        shapes.into_iter().chain(spoken.lanes.clone()).chain(badge).collect()
    })
}
