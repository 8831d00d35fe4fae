//! Lays the app out in a window that nobody sees, to get at a figure.

use egui::{Context, Pos2, RawInput, Rect, Vec2};

use super::App;
use crate::code::Language;
use crate::course::link::Target;
use crate::exercises::ScriptLanguage;
use crate::host::NoStorage;
use crate::print::{Drawing, MAX_FRAMES, Textures, run_to_rest};
use crate::ui::theme::{self, LIGHT};

/// The figure as a new learner would see it in the light theme, with any run at its end.
pub fn figure(target: Target, language: Language, window: Vec2) -> Result<Drawing, String> {
    let mut app = App::new(Box::new(NoStorage));
    app.go(target)?;
    if !app.current().open_step().has_figure() {
        return Err(format!("the step `{}` has no figure", app.current().open_step().id));
    }
    app.suggest_language(language);
    app.view.is_printing = true;
    // It needs no interpreter, and its starter draws what any other would.
    app.navigator.state.settings.exercises = Some(ScriptLanguage::Rhai);

    let context = Context::default();
    theme::install(&context);
    let mut textures = Textures::new();
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, window));
    let input = RawInput { screen_rect, ..RawInput::default() };
    let shapes = run_to_rest(&context, &input, MAX_FRAMES, &mut textures, |ui| app.show(ui));

    let lesson = app.current().lesson();
    let title = format!("{}: {}", lesson.title, lesson.steps[app.current().step()].title);
    Ok(Drawing::cut_out(title, shapes, app.figure, LIGHT.paper, textures))
}
