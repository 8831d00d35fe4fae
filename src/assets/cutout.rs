//! Which pixels of a picture count as solid.

use std::fmt;
use std::str::FromStr;

use image::{Rgba, RgbaImage};

use crate::shapes::Mask;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = String;

    /// Six hex digits. A `#` or `0x` in front, as paint programs give it, is fine.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#').trim_start_matches("0x");
        let is_six_digits =
            digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_six_digits);
        let [_, rgb @ ..] = number.ok_or("a colour is six hex digits, as in FF00FF")?.to_be_bytes();
        Ok(Self(rgb))
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|channel| write!(f, "{channel:02X}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cutout {
    /// A pixel is solid when its alpha is above this.
    pub threshold: u8,
    /// A colour that is clear whatever its alpha.
    pub key: Option<Rgb>,
}

impl Default for Cutout {
    fn default() -> Self {
        Self { threshold: 127, key: None }
    }
}

impl Cutout {
    pub fn is_solid(self, Rgba([rgb @ .., alpha]): Rgba<u8>) -> bool {
        alpha > self.threshold && Some(Rgb(rgb)) != self.key
    }

    /// `picture` is within the size limit of a PNG.
    pub fn mask(self, picture: &RgbaImage) -> Mask {
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        Mask::from_fn(width, height, |x, y| self.is_solid(*picture.get_pixel(x as u32, y as u32)))
    }

    /// Why the mask came out all solid or all clear, if it did.
    pub fn remark(self, picture: &RgbaImage) -> Option<Remark> {
        let solid = picture.pixels().filter(|&&pixel| self.is_solid(pixel)).count();
        let alphas = || picture.pixels().map(|pixel| pixel[3]);
        if solid == 0 {
            return Some(match alphas().max().unwrap_or(0) {
                0 => Remark::AllTransparent,
                highest if highest <= self.threshold => {
                    Remark::BelowThreshold { highest, threshold: self.threshold }
                }
                _ => Remark::AllKeyed,
            });
        }
        (solid == picture.pixels().len() && alphas().all(|alpha| alpha == u8::MAX))
            .then_some(Remark::NoTransparency)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("This picture has no transparency, so every pixel is solid.")]
    NoTransparency,
    #[error("The mask is empty: every pixel of the picture is transparent.")]
    AllTransparent,
    #[error(
        "The mask is empty: the highest alpha is {highest}, which is not above the threshold of {threshold}."
    )]
    BelowThreshold { highest: u8, threshold: u8 },
    #[error("The mask is empty: the colour key removes every pixel that would be solid.")]
    AllKeyed,
}
