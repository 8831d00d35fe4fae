//! A drawing as one SVG file, which needs no other file.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use egui::epaint::ClippedShape;
use egui::{Color32, Rect, Shape, Stroke, TextureId};
use quick_xml::Writer;
use quick_xml::events::BytesText;

use super::elements::{self, Attributes, Element, MONO, SANS, number, numbers, paint, path_data};
use super::{Drawing, meshes};

// `build/fonts.rs` says which characters they keep.
#[cfg(not(target_arch = "wasm32"))]
const FONTS: [&[u8]; 2] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/inter-for-figures.ttf")),
    include_bytes!(concat!(env!("OUT_DIR"), "/hack-for-figures.ttf")),
];
/// A larger file now and then is better than a larger download for everyone.
#[cfg(target_arch = "wasm32")]
const FONTS: [&[u8]; 2] = [crate::ui::fonts::INTER, crate::ui::fonts::HACK];

/// Elements that follow each other, and are cut off at the same edges or at none.
struct Group {
    clip: Option<Rect>,
    elements: Vec<Element>,
}

pub fn svg(drawing: &Drawing, output: impl Write) -> io::Result<()> {
    write(drawing, true, output)
}

/// An element for a page, which has its own fonts and describes the figure itself.
pub fn svg_for_page(drawing: &Drawing) -> io::Result<String> {
    let mut output = Vec::new();
    write(drawing, false, &mut output)?;
    String::from_utf8(output).map_err(io::Error::other)
}

fn write(drawing: &Drawing, is_file: bool, output: impl Write) -> io::Result<()> {
    let groups = groups(drawing)?;
    let size = numbers([("width", drawing.size.x), ("height", drawing.size.y)]);
    let root = [
        vec![("xmlns", "http://www.w3.org/2000/svg".to_owned())],
        size.clone(),
        vec![
            ("viewBox", view_box(Rect::from_min_size(egui::Pos2::ZERO, drawing.size))),
            ("fill", "none".to_owned()),
            ("font-family", SANS.to_owned()),
        ],
    ];
    let paper = Element {
        name: "rect",
        geometry: size,
        style: paint(drawing.paper, Stroke::NONE),
        text: None,
    };

    let mut writer = Writer::new_with_indent(output, b' ', 0);
    let root = root.concat();
    writer.create_element("svg").with_attributes(pairs(&root)).write_inner_content(|writer| {
        if is_file {
            write_element(writer, &plain("title", &drawing.title))?;
        }
        write_element(writer, &paper)?;
        groups.iter().try_for_each(|group| write_group(writer, group))?;
        // The fonts are long, so they go last, where they are not in a reader's way.
        if is_file {
            write_element(writer, &plain("style", &style_sheet(&groups)))?;
        }
        Ok(())
    })?;
    writeln!(writer.get_mut())
}

fn groups(drawing: &Drawing) -> io::Result<Vec<Group>> {
    let whole = Rect::from_min_size(egui::Pos2::ZERO, drawing.size).shrink(0.5);
    let mut groups = vec![Group { clip: None, elements: Vec::new() }];
    for ClippedShape { clip_rect, shape, .. } in &drawing.shapes {
        let seen = shape.visual_bounding_rect().intersect(whole);
        let clip = (!clip_rect.contains_rect(seen)).then_some(*clip_rect);
        let elements = elements_of(shape, drawing)
            .ok_or_else(|| io::Error::other(format!("cannot write this as SVG: {shape:?}")))?;
        let mut group =
            groups.pop_if(|last| last.clip == clip).unwrap_or(Group { clip, elements: Vec::new() });
        elements.into_iter().for_each(|element| group.add(element));
        groups.push(group);
    }
    Ok(groups)
}

