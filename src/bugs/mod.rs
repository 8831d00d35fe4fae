//! Classic mistakes, kept as exhibits. Each one is wrong on purpose.

mod shapes;
mod sprites;
mod time;

pub use shapes::{circles_in_i32, circles_unsquared, corners_only, keep_corners};
pub use sprites::{pixels_and_bits, sprites_hit_reversed};
pub use time::ease_by_rate;
