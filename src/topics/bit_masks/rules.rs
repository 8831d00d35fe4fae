use glam::IVec2;

use crate::collide::masks_hit;
use crate::shapes::Mask;

/// Whether two masks hit, given where their top-left corners are.
pub fn sprites_hit(a: &Mask, a_at: IVec2, b: &Mask, b_at: IVec2) -> bool {
    let offset = b_at - a_at;
    masks_hit(a, b, offset)
}
