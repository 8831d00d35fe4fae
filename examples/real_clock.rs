//! Drives a fixed-step loop from the real clock, and draws a bouncing ball in the terminal.
//!
//! Run it with `cargo run --example real_clock --no-default-features`.

#![allow(clippy::disallowed_types, reason = "this never runs in a browser")]

use std::io::{self, Write};
use std::time::{Duration, Instant};

use hitlab::glam::{Vec2, vec2};
use hitlab::timing::{Accumulator, World, clamped_step, interpolate};

const WIDTH: usize = 60;

struct Ball {
    previous: Vec2,
    current: Vec2,
    velocity: Vec2,
}

impl World for Ball {
    fn update(&mut self, dt: Duration) {
        self.previous = self.current;
        self.current += self.velocity * dt.as_secs_f32();
        if !(0.0..WIDTH as f32).contains(&self.current.x) {
            (self.current, self.velocity) = (self.previous, -self.velocity);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut clock = Accumulator::new(Duration::from_millis(100))?;
    let mut ball = Ball { previous: Vec2::ZERO, current: Vec2::ZERO, velocity: vec2(35.0, 0.0) };
    let started = Instant::now();
    let mut last_frame = started;

    while last_frame - started < Duration::from_secs(5) {
        // Reading the clock just once a frame lets no time fall between two readings.
        let now = Instant::now();
        clamped_step(&mut clock, &mut ball, now - last_frame, Duration::from_millis(250));
        last_frame = now;

        let column = interpolate(ball.previous, ball.current, &clock).x as usize;
        print!("\r|{:WIDTH$}|", " ".repeat(column) + "o");
        io::stdout().flush()?;
        std::thread::sleep(Duration::from_millis(16));
    }
    println!();
    Ok(())
}
