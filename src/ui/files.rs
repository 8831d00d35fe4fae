//! File dialogs, and slow work done away from the window's thread.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::Context;
use rfd::AsyncFileDialog;

/// A result on its way. The window repaints when it arrives.
pub struct Job<T>(Option<Receiver<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (ctx, (sender, receiver)) = (ctx.clone(), channel());
        std::thread::spawn(move || {
            // If nobody listens, a newer job has taken this one's place.
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        });
        Self(Some(receiver))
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

pub fn pick_png(ctx: &Context) -> Job<Option<PathBuf>> {
    let dialog = AsyncFileDialog::new().add_filter("PNG picture", &["png", "PNG"]).pick_file();
    Job::spawn(ctx, || Some(pollster::block_on(dialog)?.path().to_owned()))
}

/// Asks where to save `text`. The result says what happened, for the learner to read.
pub fn save_as(ctx: &Context, name: &str, text: String) -> Job<String> {
    let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
    Job::spawn(ctx, || match pollster::block_on(dialog) {
        None => "Nothing was saved.".to_owned(),
        Some(file) => match std::fs::write(file.path(), text) {
            Ok(()) => "Saved.".to_owned(),
            Err(error) => format!("Cannot save the file: {error}."),
        },
    })
}
