//! Brings in the learner's picture, by button or by drop, and sets what counts as solid in it.

use std::sync::Arc;

use egui::{Label, RichText, Ui};
use glam::Vec2;

use super::chip::Chip;
use super::control_box::ControlBox;
use super::controls::setting_of;
use super::sheet_controls::SheetControls;
use super::theme::Palette;
use crate::assets::files::{EXTENSIONS, MAX_FILE_BYTES};
use crate::assets::{Cutout, Import, PictureError, Remark, Rgb};
use crate::host::{self, ChosenFile, FileKind, Job};
use crate::scene::art::Art;

const PICTURE: FileKind = FileKind { name: "Picture", extensions: EXTENSIONS };

#[derive(Default)]
pub struct Importer {
    dialog: Job<Option<ChosenFile>>,
    loading: Job<Result<Art, PictureError>>,
    /// Why the last file was not opened.
    refusal: Option<String>,
    is_picking: bool,
    sheet: SheetControls,
}

impl Importer {
    pub fn button(&mut self, ui: &mut Ui) {
        if Chip::new("Open a picture…").clicked_if(ui, !self.dialog.is_dialog_open()) {
            self.dialog = host::pick(ui.ctx(), &PICTURE);
        }
    }

    /// Whether the next click on the stage picks the colour key.
    pub fn is_picking(&self) -> bool {
        self.is_picking
    }

    /// Takes the colour at a place in the art as its key, when the click ends.
    pub fn pick(&mut self, ui: &Ui, art: &mut Art, place: Vec2) {
        let Some((import, cutout)) =
            art.import().filter(|_| ui.input(|input| !input.pointer.any_down()))
        else {
            return;
        };
        // A clear pixel has a colour too, usually black, but nobody can have meant that.
        let pixel = import
            .working
            .get_pixel_checked(place.x as u32, place.y as u32)
            .filter(|pixel| pixel[3] > 0);
        if let Some(pixel) = pixel.filter(|_| place.min_element() >= 0.0) {
            *art = Art::imported(import.clone(), cutout.with_key(Rgb::of(*pixel), &import.working));
            self.is_picking = false;
        }
    }

    /// Says why a picture that was read could not be used.
    pub fn refuse(&mut self, cause: &str) {
        self.refusal = Some(cause.to_owned());
    }

    pub fn messages(&mut self, controls: &mut ControlBox) {
        if let Some(refusal) = self.refusal.clone() {
            controls.question("refusal", |ui| {
                if Chip::new("OK").clicked(ui) {
                    self.refusal = None;
                }
                ui.add(Label::new(RichText::new(refusal).color(Palette::of(ui).hit)).wrap());
            });
        } else if self.loading.is_running() {
            controls.always("loading", |ui| {
                ui.label("Opening the picture…");
            });
        }
    }

    /// Messages, and the controls for `art` if it is imported.
    pub fn controls(&mut self, controls: &mut ControlBox, art: &mut Art) {
        if let Some((import, cutout)) = art.import() {
            let mut recut = None;
            controls.always("frame", |ui| recut = self.sheet.frame_and_mirror(ui, import));
            if let Some(import) = recut {
                *art = Art::imported(Arc::new(import), cutout);
            }
        }
        self.sheet_controls(controls, art);
    }

    /// The same, for a panel that chooses the frame by itself.
    pub fn sheet_controls(&mut self, controls: &mut ControlBox, art: &mut Art) {
        self.messages(controls);
        let Some((import, cutout)) = art.import() else { return };
        let mut recut = None;
        if self.sheet.is_asking(import) {
            controls.question("grid", |ui| recut = self.sheet.grid(ui, import));
        } else {
            controls.always("grid", |ui| recut = self.sheet.grid(ui, import));
        }
        let mut changed = cutout;
        controls.always("cutout", |ui| changed = self.cutout_controls(ui, import, cutout));
        if changed != cutout || recut.is_some() {
            *art = Art::imported(recut.map_or_else(|| import.clone(), Arc::new), changed);
        }
    }

    /// Call it in every frame, with the art that a picture would replace. Returns newly loaded art.
    pub fn poll(&mut self, ui: &Ui, art: Option<&Art>) -> Option<Art> {
        let before = (self.refusal.clone(), self.loading.is_running());
        self.is_picking &= art.and_then(Art::import).is_some();
        let loaded = self.receive(ui);
        // The controls were drawn before this.
        if before != (self.refusal.clone(), self.loading.is_running()) {
            ui.request_repaint();
        }
        loaded
    }

    fn receive(&mut self, ui: &Ui) -> Option<Art> {
        match host::take_dropped(ui.ctx(), |_| true).map(Some).or_else(|| self.dialog.poll()) {
            Some(Some(file)) => {
                let name = file.name();
                self.refusal = None;
                self.loading =
                    file.read(ui.ctx(), MAX_FILE_BYTES, move |bytes| load(&name, bytes?));
            }
            // A desktop with no file dialog looks just like Cancel.
            Some(None) => {
                self.refusal = Some(
                    "No file was chosen. You can also drop a picture on the window.".to_owned(),
                )
            }
            None => {}
        }
        match self.loading.poll()? {
            Ok(art) => {
                let remark =
                    art.import().and_then(|(import, cutout)| cutout.remark(&import.working));
                self.is_picking = remark == Some(Remark::NoTransparency);
                self.sheet = SheetControls::default();
                Some(art)
            }
            Err(error) => {
                self.refusal = Some(format!("The picture was not opened: {error}."));
                None
            }
        }
    }

    fn cutout_controls(&mut self, ui: &mut Ui, import: &Import, mut cutout: Cutout) -> Cutout {
        if let Some(threshold) =
            setting_of(ui, "Solid above alpha", cutout.threshold, 0.0..=255.0, "")
        {
            cutout.threshold = threshold as u8;
        }
        self.is_picking ^= Chip::new("Pick colour key").selected(self.is_picking).clicked(ui);
        if let Some(key) = cutout.key
            && Chip::new(&format!("Remove key {key}")).clicked(ui)
        {
            cutout = Cutout { key: None, tolerance: 0, ..cutout };
        }
        if cutout.key.is_some()
            && let Some(tolerance) =
                setting_of(ui, "Key tolerance", cutout.tolerance, 0.0..=255.0, "")
        {
            cutout.tolerance = tolerance as u8;
        }
        let reduced = import.original.as_ref().map(|file| {
            format!("{}×{} is shown at 1/{} size.", file.width, file.height, file.scale)
        });
        let remark = cutout.remark(&import.working).map(|remark| remark.to_string());
        let prompt = self.is_picking.then(|| "Click a pixel to clear its colour.".to_owned());
        for sentence in [remark, prompt, reduced].into_iter().flatten() {
            ui.end_row();
            ui.label(RichText::new(sentence).color(Palette::of(ui).construction));
        }
        cutout
    }
}

fn load(file_name: &str, bytes: Vec<u8>) -> Result<Art, PictureError> {
    let name = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
    let art = Art::imported(Arc::new(Import::decode(name, bytes)?), Cutout::default());
    // Fitted circles are cached. Fit the usual counts now, off the window's thread.
    art.fitted(1);
    art.fitted(5);
    Ok(art)
}
