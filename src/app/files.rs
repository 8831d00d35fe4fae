//! Opens lessons and scenes from files, and saves scenes and pictures of the stage.

use std::rc::Rc;

use egui::Context;

use super::printing::Format;
use super::progress::Question;
use super::{App, Dialog};
use crate::assets::MAX_WORKING_SIDE;
use crate::code;
use crate::course::{Contents, Lesson, MAX_BYTES, Opening, ProgressFile, SharedScene, Visit};
use crate::host::{self, ChosenFile, FileKind, Job, Watch};
use crate::topics::registry::catalogue;

pub const DOCUMENT: FileKind =
    FileKind { name: "Scene, lesson or progress", extensions: &["toml", "md", "markdown"] };

pub const LESSON: FileKind = FileKind { name: "Lesson", extensions: &["md", "markdown"] };

const CUT_DOWN: &str = "It has your progress and code. Your scenes, lessons and earlier work would take it past 1 MB, so they are left out.";

#[derive(Default)]
pub struct Files {
    dialog: Job<Option<ChosenFile>>,
    reading: Job<Result<Contents, String>>,
    /// The file that `reading` is about.
    source: Option<ChosenFile>,
    watched: Option<Watched>,
    /// The figure is saved once the frame has drawn it.
    pub asked_figure: Option<Format>,
    saving: Job<host::SaveReport>,
    /// What the file that is being saved lacks.
    remark: Option<String>,
}

/// The lesson file that is read again when it is saved.
struct Watched {
    file: ChosenFile,
    watch: Watch,
    /// The lesson that it last held.
    lesson: Option<Rc<Lesson>>,
}

/// Says what a scene file or a link lacks.
pub fn art_left_out() -> String {
    format!(
        "Your picture is larger than {0}×{0}, so it is left out: a generated ship stands in for it.",
        MAX_WORKING_SIDE
    )
}

/// What a file lacks matters only if there is a file.
pub fn report_on_saving(report: host::SaveReport, remark: Option<String>) -> String {
    match remark.filter(|_| report.is_saved) {
        Some(remark) => format!("{} {remark}", report.sentence),
        None => report.sentence,
    }
}

/// The first few, as sentences.
pub fn warnings_of(lesson: &Lesson) -> Option<String> {
    let sentences =
        lesson.warnings.iter().take(3).map(|it| format!("Line {}: {}.", it.line, it.cause));
    Some(sentences.collect::<Vec<_>>().join(" ")).filter(|all| !all.is_empty())
}

impl App {
    pub(super) fn choose_file(&mut self, ctx: &Context) {
        if !self.files.dialog.is_dialog_open() {
            self.files.dialog = host::pick(ctx, &DOCUMENT);
        }
    }

    /// Reads the open lesson's file again whenever it is saved.
    pub fn watch(&mut self, ctx: &Context, file: ChosenFile) {
        let lesson = Some(self.current().lesson().clone());
        self.files.watched = Some(Watched { watch: file.watch(ctx), file, lesson });
    }

    pub(super) fn close_own_lesson(&mut self) {
        self.files.watched = None;
        let title = self.current().lesson().title.clone();
        if let Some(kept) = self.navigator.remove_own() {
            self.notices.undoable(format!("“{title}” was taken off your menu."), kept);
        }
    }

    pub(super) fn shared_scene(&self) -> Result<SharedScene, String> {
        SharedScene::of(self.current().lesson(), self.current().saved_scene())
    }

    pub(super) fn save_scene(&mut self, ctx: &Context) {
        match self.shared_scene() {
            Ok(scene) => {
                self.save_file(ctx, &self.file_name("toml"), scene.text.into());
                self.files.remark = scene.lacks_art.then(art_left_out);
            }
            Err(cause) => self.notices.fault(format!("The scene was not saved: {cause}.")),
        }
    }

    pub(super) fn export_progress(&mut self, ctx: &Context) {
        self.navigator.note_changes();
        let export = ProgressFile::export(&self.navigator.state);
        self.save_file(ctx, "hitlab-progress.toml", export.text.into());
        self.files.remark = export.is_cut_down.then(|| CUT_DOWN.to_owned());
    }

