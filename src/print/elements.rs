//! The SVG element for each kind of shape that egui paints.

use egui::epaint::{CircleShape, ColorMode, PathShape, RectShape, TextShape};
use egui::{Color32, FontFamily, FontId, Pos2, Stroke, StrokeKind};

use crate::ui::fonts::{BOLD_WEIGHT, REGULAR_WEIGHT};

pub(super) type Attributes = Vec<(&'static str, String)>;

pub(super) struct Element {
    pub name: &'static str,
    /// Where it is.
    pub geometry: Attributes,
    /// How it looks. Paths that look the same are joined into one.
    pub style: Attributes,
    pub text: Option<String>,
}

impl Element {
    /// `data` is the `d` of an SVG path.
    pub fn path(data: String, fill: Color32, stroke: Stroke) -> Self {
        Self { name: "path", geometry: vec![("d", data)], style: paint(fill, stroke), text: None }
    }
}

/// A tenth of a pixel is finer than a screen shows.
pub(super) fn number(value: f32) -> String {
    let tenths = (value * 10.0).round();
    // Adding zero turns -0 into 0.
    (tenths / 10.0 + 0.0).to_string()
}

pub(super) fn share(alpha: u8) -> String {
    format!("{:.2}", f32::from(alpha) / 255.0)
}

/// The root sets `fill="none"`, so a transparent colour needs no attribute.
pub(super) fn paint(fill: Color32, stroke: Stroke) -> Attributes {
    let mut attributes = colour(fill, "fill", "fill-opacity");
    if !stroke.is_empty() {
        attributes.extend(colour(stroke.color, "stroke", "stroke-opacity"));
        attributes.push(("stroke-width", number(stroke.width)));
    }
    attributes
}

fn colour(colour: Color32, name: &'static str, opacity: &'static str) -> Attributes {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let solid = (name, format!("#{red:02x}{green:02x}{blue:02x}"));
    match alpha {
        0 => Vec::new(),
        u8::MAX => vec![solid],
        _ => vec![solid, (opacity, share(alpha))],
    }
}

pub(super) fn path_data(points: &[Pos2], is_closed: bool) -> String {
    let pairs: Vec<String> =
        points.iter().map(|point| format!("{} {}", number(point.x), number(point.y))).collect();
    format!("M{}{}", pairs.join(" "), if is_closed { "Z" } else { "" })
}

pub(super) fn numbers<const N: usize>(values: [(&'static str, f32); N]) -> Attributes {
    values.into_iter().map(|(name, value)| (name, number(value))).collect()
}

pub(super) fn path(shape: &PathShape) -> Option<Element> {
    let ColorMode::Solid(colour) = shape.stroke.color else { return None };
    let stroke = Stroke::new(shape.stroke.width, colour);
    Some(Element::path(path_data(&shape.points, shape.closed), shape.fill, stroke))
}

pub(super) fn circle(shape: &CircleShape) -> Element {
    // egui strokes a circle on its outside, and SVG astride the edge.
    let radius = shape.radius + shape.stroke.width / 2.0;
    let geometry = numbers([("cx", shape.center.x), ("cy", shape.center.y), ("r", radius)]);
    Element { name: "circle", geometry, style: paint(shape.fill, shape.stroke), text: None }
}

pub(super) fn rect(shape: &RectShape) -> Element {
    let growth = match shape.stroke_kind {
        StrokeKind::Inside => -shape.stroke.width / 2.0,
        StrokeKind::Middle => 0.0,
        StrokeKind::Outside => shape.stroke.width / 2.0,
    };
    let rect = shape.rect.expand(growth);
    let size = rect.size().max(egui::Vec2::ZERO);
    let mut geometry =
        numbers([("x", rect.left()), ("y", rect.top()), ("width", size.x), ("height", size.y)]);
    if shape.corner_radius.nw > 0 {
        let radius = f32::from(shape.corner_radius.nw) + growth;
        geometry.push(("rx", number(radius.clamp(0.0, size.min_elem() / 2.0))));
    }
    Element { name: "rect", geometry, style: paint(shape.fill, shape.stroke), text: None }
}

/// One element for each row. Text in a figure has one font and one colour throughout.
pub(super) fn text(shape: &TextShape) -> Vec<Element> {
    let Some(section) = shape.galley.job.sections.first() else { return Vec::new() };
    let own_colour = Some(section.format.color).filter(|&own| own != Color32::PLACEHOLDER);
    let colour = shape.override_text_color.or(own_colour).unwrap_or(shape.fallback_color);
    let mut style = font(&section.format.font_id);
    style.extend(paint(colour.gamma_multiply(shape.opacity_factor), Stroke::NONE));

    let rows = shape.galley.rows.iter().filter_map(|row| {
        let first = row.glyphs.iter().position(|glyph| !glyph.chr.is_whitespace())?;
        let last = row.glyphs.iter().rposition(|glyph| !glyph.chr.is_whitespace())?;
        let glyphs = &row.glyphs[first..=last];
        let start = shape.pos + row.pos.to_vec2() + row.glyphs[first].pos.to_vec2();
        let mut geometry = numbers([("x", start.x), ("y", start.y)]);
        // So that the text keeps its place in a viewer that has to use another font.
        let length = row.glyphs[last].max_x() - row.glyphs[first].pos.x;
        geometry.extend((glyphs.len() > 1).then(|| ("textLength", number(length))));
        let text = Some(glyphs.iter().map(|glyph| glyph.chr).collect());
        Some(Element { name: "text", geometry, style: style.clone(), text })
    });
    rows.collect()
}

pub(super) const SANS: &str = "Inter, sans-serif";
pub(super) const MONO: &str = "Hack, monospace";

fn font(font: &FontId) -> Attributes {
    let face = match font.family {
        FontFamily::Monospace => ("font-family", MONO.to_owned()),
        FontFamily::Proportional => ("font-weight", REGULAR_WEIGHT.to_string()),
        FontFamily::Name(_) => ("font-weight", BOLD_WEIGHT.to_string()),
    };
    vec![("font-size", number(font.size)), face]
}
