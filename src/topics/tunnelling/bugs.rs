use glam::Vec2;

use crate::collide::{Impact, ray_rect};
use crate::shapes::{Rect, Segment};

/// Wrong on purpose: follows the middle of `a`, and forgets its size.
pub fn sweep_centre_only(a: Rect, b: Rect, motion: Vec2) -> Option<Impact> {
    let path = Segment::new(a.center(), a.center() + motion);
    ray_rect(path, b) // bug: b is not grown
}
