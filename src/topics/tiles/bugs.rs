use glam::{IVec2, Vec2};

use crate::shapes::TileGrid;

/// Wrong on purpose: truncating rounds toward zero, which is up for negative numbers.
pub fn tile_by_truncating(point: Vec2, grid: TileGrid) -> IVec2 {
    let across = point.x / grid.width;
    let down = point.y / grid.height;
    let column = across as i32; // bug: no floor
    let row = down as i32;
    IVec2::new(column, row)
}
