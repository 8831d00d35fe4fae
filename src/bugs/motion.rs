use std::time::Duration;

use glam::{Vec2, vec2};

use crate::collide::{
    Contact, Impact, circle_circle, polygon_polygon, ray_rect, rect_contact, shared_rect,
};
use crate::rules::{Level, Runner};
use crate::shapes::{Cells, Circle, Polygon, Rect, Segment, TileGrid};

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

/// Wrong on purpose: separating axes only work for convex shapes.
pub fn as_if_convex(a: &Polygon, outline: &[Vec2]) -> bool {
    let b = Polygon::unchecked(outline.to_vec()); // bug: it has a dent
    polygon_polygon(a, &b)
}

/// Wrong on purpose: a box that is inside another has further to go than its own size.
#[allow(clippy::question_mark, reason = "shown code has no `?`")]
pub fn contact_by_overlap(a: Rect, b: Rect) -> Option<Contact> {
    let Some(shared) = shared_rect(a, b) else { return None };
    let size = shared.size(); // bug: not always the way out
    let away = (a.center() - b.center()).signum();
    if size.x < size.y {
        Some(Contact::new(vec2(away.x, 0.0), size.x))
    } else {
        Some(Contact::new(vec2(0.0, away.y), size.y))
    }
}

/// Wrong on purpose: turns back a ball that is already leaving.
pub fn bounce_always(velocity: Vec2, normal: Vec2, restitution: f32) -> Vec2 {
    let outward = velocity.dot(normal); // bug: its sign is not checked
    velocity - normal * outward * (1.0 + restitution)
}

/// Wrong on purpose: follows the middle of `a`, and forgets its size.
pub fn sweep_centre_only(a: Rect, b: Rect, motion: Vec2) -> Option<Impact> {
    let path = Segment::new(a.center(), a.center() + motion);
    ray_rect(path, b) // bug: b is not grown
}

/// Wrong on purpose: the shortest way out of a floor tile may be sideways.
pub fn move_then_push_out(runner: &mut Runner, level: &Level, dt: Duration) {
    runner.position += runner.velocity * dt.as_secs_f32();
    runner.is_grounded = false;
    for tile in level.solid_near(runner.rect()) {
        // bug: each tile is taken for a wall of its own
        if let Some(way) = rect_contact(runner.rect(), tile) {
            runner.push_out(way);
        }
    }
}

/// Wrong on purpose: every cell that two circles share reports them.
#[allow(unused_variables, reason = "that `cell` goes unused is the bug")]
pub fn pairs_per_cell(circles: &[Circle], grid: TileGrid) -> Vec<[usize; 2]> {
    let cells = Cells::new(circles, grid);
    let mut pairs = Vec::new();
    for (cell, inside) in cells.occupied() {
        for (i, j) in Cells::pairs_of(inside) {
            if circle_circle(circles[i], circles[j]) {
                pairs.push([i, j]); // bug: whatever the cell
            }
        }
    }
    pairs
}
