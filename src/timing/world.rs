use std::time::Duration;

/// Whatever a loop moves: a game's state, or a closure that takes a `Duration`.
pub trait World {
    /// Runs the game's logic once, for `dt` of game time.
    fn update(&mut self, dt: Duration);
}

impl<F: FnMut(Duration)> World for F {
    fn update(&mut self, dt: Duration) {
        self(dt);
    }
}
