//! The way between world and screen.

use egui::Pos2;
use glam::Vec2;

use super::Piece;
use crate::collide::rect_contains;
use crate::shapes::Rect;
use crate::ui::motion::Arrival;

/// How close to the canvas's edge a handle may come, in points.
const INSET: f32 = 14.0;
/// A thinner canvas crops its figure. To fit it would bring millions of tiles into view.
const LEAST_ROOM: f32 = 32.0;

/// A stretch of an axis that is left out, so that distant shapes fit on one stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub at: f32,
    pub length: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub canvas: egui::Rect,
    /// Points for each world unit.
    pub scale: f32,
    /// For x and y.
    pub cuts: [Option<Cut>; 2],
    /// What is in the middle of the canvas, once the cuts are closed up.
    center: Vec2,
}

impl Camera {
    pub fn fitting(canvas: egui::Rect, area: Rect, cuts: [Option<Cut>; 2]) -> Self {
        let room = Vec2::new(canvas.width(), canvas.height()).max(Vec2::splat(LEAST_ROOM));
        let scale = (room / area.size()).min_element();
        Self { canvas, scale: scale.max(1e-6), cuts, center: area.center() }
    }

    pub fn to_screen(self, world: Vec2) -> Pos2 {
        let offset = (closed_up(world, self.cuts) - self.center) * self.scale;
        self.canvas.center() + egui::vec2(offset.x, offset.y)
    }

    pub fn to_world(self, screen: Pos2) -> Vec2 {
        let offset = screen - self.canvas.center();
        let mut world = self.center + Vec2::new(offset.x, offset.y) / self.scale;
        for (axis, cut) in self.cuts.into_iter().enumerate() {
            world[axis] += cut.filter(|cut| world[axis] > cut.at).map_or(0.0, |cut| cut.length);
        }
        world
    }

    pub fn rect_to_screen(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.to_screen(rect.min()), self.to_screen(rect.max()))
    }

    pub fn visible(self) -> Rect {
        Rect::from_corners(self.to_world(self.canvas.min), self.to_world(self.canvas.max))
    }

    /// Where handles may be dragged.
    pub fn reachable(self) -> Rect {
        self.within(INSET)
    }

    fn within(self, inset: f32) -> Rect {
        let inner = self.canvas.shrink(inset.min(self.canvas.size().min_elem() / 4.0));
        Rect::from_corners(self.to_world(inner.min), self.to_world(inner.max))
    }

    fn shows(self, pieces: &[Piece]) -> bool {
        let is_cut = |bounds: Rect| {
            let whole = closed_up(bounds.max(), self.cuts) - closed_up(bounds.min(), self.cuts);
            (bounds.size() - whole).max_element() > 0.5
        };
        // Half the inset, so that a shape dragged to the very edge does not move the view.
        let area = self.within(INSET / 2.0);
        pieces.iter().all(|piece| {
            rect_contains(area, piece.shape.must_show()) && !is_cut(piece.shape.bounds())
        })
    }
}

fn closed_up(mut world: Vec2, cuts: [Option<Cut>; 2]) -> Vec2 {
    for (axis, cut) in cuts.into_iter().enumerate() {
        world[axis] -= cut.map_or(0.0, |cut| (world[axis] - cut.at).clamp(0.0, cut.length));
    }
    world
}

/// What a stage sets out to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Shot {
    /// A scene's own view.
    Exactly(Rect),
    /// Some shapes, with room around them for labels and for dragging.
    Around(Rect),
}

impl Shot {
    /// `headroom` is kept clear along the top.
    fn camera(self, canvas: egui::Rect, headroom: f32) -> Camera {
        let (area, margin) = match self {
            Self::Exactly(view) => (view, egui::Vec2::ZERO),
            Self::Around(shapes) => {
                // Points alone have no size to fit.
                let least = Rect::from_corners(shapes.center() - 4.0, shapes.center() + 4.0);
                (shapes.union(least), canvas.size() * egui::vec2(0.09, 0.13))
            }
        };
        let inner = canvas
            .shrink2(margin)
            .with_min_y(canvas.top() + margin.y.max(headroom.min(canvas.height() / 4.0)));
        let fitted = Camera::fitting(inner, area, [None; 2]);
        Camera { canvas, center: fitted.to_world(canvas.center()), ..fitted }
    }
}

