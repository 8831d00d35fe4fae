//! Each topic's scene, its limits, and the named facts computed from it. No drawing.

pub mod art;
pub mod bit_masks;
pub mod broad_phase;
pub mod circle_rect;
pub mod circles;
pub mod clocks;
pub mod compound;
pub mod duel;
mod facts;
pub mod fixed_step;
pub mod frame_rate;
pub mod geometry;
pub mod input;
pub mod interpolation;
pub mod item;
pub mod limits;
pub mod pixel_masks;
pub mod platformer;
pub mod point_rect;
pub mod polygons;
pub mod rect_rect;
pub mod response;
pub mod sandbox;
pub mod screen_colour;
pub mod segments;
pub mod spiral;
pub mod start;
pub mod tiles;
mod topic;
pub mod tunnelling;
mod verdict;
mod written;

pub use facts::{Fact, FactValue, Facts};
pub use topic::{Bug, Role, Scene, Subject, Topic, Vocabulary};
pub use verdict::Verdict;
pub use written::{SetupError, read_setup, write_setup};
