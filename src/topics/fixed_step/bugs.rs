use std::time::Duration;

/// Wrong on purpose: multiplying by `dt` does not make easing independent of the frame rate.
pub fn ease_by_rate(gap: f32, rate: f32, dt: Duration) -> f32 {
    let seconds = dt.as_secs_f32();
    let kept = 1.0 - rate * seconds; // bug: not a steady speed
    gap * kept
}
