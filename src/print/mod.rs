//! Turns what the window would paint into a file: a figure as SVG.

mod drawing;
mod elements;
mod meshes;
mod svg;

pub use drawing::{Drawing, Textures};
pub use svg::svg;
