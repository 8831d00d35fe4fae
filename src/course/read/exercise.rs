//! Reads a teacher's own exercise, and the help that it or an open question has.

use std::sync::Arc;

use super::Reader;
use crate::course::document::{Fault, Toml};
use crate::course::markdown::Section;
use crate::course::{Block, Form, Help, Step, rows, runs};
use crate::exercises::{Assignment, OwnExercise};

impl Reader<'_> {
    /// `parts` are the `###` sections of the step, whose settings are `toml`.
    pub(super) fn own_exercise(
        &mut self,
        step: &mut Step,
        function: &str,
        toml: Toml,
        mut parts: Vec<Section>,
    ) -> Result<(), Fault> {
        let at_function = |cause| toml.fault(&["function"], cause);
        OwnExercise::check_name(function).map_err(at_function)?;
        let cases = parts.iter().position(|part| part.is_titled(Section::CASES));
        let cases = parts.remove(cases.ok_or_else(|| {
            at_function("an exercise needs `### Cases`, with a table under it".to_owned())
        })?);

        let is_table = |run: &&[Block]| matches!(run[0].form, Form::Cell { .. });
        let [table] = runs(&cases.prose).filter(is_table).collect::<Vec<_>>()[..] else {
            let cause = "`### Cases` needs one table: a line such as `| a | b | answer |`, then `| - | - | - |`, and then a line for each case";
            return Err((cases.offset, cause.to_owned()));
        };
        let rows: Vec<&[Block]> = rows(table).collect();
        let cells: Vec<Vec<String>> =
            rows.iter().map(|row| row.iter().map(Block::written).collect()).collect();
        let exercise = OwnExercise::from_table(function, &cells)
            .map_err(|(row, cause)| (rows[row][0].spans[0].offset, cause))?;
        step.exercise = Some(Assignment::Own(Arc::new(exercise)));

        // A remark on the cases belongs to the statement.
        let remarks = cases.prose.iter().filter(|block| !matches!(block.form, Form::Cell { .. }));
        step.prose.extend(self.prose(remarks.cloned().collect(), None)?);
        step.help = self.help(parts, None)?;
        Ok(())
    }

    pub(super) fn help(
        &mut self,
        parts: Vec<Section>,
        bug: Option<&'static str>,
    ) -> Result<Help, Fault> {
        let mut help = Help::default();
        let mut has_solution = false;
        for part in parts {
            if part.is_titled(Section::HINT) {
                help.hints.push(self.prose(part.prose, bug)?);
            } else if part.is_titled(Section::ANSWER) || part.is_titled(Section::SOLUTION) {
                if std::mem::replace(&mut has_solution, true) {
                    let cause = "a step has one question and one answer; give each question a `##` heading of its own";
                    return Err((part.offset, cause.to_owned()));
                }
                help.solution.extend(self.prose(part.prose, bug)?);
            } else if part.is_titled(Section::CASES) {
                let cause = "cases belong to a step that names its function, as in `<!-- function = \"in_range\" -->`, and it has one table of them";
                return Err((part.offset, cause.to_owned()));
            } else if part.is_titled(Section::SOLVED) {
                return Err((
                    part.offset,
                    "`### Solved` belongs to a step with a `goal`".to_owned(),
                ));
            } else {
                return Err((part.offset, "an exercise has no choices".to_owned()));
            }
        }
        Ok(help)
    }
}
