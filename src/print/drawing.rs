use egui::epaint::ClippedShape;
use egui::{Color32, Rect, Shape};

use super::Textures;

/// The shapes of one figure, with its top-left corner at the origin.
pub struct Drawing {
    pub title: String,
    pub size: egui::Vec2,
    pub paper: Color32,
    /// From the back to the front. None is a list of other shapes.
    pub shapes: Vec<ClippedShape>,
    pub textures: Textures,
}

impl Drawing {
    /// Takes what lies in `area` out of all that a window painted.
    pub fn cut_out(
        title: String,
        window: Vec<ClippedShape>,
        area: Rect,
        paper: Color32,
        textures: Textures,
    ) -> Self {
        let mut drawing =
            Self { title, size: area.size().round(), paper, shapes: Vec::new(), textures };
        // The backdrop and the card under the figure are painted on something wider.
        let is_on_stage = |painted: &ClippedShape| painted.clip_rect.left() >= area.left() - 1.0;
        for ClippedShape { clip_rect, shape, .. } in window.into_iter().filter(is_on_stage) {
            drawing.add(shape, clip_rect, area);
        }
        drawing
    }

    /// Its texts that have a word in them, each once.
    pub fn labels(&self) -> Vec<&str> {
        let mut labels = Vec::new();
        for clipped in &self.shapes {
            if let Shape::Text(text) = &clipped.shape
                && text.galley.text().contains(char::is_alphabetic)
                && !labels.contains(&text.galley.text())
            {
                labels.push(text.galley.text());
            }
        }
        labels
    }

    fn add(&mut self, mut shape: Shape, clip: Rect, area: Rect) {
        if let Shape::Vec(shapes) = shape {
            return shapes.into_iter().for_each(|shape| self.add(shape, clip, area));
        }
        // The lines under and over the bars of controls just touch the figure.
        let seen = clip.intersect(area.shrink(1.0));
        if seen.is_positive() && shape.visual_bounding_rect().intersects(seen) {
            let offset = -area.min.to_vec2();
            shape.translate(offset);
            self.shapes.push(ClippedShape::new(clip.translate(offset), shape));
        }
    }
}
