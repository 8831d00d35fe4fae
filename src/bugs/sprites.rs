use glam::IVec2;

use crate::collide::{masks_hit, shared_box};
use crate::rules::{Screen, off_the_floor};
use crate::shapes::{Mask, Picture};

/// Wrong on purpose: two solid colours may have no bit in common.
pub fn pixels_and_bits(a: &Picture, b: &Picture, offset: IVec2) -> bool {
    let shared = shared_box(a.size(), b.size(), offset);
    for y in shared.top..shared.bottom {
        for x in shared.left..shared.right {
            let colour_a = a.pixel(x, y);
            let colour_b = b.pixel(x - offset.x, y - offset.y);
            let both = colour_a & colour_b; // bug: bit by bit
            if both != 0 {
                return true;
            }
        }
    }
    false
}

/// Wrong on purpose: tests b on the opposite side of a.
pub fn sprites_hit_reversed(a: &Mask, a_at: IVec2, b: &Mask, b_at: IVec2) -> bool {
    let offset = a_at - b_at; // bug: the wrong way round
    masks_hit(a, b, offset)
}

/// Wrong on purpose: the player's last drawing is still on the screen.
pub fn test_then_erase(screen: &mut Screen, from: IVec2, to: IVec2) -> bool {
    let blocked = off_the_floor(screen, to); // bug: too early
    screen.erase_player(from);
    blocked
}
