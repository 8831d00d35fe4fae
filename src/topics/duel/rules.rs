mod craft;
mod swept_shots;

use std::time::Duration;

use glam::{Vec2, vec2};

pub use self::craft::{Body, Controls, Ship, Shot};
pub use self::swept_shots::*;
use crate::collide::compound_hit;
use crate::shapes::{Circle, Compound, Mask, Shape};
use crate::topics::compound::rules::turn_part;

pub const FIELD: Vec2 = vec2(320.0, 200.0);
pub const THRUST: f32 = 110.0;
pub const TOP_SPEED: f32 = 80.0;
pub const SHOT_SPEED: f32 = 160.0;
/// How far ahead of a ship's middle its shots start.
pub const MUZZLE: f32 = 9.0;

/// The unit vector that a ship faces along. A rotation of zero is up.
pub fn heading(rotation: f32) -> Vec2 {
    vec2(libm::sinf(rotation), -libm::cosf(rotation))
}

/// Turns and thrusts. `rate` is in radians a second.
pub fn steer(ship: &mut Ship, controls: Controls, rate: f32, dt: Duration) {
    let seconds = dt.as_secs_f32();
    ship.rotation += controls.turn() * rate * seconds;
    let push = heading(ship.rotation) * controls.throttle();
    let velocity = ship.body.velocity + push * THRUST * seconds;
    ship.body.velocity = velocity.clamp_length_max(TOP_SPEED);
}

/// Moves a ship or a shot along.
pub fn drift(body: &mut Body, dt: Duration) {
    let moved = body.velocity * dt.as_secs_f32();
    body.position += moved;
}

/// Brings back, on the far side, what has wholly left the field.
pub fn wrap_around(body: &mut Body) {
    let from_edge = body.position + body.radius;
    let lap = FIELD + 2.0 * body.radius;
    body.position -= (from_edge / lap).floor() * lap;
}

/// A new shot, just clear of the ship that fires it.
pub fn launch(ship: &Ship) -> Body {
    let forward = heading(ship.rotation);
    let position = ship.body.position + forward * MUZZLE;
    let velocity = forward * SHOT_SPEED;
    Body { position, velocity, radius: 0.0 }
}

/// The first slot of the pool whose shot has expired.
pub fn free_slot(pool: &[Shot]) -> Option<usize> {
    for (slot, shot) in pool.iter().enumerate() {
        if shot.life.is_zero() {
            return Some(slot);
        }
    }
    None
}

/// The one collider of ships and shots.
pub fn collider_of(body: &Body) -> Circle {
    Circle::new(body.position, body.radius)
}

/// Where a shot is as an unturned ship sees it, from its middle.
pub fn seen_from_ship(shot: Circle, ship: Circle, rotation: f32) -> Vec2 {
    let relative = Circle::new(shot.center - ship.center, 0.0);
    turn_part(relative, -rotation.to_degrees()).center
}

/// A shot against circles that were fitted to the unturned ship.
pub fn shot_hits_parts(shot: Circle, ship: Circle, rotation: f32, hull: &Compound) -> bool {
    let local = seen_from_ship(shot, ship, rotation);
    compound_hit(hull, &Shape::Point(local))
}

/// A shot against a turned mask. Turning the shot backward is cheaper than turning the mask.
pub fn shot_hits_mask(shot: Circle, ship: Circle, rotation: f32, mask: &Mask) -> bool {
    let local = seen_from_ship(shot, ship, rotation);
    let pixel = (local + ship.radius).floor().as_ivec2();
    mask.is_solid(pixel.x, pixel.y)
}
