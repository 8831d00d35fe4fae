//! Keeps the pictures that egui would have handed to a graphics card.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::ImageData;
use egui::{ColorImage, TextureId, TexturesDelta};

/// By the id that their meshes have. The default one holds the letters.
pub type Textures = HashMap<TextureId, Arc<ColorImage>>;

/// Takes the changes of one frame out of `delta`.
pub fn keep_textures(delta: &mut TexturesDelta, textures: &mut Textures) {
    for (id, changes) in &delta.set {
        for change in changes {
            let ImageData::Color(image) = &change.image;
            match change.pos.zip(textures.get_mut(id)) {
                Some((corner, whole)) => paste(image, corner, Arc::make_mut(whole)),
                None => drop(textures.insert(*id, image.clone())),
            }
        }
    }
    delta.clear();
}

fn paste(patch: &ColorImage, [left, top]: [usize; 2], whole: &mut ColorImage) {
    for (y, row) in patch.pixels().chunks(patch.width().max(1)).enumerate() {
        let start = (top + y) * whole.width() + left;
        whole.pixels_mut()[start..start + row.len()].copy_from_slice(row);
    }
}
