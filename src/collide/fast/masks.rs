use glam::IVec2;

use crate::collide::shared_box;
use crate::shapes::Mask;

/// The same as [`collide::masks_hit`](crate::collide::masks_hit).
pub fn masks_hit(a: &Mask, b: &Mask, offset: IVec2) -> bool {
    // With no branch among a strip's rows, the compiler does several at once.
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
    left.iter().zip(right).fold(0, |all, (left, right)| all | left & right >> shift) != 0
}

/// Kept apart, since for most sprites setting it up would take as long as the test.
#[inline(never)]
fn wide_masks_hit(a: &Mask, b: &Mask, offset: IVec2) -> bool {
    strips(a, b, offset, |all, both| all | both).any(|all| all != 0)
}

/// The same as [`collide::overlap_area`](crate::collide::overlap_area).
pub fn overlap_area(a: &Mask, b: &Mask, offset: IVec2) -> u32 {
    strips(a, b, offset, |area, both| area + u64::from(both.count_ones())).sum::<u64>() as u32
}

/// For each strip of a, the pixels that it shares with b, folded row by row from zero.
#[inline(always)]
fn strips(
    a: &Mask,
    b: &Mask,
    offset: IVec2,
    fold: impl Fn(u64, u64) -> u64 + Copy,
) -> impl Iterator<Item = u64> {
    let shared = shared_box(a.size(), b.size(), offset);
    let shift = offset.x.rem_euclid(64) as u32;
    shared.strips().map(move |strip| {
        let rows_of_b = |source| b.rows(source, shared.top - offset.y..shared.bottom - offset.y);
        let own = a.rows(strip, shared.top..shared.bottom).unwrap_or_default().iter();
        let source = strip - offset.x.div_euclid(64);
        match (rows_of_b(source), rows_of_b(source - 1).filter(|_| shift != 0)) {
            (Some(moved), Some(spilled)) => {
                let rows = moved
                    .iter()
                    .zip(spilled)
                    .map(|(moved, spilled)| moved >> shift | spilled << (64 - shift));
                own.zip(rows).map(|(own, row)| own & row).fold(0, fold)
            }
            (Some(moved), None) => {
                own.zip(moved).map(|(own, row)| own & row >> shift).fold(0, fold)
            }
            (None, Some(spilled)) => {
                own.zip(spilled).map(|(own, row)| own & row << (64 - shift)).fold(0, fold)
            }
            (None, None) => 0,
        }
    })
}
