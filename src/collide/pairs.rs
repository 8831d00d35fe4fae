use crate::collide::circle_circle;
use crate::shapes::{Cells, Circle, Shadows, TileGrid};

/// Every pair `[i, j]` of circles that hit, with `i < j`, by testing them all.
///
/// ```
/// # use hitlab::{collide::all_pairs, glam::vec2, shapes::Circle};
/// let circles = [0.0, 30.0, 7.0].map(|x| Circle::new(vec2(x, 0.0), 4.0));
/// assert_eq!(all_pairs(&circles), [[0, 2]]);
/// ```
pub fn all_pairs(circles: &[Circle]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for i in 0..circles.len() {
        for j in i + 1..circles.len() {
            if circle_circle(circles[i], circles[j]) {
                pairs.push([i, j]);
            }
        }
    }
    pairs
}

/// The same pairs as [`all_pairs`], in another order, by testing those that share a cell.
///
/// ```
/// # use hitlab::{collide::grid_pairs, glam::vec2, shapes::{Cells, Circle}};
/// let circles = [0.0, 30.0, 7.0].map(|x| Circle::new(vec2(x, 0.0), 4.0));
/// assert_eq!(grid_pairs(&circles, Cells::grid_for(&circles)), [[0, 2]]);
/// ```
pub fn grid_pairs(circles: &[Circle], grid: TileGrid) -> Vec<[usize; 2]> {
    let cells = Cells::new(circles, grid);
    let mut pairs = Vec::new();
    for (cell, inside) in cells.occupied() {
        for (i, j) in Cells::pairs_of(inside) {
            if circle_circle(circles[i], circles[j]) // they hit,
                && cell == cells.first_shared(i, j)
            {
                pairs.push([i, j]); // and one cell reports it
            }
        }
    }
    add_giants(circles, &cells, &mut pairs);
    pairs
}

/// A circle that would fill very many cells is tested against all the others instead.
fn add_giants(circles: &[Circle], cells: &Cells, pairs: &mut Vec<[usize; 2]>) {
    for (i, j) in cells.with_giants() {
        if circle_circle(circles[i], circles[j]) {
            pairs.push([i, j]);
        }
    }
}

/// The same pairs as [`all_pairs`], in another order, by sweep and prune.
///
/// ```
/// # use hitlab::{collide::sweep_pairs, glam::vec2, shapes::Circle};
/// let circles = [0.0, 30.0, 7.0].map(|x| Circle::new(vec2(x, 0.0), 4.0));
/// assert_eq!(sweep_pairs(&circles), [[0, 2]]);
/// ```
pub fn sweep_pairs(circles: &[Circle]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for (i, shadow, later) in Shadows::new(circles).in_order() {
        for &(j, other) in later {
            if other.start > shadow.end {
                break; // all the rest start later still
            }
            if circle_circle(circles[i], circles[j]) {
                pairs.push([i.min(j), i.max(j)]);
            }
        }
    }
    pairs
}