    pub(super) fn save_library(&mut self, ctx: &Context) {
        let language = self.language();
        self.save_file(
            ctx,
            &format!("hitlab.{}", language.extension()),
            code::library(language).into(),
        );
    }

    pub(super) fn save_file(&mut self, ctx: &Context, name: &str, bytes: Vec<u8>) {
        self.files.saving = host::save_as(ctx, name, bytes);
        self.files.remark = None;
    }

    pub(super) fn file_name(&self, extension: &str) -> String {
        let number = self.current().lesson().number_of(self.current().step());
        let step = number.map_or("opener".to_owned(), |number| number.to_string());
        format!("{}-{step}.{extension}", self.place().lesson)
    }

    pub(super) fn receive_files(&mut self, ctx: &Context) {
        self.receive_for_room(ctx);
        let picked = self.files.dialog.poll();
        if matches!(picked, Some(None)) {
            // A desktop with no file dialog looks just like Cancel.
            self.notices.news("No file was chosen. You can also drop one on the window.".into());
        }
        let resaved = self.files.watched.as_ref().filter(|watched| watched.watch.has_changed());
        let file = host::take_dropped(ctx, |file| file.is_a(&DOCUMENT))
            .or(picked.flatten())
            .or(resaved.map(|watched| watched.file.clone()));
        if let Some(file) = file {
            let name = file.name();
            self.files.reading = file.read(ctx, MAX_BYTES as u64, move |bytes| {
                Contents::of_file(&name, bytes, &catalogue())
            });
            self.files.source = Some(file);
        }
        if let Some((outcome, file)) = self.files.reading.poll().zip(self.files.source.clone()) {
            self.open_file(ctx, file, outcome);
        }
        if let Some(saved) = self.files.saving.poll() {
            self.notices.news(report_on_saving(saved, self.files.remark.take()));
        }
    }

    fn open_file(&mut self, ctx: &Context, file: ChosenFile, outcome: Result<Contents, String>) {
        let refusal = format!("{} was not opened: ", file.name());
        self.notices.withdraw(&refusal);
        self.notices.move_on();
        self.catch_up();
        let known = self.files.watched.as_ref().filter(|watched| watched.file == file);
        let last = known.map(|watched| watched.lesson.clone());
        match outcome {
            Ok(Contents::Lesson(lesson)) => {
                let before = last.flatten();
                if let Some(warnings) = warnings_of(&lesson) {
                    self.notices
                        .fault(format!("{} was opened, with a warning. {warnings}", file.name()));
                }
                let visit = Visit { lesson: *lesson, opening: Opening::WhereItWasLeft };
                self.navigator.visit_revised(visit, before.as_deref(), &mut self.notices);
                self.watch(ctx, file);
            }
            Ok(Contents::Scene(file)) => {
                self.navigator.visit(file.into_visit(), None, &mut self.notices)
            }
            Ok(Contents::Progress(file)) => {
                self.dialog = Some(Dialog::Progress(Question::Import(file)));
            }
            // A lesson with a mistake is watched too, so that it opens once it is fixed.
            Err(cause) if file.is_a(&LESSON) => {
                self.notices.lasting(format!("{refusal}{cause}."));
                if last.is_none() {
                    self.files.watched =
                        Some(Watched { watch: file.watch(ctx), file, lesson: None });
                }
            }
            Err(cause) => self.notices.fault(format!("{refusal}{cause}.")),
        }
    }

    /// Call it after the open lesson, which may take a picture.
    pub(super) fn refuse_stray_drop(&mut self, ctx: &Context) {
        if let Some(file) = host::take_dropped(ctx, |_| true) {
            self.notices.fault(format!(
                "{} was not opened. Drop a scene (.toml) or a lesson (.md) here, or a picture on \
                 Pixel masks, Compound colliders, the last step of Hitboxes or the Sandbox.",
                file.name()
            ));
        }
    }
}
