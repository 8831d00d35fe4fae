//! The sandbox while its items move.

use egui::Ui;

use super::draw;
use crate::player::{Cached, SceneEditor};
use crate::scene::Topic;
use crate::sim::lane::Lane;
use crate::topics::sandbox::{Motion, SPAN, Sandbox, VIEW, part};
use crate::trace::Trace;
use crate::ui::stage::{Draggable, Figure, Side, Textures};
use crate::ui::transport::Transport;
use crate::ui::{DrawOptions, lag_controls};

#[derive(Default)]
pub struct Run {
    transport: Transport,
    /// By revision.
    lane: Cached<u64, Lane<Motion>>,
    textures: Textures,
    /// The picked pair's test in the frame on screen.
    pub trace: Option<Trace>,
}

impl Run {
    pub fn toolbar(&mut self, ui: &mut Ui, setup: &mut Sandbox) {
        lag_controls::loop_choice(ui, &mut setup.variable_step);
        lag_controls::presets_and_stall(ui, &mut setup.lag, &mut self.transport, SPAN);
    }

    pub fn stage(&mut self, ui: &mut Ui, editor: &SceneEditor<Sandbox>, options: DrawOptions) {
        let lane = self.lane.get(editor.revision(), || {
            let bounds: Vec<_> = editor.setup().items.iter().map(Draggable::bounds).collect();
            editor.setup().race(&bounds)
        });
        let now = self.transport.run(ui, options, lane.last().time.end(), &lane.frame_ends());
        let motion = lane.state_at(now);
        let moved = editor.setup().moved(motion);
        let outcome = moved.run(None);
        let mut figure = Figure::fixed(
            ui,
            options,
            ui.available_rect_before_wrap(),
            VIEW.rect(),
            &self.textures,
        );
        let grey = figure.grey_pen();
        figure.outline(VIEW.rect(), grey);
        if !options.hide_verdict {
            let text = format!("Meetings noticed: {}", motion.meetings);
            figure.label(text, VIEW.rect().min(), Side::Right, figure.pen(part::TOUCHING));
        }
        draw(ui, &mut figure, &moved, &outcome);
        figure.finish();
        self.trace = outcome.picked.map(|(_, trace)| trace);
    }
}
