use crate::shapes::{Rect, Segment};

/// Wrong on purpose: along an edge, a distance of zero is multiplied by infinity.
pub fn ray_rect_by_inverse(ray: Segment, rect: Rect) -> Option<f32> {
    let inverse = 1.0 / ray.along(); // bug: 1 / 0 is infinite
    let near = (rect.min() - ray.from) * inverse;
    let far = (rect.max() - ray.from) * inverse;
    let enter = near.x.min(far.x).max(near.y.min(far.y)).max(0.0);
    let leave = near.x.max(far.x).min(near.y.max(far.y)).min(1.0);
    if enter > leave {
        return None;
    }
    Some(enter)
}
