use crate::collide::ray_cast;
use crate::shapes::{Segment, Shape};

/// Whether nothing stands between the two ends of a line.
pub fn can_see(line: Segment, walls: &[Shape]) -> bool {
    for wall in walls {
        if ray_cast(line, wall).is_some() {
            return false;
        }
    }
    true
}
