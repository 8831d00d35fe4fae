use glam::IVec2;

use crate::topics::screen_colour::rules::{Screen, off_the_floor};

/// Wrong on purpose: the player's last drawing is still on the screen.
pub fn test_then_erase(screen: &mut Screen, from: IVec2, to: IVec2) -> bool {
    let blocked = off_the_floor(screen, to); // bug: too early
    screen.erase_player(from);
    blocked
}
