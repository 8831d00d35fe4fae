//! How each topic is drawn and handled: one file each, one trait, one registry.

mod bench;
mod bit_masks;
mod circle_rect;
mod circles;
mod clocks;
mod compound;
mod duel;
mod fixed_step;
mod frame_rate;
mod history;
mod input;
mod interpolation;
mod lab;
mod panel;
mod panel_lab;
mod pixel_masks;
mod point_rect;
mod rect_rect;
pub mod registry;
mod sandbox;
mod screen_colour;
mod spiral;
mod stages;
mod start;
mod tasks;
mod tiles;
mod toolbar;
mod workshop;

pub use bench::Bench;
pub use lab::{Areas, Lab, Viewing};
pub use panel::Panel;
pub use tasks::Page;
