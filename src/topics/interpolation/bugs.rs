use glam::Vec2;

use crate::topics::interpolation::rules::Mover;

/// Wrong on purpose: leaves `previous` on the far side of the jump.
pub fn teleport_carelessly(mover: &mut Mover, distance: Vec2) {
    mover.current += distance; // bug: previous stays behind
}
