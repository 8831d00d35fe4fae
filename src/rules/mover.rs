use glam::Vec2;

/// Something that remembers where it was a tick ago, so that it can be drawn in between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub previous: Vec2,
    pub current: Vec2,
    pub velocity: Vec2,
}