/// Chooses the camera: that of the shot, widened or cut if a shape would be out of sight.
#[derive(Default)]
pub struct Framing(Option<(Shot, Camera)>);

impl Framing {
    pub fn camera(
        &mut self,
        canvas: egui::Rect,
        shot: Shot,
        headroom: f32,
        pieces: &[Piece],
        is_dragging: bool,
    ) -> Camera {
        let plain = shot.camera(canvas, headroom);
        let (Shot::Exactly(area) | Shot::Around(area)) = shot;
        let last = self.0.filter(|(last_shot, last)| *last_shot == shot && last.canvas == canvas);
        let camera = match last {
            Some((_, last)) if is_dragging => last,
            _ if plain.shows(pieces) => plain,
            Some((_, last)) if last.shows(pieces) => last,
            _ => around(canvas, area, pieces).unwrap_or(plain),
        };
        self.0 = Some((shot, camera));
        camera
    }
}

/// Takes the camera smoothly from where the last step left it to where the next one wants it.
#[derive(Default)]
pub struct Glide {
    /// When the step opened, and the camera that was in use just before.
    start: Option<(f64, Camera)>,
    latest: Option<Camera>,
}

impl Glide {
    pub fn toward(&mut self, wanted: Camera, arrival: Arrival) -> Camera {
        if self.start.is_none_or(|(began, _)| began != arrival.began) {
            self.start = Some((arrival.began, self.latest.unwrap_or(wanted)));
        }
        let camera = match self.start {
            Some((_, from))
                if arrival.share < 1.0 && [from.cuts, wanted.cuts] == [[None; 2]; 2] =>
            {
                Camera {
                    scale: from.scale * (wanted.scale / from.scale).powf(arrival.share),
                    center: from
                        .to_world(wanted.canvas.center())
                        .lerp(wanted.center, arrival.share),
                    ..wanted
                }
            }
            _ => wanted,
        };
        self.latest = Some(camera);
        camera
    }
}

fn around(canvas: egui::Rect, view: Rect, pieces: &[Piece]) -> Option<Camera> {
    let bounds: Vec<Rect> = pieces.iter().map(|piece| piece.shape.bounds()).collect();
    let largest = bounds.iter().map(|rect| rect.size()).fold(view.size().max(Vec2::ONE), Vec2::max);
    let cuts = [0, 1].map(|axis| cut(&bounds, axis, largest[axis]));
    let close_up =
        |rect: &Rect| Rect::from_corners(closed_up(rect.min(), cuts), closed_up(rect.max(), cuts));
    let all = bounds.iter().map(close_up).reduce(Rect::union)?;
    // What the scene set out to show stays in sight, unless the shapes have gone far from it.
    let is_near = cuts == [None; 2] && all.union(view).size().cmple(view.size() * 2.0).all();
    let (all, margin) = if is_near { (all.union(view), 1.15) } else { (all, 1.25) };
    let half = (all.size() * margin).max(view.size()).max(Vec2::ONE) / 2.0;
    Some(Camera::fitting(
        canvas,
        Rect::from_corners(all.center() - half, all.center() + half),
        cuts,
    ))
}

/// Cuts the widest empty stretch on an axis, if it dwarfs `size`.
fn cut(bounds: &[Rect], axis: usize, size: f32) -> Option<Cut> {
    let mut spans: Vec<(f32, f32)> =
        bounds.iter().map(|rect| (rect.min()[axis], rect.max()[axis])).collect();
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut covered = spans.first()?.1;
    let gaps = spans.iter().map(|&(start, end)| {
        let gap = (covered, start - covered);
        covered = covered.max(end);
        gap
    });
    let (start, width) = gaps.max_by(|a, b| a.1.total_cmp(&b.1))?;
    let kept = size / 2.0;
    (width > 4.0 * size).then_some(Cut { at: start + kept / 2.0, length: width - kept })
}
