//! Pixel art from a seed. A test pins the output, since scenes name sprites by seed.

mod craft;
mod nature;
mod palette;

use glam::{Vec2, vec2};
pub use palette::{PALETTE, Paint, Team};
use serde::{Deserialize, Serialize};

use super::Dice;
use crate::shapes::Picture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Ship,
    Asteroid,
    Ring,
    Creature,
    /// Four times as wide as it is high.
    Cruiser,
}

/// What to paint at each place from (-1, -1) to (1, 1). It works at any resolution.
type Design = Box<dyn Fn(Vec2) -> Option<Paint>>;

/// A sprite `width` pixels wide, whose colours are indices into [`PALETTE`].
pub fn generate(kind: Kind, seed: u32, width: u16, team: Team) -> Picture {
    let dice = &mut Dice::new(seed, 10 + kind as u64);
    let design = match kind {
        Kind::Ship => craft::ship(dice),
        Kind::Cruiser => craft::cruiser(dice),
        Kind::Ring => craft::ring(dice),
        Kind::Asteroid => nature::asteroid(dice),
        Kind::Creature => nature::creature(dice),
    };
    let height = if kind == Kind::Cruiser { width.div_ceil(4) } else { width };
    let size = vec2(width.into(), height.into());
    let plain = Picture::from_fn(width, height, |x, y| {
        let place = (vec2(x as f32, y as f32) * 2.0 + 1.0 - size) / size;
        design(place).map_or(0, |paint| paint.index(team))
    });
    Picture::from_fn(width, height, |x, y| {
        let colour = plain.pixel(x, y);
        let is_clear = |(dx, dy)| plain.pixel(x + dx, y + dy) == 0;
        // On a tiny sprite a full outline would leave no room for colour.
        let sides: &[_] =
            if width < 20 { &[(1, 0), (0, 1)] } else { &[(1, 0), (0, 1), (-1, 0), (0, -1)] };
        let is_outline = colour != 0
            && colour != Paint::Flame.index(team)
            && sides.iter().copied().any(is_clear);
        if is_outline { Paint::Hull(0).index(team) } else { colour }
    })
}

/// The value at `at` of a line through `points`, which are `(at, value)` in rising order.
fn profile(points: &[(f32, f32)], at: f32) -> Option<f32> {
    let pair = points.windows(2).find(|pair| (pair[0].0..=pair[1].0).contains(&at))?;
    let along = (at - pair[0].0) / (pair[1].0 - pair[0].0);
    Some(pair[0].1 + (pair[1].1 - pair[0].1) * along)
}

/// A rounded surface lit from the top left. `place` runs from -1 to 1 across it.
fn lit(place: Vec2) -> Paint {
    let bulge = (1.0 - place.length_squared()).max(0.0).sqrt();
    let light = bulge * 0.65 - place.x * 0.5 - place.y * 0.55;
    Paint::Hull(1 + [0.15, 0.62, 0.93].into_iter().filter(|&level| light > level).count() as u8)
}
