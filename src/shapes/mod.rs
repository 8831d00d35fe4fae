//! The shapes that [`collide`](crate::collide) tests. They are plain data.

mod circle;
mod compound;
mod corners;
mod mask;
mod picture;
mod pixel_box;
mod rect;
mod shape;
mod tile_grid;

pub use circle::Circle;
pub use compound::Compound;
pub(crate) use corners::sort_corners;
pub use mask::{Mask, ParseMaskError};
pub use picture::Picture;
pub use pixel_box::PixelBox;
pub use rect::Rect;
pub use shape::Shape;
pub use tile_grid::{TileGrid, TileRange, TileSizeError};
