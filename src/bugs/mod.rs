//! Classic mistakes, kept as exhibits. Each one is wrong on purpose.

mod shapes;
mod sprites;
mod time;

pub use shapes::{
    circle_in_grown_rect, circles_in_i32, circles_unsquared, corners_only, keep_corners,
    leave_part, tile_by_truncating,
};
pub use sprites::{pixels_and_bits, sprites_hit_reversed, test_then_erase};
pub use time::ease_by_rate;