/// `None` for the kinds of shape that no figure has yet.
fn elements_of(shape: &Shape, drawing: &Drawing) -> Option<Vec<Element>> {
    Some(match shape {
        Shape::Noop => Vec::new(),
        Shape::Circle(circle) => vec![elements::circle(circle)],
        Shape::Rect(rect) => vec![elements::rect(rect)],
        Shape::Path(path) => vec![elements::path(path)?],
        Shape::LineSegment { points, stroke } => {
            vec![Element::path(path_data(points, false), Color32::TRANSPARENT, *stroke)]
        }
        Shape::Text(text) => elements::text(text),
        Shape::Mesh(mesh) => match drawing.textures.get(&mesh.texture_id) {
            Some(texture) if mesh.texture_id != TextureId::default() => {
                vec![meshes::image(mesh, texture)?]
            }
            _ => meshes::outlines(mesh),
        },
        _ => return None,
    })
}

impl Group {
    /// The many dashes of a line, or the lines of a grid, become one path.
    fn add(&mut self, element: Element) {
        let is_line = |element: &Element| {
            element.name == "path" && element.style.iter().all(|(name, _)| *name != "fill")
        };
        match self.elements.last_mut() {
            _ if element.style.is_empty() => {}
            Some(last) if is_line(last) && is_line(&element) && last.style == element.style => {
                last.geometry[0].1 += &element.geometry[0].1;
            }
            _ => self.elements.push(element),
        }
    }
}

fn style_sheet(groups: &[Group]) -> String {
    let face = |name: &str, font: &[u8]| {
        let url = format!("data:font/ttf;base64,{}", BASE64_STANDARD.encode(font));
        format!("@font-face {{ font-family: {name}; font-weight: 100 900; src: url({url}) }}\n")
    };
    let mut styles =
        groups.iter().flat_map(|group| &group.elements).flat_map(|element| &element.style);
    let has_code = styles.any(|(_, value)| value == MONO);
    let mut sheet = "\ntext { white-space: pre; font-optical-sizing: none }\n\
                     image { image-rendering: pixelated }\n"
        .to_owned();
    sheet += &face("Inter", FONTS[0]);
    if has_code {
        sheet += &face("Hack", FONTS[1]);
    }
    sheet
}

fn write_group<W: Write>(writer: &mut Writer<W>, group: &Group) -> io::Result<()> {
    let contents = |writer: &mut Writer<W>| {
        group.elements.iter().try_for_each(|element| write_element(writer, element))
    };
    let Some(clip) = group.clip else { return contents(writer) };
    // A nested `svg` clips as a `clipPath` does, and needs no id that could clash on a page.
    let mut frame = numbers([
        ("x", clip.left()),
        ("y", clip.top()),
        ("width", clip.width()),
        ("height", clip.height()),
    ]);
    frame.push(("viewBox", view_box(clip)));
    writer.create_element("svg").with_attributes(pairs(&frame)).write_inner_content(contents)?;
    Ok(())
}

fn write_element(writer: &mut Writer<impl Write>, element: &Element) -> io::Result<()> {
    let attributes = pairs(&element.geometry).chain(pairs(&element.style));
    let tag = writer.create_element(element.name).with_attributes(attributes);
    match &element.text {
        Some(text) => {
            // XML has no way to write these, and a teacher's title may hold any character.
            let is_illegal =
                |c: char| (c < ' ' && c != '\n') || matches!(c, '\u{fffe}' | '\u{ffff}');
            tag.write_text_content(BytesText::new(&text.replace(is_illegal, " ")))?
        }
        None => tag.write_empty()?,
    };
    Ok(())
}

fn plain(name: &'static str, text: &str) -> Element {
    Element { name, geometry: Vec::new(), style: Vec::new(), text: Some(text.to_owned()) }
}

fn pairs(attributes: &Attributes) -> impl Iterator<Item = (&str, &str)> {
    attributes.iter().map(|(name, value)| (*name, value.as_str()))
}

fn view_box(rect: Rect) -> String {
    [rect.left(), rect.top(), rect.width(), rect.height()].map(number).join(" ")
}
