use glam::IVec2;

use crate::collide::shared_box;

/// Whether the boxes of two sprites share a pixel.
pub fn boxes_hit(a_size: IVec2, b_size: IVec2, offset: IVec2) -> bool {
    let shared = shared_box(a_size, b_size, offset);
    !shared.is_empty()
}
