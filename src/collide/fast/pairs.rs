use glam::Vec2;

use super::grid_pairs;
use crate::collide::circle_circle;
use crate::shapes::{Cells, Circle};

/// The neighbours that are tested with no branch between them. Most circles have no more.
const BATCH: usize = 2;
/// With more cells on a side, rounding could put two circles that hit two cells apart.
const MAX_SIDE: f32 = 4096.0;
const MAX_CELLS_EACH: f32 = 6.0;
/// The cells of a row that share a bucket. A shorter list of buckets fits the processor's cache.
const CELLS_IN_BUCKET: usize = 2;
/// Past this many others in its bucket on average, a grid that fits the sizes does better.
const MAX_CROWDING: u64 = 32;

/// The same pairs as [`all_pairs`](crate::collide::all_pairs), in another order.
///
/// It is fastest for circles of much the same size that are spread over one area. Other crowds
/// go to [`grid_pairs`].
///
/// ```
/// # use hitlab::{collide::fast::circle_pairs, glam::vec2, shapes::Circle};
/// let circles = [0.0, 30.0, 7.0].map(|x| Circle::new(vec2(x, 0.0), 4.0));
/// assert_eq!(circle_pairs(&circles), [[0, 2]]);
/// ```
pub fn circle_pairs(circles: &[Circle]) -> Vec<[usize; 2]> {
    match Sorted::new(circles) {
        Some(sorted) => sorted.pairs(),
        None => grid_pairs(circles, Cells::grid_for(circles)),
    }
}

/// Circles in the order of the buckets that hold their centres. A cell is as wide as the largest.
struct Sorted {
    /// Each with its index, and then [`BATCH`] that count for nothing.
    circles: Vec<(Circle, u32)>,
    /// Where each bucket's circles begin, row by row. The cells around the edge are empty.
    starts: Vec<u32>,
    origin: Vec2,
    cells_per_unit: f32,
    columns: usize,
}

impl Sorted {
    fn new(circles: &[Circle]) -> Option<Self> {
        let count = u32::try_from(circles.len()).ok().filter(|&count| count > 0)?;
        let mut min = Vec2::INFINITY;
        let mut max = Vec2::NEG_INFINITY;
        let mut radius = 0.0;
        for circle in circles {
            min = min.min(circle.center);
            max = max.max(circle.center);
            radius = if circle.radius > radius { circle.radius } else { radius };
        }
        let size = max - min;
        let roomy = (size.element_product() / (MAX_CELLS_EACH * count as f32)).sqrt();
        let side = (2.004 * radius).max(roomy).max(size.max_element() / MAX_SIDE).max(1e-12);
        let [columns, rows] = (size * side.recip()).to_array().map(|cells| cells as usize + 3);
        let columns = columns.next_multiple_of(CELLS_IN_BUCKET);
        let mut sorted = Self {
            circles: vec![(circles[0], 0); circles.len() + BATCH],
            starts: vec![0; columns * rows / CELLS_IN_BUCKET + 1],
            origin: min,
            cells_per_unit: side.recip(),
            columns,
        };

        // A counting sort. Each bucket's count turns into its end, and then into its start.
        let mut crowding = 0;
        for circle in circles {
            let bucket = sorted.cell_of(circle.center) / CELLS_IN_BUCKET;
            crowding += u64::from(sorted.starts[bucket]);
            sorted.starts[bucket] += 1;
        }
        if 2 * crowding > MAX_CROWDING * u64::from(count) {
            return None;
        }
        let mut total = 0;
        for start in &mut sorted.starts {
            total += *start;
            *start = total;
        }
        for (index, &circle) in (0..).zip(circles) {
            let bucket = sorted.cell_of(circle.center) / CELLS_IN_BUCKET;
            sorted.starts[bucket] -= 1;
            sorted.circles[sorted.starts[bucket] as usize] = (circle, index);
        }
        Some(sorted)
    }

    #[inline]
    fn cell_of(&self, center: Vec2) -> usize {
        let cell = ((center - self.origin) * self.cells_per_unit).as_ivec2();
        cell.y as usize * self.columns + cell.x as usize + 1
    }

    /// Tests each circle against the later ones up to the next cell, and the three cells below.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.circles.len() - BATCH;
        let mut pairs = Vec::with_capacity(count / 2);
        // Every pair is written here, and kept only if it hits, which takes no branch.
        let mut pending = [[0; 2]; 256];
        let mut found = 0;
        let in_order = |&[i, j]: &[u32; 2]| [i.min(j) as usize, i.max(j) as usize];
        for (place, &(circle, i)) in self.circles[..count].iter().enumerate() {
            let cell = self.cell_of(circle.center);
            let start = |cell: usize| self.starts[cell / CELLS_IN_BUCKET] as usize;
            let end = |cell: usize| self.starts[cell / CELLS_IN_BUCKET + 1] as usize;
            let below = cell + self.columns;
            for (mut from, to) in [(place + 1, end(cell + 1)), (start(below - 1), end(below + 1))] {
                loop {
                    for (step, &(other, j)) in self.circles[from..from + BATCH].iter().enumerate() {
                        pending[found % 256] = [i, j];
                        found += usize::from(circle_circle(circle, other) & (from + step < to));
                    }
                    if found + BATCH > pending.len() {
                        pairs.extend(pending[..std::mem::take(&mut found)].iter().map(in_order));
                    }
                    from += BATCH;
                    if from >= to {
                        break;
                    }
                }
            }
        }
        pairs.extend(pending[..found].iter().map(in_order));
        pairs
    }
}
