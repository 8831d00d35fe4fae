use glam::IVec2;

use crate::collide::tile_at;
use crate::shapes::{Segment, TileGrid};

/// The tiles that a segment passes through, in order. Each shares a side with the one before.
/// At an exact corner, x steps first.
///
/// To stop at the first wall, without making the whole list, use [`next_tile`].
///
/// ```
/// # use hitlab::{collide::tiles_along, glam::{ivec2, vec2}, shapes::{Segment, TileGrid}};
/// let grid = TileGrid::new(vec2(16.0, 16.0))?;
/// let sight = Segment::new(vec2(8.0, 8.0), vec2(24.0, 24.0));
/// assert_eq!(tiles_along(sight, grid), [ivec2(0, 0), ivec2(1, 0), ivec2(1, 1)]);
/// # Ok::<(), hitlab::shapes::TileSizeError>(())
/// ```
#[doc(alias("DDA", "supercover"))]
pub fn tiles_along(ray: Segment, grid: TileGrid) -> Vec<IVec2> {
    let mut tile = tile_at(ray.from, grid);
    let last = tile_at(ray.to, grid);
    let mut tiles: Vec<IVec2> = Vec::new();
    while tile != last {
        tiles.push(tile);
        tile = next_tile(tile, last, ray, grid);
    }
    tiles.push(last);
    tiles
}

/// The tile that a segment goes into from `tile`, on its way to `last`, in which it ends.
///
/// ```
/// # use hitlab::{collide::{next_tile, tile_at}, glam::{IVec2, vec2}, shapes::{Segment, TileGrid}};
/// let grid = TileGrid::new(vec2(16.0, 16.0))?;
/// let shot = Segment::new(vec2(8.0, 8.0), vec2(900.0, 40.0));
/// let is_wall = |tile: IVec2| tile.x == 3;
///
/// let mut tile = tile_at(shot.from, grid);
/// let last = tile_at(shot.to, grid);
/// while tile != last && !is_wall(tile) {
///     tile = next_tile(tile, last, shot, grid);
/// }
/// assert_eq!(tile, IVec2::new(3, 0));
/// # Ok::<(), hitlab::shapes::TileSizeError>(())
/// ```
#[inline]
pub fn next_tile(tile: IVec2, last: IVec2, ray: Segment, grid: TileGrid) -> IVec2 {
    let along = ray.along();
    let t_x = t_of_next_line(tile.x, last.x, grid.width, ray.from.x, along.x);
    let t_y = t_of_next_line(tile.y, last.y, grid.height, ray.from.y, along.y);
    if t_x <= t_y {
        return IVec2::new(one_toward(tile.x, last.x), tile.y);
    }
    IVec2::new(tile.x, one_toward(tile.y, last.y))
}

/// On one axis, how far along the ray its next grid line is. It is endless if there is none.
#[inline]
pub(crate) fn t_of_next_line(tile: i32, last: i32, size: f32, start: f32, along: f32) -> f64 {
    if tile == last || along == 0.0 {
        return f64::from(f32::INFINITY);
    }
    let line = if last > tile { tile + 1 } else { tile };
    // With 64 bits, a corner that is just missed does not count as exact.
    let way = f64::from(line) * f64::from(size) - f64::from(start);
    (way / f64::from(along)).min(2.0) // so that the walk always ends
}

/// The next column or row on the way to `last`.
#[inline]
pub(crate) fn one_toward(tile: i32, last: i32) -> i32 {
    if tile < last {
        return tile + 1;
    }
    if tile > last { tile - 1 } else { tile }
}
