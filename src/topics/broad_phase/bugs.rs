use crate::collide::circle_circle;
use crate::shapes::{Cells, Circle, TileGrid};

/// Wrong on purpose: every cell that two circles share reports them.
#[allow(unused_variables, reason = "that `cell` goes unused is the bug")]
pub fn pairs_per_cell(circles: &[Circle], grid: TileGrid) -> Vec<[usize; 2]> {
    let cells = Cells::new(circles, grid);
    let mut pairs = Vec::new();
    for (cell, inside) in cells.occupied() {
        for (i, j) in Cells::pairs_of(inside) {
            if circle_circle(circles[i], circles[j]) {
                pairs.push([i, j]); // bug: whatever the cell
            }
        }
    }
    pairs
}
