//! Whether two shapes hit, where, how deep and when. Every test is a short, pure function.
//!
//! Touching counts as a hit. Where two sprites are tested, `offset` is b's top-left corner
//! minus a's.
//!
//! | Question | For any [`Shape`](crate::shapes::Shape) | For two known kinds |
//! | --- | --- | --- |
//! | Do they hit? | [`hit`] | `A_B`, as in [`circle_rect`] |
//! | Where does a ray touch it? | [`ray_cast`] | `ray_B`, as in [`ray_capsule`] |
//! | What is the way out? | [`contact()`] | `A_B_contact`, as in [`circle_rect_contact`] |
//! | How far apart are they? | [`distance`], [`nearest_points`] | [`polygon_gap`] |
//! | When do they meet? | [`sweep()`], [`sweep_both`] | `sweep_A_B`, as in [`sweep_circle_rect`] |
//!
//! The last three need convex shapes. Arguments come in the order of the name: first the shapes,
//! and then any motions. A name with one kind, such as [`sweep_rect`], takes two of that kind.
//! A normal points from b toward a. A name that ends in `_both` lets both bodies move.
//!
//! For a crowd, `METHOD_pairs` takes circles and `METHOD_rect_pairs` takes rectangles.
//! The methods are `all`, `grid`, `sweep` and `tree`. Those in [`fast`] are the ones for a game.

mod answers;
mod any;
mod bodies;
mod capsule;
mod circle;
mod compound;
mod contact;
mod convex;
mod events;
pub mod fast;
mod gap;
mod layers;
mod mask;
mod outline;
mod pairs;
mod pixels;
mod point;
mod polygon;
mod ray;
mod rect;
mod rect_pairs;
mod response;
mod segment;
mod sweep;
mod sweep_polygon;
mod tile;
mod tree;
mod turned;
mod walk;

pub use answers::{Contact, Gap, Impact, Unsupported};
pub use any::contact;
pub(crate) use any::{circle_hit, convex_contact, core_of, is_convex, lies_inside};
pub use any::{hit, ray_cast};
pub use bodies::{Both, Moving, bounce_both, push_both};
pub(crate) use capsule::side_entry;
pub use capsule::{capsule_capsule, capsule_polygon, circle_capsule, point_capsule, ray_capsule};
pub use circle::{circle_circle, circle_rect, point_circle};
pub use compound::compound_hit;
pub(crate) use contact::rounded_contact;
pub use contact::{
    circle_capsule_contact, circle_contact, circle_polygon_contact, circle_rect_contact,
    polygon_contact, rect_contact,
};
pub(crate) use convex::{contact_of_cores, radius_of};
pub use convex::{distance, nearest_points, sweep, sweep_both};
pub use events::{Touch, Touches, touch_event};
pub(crate) use gap::{gap_of_cores, squared_distance, way_from};
pub use gap::{nearest_on_segment, polygon_gap};
pub use layers::{Layers, layers_meet};
pub use mask::{masks_hit, overlap_area, shifted_row};
pub(crate) use outline::has_part_inside;
pub use outline::{circle_outline, crosses_on_the_right, outline_hit, point_outline, ray_outline};
pub use pairs::{all_pairs, grid_pairs, sweep_pairs};
pub use pixels::{pixels_hit, shared_box};
pub use point::{point_outside_rect, point_rect, point_rect_half_open};
pub use polygon::{circle_polygon, point_polygon, polygon_polygon, separates, shadow_of};
pub(crate) use ray::{circle_entry, face_entered};
pub use ray::{ray_circle, ray_polygon, ray_rect, ray_segment};
pub use rect::{rect_contains, rect_rect, shared_rect};
pub use rect_pairs::{all_rect_pairs, grid_rect_pairs, sweep_rect_pairs};
pub(crate) use rect_pairs::{block_reached, cells_reached, first_cell_of_both};
pub use response::{bounce, slide};
pub(crate) use segment::bite;
pub use segment::{point_segment, segment_circle, segment_segment, side_of};
pub(crate) use sweep::{grow, times_between};
pub use sweep::{sweep_circle, sweep_circle_rect, sweep_rect};
pub(crate) use sweep_polygon::sweep_rounded;
pub use sweep_polygon::{sweep_polygon, sweep_turned};
pub use tile::{tile_at, tiles_under};
pub use tree::{build_tree, query_tree, tree_pairs, tree_rect_pairs};
pub(crate) use turned::half_shadow;
pub use turned::{
    circle_turned, circle_turned_contact, point_turned, ray_turned, seen_from_box, turned_turned,
};
pub use walk::{next_tile, tiles_along};
#[allow(unused_imports, reason = "the lessons use these")]
pub(crate) use {
    pairs::cells_under,
    tree::{
        DEEPEST_LEVEL, ON_A_BORDER, TREE_CAPACITY, area_of, items_in, pairs_in_tree, split_tree,
    },
    walk::{one_toward, t_of_next_line},
};
