use glam::{IVec2, Vec2};

use crate::shapes::{Circle, TileGrid};

/// Circles filed under each cell of a grid that their boxes reach into.
///
/// Only occupied cells are kept, so its memory follows the count and not the extent.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    /// Each circle's top-left cell.
    firsts: Vec<IVec2>,
    /// Each occupied cell, and where its circles end in `members`.
    ends: Vec<(IVec2, usize)>,
    members: Vec<usize>,
    /// The circles that would fill too many cells, in order. They are in none.
    giants: Vec<usize>,
}

impl Cells {
    const MOST_FOR_ONE: f32 = 64.0;

    /// Files `circles` in the cells of `grid`.
    pub fn new(circles: &[Circle], grid: TileGrid) -> Self {
        let cell_of = |point: Vec2| (point / grid.size()).floor().as_ivec2();
        let (mut firsts, mut giants) = (Vec::with_capacity(circles.len()), Vec::new());
        let mut entries: Vec<(u64, usize)> = Vec::with_capacity(2 * circles.len());
        for (index, circle) in circles.iter().enumerate() {
            let bounds = circle.loose_bounds();
            let (first, last) = (cell_of(bounds.min()), cell_of(bounds.max()));
            firsts.push(first);
            let count = (last.saturating_sub(first).as_vec2() + 1.0).element_product();
            if count > Self::MOST_FOR_ONE {
                giants.push(index);
                continue;
            }
            for row in first.y..=last.y {
                let key = |column: i32| u64::from(row as u32) << 32 | u64::from(column as u32);
                entries.extend((first.x..=last.x).map(|column| (key(column), index)));
            }
        }
        entries.sort_by_key(|(key, _)| *key);
        let ends = entries.chunk_by(|a, b| a.0 == b.0).scan(0, |end, cell| {
            *end += cell.len();
            Some((IVec2::new(cell[0].0 as i32, (cell[0].0 >> 32) as i32), *end))
        });
        let members = entries.iter().map(|(_, index)| *index).collect();
        Self { firsts, ends: ends.collect(), members, giants }
    }

    /// A grid that suits these circles: a cell is twice as wide as all but the largest tenth.
    pub fn grid_for(circles: &[Circle]) -> TileGrid {
        let mut radii: Vec<f32> = circles.iter().map(|circle| circle.radius).collect();
        let usual = match radii.len() {
            0 => 0.0,
            count => *radii.select_nth_unstable_by((count - 1) * 9 / 10, f32::total_cmp).1,
        };
        // Every cell's number has to fit in 32 bits.
        let far =
            circles.iter().map(|circle| circle.center.abs().max_element()).fold(1.0, f32::max);
        let side = (4.0 * usual).max(far / 1e9);
        TileGrid { width: side, height: side }
    }

    /// Each cell that holds a circle, as (column, row), with the indices of its circles in order.
    pub fn occupied(&self) -> impl Iterator<Item = (IVec2, &[usize])> {
        let mut start = 0;
        let members = move |end: usize| &self.members[std::mem::replace(&mut start, end)..end];
        let ends = self.ends.iter();
        ends.clone().map(|(cell, _)| *cell).zip(ends.map(|(_, end)| *end).map(members))
    }

    /// The top-left one of the cells that two neighbouring circles share.
    pub fn first_shared(&self, i: usize, j: usize) -> IVec2 {
        self.firsts[i].max(self.firsts[j])
    }

    /// How many pairs [`grid_pairs`](crate::collide::grid_pairs) will test.
    pub fn tests(&self) -> u64 {
        let among = |count: usize| count as u64 * (count as u64).saturating_sub(1) / 2;
        let in_cells: u64 = self.occupied().map(|(_, inside)| among(inside.len())).sum();
        in_cells + among(self.firsts.len()) - among(self.firsts.len() - self.giants.len())
    }

    /// Every two of `indices`, once.
    pub(crate) fn pairs_of(indices: &[usize]) -> impl Iterator<Item = (usize, usize)> {
        let (mut first, mut second) = (0, 0);
        std::iter::from_fn(move || {
            second += 1;
            if second >= indices.len() {
                (first, second) = (first + 1, first + 2);
            }
            indices.get(second).map(|&j| (indices[first], j))
        })
    }

    /// Every pair with a giant in it, once, with the lower index first.
    pub(crate) fn with_giants(&self) -> impl Iterator<Item = (usize, usize)> {
        self.giants.iter().flat_map(move |&giant| {
            let is_new =
                move |other: &usize| *other > giant || self.giants.binary_search(other).is_err();
            let others = (0..self.firsts.len()).filter(is_new);
            others.map(move |other| (giant.min(other), giant.max(other)))
        })
    }
}
