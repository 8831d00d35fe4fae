//! Moves pieces with the pointer and the arrow keys.

use egui::{CursorIcon, Id, Pos2, Response, Sense, Ui, WidgetInfo};
use glam::Vec2;

use super::verdict::badge_foot;
use super::{BrushStroke, Camera, Draggable, Look, Piece};
use crate::scene::Part;
use crate::shapes::Rect;
use crate::ui::figure_area;
use crate::ui::keyboard::{arrow_keys, keep_arrows};

/// The width of a handle's target, in points.
const TARGET: f32 = 28.0;
const FINGER_TARGET: f32 = 48.0;
/// How far a handle reaches from its middle, as it is drawn.
pub const HANDLE_ROOM: f32 = 9.0;

#[derive(Default)]
pub struct Handles {
    selected: usize,
    focused: Option<Id>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    /// `offset` is from the pointer to the handle's value, so that grabbing moves nothing.
    Handle {
        piece: usize,
        handle: usize,
        offset: Vec2,
        pressed_at: Option<Pos2>,
    },
    Brush {
        last: Vec2,
    },
}

/// A handle, ready to paint.
pub struct Mark {
    pub part: Option<Part>,
    pub at: Pos2,
    pub look: Look,
    pub has_focus: bool,
}

impl Handles {
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, piece: usize) {
        self.selected = piece;
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Follows the pointer. Returns the brush stroke, if it is painting.
    pub fn interact(
        &mut self,
        ui: &Ui,
        canvas: &Response,
        camera: &Camera,
        step: f32,
        pieces: &mut [Piece],
        is_painting: bool,
    ) -> Option<BrushStroke> {
        let reach =
            if ui.input(|input| input.any_touches()) { FINGER_TARGET } else { TARGET } / 2.0;
        let pick = |at: Pos2| {
            let body = || Some((body_at(camera.to_world(at), pieces)?, 0));
            handle_at(at, reach, camera, pieces, self.selected)
                .or_else(body)
                .filter(|_| !is_painting)
        };
        match canvas.hover_pos().map(pick) {
            _ if matches!(self.drag, Some(Drag::Handle { .. })) => {
                ui.set_cursor_icon(CursorIcon::Grabbing)
            }
            Some(Some(_)) => ui.set_cursor_icon(CursorIcon::Grab),
            Some(None) if is_painting => ui.set_cursor_icon(CursorIcon::Crosshair),
            _ => {}
        }
        let Some(pointer) = canvas.interact_pointer_pos() else {
            self.drag = None;
            // A tap can begin and end between two frames, and is then no drag.
            let tap = ui.input(|input| {
                input.pointer.interact_pos().filter(|_| input.pointer.primary_pressed())
            });
            let tap = tap.filter(|_| canvas.contains_pointer())?;
            if let Some((piece, _)) = pick(tap) {
                self.selected = piece;
            }
            return is_painting.then(|| [camera.to_world(tap); 2]);
        };

        if self.drag.is_none()
            && (canvas.drag_started() || ui.input(|input| input.pointer.any_pressed()))
        {
            let origin = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            let place = camera.to_world(origin);
            self.drag = match pick(origin) {
                Some((piece, handle)) => {
                    self.selected = piece;
                    let offset = pieces[piece].shape.handles()[handle].value - place;
                    Some(Drag::Handle { piece, handle, offset, pressed_at: Some(origin) })
                }
                None => is_painting.then_some(Drag::Brush { last: place }),
            };
        }
        let place = camera.to_world(pointer);
        match self.drag.as_mut()? {
            Drag::Brush { last } => Some([std::mem::replace(last, place), place]),
            Drag::Handle { piece, handle, offset, pressed_at } => {
                let id = handle_id(ui, *piece, *handle);
                ui.memory_mut(|memory| memory.request_focus(id));
                // A click only selects: it must not snap a shape that was typed off the grid.
                if *pressed_at != Some(pointer) {
                    *pressed_at = None;
                    move_handle(
                        pieces.get_mut(*piece)?.shape,
                        *handle,
                        place + *offset,
                        step,
                        room(ui, camera),
                    );
                }
                None
            }
        }
    }

    /// Gives every handle a name and a place in the focus order, and applies the arrow keys.
    pub fn marks(
        &mut self,
        ui: &Ui,
        camera: &Camera,
        step: f32,
        pieces: &mut [Piece],
    ) -> Vec<Mark> {
        let nothing_focused = ui.memory(|memory| memory.focused().is_none());
        self.focused = self.focused.filter(|&id| ui.memory(|memory| memory.has_focus(id)));
        let mut marks = Vec::new();
        for (index, piece) in pieces.iter_mut().enumerate() {
            for (number, handle) in piece.handles(index == self.selected).into_iter().enumerate() {
                let id = handle_id(ui, index, number);
                let target = egui::Rect::from_center_size(
                    camera.to_screen(handle.at),
                    egui::Vec2::splat(TARGET),
                );
                let response = ui.interact(target, id, Sense::focusable_noninteractive());
                let name = format!("Handle: {} {}", piece.name, handle.name);
                response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
                if response.has_focus() {
                    // Select only when the focus arrives, or this would undo a selection by the panel.
                    if self.focused.replace(id) != Some(id) {
                        self.selected = index;
                    }
                    keep_arrows(&response);
                }
                let takes_keys = response.has_focus()
                    || (nothing_focused && (index, number) == (self.selected, 0));
                if let Some(nudge) = arrow_keys(ui).filter(|_| takes_keys && ui.is_enabled()) {
                    move_handle(
                        piece.shape,
                        number,
                        handle.value + nudge * step,
                        step,
                        room(ui, camera),
                    );
                    response.request_focus();
                    ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
                }
                let at = piece.shape.handles().get(number).map_or(handle.at, |moved| moved.at);
                marks.push(Mark {
                    part: piece.part,
                    at: camera.to_screen(at),
                    look: if piece.shape.bounds().size() == Vec2::ZERO {
                        Look::Dot
                    } else {
                        handle.look
                    },
                    has_focus: response.has_focus(),
                });
            }
        }
        marks
    }
}

