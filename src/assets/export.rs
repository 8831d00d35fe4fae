//! Writes masks and circles as text, JSON, C and Rust.

use serde_json::json;

use crate::shapes::{Circle, Mask};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Format {
    #[default]
    Text,
    Json,
    C,
    Rust,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::C => "h",
            Self::Rust => "rs",
        }
    }
}

/// The start of a name that is valid in C and Rust, whatever `name` holds.
/// It is always given a suffix, so it cannot come out as a keyword.
pub fn identifier(name: &str) -> String {
    const LONGEST: usize = 40;
    let words: Vec<&str> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut joined = words.join("_").to_lowercase();
    joined.truncate(LONGEST);
    let prefix = if joined.starts_with(char::is_alphabetic) { "" } else { "sprite_" };
    format!("{prefix}{joined}").trim_end_matches('_').to_owned()
}

const MASK_LAYOUT: &str = "\
// One bit for each pixel, 1 for solid. Rows run from the top, each a whole number of 64-bit words.
// Pixel (x, y) is bit 63 - x % 64 of word [y][x / 64]: the leftmost pixel is the highest bit.
// Bits past the right edge are 0.";

pub fn mask(name: &str, mask: &Mask, format: Format) -> String {
    let lower = identifier(name) + "_mask";
    let upper = lower.to_uppercase();
    let [width, height] = mask.size().to_array();
    let words = (width + 63) / 64;
    let rows = |open: char, close: char| -> String {
        let row = |y| {
            (0..words).map(|strip| format!("0x{:016x}", mask.word(strip, y))).collect::<Vec<_>>()
        };
        (0..height).map(|y| format!("    {open}{}{close},\n", row(y).join(", "))).collect()
    };
    match format {
        Format::Text => mask.to_string(),
        Format::Json => {
            let text = mask.to_string();
            let rows: Vec<&str> = text.lines().collect();
            format!(
                "{:#}\n",
                json!({ "name": name, "width": width, "height": height, "solid": mask.count(), "rows": rows })
            )
        }
        Format::C => format!(
            "{MASK_LAYOUT}
#include <stdint.h>

#define {upper}_WIDTH {width}
#define {upper}_HEIGHT {height}

static const uint64_t {lower}[{height}][{words}] = {{
{rows}}};

static inline int {lower}_solid(int x, int y) {{
    return x >= 0 && x < {upper}_WIDTH && y >= 0 && y < {upper}_HEIGHT
        && (({lower}[y][x / 64] >> (63 - x % 64)) & 1);
}}
",
            rows = rows('{', '}')
        ),
        Format::Rust => format!(
            "{MASK_LAYOUT}
pub const {upper}_WIDTH: usize = {width};
pub const {upper}_HEIGHT: usize = {height};

pub static {upper}: [[u64; {words}]; {height}] = [
{rows}];

pub fn {lower}_solid(x: usize, y: usize) -> bool {{
    x < {upper}_WIDTH && y < {upper}_HEIGHT && ({upper}[y][x / 64] >> (63 - x % 64)) & 1 == 1
}}
",
            rows = rows('[', ']')
        ),
    }
}

const CIRCLE_LAYOUT: &str = "// Each circle is x, y and radius, in pixels from the middle of the unturned sprite. y points down.";

/// `circles` must not be empty, since C has no empty arrays.
pub fn circles(name: &str, circles: &[Circle], format: Format) -> String {
    let lower = identifier(name) + "_circles";
    let upper = lower.to_uppercase();
    let count = circles.len();
    let rows = |open: &str, suffix: &str, close: &str| -> Vec<String> {
        let numbers = |circle: &Circle| {
            [circle.center.x, circle.center.y, circle.radius].map(|n| format!("{n:?}{suffix}"))
        };
        circles
            .iter()
            .map(|circle| format!("{open}{}{close}", numbers(circle).join(", ")))
            .collect()
    };
    match format {
        Format::Text => rows("", "", "\n").concat(),
        Format::Json => format!("{{\"compound\": [\n{}\n]}}\n", rows("    [", "", "]").join(",\n")),
        Format::C => format!(
            "{CIRCLE_LAYOUT}
#define {upper}_COUNT {count}

static const float {lower}[{count}][3] = {{
{rows}}};

// Whether a circle hits the sprite. For a point, pass a radius of 0.
static inline int {lower}_hit(float x, float y, float radius) {{
    for (int i = 0; i < {upper}_COUNT; i++) {{
        const float *part = {lower}[i];
        float dx = x - part[0], dy = y - part[1], reach = radius + part[2];
        if (dx * dx + dy * dy <= reach * reach) return 1;
    }}
    return 0;
}}
",
            rows = rows("    {", "f", "},\n").concat()
        ),
        Format::Rust => format!(
            "{CIRCLE_LAYOUT}
pub const {upper}: [[f32; 3]; {count}] = [
{rows}];

/// Whether a circle hits the sprite. For a point, pass a radius of 0.
pub fn {lower}_hit(x: f32, y: f32, radius: f32) -> bool {{
    {upper}.iter().any(|&[part_x, part_y, part_radius]| {{
        let dx = x - part_x;
        let dy = y - part_y;
        let reach = radius + part_radius;
        dx * dx + dy * dy <= reach * reach
    }})
}}
",
            rows = rows("    [", "", "],\n").concat()
        ),
    }
}
