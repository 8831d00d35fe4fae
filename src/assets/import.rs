use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use image::RgbaImage;

use super::files::{self, Limit, PictureError};
use super::{Cut, Cutout, Grid, Sheet};
use crate::shapes::Mask;

/// The stage works on a copy of at most this size, which keeps every frame quick.
pub const MAX_WORKING_SIDE: u32 = 256;
/// A scene holds a whole sheet up to this size. Of a larger one, it holds the chosen frame.
pub const KEPT_SHEET: Limit = Limit { side: files::MAX_SIDE, pixels: 1_200_000 };
pub const KEPT_SHEET_BYTES: usize = 300_000;

/// A picture that the learner brought, or one frame of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The file's name without its extension.
    pub name: String,
    pub cut: Cut,
    pub working: RgbaImage,
    /// Present if `working` is a reduced copy.
    pub original: Option<Original>,
    /// It is absent if a scene held only a reduced copy.
    file: Option<Arc<SheetFile>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Original {
    pub width: u32,
    pub height: u32,
    /// How many of its pixels lie along one of the copy's.
    pub scale: u32,
}

impl Original {
    fn of([width, height]: [u32; 2]) -> Option<Self> {
        let scale = width.max(height).div_ceil(MAX_WORKING_SIDE);
        (scale > 1).then_some(Self { width, height, scale })
    }
}

/// All the frames of one file share this.
#[derive(Debug)]
pub struct SheetFile {
    /// Kept compressed, since undo keeps every import.
    pub bytes: Vec<u8>,
    pub size: Grid,
    pub own_grid: Option<Grid>,
    guess: OnceLock<Option<Grid>>,
}

impl PartialEq for SheetFile {
    /// The same picture may be written in other bytes, and the frames are compared anyway.
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
    }
}

impl SheetFile {
    /// Only the last sheet that was asked for stays decoded, since one can take 64 MB.
    pub fn sheet(self: &Arc<Self>) -> Arc<Sheet> {
        static LAST: Mutex<Option<(Weak<SheetFile>, Arc<Sheet>)>> = Mutex::new(None);
        let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(file, _)| file.as_ptr() != Arc::as_ptr(self));
        let (_, sheet) =
            last.get_or_insert_with(|| (Arc::downgrade(self), Arc::new(self.decoded())));
        sheet.clone()
    }

    fn decoded(&self) -> Sheet {
        files::decode(&self.bytes).expect("it has been read before")
    }

    pub fn guessed_grid(&self) -> Option<Grid> {
        *self.guess.get_or_init(|| self.decoded().guess_grid())
    }

    /// Whether a scene holds all of it.
    pub fn is_kept(&self) -> bool {
        let pixels = u64::from(self.size.width) * u64::from(self.size.height);
        pixels <= KEPT_SHEET.pixels && self.bytes.len() <= KEPT_SHEET_BYTES
    }
}

impl Import {
    pub fn decode(name: &str, file: Vec<u8>) -> Result<Self, PictureError> {
        let sheet = files::decode(&file)?;
        let import = Self::of_sheet(name, file, &sheet, Cut::default())?;
        import.file.iter().for_each(|file| _ = file.guess.set(sheet.guess_grid()));
        Ok(import)
    }

    /// A whole sheet, as a scene holds it.
    pub fn restore_sheet(name: &str, file: Vec<u8>, cut: Cut) -> Result<Self, PictureError> {
        let sheet = files::decode_within(&file, KEPT_SHEET)?;
        Self::of_sheet(name, file, &sheet, cut)
    }

    /// A working copy as a scene holds it, with the size of the file that it was reduced from.
    pub fn restore(
        name: &str,
        file: Vec<u8>,
        reduced_from: Option<[u32; 2]>,
    ) -> Result<Self, PictureError> {
        let sheet = files::decode_within(&file, Limit::square(MAX_WORKING_SIDE))?;
        let import = Self::of_sheet(name, file, &sheet, Cut::default())?;
        let size = reduced_from.map(|size| size.map(|side| side.clamp(1, files::MAX_SIDE)));
        Ok(match size.and_then(Original::of) {
            None => import,
            original => Self { original, file: None, ..import },
        })
    }

    fn of_sheet(name: &str, bytes: Vec<u8>, sheet: &Sheet, cut: Cut) -> Result<Self, PictureError> {
        let file = SheetFile {
            bytes,
            size: Grid::of(&sheet.picture),
            own_grid: sheet.own_grid,
            guess: OnceLock::new(),
        };
        Ok(Self::of_frame(name, Arc::new(file), cut, sheet.frame(cut)?))
    }

    fn of_frame(name: &str, file: Arc<SheetFile>, cut: Cut, frame: RgbaImage) -> Self {
        let original = Original::of(Grid::of(&frame).into());
        let working = match original {
            Some(original) => reduced(&frame, original.scale),
            None => frame,
        };
        Self { name: name.to_owned(), cut, working, original, file: Some(file) }
    }

    pub fn file(&self) -> Option<&Arc<SheetFile>> {
        self.file.as_ref()
    }

    /// Another part of the same file.
    pub fn recut(&self, cut: Cut) -> Result<Self, PictureError> {
        let file = self.file.clone().ok_or(PictureError::NotKept)?;
        let frame = file.sheet().frame(cut)?;
        Ok(Self::of_frame(&self.name, file, cut, frame))
    }

    /// The size of a frame, if the file has more than one.
    pub fn grid(&self) -> Option<Grid> {
        self.cut.grid.or(self.file()?.own_grid)
    }

    pub fn frame_count(&self) -> u32 {
        self.grid().zip(self.file()).map_or(1, |(grid, file)| grid.count_in(file.size))
    }

    /// The mask at the file's own size. For a large picture this takes a while.
    pub fn full_mask(&self, cutout: Cutout) -> Result<Mask, PictureError> {
        if self.original.is_none() {
            return Ok(cutout.mask(&self.working));
        }
        let file = self.file().ok_or(PictureError::NotKept)?;
        Ok(cutout.mask(&files::decode(&file.bytes)?.frame(self.cut)?))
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
