use std::sync::Arc;

use image::RgbaImage;

use super::Cutout;
use super::png::{self, PngError};
use crate::shapes::Mask;

/// The stage works on a copy of at most this size, which keeps every frame quick.
pub const MAX_WORKING_SIDE: u32 = 256;

/// A picture that the learner brought.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The file's name without its extension.
    pub name: String,
    pub working: RgbaImage,
    /// Present if `working` is a reduced copy.
    pub original: Option<Original>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Original {
    pub width: u32,
    pub height: u32,
    /// How many of its pixels lie along one of the copy's.
    pub scale: u32,
    /// Kept compressed, since undo keeps every import. It is not kept between runs.
    file: Option<Arc<[u8]>>,
}

impl Import {
    /// A working copy as a scene holds it, with the size of the file that it was reduced from.
    pub fn restore(
        name: &str,
        file: &[u8],
        reduced_from: Option<[u32; 2]>,
    ) -> Result<Self, PngError> {
        let working = png::decode_within(file, MAX_WORKING_SIDE)?;
        let original = reduced_from.map(|size| {
            let [width, height] = size.map(|side| side.clamp(1, png::MAX_SIDE));
            let scale = width.max(height).div_ceil(MAX_WORKING_SIDE);
            Original { width, height, scale, file: None }
        });
        Ok(Self { name: name.to_owned(), working, original })
    }

    pub fn decode(name: &str, file: Vec<u8>) -> Result<Self, PngError> {
        let name = name.to_owned();
        let picture = png::decode(&file)?;
        let (width, height) = picture.dimensions();
        Ok(match width.max(height).div_ceil(MAX_WORKING_SIDE) {
            1 => Self { name, working: picture, original: None },
            scale => {
                let original = Some(Original { width, height, scale, file: Some(file.into()) });
                Self { name, working: reduced(&picture, scale), original }
            }
        })
    }

    /// The mask at the file's own size. For a large picture this takes a while.
    pub fn full_mask(&self, cutout: Cutout) -> Result<Mask, PngError> {
        match &self.original {
            Some(Original { file: Some(file), .. }) => Ok(cutout.mask(&png::decode(file)?)),
            Some(_) => Err(PngError::NotKept),
            None => Ok(cutout.mask(&self.working)),
        }
    }
}

/// Each block gives its middle pixel, or a more opaque one, so that thin lines survive.
/// Blending would invent colours, which no colour key would match.
fn reduced(picture: &RgbaImage, scale: u32) -> RgbaImage {
    let (width, height) = picture.dimensions();
    RgbaImage::from_fn(width.div_ceil(scale), height.div_ceil(scale), |x, y| {
        let at = |dx: u32, dy: u32| {
            *picture.get_pixel((x * scale + dx).min(width - 1), (y * scale + dy).min(height - 1))
        };
        let block = (0..scale).flat_map(|dy| (0..scale).map(move |dx| at(dx, dy)));
        block.fold(
            at(scale / 2, scale / 2),
            |best, pixel| if pixel[3] > best[3] { pixel } else { best },
        )
    })
}
