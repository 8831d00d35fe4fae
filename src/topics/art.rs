//! A sprite in a scene: where it is, and where its pixels come from.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::limits::{COORDINATE, coordinates, within};
use crate::shapes::{Mask, Picture, Rect};
use crate::sim::sprites::{self, Kind, PALETTE, Paint, Team};

/// The longest side of a generated or painted sprite.
const MAX_SIDE: u16 = 256;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sprite {
    /// The top-left corner.
    pub at: IVec2,
    pub art: Art,
}

impl Sprite {
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(self.at.as_vec2(), (self.at + self.art.size()).as_vec2())
    }

    pub fn check(&self, name: &str) -> Result<(), String> {
        coordinates(name, self.at.as_vec2().to_array(), COORDINATE)
    }

    /// The sprite's own pixel under a place in the world, if its box has one there.
    pub fn pixel_under(&self, place: Vec2) -> Option<IVec2> {
        let pixel = place.floor().as_ivec2().saturating_sub(self.at);
        (pixel.min_element() >= 0 && pixel.cmplt(self.art.size()).all()).then_some(pixel)
    }
}

/// Pixels and their mask. Cloning shares them, so undo does not copy them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Art(Arc<Pixels>);

#[derive(Debug, PartialEq)]
struct Pixels {
    recipe: Option<Recipe>,
    picture: Picture,
    mask: Mask,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub kind: Kind,
    pub seed: u32,
    pub width: u16,
    pub team: Team,
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Art {
    fn new(recipe: Option<Recipe>, picture: Picture) -> Self {
        Self(Arc::new(Pixels { recipe, mask: Mask::from_picture(&picture), picture }))
    }

    pub fn generate(recipe: Recipe) -> Self {
        let Recipe { kind, seed, width, team } = recipe;
        Self::new(Some(recipe), sprites::generate(kind, seed, width, team))
    }

    pub fn recipe(&self) -> Option<Recipe> {
        self.0.recipe
    }

    pub fn picture(&self) -> &Picture {
        &self.0.picture
    }

    pub fn mask(&self) -> &Mask {
        &self.0.mask
    }

    pub fn size(&self) -> IVec2 {
        self.picture().size()
    }

    /// The colour to draw at a pixel, or `None` where it is clear.
    pub fn rgb(&self, x: i32, y: i32) -> Option<[u8; 3]> {
        let colour = self.picture().pixel(x, y);
        (colour != 0).then(|| PALETTE[colour as usize])
    }

    /// The next sprite of about this size. A ring or a cruiser stays one, as scenes rely on it.
    #[must_use]
    pub fn another(&self, team: Team) -> Self {
        let size = self.size().min(IVec2::splat(MAX_SIDE.into()));
        let painted = Recipe {
            kind: if size.x > 2 * size.y { Kind::Cruiser } else { Kind::Ship },
            seed: self.mask().count(),
            width: (size.x as u16).max(8),
            team,
        };
        let old = self.recipe().unwrap_or(painted);
        let kind = match old.kind {
            Kind::Ship if old.width >= 20 => Kind::Creature,
            Kind::Creature => Kind::Asteroid,
            Kind::Asteroid => Kind::Ship,
            same => same,
        };
        Self::generate(Recipe { kind, seed: old.seed.wrapping_add(1), ..old })
    }

    /// A copy with `pixels` painted in a team's colour, or with `None` erased.
    #[must_use]
    pub fn painted(&self, pixels: &[IVec2], team: Option<Team>) -> Self {
        let is_changed = |pixel: &IVec2| self.mask().is_solid(pixel.x, pixel.y) != team.is_some();
        let changed: Vec<IVec2> = pixels.iter().copied().filter(is_changed).collect();
        if changed.is_empty() {
            return self.clone();
        }
        let colour = team.map_or(0, |team| Paint::Hull(2).index(team));
        let size = self.size();
        let picture = Picture::from_fn(size.x as u16, size.y as u16, |x, y| {
            if changed.contains(&IVec2::new(x, y)) { colour } else { self.picture().pixel(x, y) }
        });
        Self::new(None, picture)
    }
}

/// Art as a file gives it: a recipe, or rows of palette digits with `.` for clear.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    kind: Option<Kind>,
    seed: Option<u32>,
    width: Option<u16>,
    team: Option<Team>,
    rows: Option<Vec<String>>,
}

impl TryFrom<Written> for Art {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written { kind: Some(kind), seed, width, team, rows: None } => {
                let width = width.unwrap_or(32);
                within("width", width, 8..=MAX_SIDE)?;
                let (seed, team) = (seed.unwrap_or(1), team.unwrap_or_default());
                Ok(Self::generate(Recipe { kind, seed, width, team }))
            }
            Written { rows: Some(rows), kind: None, seed: None, width: None, team: None } => {
                Ok(Self::new(None, read_rows(&rows)?))
            }
            _ => {
                Err("art needs either a `kind` (with `seed`, `width` and `team`) or `rows`"
                    .to_owned())
            }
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
        if let Some(Recipe { kind, seed, width, team }) = art.recipe() {
            let (kind, seed, width, team) = (Some(kind), Some(seed), Some(width), Some(team));
            return Self { kind, seed, width, team, rows: None };
        }
        let digit = |x, y| char::from_digit(art.picture().pixel(x, y), 16).filter(|&c| c != '0');
        let row = |y| (0..art.size().x).map(|x| digit(x, y).unwrap_or('.')).collect();
        Self { rows: Some((0..art.size().y).map(row).collect()), ..Self::default() }
    }
}
