use fearless_simd::{Level, dispatch};
use glam::IVec2;

use crate::collide::shared_box;
use crate::shapes::Mask;

/// The same as [`collide::masks_hit`](crate::collide::masks_hit).
pub fn masks_hit(a: &Mask, b: &Mask, offset: IVec2) -> bool {
    // With no branch among a strip's rows, the compiler does several at once. `dispatch!` builds
    // the loop for each set of vector instructions, and runs the widest that the processor has.
    let (Some(a_rows), Some(b_rows)) = (a.only_strip(), b.only_strip()) else {
        return wide_masks_hit(a, b, offset);
    };
    let from = |row: i32| row.unsigned_abs() as usize;
    let Some(a_rows) = a_rows.get(from(offset.y.max(0))..) else { return false };
    let Some(b_rows) = b_rows.get(from(offset.y.min(0))..) else { return false };
    let shift = offset.x.unsigned_abs();
    if shift >= 64 {
        return false;
    }
    let (left, right) = if offset.x < 0 { (b_rows, a_rows) } else { (a_rows, b_rows) };
    dispatch!(Level::new(), _ => rows_meet(left, right, shift))
}

/// Whether any row of `left` meets the same row of `right`, once that is shifted.
#[inline(always)]
fn rows_meet(left: &[u64], right: &[u64], shift: u32) -> bool {
    const BATCH: usize = 8;
    let count = left.len().min(right.len());
    let mut shared = [0; BATCH];
    let mut add = |left: &[u64], right: &[u64]| {
        for ((shared, left), right) in shared.iter_mut().zip(left).zip(right) {
            *shared |= left & right >> shift;
        }
    };
    let (Some(last_left), Some(last_right)) =
        (left[..count].last_chunk::<BATCH>(), right[..count].last_chunk::<BATCH>())
    else {
        return left.iter().zip(right).any(|(left, right)| left & right >> shift != 0);
    };
    // To test a few rows twice is quicker than to test the odd ones singly.
    add(last_left, last_right);
    for (left, right) in left.as_chunks::<BATCH>().0.iter().zip(right.as_chunks::<BATCH>().0) {
        add(left, right);
    }
    shared.into_iter().fold(0, |all, rows| all | rows) != 0
}

/// Kept apart, since for most sprites setting it up would take as long as the test.
#[inline(never)]
fn wide_masks_hit(a: &Mask, b: &Mask, offset: IVec2) -> bool {
    dispatch!(Level::new(), _ => fold_shared(a, b, offset, |all, both| all | both, true) != 0)
}

/// The same as [`collide::overlap_area`](crate::collide::overlap_area).
pub fn overlap_area(a: &Mask, b: &Mask, offset: IVec2) -> u32 {
    let add = |area, both: u64| area + u64::from(both.count_ones());
    dispatch!(Level::new(), _ => fold_shared(a, b, offset, add, false) as u32)
}

/// Folds the pixels that a and b share, a row of a strip at a time, starting from zero.
/// It has to be inlined, to be built with its caller's vector instructions.
#[inline(always)]
fn fold_shared(
    a: &Mask,
    b: &Mask,
    offset: IVec2,
    fold: impl Fn(u64, u64) -> u64 + Copy,
    stops_at_a_hit: bool,
) -> u64 {
    let shared = shared_box(a.size(), b.size(), offset);
    let shift = offset.x.rem_euclid(64) as u32;
    let rows_of_b = |source| b.rows(source, shared.top - offset.y..shared.bottom - offset.y);
    let mut total = 0;
    for strip in shared.strips() {
        let own = a.rows(strip, shared.top..shared.bottom).unwrap_or_default().iter();
        let source = strip - offset.x.div_euclid(64);
        total = match (rows_of_b(source), rows_of_b(source - 1).filter(|_| shift != 0)) {
            (Some(moved), Some(spilled)) => {
                let rows = moved
                    .iter()
                    .zip(spilled)
                    .map(|(moved, spilled)| moved >> shift | spilled << (64 - shift));
                own.zip(rows).map(|(own, row)| own & row).fold(total, fold)
            }
            (Some(moved), None) => {
                own.zip(moved).map(|(own, row)| own & row >> shift).fold(total, fold)
            }
            (None, Some(spilled)) => {
                own.zip(spilled).map(|(own, row)| own & row << (64 - shift)).fold(total, fold)
            }
            (None, None) => total,
        };
        if stops_at_a_hit && total != 0 {
            break;
        }
    }
    total
}
