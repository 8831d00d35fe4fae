//! Opens the desktop window.

use super::App;
use crate::host::ChosenFile;
use crate::ui::theme;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open a window on ({0}).\n\
         Run hitlab in a desktop session. `hitlab --help` lists the commands that need no display."
    )]
    NoDisplay(String),
    #[error(
        "cannot draw the window: hitlab needs OpenGL 2.0, which some virtual machines lack ({0}).\n\
         The browser version needs only WebGL: see docs/teaching.md."
    )]
    NoGraphics(String),
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.save();
    }
}

/// Runs the app until the window is closed. `lesson_file` is read again whenever it is saved.
pub fn run(mut app: App, lesson_file: Option<ChosenFile>) -> Result<(), WindowError> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("hitlab")
        .with_inner_size([1366.0, 768.0])
        .with_min_inner_size([360.0, 480.0]);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let started = eframe::run_native(
        "hitlab",
        options,
        Box::new(|context| {
            // Until now, the console was the place for saying why there is no window.
            #[cfg(windows)]
            crate::host::close_own_console();
            theme::install(&context.egui_ctx);
            if let Some(file) = lesson_file {
                app.watch(&context.egui_ctx, file);
            }
            Ok(Box::new(app))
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
