use glam::Vec2;

/// Something that remembers where it was a tick ago, so that it can be drawn in between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mover {
    pub previous: Vec2,
    pub current: Vec2,
    pub velocity: Vec2,
}

/// Draws the state as the last tick left it.
pub fn latest_state(mover: &Mover) -> Vec2 {
    mover.current
}

/// Jumps, and takes the remembered position along.
pub fn teleport(mover: &mut Mover, distance: Vec2) {
    mover.current += distance;
    mover.previous += distance;
}
