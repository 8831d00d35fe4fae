//! Opens the desktop window.

use super::App;
use crate::ui::theme;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on ({0}).\n\
         Run hitlab in a desktop session. `hitlab --help` lists the commands that need no display."
    )]
    NoDisplay(String),
    #[error(
        "cannot draw the window: hitlab needs OpenGL 2.0, which some virtual machines lack ({0})"
    )]
    NoGraphics(String),
}

/// Runs the app on a lesson, given by its place in the course, until the window is closed.
pub fn run(lesson: usize) -> Result<(), WindowError> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("hitlab")
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([360.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let started = eframe::run_native(
        "hitlab",
        options,
        Box::new(|context| {
            theme::install(&context.egui_ctx);
            Ok(Box::new(App::new(lesson)))
        }),
    );
    started.map_err(|error| {
        // winit's messages begin with a path in its own source, which helps nobody.
        let text = error.to_string();
        let cause = text.rsplit(": ").next().unwrap_or(&text).trim_end_matches('.').to_owned();
        match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                WindowError::NoDisplay(cause)
            }
            _ => WindowError::NoGraphics(cause),
        }
    })
}
