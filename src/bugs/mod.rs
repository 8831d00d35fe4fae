//! Classic mistakes, kept as exhibits. Each one is wrong on purpose.

mod flight;
mod motion;
mod shapes;
mod sprites;
mod time;

pub use flight::{collider_at_corner, drift_without_dt, launch_from_centre};
pub use motion::{
    as_if_convex, bounce_always, contact_by_overlap, move_then_push_out, pairs_per_cell,
    ray_rect_by_inverse, sweep_centre_only,
};
pub use shapes::{
    circle_in_grown_rect, circles_in_i32, circles_unsquared, corners_only, keep_corners,
    leave_part, tile_by_truncating,
};
pub use sprites::{pixels_and_bits, sprites_hit_reversed, test_then_erase};
pub use time::{
    cap_keeping_debt, catch_up_rereading, catch_up_same_now, cooled_by_deadline, ease_by_rate,
    step_reading_frames, teleport_carelessly,
};
