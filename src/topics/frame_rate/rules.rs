/// Moves one pixel, however long the frame took.
pub fn move_each_frame(x: &mut u32) {
    *x += 1;
}

/// Moves as far as `speed` takes it in the `dt` seconds since the last frame.
pub fn move_by_time(x: f32, speed: f32, dt: f32) -> f32 {
    let distance = speed * dt;
    x + distance
}
