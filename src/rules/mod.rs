//! The rules of the lessons' little games. The code view shows them, like the library.

mod ball;
mod colours;
mod craft;
mod flight;
mod keeping_time;
mod motion;
mod mover;
mod placing;
mod relation;
mod screen;
mod tile_map;
mod tiles;
mod turning;

pub use ball::Ball;
pub use colours::{erase_then_test, off_the_floor, on_wall_colour};
pub use craft::{Body, Controls, Ship, Shot};
pub use flight::*;
pub use keeping_time::*;
pub use motion::{GRAVITY, STIFFNESS, bounce_on_spring, coast, fall};
pub use mover::Mover;
pub use placing::{boxes_hit, rect_relation, sprites_hit};
pub use relation::Relation;
pub use screen::{Colour, Screen};
pub use tile_map::TileMap;
pub use tiles::{rect_tiles, scan_tiles};
pub use turning::turn_part;
