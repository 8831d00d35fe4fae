use std::io::Write;
use std::path::Path;

use super::Failure;
use crate::assets::export::{self, Format};
use crate::assets::{Cutout, Remark, Rgb, png};

pub(super) fn run(
    path: &Path,
    cutout: Cutout,
    format: Format,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let picture = png::read(path).and_then(|bytes| png::decode(&bytes));
    let picture =
        picture.map_err(|error| Failure::Refused(format!("{}: {error}", path.display())))?;
    if let Some(key) = cutout.key.filter(|key| picture.pixels().all(|pixel| pixel.0[..3] != key.0))
    {
        eprintln!("hitlab: No pixel has the colour {key}.");
    }
    match cutout.remark(&picture) {
        Some(remark @ Remark::NoTransparency) => {
            let [corner @ .., _] = picture.get_pixel(0, 0).0;
            eprintln!(
                "hitlab: {remark} To clear the colour of its top-left corner, pass --key {}.",
                Rgb(corner)
            );
        }
        Some(remark) => eprintln!("hitlab: {remark}"),
        None => {}
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(output.write_all(export::mask(&name, &cutout.mask(&picture), format).as_bytes())?)
}
