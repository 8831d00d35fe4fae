//! A short account of an SVG figure, for snapshots.
//!
//! It has a line for each run of elements that look the same, with the whole pixels that they cover.
//! So it is a small part of the file's size, and the last bits of a sine cannot change it.

use egui::{Pos2, Rect, pos2};
use roxmltree::{Document, Node};

const STYLE: [&str; 9] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "font-size",
    "font-weight",
    "font-family",
    "opacity",
];

struct Run {
    look: String,
    points: Vec<Pos2>,
    contents: Vec<String>,
}

pub fn outline(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let root = document.root_element();
    let mut runs: Vec<Run> = Vec::new();
    for node in root.descendants().filter(Node::is_element) {
        let points = points_of(node);
        if points.is_empty() {
            continue;
        }
        let style = STYLE.iter().filter_map(|&name| node.attribute(name));
        let look = [node.tag_name().name()].into_iter().chain(style).collect::<Vec<_>>().join(" ");
        // Things that take turns, such as the 0s and 1s of a mask, would fill pages.
        let recent = runs.len().saturating_sub(4);
        let index = runs[recent..].iter().position(|run| run.look == look).map(|at| recent + at);
        let index = index
            .filter(|&at| runs[at].points.len() > 12 || at + 1 == runs.len() || is_small(node));
        let index = index.unwrap_or_else(|| {
            runs.push(Run { look, points: Vec::new(), contents: Vec::new() });
            runs.len() - 1
        });
        runs[index].points.extend(points);
        runs[index].contents.extend(contents_of(node));
    }
    let size = ["width", "height"].map(|side| root.attribute(side).unwrap()).join("×");
    let lines: String = runs.iter().map(Run::line).collect();
    format!("{size}\n{lines}")
}

impl Run {
    fn line(&self) -> String {
        let bounds = Rect::from_points(&self.points);
        let sum = self.points.iter().fold(egui::Vec2::ZERO, |sum, point| sum + point.to_vec2());
        let middle = (sum / self.points.len() as f32).to_pos2();
        let [from, to, middle] =
            [bounds.min, bounds.max, middle].map(|at| format!("{:.0},{:.0}", at.x, at.y));
        let place = match self.points.len() {
            1 => from,
            2 => format!("{from} to {to}"),
            count => format!("{from} to {to}, {count} points around {middle}"),
        };
        let is_digits = self.contents.iter().all(|text| text.len() == 1);
        let contents = self.contents.join(if is_digits { "" } else { " | " });
        format!("{} @ {place} {contents}", self.look).trim_end().to_owned() + "\n"
    }
}

fn is_small(node: Node) -> bool {
    match node.tag_name().name() {
        "text" => node.text().is_some_and(|text| text.len() == 1),
        "rect" | "circle" => true,
        _ => false,
    }
}

fn points_of(node: Node) -> Vec<Pos2> {
    let numbers = |name| -> Vec<f32> {
        let words = node
            .attribute(name)
            .unwrap_or("0")
            .split(|c: char| c.is_alphabetic() || " ()".contains(c));
        words.filter_map(|word| word.parse().ok()).collect()
    };
    let number = |name| numbers(name)[0];
    match node.tag_name().name() {
        "text" => vec![pos2(number("x"), number("y"))],
        "rect" => {
            let corner = pos2(number("x"), number("y"));
            vec![corner, corner + egui::vec2(number("width"), number("height"))]
        }
        "circle" => {
            let center = pos2(number("cx"), number("cy"));
            [-1.0, 1.0].map(|way| center + egui::Vec2::splat(way * number("r"))).into()
        }
        "path" => numbers("d").chunks(2).map(|pair| pos2(pair[0], pair[1])).collect(),
        "image" => {
            let [across_x, across_y, down_x, down_y, x, y] = numbers("transform")[..] else {
                panic!()
            };
            vec![pos2(x, y), pos2(x + across_x, y + across_y), pos2(x + down_x, y + down_y)]
        }
        _ => Vec::new(),
    }
}

/// A text's words, or a checksum of a picture's pixels.
fn contents_of(node: Node) -> Option<String> {
    use base64::prelude::{BASE64_STANDARD, Engine as _};
    let Some(address) = node.attribute("href") else { return node.text().map(str::to_owned) };
    let file = BASE64_STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
    let pixels = image::load_from_memory(&file).unwrap().into_rgba8().into_raw();
    let sum =
        pixels.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    Some(format!("{sum:08x}"))
}
