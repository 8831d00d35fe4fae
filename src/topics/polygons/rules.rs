use crate::collide::polygon_polygon;
use crate::shapes::Polygon;

/// Whether a polygon hits a concave shape that has been split into convex parts.
pub fn hits_any_part(a: &Polygon, parts: &[Polygon]) -> bool {
    for part in parts {
        if polygon_polygon(a, part) {
            return true;
        }
    }
    false
}
