//! The maze of the screen-colour lesson: what is really a wall, and how it is drawn.

use glam::{IVec2, ivec2};

use super::rules::{Colour, Screen};

const CELL: i32 = 4;
const PLAN: [&str; 9] = [
    "######################",
    "#......#.............#",
    "#......#.............#",
    "#..##..#..######..#..#",
    "#..#......#.......#..#",
    "#..#......#.......#..#",
    "#..####...#..######..#",
    "#.........#..........#",
    "######################",
];
pub const SIZE: IVec2 = ivec2(PLAN[0].len() as i32 * CELL, PLAN.len() as i32 * CELL);

const TUFT: [&str; 4] = ["..#..", "#.#.#", ".###.", "..#.."];
const TUFTS: [IVec2; 5] = [ivec2(15, 6), ivec2(30, 23), ivec2(49, 6), ivec2(58, 18), ivec2(77, 25)];

fn is_marked(rows: &[&str], at: IVec2) -> bool {
    let cell =
        || rows.get(usize::try_from(at.y).ok()?)?.as_bytes().get(usize::try_from(at.x).ok()?);
    cell() == Some(&b'#')
}

pub fn is_wall(pixel: IVec2) -> bool {
    is_marked(&PLAN, pixel.div_euclid(IVec2::splat(CELL)))
}

/// Grass is scenery in the walls' own green. Shading gives walls lighter and darker rims.
pub fn draw(has_grass: bool, is_shaded: bool) -> Screen {
    let colour = |pixel: IVec2| {
        let is_open = |step: IVec2| is_shaded && !is_wall(pixel + step);
        match is_wall(pixel) {
            true if is_open(IVec2::NEG_X) || is_open(IVec2::NEG_Y) => Colour(0x74d896),
            true if is_open(IVec2::X) || is_open(IVec2::Y) => Colour(0x1b6b3c),
            true => Colour::WALL,
            false if has_grass && TUFTS.iter().any(|&tuft| is_marked(&TUFT, pixel - tuft)) => {
                Colour::WALL
            }
            false => Colour::FLOOR,
        }
    };
    Screen::new(
        SIZE.x,
        (0..SIZE.element_product()).map(|n| colour(ivec2(n % SIZE.x, n / SIZE.x))).collect(),
    )
}
