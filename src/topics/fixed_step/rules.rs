use std::time::Duration;

/// Something that moves along one line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: f32,
    pub velocity: f32,
}

pub const GRAVITY: f32 = 20.0;
pub const STIFFNESS: f32 = 400.0;

/// Moves at a constant speed.
pub fn coast(ball: &mut Ball, dt: Duration) {
    let seconds = dt.as_secs_f32();
    ball.position += ball.velocity * seconds;
}

/// Moves under gravity, velocity first. The position is a height.
pub fn fall(ball: &mut Ball, dt: Duration) {
    let seconds = dt.as_secs_f32();
    ball.velocity -= GRAVITY * seconds;
    ball.position += ball.velocity * seconds;
}

/// Moves on a stiff spring that pulls toward zero.
pub fn bounce_on_spring(ball: &mut Ball, dt: Duration) {
    let seconds = dt.as_secs_f32();
    let pull = -STIFFNESS * ball.position;
    ball.velocity += pull * seconds;
    ball.position += ball.velocity * seconds;
}
