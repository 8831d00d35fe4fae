//! How many cases the tests try, where more would always be possible.

/// `HITLAB_EFFORT` multiplies the count. The seeds are fixed, so a run can be repeated.
pub fn scaled(count: u32) -> u32 {
    let effort = std::env::var("HITLAB_EFFORT").map_or(Ok(1), |effort| effort.parse::<u32>());
    count * effort.expect("HITLAB_EFFORT is a whole number")
}
