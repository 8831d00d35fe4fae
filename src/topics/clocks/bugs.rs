/// Wrong on purpose: the deadline wraps to a small number before the clock does.
pub fn cooled_by_deadline(fired_at: u32, now: u32, wait: u32) -> bool {
    let deadline = fired_at.wrapping_add(wait); // bug: may wrap
    now >= deadline
}
