use std::time::Duration;

use crate::collide::rect_contact;
use crate::topics::platformer::rules::{Level, Runner};

/// Wrong on purpose: the shortest way out of a floor tile may be sideways.
pub fn move_then_push_out(runner: &mut Runner, level: &Level, dt: Duration) {
    runner.position += runner.velocity * dt.as_secs_f32();
    runner.is_grounded = false;
    for tile in level.solid_near(runner.rect()) {
        // bug: each tile is taken for a wall of its own
        if let Some(way) = rect_contact(runner.rect(), tile) {
            runner.push_out(way);
        }
    }
}
