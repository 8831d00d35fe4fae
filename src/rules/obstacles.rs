use crate::collide::{polygon_polygon, ray_cast};
use crate::shapes::{Polygon, Segment, Shape};

/// Whether nothing stands between the two ends of a line.
pub fn can_see(line: Segment, walls: &[Shape]) -> bool {
    for wall in walls {
        if ray_cast(line, wall).is_some() {
            return false;
        }
    }
    true
}

/// Whether a polygon hits a concave shape that has been split into convex parts.
pub fn hits_any_part(a: &Polygon, parts: &[Polygon]) -> bool {
    for part in parts {
        if polygon_polygon(a, part) {
            return true;
        }
    }
    false
}
