//! Art as a file gives it: a recipe, rows of palette digits, or a PNG in base 64.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use image::{Rgba, RgbaImage};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Art, MAX_SIDE, MIN_SIDE, Recipe};
use crate::assets::{Cutout, Import, png};
use crate::scene::limits::within;
use crate::shapes::Picture;
use crate::sim::sprites::{Kind, Team};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    kind: Option<Kind>,
    seed: Option<u32>,
    width: Option<u16>,
    team: Option<Team>,
    rows: Option<Vec<String>>,
    name: Option<String>,
    threshold: Option<u8>,
    key: Option<String>,
    /// The size of the file that `png` is a reduced copy of.
    reduced_from: Option<[u32; 2]>,
    png: Option<String>,
}

/// How many sprites a scene's table has, at any depth.
pub fn count_in(table: &Table) -> usize {
    fn count(value: &Value) -> usize {
        match value {
            Value::Table(table) => count_in(table),
            Value::Array(items) => items.iter().map(count).sum(),
            _ => 0,
        }
    }
    usize::from(table.contains_key("art")) + table.values().map(count).sum::<usize>()
}

/// Puts a generated ship in the place of each reduced copy. Returns whether there was one.
pub fn leave_out_large(table: &mut Table) -> bool {
    fn visit(value: &mut Value) -> bool {
        match value {
            Value::Table(table) => leave_out_large(table),
            Value::Array(items) => items.iter_mut().map(visit).filter(|&found| found).count() > 0,
            _ => false,
        }
    }
    if table.contains_key("reduced_from") {
        *table = toml::toml! { kind = "ship" width = MAX_SIDE };
        return true;
    }
    table.iter_mut().map(|(_, value)| visit(value)).filter(|&found| found).count() > 0
}

impl TryFrom<Written> for Art {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match (written.kind, written.rows, written.png) {
            (Some(kind), None, None) => {
                let width = written.width.unwrap_or(32);
                within("width", width, MIN_SIDE..=MAX_SIDE)?;
                let seed = written.seed.unwrap_or(1);
                let team = written.team.unwrap_or_default();
                Ok(Self::generate(Recipe { kind, seed, width, team }))
            }
            (None, Some(rows), None) => Ok(Self::drawn(read_rows(&rows)?)),
            (None, None, Some(text)) => {
                let file =
                    BASE64_STANDARD.decode(text).map_err(|error| format!("`png`: {error}"))?;
                let name = written.name.unwrap_or_default();
                let import = Import::restore(&name, &file, written.reduced_from);
                let cutout = Cutout {
                    threshold: written.threshold.unwrap_or(Cutout::default().threshold),
                    key: written.key.map(|key| key.parse()).transpose()?,
                };
                Ok(Self::imported(
                    Arc::new(import.map_err(|error| format!("`png`: {error}"))?),
                    cutout,
                ))
            }
            _ => Err("art needs just one of `kind`, `rows` and `png`".to_owned()),
        }
    }
}

fn read_rows(rows: &[String]) -> Result<Picture, String> {
    let width = rows.first().map_or(0, String::len);
    within("the number of rows", rows.len(), 1..=MAX_SIDE.into())?;
    within("the length of a row", width, 1..=MAX_SIDE.into())?;
    for (number, row) in (1..).zip(rows) {
        if row.len() != width || !row.chars().all(|c| c == '.' || c.is_ascii_hexdigit()) {
            return Err(format!(
                "row {number} must be {width} characters, each `.` or a hex digit"
            ));
        }
    }
    Ok(Picture::from_fn(width as u16, rows.len() as u16, |x, y| {
        char::from(rows[y as usize].as_bytes()[x as usize]).to_digit(16).unwrap_or(0)
    }))
}

impl From<Art> for Written {
    fn from(art: Art) -> Self {
        let as_png = |picture: &RgbaImage| Self {
            png: Some(BASE64_STANDARD.encode(png::encode(picture))),
            ..Self::default()
        };
        if let Some(Recipe { kind, seed, width, team }) = art.recipe() {
            let kind = Some(kind);
            let seed = Some(seed);
            let width = Some(width);
            let team = Some(team);
            return Self { kind, seed, width, team, ..Self::default() };
        }
        if let Some((import, Cutout { threshold, key })) = art.import() {
            let name = Some(import.name.clone());
            let key = key.map(|key| key.to_string());
            let reduced_from = import.original.as_ref().map(|file| [file.width, file.height]);
            let threshold = Some(threshold);
            return Self { name, threshold, key, reduced_from, ..as_png(&import.working) };
        }
        let size = art.size();
        let digit = |x, y| {
            char::from_digit(art.picture().pixel(x, y), 16).map(|c| if c == '0' { '.' } else { c })
        };
        match (0..size.y).map(|y| (0..size.x).map(|x| digit(x, y)).collect()).collect() {
            rows @ Some(_) => Self { rows, ..Self::default() },
            // Art with colours outside the palette is written as a PNG.
            None => as_png(&RgbaImage::from_fn(size.x as u32, size.y as u32, |x, y| {
                Rgba(art.rgb(x as i32, y as i32).map_or([0; 4], |[r, g, b]| [r, g, b, u8::MAX]))
            })),
        }
    }
}
