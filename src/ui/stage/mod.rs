//! The stage: shapes on a grid that can be dragged, nudged and typed.

mod brush;
mod camera;
mod fields;
mod figure;
mod grid;
mod handles;
mod hatch;
mod items;
mod labels;
mod lines;
mod overlay;
mod pieces;
mod props;
mod shapes;
mod sprites;
mod verdict;

pub use camera::Camera;
use egui::{Sense, Ui};
pub use figure::{Figure, Pen};
use glam::Vec2;
pub use hatch::Region;
pub use labels::{Label, Side, dropped_labels};
pub use lines::{Arrow, PolygonPiece, SegmentPiece};
pub use pieces::{Body, CirclePiece, Draggable, Field, Handle, Look, Piece, coordinate_fields};
pub use sprites::{Textures, block_rect, image_of, pixel_rect};
pub use verdict::Badge;

use self::brush::KeyBrush;
use self::camera::{Framing, Glide, Shot};
use self::fields::Fields;
pub use self::fields::number_field;
use self::handles::Handles;
use super::control_box::ControlBox;
use super::controls::switch;
use super::{DrawOptions, motion};
use crate::scene::geometry::View;
use crate::ui::spoken;

/// What a stage remembers between frames.
pub struct Stage {
    /// Absent where shapes cannot leave the grid.
    snap: Option<bool>,
    framing: Framing,
    glide: Glide,
    handles: Handles,
    fields: Fields,
    /// Whether all shapes move by whole pixels, so that there is no Snap to offer.
    is_on_pixels: bool,
    textures: Textures,
    key_brush: KeyBrush,
    /// Whether a drag paints, instead of moving a shape.
    pub is_painting: bool,
    /// The size of what one dab paints.
    pub brush_cell: Vec2,
    /// The height of a band under the canvas that the panel draws in: [`Figure::under`].
    pub under_height: f32,
    /// Whether shapes snap to whole units, however wide the view is.
    pub snaps_to_units: bool,
    pub has_grid: bool,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            snap: Some(true),
            framing: Framing::default(),
            glide: Glide::default(),
            handles: Handles::default(),
            fields: Fields::default(),
            is_on_pixels: false,
            textures: Textures::default(),
            key_brush: KeyBrush::default(),
            is_painting: false,
            brush_cell: Vec2::ONE,
            under_height: 0.0,
            snaps_to_units: false,
            has_grid: true,
        }
    }
}

impl Stage {
    /// Fills the rest of `ui`, lets the learner change `pieces`, and returns the figure to draw on.
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions<'a>,
        view: View,
        pieces: &mut [Piece],
    ) -> Figure<'a> {
        let on_pixels = pieces.iter().all(|piece| piece.shape.is_on_pixels());
        let selected = self.handles.selected().min(pieces.len().saturating_sub(1));
        self.handles.select(selected);
        self.is_on_pixels = on_pixels;
        self.fields.apply_typing(pieces);

        let area = ui.available_rect_before_wrap();
        let size = (area.size() - egui::vec2(0.0, self.under_height)).max(egui::Vec2::splat(1.0));
        let (canvas, response) = ui.allocate_exact_size(size, Sense::DRAG);
        let shot = options.extent.map_or(Shot::Exactly(view.rect()), Shot::Around);
        let headroom = if options.is_compact { verdict::SMALL_BADGE_ROOM } else { 0.0 };
        let camera =
            self.framing.camera(canvas, shot, headroom, pieces, self.handles.is_dragging());
        let camera = self.glide.toward(camera, motion::arrival(ui));
        let grid = if on_pixels || self.snaps_to_units { 1.0 } else { grid::step(view) };
        let step = if self.snap != Some(false) || on_pixels { grid } else { grid / 10.0 };
        let brush = self.handles.interact(ui, &response, &camera, step, pieces, self.is_painting);

        let mut figure = Figure::new(ui, options, camera, self.textures.clone());
        figure.brush = brush;
        if self.is_painting {
            let brushed = self.key_brush.interact(ui, &camera, self.brush_cell);
            figure.brush = brush.or(brushed.stroke);
            figure.brush_cursor = brushed.cursor;
        }
        figure.under = area.with_min_y(canvas.bottom());
        grid::paint(&mut figure, grid, self.has_grid);
        figure.props_under(pieces);
        if options.is_printing {
            pieces.iter().for_each(|piece| spoken::say_of_shape(ui, piece.described()));
        }
        figure.handles = self.handles.marks(ui, &camera, step, pieces);
        if self.fields.follow(pieces, self.handles.selected()) {
            ui.request_repaint();
        }
        figure
    }

    /// The selected shape's coordinates and Snap, under More.
    pub fn more_controls(&mut self, controls: &mut ControlBox) {
        if self.fields.is_empty() {
            return;
        }
        controls.more(|ui| {
            self.coordinates(ui);
            if let Some(snap) = self.snap.as_mut().filter(|_| !self.is_on_pixels) {
                switch(ui, "Snap", snap);
            }
        });
    }

    pub fn coordinates(&mut self, ui: &mut Ui) {
        if let Some(piece) = self.fields.show(ui) {
            self.handles.select(piece);
        }
    }

    pub fn keep_to_whole_numbers(&mut self) {
        self.snap = None;
        self.snaps_to_units = true;
    }

    /// The index of the piece whose coordinates can be typed.
    pub fn selected(&self) -> usize {
        self.handles.selected()
    }

    pub fn select(&mut self, piece: usize) {
        self.handles.select(piece);
    }
}

/// The stretch that a brush moved along in this frame.
pub type BrushStroke = [Vec2; 2];

/// Places along a stroke, half a unit apart, so that a quick stroke leaves no gaps.
pub fn dabs([from, to]: BrushStroke) -> Vec<Vec2> {
    let count = (from.distance(to) * 2.0).ceil().clamp(1.0, 1000.0);
    (0..=count as u32).map(|dab| from.lerp(to, dab as f32 / count)).collect()
}
