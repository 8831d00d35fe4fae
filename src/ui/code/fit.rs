//! Fits a function's lines into the room that there is: first by closing them up, then by scrolling.

use super::row::ROW_HEIGHT;

/// The closest that lines may come.
const TIGHT_ROW_HEIGHT: f32 = 18.0;

/// The height of a row, for lines that are this many `rows` high. The first few, a long
/// signature's `parameters`, are given up if the body cannot fit with them.
pub fn row_height(rows: &[f32], parameters: usize, room: f32) -> f32 {
    let fitting = |rows: &[f32]| room / rows.iter().sum::<f32>();
    let height = match fitting(rows) {
        whole @ TIGHT_ROW_HEIGHT.. => whole,
        _ => fitting(&rows[parameters..]),
    };
    height.floor().clamp(TIGHT_ROW_HEIGHT, ROW_HEIGHT)
}

/// Keeps `current` if it shows the active line. Otherwise shows as much as fits above it,
/// though the lines of a long signature's `parameters` give way to the body.
pub fn scroll_offset(
    heights: &[f32],
    parameters: usize,
    active: usize,
    room: f32,
    current: Option<f32>,
) -> f32 {
    let top_of = |line: usize| heights[..line.min(heights.len())].iter().sum::<f32>();
    let is_last = active + 2 >= heights.len();
    let bottom = top_of(if is_last { active + 1 } else { active + 2 });
    let shows_it = |offset: &f32| *offset <= top_of(active) && bottom <= offset + room;
    let first = if top_of(heights.len()) > room { parameters } else { 0 };
    current.into_iter().chain((first..active).map(top_of)).find(shows_it).unwrap_or(top_of(active))
}
