use glam::IVec2;

use crate::collide::shared_box;
use crate::shapes::Picture;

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
