//! Tells a teacher when a change to one step's stage reaches others.

use crate::app::notices::Notices;
use crate::course::{Lesson, Step};

pub const NEWS: &str = "Steps that share this stage have changed with it:";

/// The steps of `before` have the same places `after`. The one on `changed_line` was meant to change.
pub fn tell(notices: &mut Notices, before: &Lesson, after: &Lesson, changed_line: Option<usize>) {
    let starts_differently = |(old, new): &(&Step, &Step)| {
        before.scenes[old.scene].setup != after.scenes[new.scene].setup
    };
    let changed = before.steps.iter().zip(&after.steps).filter(starts_differently);
    let others = changed.filter(|(step, _)| Some(step.line) != changed_line);
    let titles: Vec<String> = others.map(|(step, _)| format!("“{}”", step.title)).collect();
    if !titles.is_empty() {
        notices.news(format!("{NEWS} {}.", titles.join(", ")));
    }
}