/// Where a shape may be moved to. Under the buttons in the corner, it could not be grabbed again,
/// and on the badge it would hide the answer.
fn room(ui: &Ui, camera: &Camera) -> Rect {
    let reachable = camera.reachable();
    let is_phone = !figure_area::corner(ui).is_positive();
    let below_badge = camera.canvas.top() + badge_foot(is_phone) + HANDLE_ROOM;
    let top = below_badge.max(figure_area::corner(ui).bottom());
    let top = camera.to_world(egui::pos2(0.0, top)).y;
    Rect { top: reachable.top.max(top).min(reachable.bottom), ..reachable }
}

fn handle_id(ui: &Ui, piece: usize, handle: usize) -> Id {
    ui.scope_id().with(("handle", piece, handle))
}

/// The nearest handle in reach. Of two in one place, a point's wins: it has no body to grab.
fn handle_at(
    at: Pos2,
    reach: f32,
    camera: &Camera,
    pieces: &[Piece],
    selected: usize,
) -> Option<(usize, usize)> {
    let all = pieces.iter().enumerate().flat_map(|(index, piece)| {
        let size = piece.shape.bounds().size().element_sum();
        let handles = piece.handles(index == selected).into_iter().enumerate();
        handles.map(move |(number, handle)| {
            (camera.to_screen(handle.at).distance(at), size, index, number)
        })
    });
    let in_reach = all.filter(|(distance, ..)| *distance <= reach);
    let nearest = in_reach.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
    Some((nearest.2, nearest.3))
}

/// The smallest shape under `place`, so that one inside another can be grabbed.
fn body_at(place: Vec2, pieces: &[Piece]) -> Option<usize> {
    let area = |index: &usize| pieces[*index].shape.bounds().size().element_product();
    let under = (0..pieces.len()).rev().filter(|&index| pieces[index].shape.covers(place));
    under.min_by(|a, b| area(a).total_cmp(&area(b)))
}

/// Sets a handle to the grid point nearest `wanted` that keeps the shape in `area` and in its limit.
fn move_handle(shape: &mut dyn Draggable, index: usize, wanted: Vec2, step: f32, area: Rect) {
    let Some(handle) = shape.handles().get(index).copied() else { return };
    let kept =
        if index == 0 { shape.must_show() } else { Rect::from_corners(handle.at, handle.at) };
    let limit = Vec2::splat(shape.limit());
    let lowest = (handle.value + area.min().max(-limit) - kept.min()) / step;
    let highest = (handle.value + area.max().min(limit) - kept.max()) / step;
    // A handle that is already outside the limits is not pulled back inside them.
    let here = (handle.value / step).round();
    let cells = (wanted / step).round().clamp(lowest.ceil().min(here), highest.floor().max(here));
    // Dividing gives 0.3 where multiplying by 0.1 would give 0.30000001.
    shape.set_handle(index, if step < 1.0 { cells / step.recip().round() } else { cells * step });
}
