//! The mistakes that a class has in common.

use std::cmp::Reverse;

use super::cell::first_choice;
use super::{Column, Marking, Measure};
use crate::course::{Lesson, Task};

pub struct Trouble {
    /// The progress id and the step id of its task.
    source: [String; 2],
    /// The title of its column.
    pub task: String,
    /// The name of a classic bug, or a wrong choice.
    pub what: String,
    /// Only a classic bug has any.
    pub advice: Option<&'static str>,
    /// The indices of the papers that have it.
    pub rows: Vec<usize>,
}

impl Marking {
    /// The classic bugs in these columns and then the wrong choices, each with the commonest first.
    pub fn troubles(&self, columns: &[usize]) -> Vec<Trouble> {
        let mut troubles: Vec<Trouble> = Vec::new();
        for &column in columns {
            let Column { title, progress_id, .. } = &self.columns[column];
            let step = self.columns[column].step();
            // An exercise is the same work in every lesson that sets it.
            let step_id = if step.exercise.is_some() { Lesson::EXERCISE_STEP } else { &step.id };
            let source = [progress_id.clone(), step_id.to_owned()];
            for row in 0..self.papers.len() {
                let Some((what, advice)) = self.trouble(row, column) else { continue };
                match troubles.iter_mut().find(|known| known.source == source && known.what == what)
                {
                    Some(known) if known.rows.contains(&row) => {}
                    Some(known) => known.rows.push(row),
                    None => troubles.push(Trouble {
                        source: source.clone(),
                        task: title.clone(),
                        what,
                        advice,
                        rows: vec![row],
                    }),
                }
            }
        }
        troubles.sort_by_key(|trouble| (trouble.advice.is_none(), Reverse(trouble.rows.len())));
        troubles
    }

    fn trouble(&self, row: usize, index: usize) -> Option<(String, Option<&'static str>)> {
        let column = &self.columns[index];
        if let (Measure::Work(_), Some(Task::Prediction(choices))) =
            (column.measure, &column.step().task)
        {
            let choice = first_choice(
                column.step(),
                choices,
                self.papers[row].progress_in(&column.progress_id),
            )?;
            return (!choice.is_right).then(|| (format!("Chose “{}”", choice.label), None));
        }
        let mistake = self.cell(row, index).mistake?;
        Some((mistake.name.clone(), Some(&mistake.advice)))
    }
}
