//! Reads PNG files, and refuses bad ones before it allocates room for their pixels.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use image::{ImageFormat, RgbaImage};

pub const MAX_SIDE: u32 = 4096;
/// A little more than the largest picture takes at 16 bits a channel, uncompressed.
pub const MAX_FILE_BYTES: u64 = 144 << 20;
/// The signature, and the first chunk as far as its width and height.
const HEADER_BYTES: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum PngError {
    #[error("cannot read the file: {0}")]
    Io(#[from] io::Error),
    #[error("it is not a PNG file")]
    NotPng,
    #[error("it is not a PNG file, but {0}")]
    OtherFormat(String),
    #[error("the picture is {width}×{height}, and the limit is {limit}×{limit}")]
    TooLarge { width: u32, height: u32, limit: u32 },
    #[error("only a reduced copy of the picture was kept; open its PNG again")]
    NotKept,
    #[error("the file is larger than {} MB", MAX_FILE_BYTES >> 20)]
    FileTooLarge,
    #[error("the file is truncated: it stops before the end of the picture")]
    Truncated,
    #[error("the file is damaged: {0}")]
    Damaged(#[from] image::ImageError),
}

/// The bytes of a file. It is read past its header only if that is in order.
pub fn read(path: &Path) -> Result<Vec<u8>, PngError> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(HEADER_BYTES as u64).read_to_end(&mut bytes)?;
    check_header(&bytes, MAX_SIDE)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Err(PngError::FileTooLarge);
    }
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<RgbaImage, PngError> {
    decode_within(bytes, MAX_SIDE)
}

/// Refuses a picture with a side longer than `limit`.
pub fn decode_within(bytes: &[u8], limit: u32) -> Result<RgbaImage, PngError> {
    check_header(bytes, limit)?;
    if !bytes.windows(4).rev().any(|name| name == b"IEND") {
        return Err(PngError::Truncated);
    }
    Ok(image::load_from_memory_with_format(bytes, ImageFormat::Png)?.into_rgba8())
}

pub fn encode(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, ImageFormat::Png)
        .expect("a picture with pixels can be written to memory");
    bytes.into_inner()
}

fn check_header(bytes: &[u8], limit: u32) -> Result<(), PngError> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => {}
        Ok(other) => return Err(PngError::OtherFormat(format!("{other:?}").to_uppercase())),
        Err(_) => return Err(PngError::NotPng),
    }
    let number = |at: usize| bytes.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
    match (number(16), number(20)) {
        (Some(width), Some(height)) if width.max(height) > limit => {
            Err(PngError::TooLarge { width, height, limit })
        }
        (Some(_), Some(_)) => Ok(()),
        _ => Err(PngError::Truncated),
    }
}
