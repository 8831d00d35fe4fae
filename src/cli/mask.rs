use std::io::Write;
use std::path::Path;

use image::RgbaImage;

use super::Failure;
use crate::assets::export::{self, Format};
use crate::assets::{Cut, Cutout, Grid, PictureError, Remark, Sheet, files};

pub(super) fn run(
    path: &Path,
    cutout: Cutout,
    cut: Cut,
    format: Format,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let refusal = |error: PictureError| Failure::Refused(format!("{}: {error}", path.display()));
    let sheet = files::read(path).and_then(|bytes| files::decode(&bytes)).map_err(refusal)?;
    let picture = sheet.frame(cut).map_err(|error| refusal(error.into()))?;
    for advice in [advice_on_frames(&sheet, cut), advice_on_key(&picture, cutout)].iter().flatten()
    {
        note!("hitlab: {advice}");
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(output.write_all(export::mask(&name, &cutout.mask(&picture), format).as_bytes())?)
}

fn advice_on_frames(sheet: &Sheet, cut: Cut) -> Option<String> {
    let whole = Grid::of(&sheet.picture);
    if cut.grid.is_some() || cut.frame > 1 {
        return None;
    }
    if let Some(own) = sheet.own_grid {
        let count = own.count_in(whole);
        return Some(format!("This is the first of {count} frames. For another, pass --frame."));
    }
    let guess = sheet.guess_grid()?;
    let Grid { width, height } = guess;
    Some(format!(
        "This looks like a sheet of {} frames. For just one, pass --grid {width}x{height} --frame 1.",
        guess.count_in(whole)
    ))
}

fn advice_on_key(picture: &RgbaImage, cutout: Cutout) -> Option<String> {
    let remark = cutout.remark(picture)?;
    Some(match remark {
        Remark::NoTransparency if cutout.key.is_none() => {
            let Cutout { key, tolerance, .. } = Cutout::clearing_background_of(picture);
            let tolerance = (tolerance > 0).then(|| format!(" --tolerance {tolerance}"));
            let flags = format!("--key {}{}", key?, tolerance.unwrap_or_default());
            format!("{remark} To clear the colour of its top-left corner, pass {flags}.")
        }
        Remark::NearKey { tolerance, .. } => {
            format!("{remark} To clear them, pass --tolerance {tolerance}.")
        }
        _ => remark.to_string(),
    })
}
