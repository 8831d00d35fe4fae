use std::time::Duration;

use glam::Vec2;

use crate::collide::{point_rect, ray_rect};
use crate::shapes::{Rect, Segment};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub has_hit: bool,
}

/// Jumps to the new place, and looks only there.
pub fn fly(bullet: &mut Bullet, wall: Rect, dt: Duration) {
    let stride = bullet.velocity * dt.as_secs_f32();
    bullet.position += stride;
    bullet.has_hit = point_rect(bullet.position, wall);
}

/// Cuts the jump into `count` equal parts.
pub fn fly_in_parts(bullet: &mut Bullet, wall: Rect, dt: Duration, count: u32) {
    for _part in 0..count {
        fly(bullet, wall, dt / count);
        if bullet.has_hit {
            return;
        }
    }
}

/// Tests the whole way from the old place to the new.
pub fn fly_swept(bullet: &mut Bullet, wall: Rect, dt: Duration) {
    let stride = bullet.velocity * dt.as_secs_f32();
    let path = Segment::new(bullet.position, bullet.position + stride);
    bullet.position = path.to;
    if let Some(impact) = ray_rect(path, wall) {
        bullet.position = path.at(impact.t);
        bullet.has_hit = true;
    }
}
