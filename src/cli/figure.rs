use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;

use egui::{Vec2, vec2};

use super::{Failure, target};
use crate::app::offscreen;
use crate::print::svg;
use crate::scene::limits::within;

/// From a phone on its side to the largest screens.
const SIDE: RangeInclusive<u32> = 360..=8192;

pub fn run(target: &str, window: Vec2, output: &mut impl Write) -> Result<(), Failure> {
    let target::Resolved { target, language, .. } = target::resolve(target)?;
    let drawing = offscreen::figure(target, language.unwrap_or_default(), window)
        .map_err(Failure::Refused)?;
    let mut output = BufWriter::new(output);
    svg(&drawing, &mut output)?;
    Ok(output.flush()?)
}

/// Reads `1366x768`.
pub(super) fn window_size(text: &str) -> Result<Vec2, String> {
    const FORM: &str = "write the width and the height in pixels, as in 1366x768";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(FORM)?;
    let side = |name, text: &str| {
        let pixels = text.trim().parse().map_err(|_| FORM)?;
        within(name, pixels, SIDE).map(|()| pixels as f32)
    };
    Ok(vec2(side("the width", width)?, side("the height", height)?))
}
