//! Runs egui with no window.

use egui::epaint::ClippedShape;
use egui::{Context, RawInput, Ui, ViewportId};

use super::textures::{Textures, keep_textures};

/// A panel's size is known only after a frame or two.
pub const MIN_FRAMES: usize = 3;
/// The map of an exercise and the plots of a crowd fill in over many frames, but not this many.
pub const MAX_FRAMES: usize = 5000;

/// Runs frames until nothing asks for another, and returns what the last one painted.
pub fn run_to_rest(
    context: &Context,
    input: &RawInput,
    most_frames: usize,
    textures: &mut Textures,
    mut show: impl FnMut(&mut Ui),
) -> Vec<ClippedShape> {
    let mut shapes = Vec::new();
    for frame in 1..=most_frames {
        let mut output = context.run_ui(input.clone(), &mut show);
        keep_textures(&mut output.textures_delta, textures);
        shapes = output.shapes;
        let is_at_rest = !output.viewport_output[&ViewportId::ROOT].repaint_delay.is_zero();
        if frame >= MIN_FRAMES && is_at_rest {
            break;
        }
    }
    shapes
}
