use glam::IVec2;

use crate::collide::{masks_hit, rect_contains, shared_box, shared_rect};
use crate::rules::Relation;
use crate::shapes::{Mask, Rect};

/// Tells the four ways in which two rectangles can lie apart.
pub fn rect_relation(a: Rect, b: Rect) -> Relation {
    let Some(shared) = shared_rect(a, b) else {
        return Relation::Apart;
    };
    if rect_contains(a, b) || rect_contains(b, a) {
        return Relation::Inside;
    }
    let thickness = shared.size().min_element();
    if thickness == 0.0 {
        return Relation::Touching;
    }
    Relation::Overlapping
}

/// Whether the boxes of two sprites share a pixel.
pub fn boxes_hit(a_size: IVec2, b_size: IVec2, offset: IVec2) -> bool {
    let shared = shared_box(a_size, b_size, offset);
    !shared.is_empty()
}

/// Whether two masks hit, given where their top-left corners are.
pub fn sprites_hit(a: &Mask, a_at: IVec2, b: &Mask, b_at: IVec2) -> bool {
    let offset = b_at - a_at;
    masks_hit(a, b, offset)
}
