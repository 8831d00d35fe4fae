//! Puts a new step into a draft, so that the others show what they did.

use super::Change;
use crate::course::document::line_at;
use crate::course::markdown::outline;
use crate::course::{Lesson, Step};

const TITLE: &str = "# My lesson";

pub struct Placed {
    pub draft: String,
    /// That of the new step's heading.
    pub line: usize,
}

impl Placed {
    pub fn at_end(draft: &str, step: &str) -> Self {
        let above = if draft.trim().is_empty() { TITLE } else { draft };
        Self::between(above, &with_free_heading(step, draft), "")
    }

    fn between(above: &str, step: &str, below: &str) -> Self {
        let above = above.trim_end();
        let gap = if below.is_empty() { "" } else { "\n" };
        Self { draft: format!("{above}\n\n{step}{gap}{below}"), line: above.lines().count() + 2 }
    }
}

pub fn with_step(draft: &str, step: &str) -> String {
    Placed::at_end(draft, step).draft
}

/// Puts `step`, which has no panel of its own, after the step of `lesson` that has this `index`.
/// `lesson` is what `draft` reads as.
pub fn with_step_after(draft: &str, lesson: &Lesson, index: usize, step: &str) -> Placed {
    // The steps that one `use` stands for all have its line.
    let next = lesson.steps.iter().find(|next| next.line > lesson.steps[index].line);
    with_step_before(draft, lesson, next, step)
}

/// Puts `step` as early as it can go: an introduction, or the lesson's own opener, stays above it.
pub fn with_step_first(draft: &str, lesson: &Lesson, step: &str) -> Placed {
    if lesson.steps[0].is_opener && lesson.steps[0].group.is_none() {
        return with_step_after(draft, lesson, 0, step);
    }
    let sections = outline(draft).map_or(Vec::new(), |outline| outline.sections);
    let first = sections.iter().find(|section| !section.is_introduction);
    let line = first.map(|section| line_at(draft.as_bytes(), section.offset));
    let next = lesson.steps.iter().find(|next| Some(next.line) == line);
    with_step_before(draft, lesson, next, step)
}

fn with_step_before(draft: &str, lesson: &Lesson, next: Option<&Step>, step: &str) -> Placed {
    let Some(next) = next else { return Placed::at_end(draft, step) };
    // The next step may have taken its stage from the one before, which it no longer follows.
    let pinned = Change::own_stage(next, lesson).and_then(|change| change.made_to(draft));
    let draft = pinned.as_deref().unwrap_or(draft);
    let lines_above = draft.split_inclusive('\n').take(next.line - 1);
    let (above, below) = draft.split_at(lines_above.map(str::len).sum());
    Placed::between(above, &with_free_heading(step, draft), below)
}

/// If its heading is taken, it gets a number.
fn with_free_heading(step: &str, draft: &str) -> String {
    let (heading, rest) = step.split_once('\n').unwrap_or((step, ""));
    let numbered = (2..).map(|number| format!("{heading} {number}"));
    let mut headings = std::iter::once(heading.to_owned()).chain(numbered);
    let free = headings.find(|wanted| draft.lines().all(|line| line.trim() != wanted));
    format!("{}\n{rest}", free.unwrap_or_default())
}
