use std::time::Duration;

/// What is left of `gap` after it has shrunk smoothly for `dt`, at any frame rate.
///
/// Each `1 / rate` seconds leave about 37% of the gap.
///
/// ```
/// # use std::time::Duration;
/// # use hitlab::timing::ease;
/// let half = Duration::from_millis(500);
/// let in_two_steps = ease(ease(100.0, 1.0, half), 1.0, half);
/// assert!((in_two_steps - ease(100.0, 1.0, 2 * half)).abs() < 0.001);
/// ```
pub fn ease(gap: f32, rate: f32, dt: Duration) -> f32 {
    let seconds = dt.as_secs_f32();
    let kept = libm::expf(-rate * seconds);
    gap * kept
}
