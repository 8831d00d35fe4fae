//! A drawing as a PNG file. egui turns its shapes into triangles, and this fills them.

use egui::epaint::{Primitive, Vertex};
use egui::{Color32, ColorImage, Context, Pos2, Rect};
use image::{Rgba, RgbaImage};

use super::Drawing;
use crate::assets::files;

/// `context` is the one that laid out the drawing's text. Its scale is that of the picture.
pub fn png(drawing: &Drawing, context: &Context) -> Vec<u8> {
    let scale = context.pixels_per_point();
    let size = (drawing.size * scale).round().max(egui::Vec2::splat(1.0));
    let mut canvas = ColorImage::filled([size.x as usize, size.y as usize], drawing.paper);
    for clipped in context.tessellate(drawing.shapes.clone(), scale) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        let Some(texture) = drawing.textures.get(&mesh.texture_id) else { continue };
        let clip = (clipped.clip_rect * scale).intersect(Rect::from_min_size(Pos2::ZERO, size));
        for indices in mesh.triangles() {
            let corners = indices.map(|index| mesh.vertices[index as usize]);
            let corners = corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner });
            fill(&mut canvas, corners, texture, clip);
        }
    }
    let pixel = |x, y| Rgba(canvas[(x as usize, y as usize)].to_opaque().to_array());
    files::encode_png(&RgbaImage::from_fn(size.x as u32, size.y as u32, pixel))
}

/// The pixels whose centres are at `from` or after it, and before `to`. So two triangles that share
/// an edge never share a pixel.
fn pixels_between(from: f32, to: f32) -> std::ops::Range<usize> {
    (from - 0.5).ceil() as usize..(to - 0.5).ceil() as usize
}

fn fill(canvas: &mut ColorImage, mut corners: [Vertex; 3], texture: &ColorImage, clip: Rect) {
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let [top, middle, bottom] = corners.map(|corner| corner.pos);
    let cross = |a: Pos2, b: Pos2, c: Pos2| (b - a).x * (c - a).y - (b - a).y * (c - a).x;
    let area = cross(top, middle, bottom);
    for row in pixels_between(top.y.max(clip.top()), bottom.y.min(clip.bottom())) {
        let y = row as f32 + 0.5;
        let x_on = |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        let long_side = x_on(top, bottom);
        let short_side = if y < middle.y { x_on(top, middle) } else { x_on(middle, bottom) };
        let left = long_side.min(short_side).max(clip.left());
        let right = long_side.max(short_side).min(clip.right());
        for column in pixels_between(left, right) {
            let at = Pos2::new(column as f32 + 0.5, y);
            let parts = [cross(at, middle, bottom), cross(top, at, bottom), cross(top, middle, at)];
            let colour = shade(&corners, parts.map(|part| part / area), texture);
            canvas[(column, row)] = canvas[(column, row)].blend(colour);
        }
    }
}

/// The colour at a place that has these shares of the three corners.
fn shade(corners: &[Vertex; 3], shares: [f32; 3], texture: &ColorImage) -> Color32 {
    let mixed = |of: &dyn Fn(&Vertex) -> f32| {
        of(&corners[0]) * shares[0] + of(&corners[1]) * shares[1] + of(&corners[2]) * shares[2]
    };
    let place = |share: f32, size: usize| ((share * size as f32) as usize).min(size - 1);
    let x = place(mixed(&|corner| corner.uv.x), texture.width());
    let y = place(mixed(&|corner| corner.uv.y), texture.height());
    let [red, green, blue, alpha] =
        [0, 1, 2, 3].map(|channel| mixed(&|corner| corner.color[channel].into()).round() as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha) * texture[(x, y)]
}
