//! Places a figure's labels so that they cover neither each other nor a handle.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::{Align2, Context, Galley, Id, Pos2, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Above,
    Below,
    Left,
    Right,
    On,
}

impl Side {
    /// The one that an arrow points to.
    pub fn toward(way: glam::Vec2) -> Self {
        match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Below,
            (false, _, false) => Self::Above,
        }
    }

    fn direction(self) -> Vec2 {
        match self {
            Self::Above => vec2(0.0, -1.0),
            Self::Below => vec2(0.0, 1.0),
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
            Self::On => Vec2::ZERO,
        }
    }
}

pub struct Label {
    pub galley: Arc<Galley>,
    pub at: Pos2,
    pub side: Side,
    /// Whether it has paper behind it, to stay legible over lines.
    pub is_backed: bool,
}

impl Label {
    /// The nearest free place, on the side that it asked for if possible. A crowd may leave none,
    /// and then it is among the [`dropped_labels`].
    pub fn place(&self, ctx: &Context, canvas: Rect, taken: &[Rect]) -> Option<Rect> {
        let place = self.free_place(canvas, taken);
        if place.is_none() {
            with_dropped(ctx, |dropped| dropped.push(self.galley.text().to_owned()));
        }
        place
    }

    fn free_place(&self, canvas: Rect, taken: &[Rect]) -> Option<Rect> {
        let size = self.galley.size() + vec2(6.0, 0.0);
        let sides = [self.side, Side::Above, Side::Below, Side::Right, Side::Left];
        let attempts = [(self.side, 5.0), (self.side, 13.0)].into_iter();
        let fallbacks =
            [5.0, 13.0, 26.0, 44.0].into_iter().flat_map(|gap| sides.map(|side| (side, gap)));
        let beside = attempts.chain(fallbacks).map(|(side, gap)| (side.direction(), gap));
        let mut places = beside.chain(all_around()).map(|(direction, gap)| {
            let center = self.at + direction * (size / 2.0 + Vec2::splat(gap));
            let inside = center
                .min(canvas.max - size / 2.0 - Vec2::splat(2.0))
                .max(canvas.min + size / 2.0 + Vec2::splat(2.0));
            Align2::CENTER_CENTER.anchor_size(inside, size)
        });
        places.find(|place| {
            canvas.contains_rect(*place) && !taken.iter().any(|other| other.intersects(*place))
        })
    }
}

/// The last resort: directions and gaps in ever wider rings.
fn all_around() -> impl Iterator<Item = (Vec2, f32)> {
    const DIRECTIONS: u8 = 24;
    let direction = |index| {
        let angle = TAU * f32::from(index) / f32::from(DIRECTIONS);
        vec2(libm::cosf(angle), libm::sinf(angle))
    };
    let gaps = (5..=80_u8).step_by(5).map(f32::from);
    gaps.flat_map(move |gap| (0..DIRECTIONS).map(move |index| (direction(index), gap)))
}

/// The labels that have found no room in the current frame. The tests want none.
pub fn dropped_labels(ctx: &Context) -> Vec<String> {
    with_dropped(ctx, |dropped| dropped.clone())
}

fn with_dropped<R>(ctx: &Context, act: impl FnOnce(&mut Vec<String>) -> R) -> R {
    let current_pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let (pass, dropped): &mut (u64, Vec<String>) =
            data.get_temp_mut_or_default(Id::unique("dropped labels"));
        if *pass != current_pass {
            *pass = current_pass;
            dropped.clear();
        }
        act(dropped)
    })
}
