//! Faster versions of functions that the lessons show in a plainer form.
//!
//! Each gives the same answers as the plain one, which property tests hold it to.

mod gap;
mod grid;
mod masks;
mod pairs;
mod rects;

pub use gap::{distance, nearest_points};
pub use grid::grid_pairs;
pub use masks::{masks_hit, overlap_area};
pub use pairs::circle_pairs;
pub use rects::{rect_pairs, visit_rect_pairs};
