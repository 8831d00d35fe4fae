//! Whether two shapes hit. Every test is a short, pure function.
//!
//! Touching counts as a hit. Where two sprites are tested, `offset` is b's top-left corner
//! minus a's.

mod any;
mod circle;
mod compound;
mod mask;
mod pixels;
mod point;
mod rect;
mod tile;

pub(crate) use any::circle_hit;
pub use any::hit;
pub use circle::{circle_circle, circle_rect, point_circle};
pub use compound::compound_hit;
pub use mask::{masks_hit, overlap_area, shifted_row};
pub use pixels::{pixels_hit, shared_box};
pub use point::{point_outside_rect, point_rect, point_rect_half_open};
pub use rect::{rect_contains, rect_rect, shared_rect};
pub use tile::{tile_at, tiles_under};
