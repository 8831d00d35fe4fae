/// The time between two readings of a 32-bit millisecond counter, even across its wrap.
///
/// The readings must be less than 49.7 days apart.
///
/// ```
/// assert_eq!(hitlab::timing::elapsed_ms(4_294_967_290, 10), 16);
/// ```
pub fn elapsed_ms(before: u32, now: u32) -> u32 {
    now.wrapping_sub(before)
}
