//! The data of the platformer.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::collide::{Contact, slide, tiles_under};
use crate::shapes::{Rect, TileGrid};
use crate::topics::tiles::rules::TileMap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Runner {
    /// Of its top-left corner.
    pub position: Vec2,
    pub velocity: Vec2,
    pub is_grounded: bool,
}

impl Runner {
    pub const SIZE: Vec2 = vec2(12.0, 14.0);

    pub fn rect(&self) -> Rect {
        Rect::from_corners(self.position, self.position + Self::SIZE)
    }

    /// Leaves a tile that it has sunk into, and stops moving into it.
    pub fn push_out(&mut self, way: Contact) {
        if way.depth > 0.0 {
            self.position += way.push();
            self.velocity = slide(self.velocity, way.normal);
            self.is_grounded |= way.normal.y < 0.0;
        }
    }
}

/// What the player holds down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pad {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
}

impl Pad {
    /// From -1 (left) to 1 (right).
    pub fn direction(self) -> f32 {
        f32::from(self.right) - f32::from(self.left)
    }
}

/// A room of tiles. All that lies outside it is solid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(pub TileMap);

impl Level {
    pub const SIZE: IVec2 = ivec2(26, 10);
    pub const GRID: TileGrid = TileGrid { width: 16.0, height: 16.0 };

    pub fn has_tile(tile: IVec2) -> bool {
        tile.cmpge(IVec2::ZERO).all() && tile.cmplt(Self::SIZE).all()
    }

    /// The solid tiles under an area, row by row, as far as the ring around the room.
    pub fn solid_near(&self, area: Rect) -> Vec<Rect> {
        let under = tiles_under(area, Self::GRID);
        let first = under.first.max(IVec2::NEG_ONE);
        let last = under.last.min(Self::SIZE);
        let tiles = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)));
        let solid = tiles.filter(|&tile| !Self::has_tile(tile) || self.0.is_solid(tile.x, tile.y));
        solid.map(|tile| Self::GRID.rect_of(tile)).collect()
    }
}
