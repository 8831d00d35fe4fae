//! The files that a user chooses, the system's dialogs, and threads.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use egui::{Context, ViewportCommand};
use rfd::AsyncFileDialog;

use super::disk::write_whole;
use super::{FileKind, Job, SaveReport, too_large};

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (job, finish) = Self::awaiting(ctx);
        std::thread::spawn(move || finish(work()));
        job
    }
}

impl Job<Option<ChosenFile>> {
    pub fn is_dialog_open(&self) -> bool {
        self.is_running()
    }
}

/// The window library does not tell whether a copy has worked.
pub fn has_copied() -> bool {
    true
}

/// Shows the licences of what hitlab is made of. An error says what to do instead.
pub fn show_notices() -> Result<(), String> {
    show_page("NOTICES.txt", include_str!("../../notices/NOTICES.txt"), "")
}

/// A file that the user picked or dropped.
#[derive(Clone, PartialEq)]
pub struct ChosenFile(pub PathBuf);

impl ChosenFile {
    pub fn dropped(file: &dyn egui::DroppedFile) -> Option<Self> {
        Some(Self(file.path().to_owned()))
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn read<T: Send + 'static>(
        &self,
        ctx: &Context,
        limit: u64,
        then: impl FnOnce(io::Result<Vec<u8>>) -> T + Send + 'static,
    ) -> Job<T> {
        let path = self.0.clone();
        Job::spawn(ctx, move || then(read_within(&path, limit)))
    }

    pub fn watch(&self, ctx: &Context) -> Watch {
        let ctx = ctx.clone();
        Watch::of(&self.0, move || ctx.request_repaint())
    }
}

pub struct Watch(Arc<AtomicBool>);

impl Watch {
    /// Looks at the file four times a second, for as long as the watch is kept. Looking by name
    /// also catches the editors that save by replacing the file.
    pub fn of(path: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let stamp =
            |path: &Path| fs::metadata(path).ok().map(|file| (file.modified().ok(), file.len()));
        let watch = Self(Arc::default());

        let path = path.to_owned();
        let flag = Arc::downgrade(&watch.0);
        let mut last = stamp(&path);
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(Duration::from_millis(250));
                let Some(flag) = flag.upgrade() else { return };
                let now = stamp(&path);
                if now.is_some() && now != last {
                    last = now;
                    flag.store(true, Ordering::Relaxed);
                    wake();
                }
            }
        });
        watch
    }

    /// Whether the file has been saved since this was last asked.
    pub fn has_changed(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

pub fn read_within(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe reports a length of 0, so the bytes that are read are counted too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(too_large(limit));
    }
    Ok(bytes)
}

fn dialog_for(kind: &FileKind) -> AsyncFileDialog {
    let both_cases = kind.extensions.iter().flat_map(|end| [end.to_string(), end.to_uppercase()]);
    let extensions: Vec<String> = both_cases.collect();
    AsyncFileDialog::new().add_filter(kind.name, &extensions)
}

pub fn pick(ctx: &Context, kind: &FileKind) -> Job<Option<ChosenFile>> {
    let dialog = dialog_for(kind).pick_file();
    Job::spawn(ctx, || Some(ChosenFile(pollster::block_on(dialog)?.path().to_owned())))
}

pub fn pick_several(ctx: &Context, kind: &FileKind) -> Job<Vec<ChosenFile>> {
    let dialog = dialog_for(kind).pick_files();
    Job::spawn(ctx, || {
        let files = pollster::block_on(dialog).unwrap_or_default();
        files.iter().map(|file| ChosenFile(file.path().to_owned())).collect()
    })
}

/// Opens a web page in the user's browser. An error says what to do instead.
pub fn open_address(address: &str) -> Result<(), String> {
    open::that_detached(address)
        .map_err(|error| format!("No browser could be started ({error}). Open {address} yourself."))
}

/// Shows `html` in the user's browser, from its top, since a file's path can name no anchor.
/// An error says what to do instead.
pub fn show_page(name: &str, html: &str, _anchor: &str) -> Result<(), String> {
    let write = || {
        let path = tempfile::Builder::new().prefix("hitlab-").tempdir()?.keep().join(name);
        fs::write(&path, html).map(|()| path)
    };
    let path = write().map_err(|error| format!("The page was not written: {error}."))?;
    open_address(&path.display().to_string())
}

/// Asks where to save `bytes`.
pub fn save_as(ctx: &Context, name: &str, bytes: Vec<u8>) -> Job<SaveReport> {
    // Without a filter, Windows lets a file that is renamed lose its extension.
    let extension = name.rsplit('.').next().unwrap_or_default();
    let dialog = AsyncFileDialog::new().add_filter(extension.to_uppercase(), &[extension]);
    let dialog = dialog.set_file_name(name).save_file();
    Job::spawn(ctx, move || {
        let Some(file) = pollster::block_on(dialog) else {
            return SaveReport { is_saved: false, sentence: "Nothing was saved.".to_owned() };
        };
        let written = write_whole(file.path(), &bytes);
        let sentence = match &written {
            Ok(()) => format!("Saved {}.", file.file_name()),
            Err(error) => format!("Cannot save {}: {error}.", file.file_name()),
        };
        SaveReport { is_saved: written.is_ok(), sentence }
    })
}

/// Windows gives a program that is double-clicked a console, which only the commands need.
#[cfg(windows)]
pub fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut ids = [0; 2];
    // SAFETY: `ids` has room for as many ids as the call is told.
    if unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) } == 1 {
        // SAFETY: it takes no arguments, and Rust's own output copes with having no console.
        unsafe { FreeConsole() };
    }
}

pub fn set_full_screen(ctx: &Context, is_on: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
}

/// The address that links start with, where the app knows it by itself.
pub fn own_site() -> Option<String> {
    None
}

/// The window library does not tell what the system prefers.
pub fn prefers_less_motion() -> bool {
    false
}
