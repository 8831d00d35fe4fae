//! The ready lesson files of the six-week unit in `docs/teaching.md`.

pub const WEEKS: [&str; 6] = [
    include_str!("../../lessons/weeks/week-1.md"),
    include_str!("../../lessons/weeks/week-2.md"),
    include_str!("../../lessons/weeks/week-3.md"),
    include_str!("../../lessons/weeks/week-4.md"),
    include_str!("../../lessons/weeks/week-5.md"),
    include_str!("../../lessons/weeks/week-6.md"),
];

/// The file of `week-3`, say.
pub fn find(slug: &str) -> Option<&'static str> {
    let number: usize = slug.strip_prefix("week-")?.parse().ok()?;
    WEEKS.get(number.checked_sub(1)?).copied()
}
