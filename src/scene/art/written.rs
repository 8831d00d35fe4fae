//! Art as a file gives it: a recipe, rows of palette digits, or a picture in base 64.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use image::{Rgba, RgbaImage};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Art, MAX_SIDE, MIN_SIDE, Recipe};
use crate::assets::{Cut, Cutout, Grid, Import, SheetFile, files};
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
    tolerance: Option<u8>,
    /// The size of the file that `png` is a reduced copy of.
    reduced_from: Option<[u32; 2]>,
    png: Option<String>,
    /// A whole file of any format, of which the three below choose a part.
    sheet: Option<String>,
    grid: Option<Grid>,
    frame: Option<u32>,
    flip: Option<bool>,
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
        match (written.kind, &written.rows, &written.png, &written.sheet) {
            (Some(kind), None, None, None) => {
                let width = written.width.unwrap_or(32);
                within("width", width, MIN_SIDE..=MAX_SIDE)?;
                let seed = written.seed.unwrap_or(1);
                let team = written.team.unwrap_or_default();
                Ok(Self::generate(Recipe { kind, seed, width, team }))
            }
            (None, Some(rows), None, None) => Ok(Self::drawn(read_rows(rows)?)),
            (None, None, Some(text), None) => written.imported("png", text),
            (None, None, None, Some(text)) => written.imported("sheet", text),
            _ => Err("art needs just one of `kind`, `rows`, `png` and `sheet`".to_owned()),
        }
    }
}

impl Written {
    /// `text` is the value of `key`.
    fn imported(&self, key: &str, text: &str) -> Result<Art, String> {
        let file = BASE64_STANDARD.decode(text).map_err(|error| format!("`{key}`: {error}"))?;
        let name = self.name.as_deref().unwrap_or_default();
        let cut = Cut {
            grid: self.grid,
            frame: self.frame.unwrap_or(1),
            is_flipped: self.flip == Some(true),
        };
        let import = match self.sheet {
            Some(_) => Import::restore_sheet(name, file, cut),
            None if cut == Cut::default() => Import::restore(name, file, self.reduced_from),
            None => {
                return Err("`grid`, `frame` and `flip` need `sheet` in place of `png`".to_owned());
            }
        };
        let cutout = Cutout {
            threshold: self.threshold.unwrap_or(Cutout::default().threshold),
            key: self.key.as_deref().map(str::parse).transpose()?,
            tolerance: self.tolerance.unwrap_or_default(),
        };
        Ok(Art::imported(Arc::new(import.map_err(|error| format!("`{key}`: {error}"))?), cutout))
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
            png: Some(BASE64_STANDARD.encode(files::encode_png(picture))),
            ..Self::default()
        };
        if let Some(Recipe { kind, seed, width, team }) = art.recipe() {
            let kind = Some(kind);
            let seed = Some(seed);
            let width = Some(width);
            let team = Some(team);
            return Self { kind, seed, width, team, ..Self::default() };
        }
        if let Some((import, Cutout { threshold, key, tolerance })) = art.import() {
            let Cut { grid, frame, is_flipped } = import.cut;
            let has_frames = |file: &&Arc<SheetFile>| {
                import.grid().is_some() || is_flipped || file.guessed_grid().is_some()
            };
            let picture = match import.file().filter(|file| file.is_kept()).filter(has_frames) {
                Some(file) => Self {
                    sheet: Some(BASE64_STANDARD.encode(&file.bytes)),
                    grid,
                    frame: Some(frame),
                    flip: Some(is_flipped),
                    ..Self::default()
                },
                None => Self {
                    reduced_from: import.original.map(|file| [file.width, file.height]),
                    ..as_png(&import.working)
                },
            };
            return Self {
                name: Some(import.name.clone()),
                threshold: Some(threshold),
                key: key.map(|key| key.to_string()),
                tolerance: (tolerance > 0).then_some(tolerance),
                ..picture
            };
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
