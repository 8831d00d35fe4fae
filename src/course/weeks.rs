//! The ready lesson files of the six-week unit in `docs/teaching.md`.

use super::{Lesson, read_overview};

pub const WEEKS: [&str; 6] = [
    include_str!("../../lessons/weeks/week-1.md"),
    include_str!("../../lessons/weeks/week-2.md"),
    include_str!("../../lessons/weeks/week-3.md"),
    include_str!("../../lessons/weeks/week-4.md"),
    include_str!("../../lessons/weeks/week-5.md"),
    include_str!("../../lessons/weeks/week-6.md"),
];

/// The file of a week, by `week-3`, say, or by its id.
pub fn find(name: &str) -> Option<&'static str> {
    match name.strip_prefix("week-") {
        Some(number) => WEEKS.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        None if Lesson::is_own_id(name) => WEEKS.into_iter().find(|text| id_of(text) == name),
        None => None,
    }
}

/// A week is a teacher's lesson like any other, so that it can be changed.
pub fn id_of(text: &str) -> String {
    Lesson::own_id(&read_overview(text).expect("the tests read every week").title)
}
