use std::time::Duration;

use crate::timing::World;

/// Moves the world once, by however long the frame took.
///
/// It is simple and always on time, but the result depends on the frame rate.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::variable_step;
/// let mut x = 0.0;
/// let mut world = |dt: Duration| x += 100.0 * dt.as_secs_f32();
/// variable_step(&mut world, Duration::from_millis(250));
/// assert_eq!(x, 25.0);
/// ```
pub fn variable_step(world: &mut impl World, elapsed: Duration) {
    let dt = elapsed;
    world.update(dt);
}
