//! What differs between the desktop and the browser: files, storage, slow work and interpreters.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod interpreter;

use std::io;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::Context;

#[cfg(not(target_arch = "wasm32"))]
pub use self::disk::{HomeFolder, NoStorage};
pub use self::interpreter::{Heard, Interpreter, Runtime, Wake};
pub use self::platform::*;

/// How the saving of a file went.
pub struct SaveReport {
    pub is_saved: bool,
    pub sentence: String,
}

/// A result on its way. The window repaints when it arrives.
pub struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: 'static> Job<T> {
    /// A job, and the function that ends it.
    pub fn awaiting(ctx: &Context) -> (Self, impl FnOnce(T) + use<T>) {
        let ctx = ctx.clone();
        let (sender, receiver) = channel();
        let finish = move |result| {
            // If nobody listens, a newer job has taken this one's place.
            if sender.send(result).is_ok() {
                ctx.request_repaint();
            }
        };
        (Self(Some(receiver)), finish)
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once.
    pub fn poll(&mut self) -> Option<T> {
        let received = self.0.as_ref()?.try_recv();
        if !matches!(received, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        received.ok()
    }
}

/// What a file dialog offers.
pub struct FileKind {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
}

impl ChosenFile {
    pub fn is_a(&self, kind: &FileKind) -> bool {
        let name = self.name().to_lowercase();
        name.rsplit_once('.').is_some_and(|(_, extension)| kind.extensions.contains(&extension))
    }
}

/// The first file that was dropped on the window in this frame, if it `is_wanted`. Once it is
/// taken, nobody else gets it.
pub fn take_dropped(ctx: &Context, is_wanted: impl Fn(&ChosenFile) -> bool) -> Option<ChosenFile> {
    ctx.input_mut(|input| {
        let file = ChosenFile::dropped(&**input.raw.dropped_files.first()?).filter(is_wanted)?;
        input.raw.dropped_files.clear();
        Some(file)
    })
}

/// How many of the files that were dropped in this frame have this ending.
pub fn count_dropped(ctx: &Context, ending: &str) -> usize {
    ctx.input(|input| {
        let files = input.raw.dropped_files.iter().filter_map(|file| ChosenFile::dropped(&**file));
        files.filter(|file| file.name().to_lowercase().ends_with(ending)).count()
    })
}

/// All the files that were dropped on the window in this frame.
pub fn take_all_dropped(ctx: &Context) -> Vec<ChosenFile> {
    let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    dropped.iter().filter_map(|file| ChosenFile::dropped(&**file)).collect()
}

/// The time now, as in `2026-09-14 10:05 UTC`.
pub fn date_now() -> String {
    let since_1970 = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
    let now = std::time::UNIX_EPOCH + since_1970.unwrap_or_default();
    let stamp = humantime::format_rfc3339_seconds(now).to_string();
    format!("{} {} UTC", &stamp[..10], &stamp[11..16])
}

/// The one place where the state is kept.
pub trait Storage {
    /// `None` if nothing has been kept yet.
    fn read(&self) -> io::Result<Option<Vec<u8>>>;

    /// Replaces what is kept, wholly or not at all.
    fn write(&self, text: &str) -> io::Result<()>;

    /// Moves what is kept to a new name with `reason` in it, and says where it went.
    fn set_aside(&self, reason: &str) -> io::Result<String>;
}

fn too_large(limit: u64) -> io::Error {
    let cause = format!("it is larger than {} MB, which is the limit", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}
