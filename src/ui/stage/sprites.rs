//! Sprites and single pixels on a figure.

use std::cell::RefCell;
use std::rc::Rc;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions, pos2};
use glam::{IVec2, Vec2, ivec2};

use super::{Figure, Side};
use crate::scene::Part;
use crate::scene::art::{Art, Sprite};
use crate::shapes::{PixelBox, Rect};

/// The textures of the sprites that were drawn lately, the most recent last. A figure that is
/// saved is drawn in a context of its own, which needs its own textures.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<Vec<(Art, TextureHandle, Context)>>>);

impl Textures {
    const KEPT: usize = 32;

    pub fn of(&self, ctx: &Context, art: &Art) -> egui::TextureId {
        let mut recent = self.0.borrow_mut();
        let entry = match recent.iter().position(|(known, _, owner)| owner == ctx && known == art) {
            Some(index) => recent.remove(index),
            None => {
                let texture = ctx.load_texture("sprite", image_of(art), TextureOptions::NEAREST);
                (art.clone(), texture, ctx.clone())
            }
        };
        if recent.len() == Self::KEPT {
            recent.drain(..1);
        }
        let id = entry.1.id();
        recent.push(entry);
        id
    }
}

pub fn image_of(art: &Art) -> ColorImage {
    let size = art.size();
    let colour =
        |x, y| art.rgb(x, y).map_or(Color32::TRANSPARENT, |[r, g, b]| Color32::from_rgb(r, g, b));
    let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| colour(x, y)));
    ColorImage::new([size.x as usize, size.y as usize], pixels.collect())
}

impl Figure<'_> {
    pub fn art(&self, art: &Art, bounds: Rect, opacity: f32) {
        self.art_facing(art, bounds, opacity, false);
    }

    pub fn art_facing(&self, art: &Art, bounds: Rect, opacity: f32, is_mirrored: bool) {
        let [left, right] = if is_mirrored { [1.0, 0.0] } else { [0.0, 1.0] };
        let whole = egui::Rect::from_min_max(pos2(left, 0.0), pos2(right, 1.0));
        let texture = self.textures.of(self.painter.ctx(), art);
        self.painter.image(
            texture,
            self.camera.rect_to_screen(bounds),
            whole,
            Color32::WHITE.gamma_multiply(opacity),
        );
    }

    /// A sprite's box and name.
    pub fn sprite_box(&mut self, part: Part, sprite: &Sprite) {
        let bounds = sprite.bounds();
        self.outline(bounds, self.pen(part).thin());
        // Inside the box, the name could hide the very pixel that is hit.
        self.name(part, bounds.center().with_y(bounds.top), Side::Above);
    }

    /// Fills the pixels that are solid in both sprites, each with a slash for the colour-blind.
    pub fn shared_pixels(&self, a: &Sprite, b: &Sprite, is_lit: bool) {
        let pixels: Vec<IVec2> = a.shared_pixels(b).map(|pixel| a.at + pixel).collect();
        for run in pixels.chunk_by(|left, right| *left + IVec2::X == *right) {
            let cells = self
                .camera
                .rect_to_screen(pixel_rect(run[0]).union(pixel_rect(run[run.len() - 1])));
            self.painter.rect_filled(
                cells.expand(if is_lit { 2.0 } else { 0.3 }),
                0,
                Color32::from_rgb(232, 16, 124),
            );
        }
        for &pixel in pixels.iter().filter(|_| self.camera.scale >= 4.0) {
            let slash =
                self.camera.rect_to_screen(pixel_rect(pixel)).shrink(self.camera.scale * 0.25);
            self.painter
                .line_segment([slash.left_bottom(), slash.right_top()], (1.0, Color32::WHITE));
        }
    }

    /// Art whose middle is at `center`, turned clockwise.
    pub fn turned_art(&self, art: &Art, center: Vec2, radians: f32, opacity: f32) {
        let half = art.size().as_vec2() / 2.0;
        let mut mesh = egui::Mesh::with_texture(self.textures.of(self.painter.ctx(), art));
        let whole = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        mesh.add_rect_with_uv(
            self.camera.rect_to_screen(Rect::from_corners(center - half, center + half)),
            whole,
            Color32::WHITE.gamma_multiply(opacity),
        );
        mesh.rotate(egui::emath::Rot2::from_angle(radians), self.camera.to_screen(center));
        self.painter.add(mesh);
    }
}

pub fn pixel_rect(pixel: IVec2) -> Rect {
    Rect::from_corners(pixel.as_vec2(), (pixel + 1).as_vec2())
}

/// A block of a sprite's pixels, in the world.
pub fn block_rect(origin: IVec2, block: PixelBox) -> Rect {
    let corner = |x, y| (origin + ivec2(x, y)).as_vec2();
    Rect::from_corners(corner(block.left, block.top), corner(block.right, block.bottom))
}
