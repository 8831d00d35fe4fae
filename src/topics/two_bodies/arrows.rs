//! Lays out two arrows and their sum. All lengths are in points.

use glam::Vec2;

use crate::shapes::{Rect, Segment};

/// Between arrows that would cover each other.
const GAP: f32 = 13.0;

/// `first`, `second` from its tip, and their sum, in the middle of `room`.
pub fn tip_to_tail(first: Vec2, second: Vec2, room: Rect, largest_scale: f32) -> [Segment; 3] {
    let whole = Rect::around(&[Vec2::ZERO, first, first + second]);
    let scale_in =
        |size: Vec2| (size.max(Vec2::ONE) / whole.size()).min_element().min(largest_scale);
    let longest = [first, second, first + second]
        .into_iter()
        .max_by(|a, b| a.length().total_cmp(&b.length()));
    let longest = longest.unwrap_or_default();
    let triangle_height = first.perp_dot(second).abs() / longest.length().max(f32::EPSILON);
    let is_flat = triangle_height * scale_in(room.size()) < GAP;

    // Arrows along one line would cover each other, so they get rows of their own.
    let across = longest.normalize_or(Vec2::X).perp();
    let next_row = if is_flat { across * across.y.signum() * GAP } else { Vec2::ZERO };
    let turns_back = first.dot(second) < 0.0;
    let second_row = if turns_back { next_row } else { Vec2::ZERO };
    let sum_row = second_row + next_row * 1.5;

    let scale = scale_in(room.size() - sum_row.abs());
    let start = room.center() - whole.center() * scale - sum_row / 2.0;
    let bend = start + first * scale;
    let end = bend + second * scale;
    [
        Segment::new(start, bend),
        Segment::new(bend + second_row, end + second_row),
        Segment::new(start + sum_row, end + sum_row),
    ]
}
