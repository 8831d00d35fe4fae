use egui::Ui;

use super::SceneEditor;
use crate::scene::Topic;
use crate::trace::Trace;
use crate::ui::DrawOptions;

pub const DRAG_HINT: &str = "Drag the shapes, or nudge them with the arrow keys.";
const PLAYBACK_HINT: &str = "Pause, and step through the frames below.";

/// What is particular to one topic's screen. Presets, undo and the code view come from the player.
pub trait Panel: Default + 'static {
    type Topic: Topic;

    /// The lines that the code view has room for. It is the same on every step, so that the
    /// stage holds still when the code changes.
    const CODE_LINES: usize = 7;

    /// Whether the stage plays a run by itself. If not, stepping through the code plays it out.
    const IS_TIMED: bool = false;

    /// What the bar above the stage says while it has no controls.
    const HINT: &'static str = if Self::IS_TIMED { PLAYBACK_HINT } else { DRAG_HINT };

    /// For a panel with a second stage, which a step's layers choose.
    fn code_lines(_options: DrawOptions) -> usize {
        Self::CODE_LINES
    }

    /// Called when a step, a preset or a file has put a scene on the stage.
    fn on_load(&mut self, _setup: &Self::Topic, _options: DrawOptions) {}

    /// Adds controls to the bar above the stage.
    fn toolbar(
        &mut self,
        _ui: &mut Ui,
        _editor: &mut SceneEditor<Self::Topic>,
        _options: DrawOptions,
    ) {
    }

    /// Fills the rest of `ui`.
    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Self::Topic>, options: DrawOptions);

    /// The trace behind one of the topic's listings.
    fn trace(
        &self,
        editor: &SceneEditor<Self::Topic>,
        listing: <Self::Topic as Topic>::Listing,
    ) -> Trace;
}
