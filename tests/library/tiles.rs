//! Walking through a grid, against exact answers.

use hitlab::collide::{tile_at, tiles_along, tiles_under};
use hitlab::glam::{IVec2, Vec2, ivec2, vec2};
use hitlab::shapes::{Rect, Segment, TileGrid, TileRange};
use proptest::prelude::*;

use crate::exact::*;

/// Lists every crossing of a grid line, and sorts them all by time.
fn walk(from: Point, to: Point, size: [i128; 2]) -> Vec<IVec2> {
    let tile_of = |point: Point, axis: usize| point[axis].div_euclid(size[axis]);
    let along = minus(to, from);
    let mut crossings = Vec::new();
    for axis in 0..2 {
        let [first, last] = [from, to].map(|point| tile_of(point, axis));
        for line in first.min(last) + 1..=first.max(last) {
            let time = (line * size[axis] - from[axis]).abs() * along[1 - axis].abs().max(1);
            crossings.push((time, axis));
        }
    }
    crossings.sort_unstable();
    let mut tiles = vec![ivec2(tile_of(from, 0) as i32, tile_of(from, 1) as i32)];
    for (_, axis) in crossings {
        tiles.push(tiles[tiles.len() - 1] + IVec2::AXES[axis] * along[axis].signum() as i32);
    }
    tiles
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn the_walk_crosses_the_grid_lines_in_order((from, to) in at_either_scale(|limit| (point(limit), point(limit))), size in [1..4_i128, 1..4]) {
        let grid = TileGrid::new(float(size)).unwrap();
        prop_assert_eq!(tiles_along(Segment::new(float(from), float(to)), grid), walk(from, to, size));
    }

    #[test]
    fn with_fractions_the_walk_still_gets_there_by_the_shortest_way(ends in [-9.0..9.0_f32, -9.0..9.0, -9.0..9.0, -9.0..9.0], size in 0.1..3.0_f32) {
        let ray = Segment::new(vec2(ends[0], ends[1]), vec2(ends[2], ends[3]));
        let grid = TileGrid::new(Vec2::splat(size)).unwrap();
        let tiles = tiles_along(ray, grid);
        let steps = (tile_at(ray.to, grid) - tile_at(ray.from, grid)).abs().element_sum();
        prop_assert_eq!((tiles.len() as i32, tiles.last()), (steps + 1, Some(&tile_at(ray.to, grid))));
    }

    #[test]
    fn a_range_lists_each_of_its_tiles_once(from in point(9), to in point(9)) {
        let range = tiles_under(Rect::from_corners(float(from), float(to)), TileGrid::new(Vec2::splat(2.0)).unwrap());
        let all = (0..400).map(|index| ivec2(index % 20 - 10, index / 20 - 10));
        let expected = all.filter(|tile| tile.cmpge(range.first).all() && tile.cmple(range.last).all());
        prop_assert!(range.into_iter().eq(expected));
    }
}

#[test]
fn a_range_at_the_end_of_the_numbers_ends_and_one_that_is_inside_out_is_empty() {
    assert_eq!(TileRange { first: IVec2::MAX - 1, last: IVec2::MAX }.into_iter().count(), 4);
    assert_eq!(TileRange { first: IVec2::X, last: IVec2::Y }.into_iter().count(), 0);
}
