//! Turns what the window would paint into a file: a figure as SVG or PNG.

mod drawing;
mod elements;
mod frames;
mod meshes;
mod png;
mod svg;
mod textures;

pub use drawing::Drawing;
pub use frames::{MAX_FRAMES, MIN_FRAMES, run_to_rest};
pub use png::png;
pub use svg::{svg, svg_for_page};
pub use textures::Textures;
