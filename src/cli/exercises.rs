use std::io::Write;

use super::Failure;
use crate::course::plain_text;
use crate::exercises::{Assignment, EXERCISES, Exercise, Kind, ScriptLanguage, find};

pub(super) fn run(
    name: Option<&str>,
    as_cases: bool,
    output: &mut impl Write,
) -> Result<(), Failure> {
    match name.map(find).transpose().map_err(Failure::Refused)? {
        None => list(output),
        Some(exercise) if as_cases => cases(exercise, output),
        Some(exercise) => state(exercise, output),
    }
}

fn list(output: &mut impl Write) -> Result<(), Failure> {
    let width = EXERCISES.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
    for exercise in &EXERCISES {
        writeln!(output, "{:width$}  {}", exercise.name, exercise.text().title)?;
    }
    Ok(())
}

fn state(exercise: &'static Exercise, output: &mut impl Write) -> Result<(), Failure> {
    let name = exercise.name;
    let sheet = exercise.text();
    let first = &exercise.cases()[0];
    writeln!(output, "{name}: {}\n\n{}", sheet.title, plain_text(&sheet.statement))?;
    writeln!(output, "In any language: hitlab check {name} -- COMMAND…")?;
    writeln!(output, "  Each line of input is one case, in whole numbers: {}", exercise.columns)?;
    if exercise.parameters.iter().any(|(_, kind)| *kind == Kind::Rect) {
        writeln!(output, "  A rectangle has x0 ≤ x1 and y0 ≤ y1, and y points down.")?;
    }
    if exercise.parameters.iter().any(|(_, kind)| *kind == Kind::Direction) {
        writeln!(output, "  The direction dx dy is in hundredths: 80 60 stands for (0.8, 0.6).")?;
    }
    writeln!(output, "  For each, print a line with {}.", exercise.reply.described())?;
    writeln!(output, "  For example, `{}` gives `{}`.", first.written(" "), first.answer)?;
    writeln!(
        output,
        "  To start from a program that reads and prints: hitlab exercises {name} --starter L"
    )?;
    for (language, extension) in ScriptLanguage::ALL.into_iter().zip(["py", "js", "rhai"]) {
        writeln!(output, "\nIn {}: hitlab check {name} FILE.{extension}", language.title())?;
        writeln!(output, "  {}", plain_text(&Assignment::from(exercise).about(language)))?;
        write!(output, "{}", exercise.starter(language))?;
    }
    Ok(())
}

fn cases(exercise: &Exercise, output: &mut impl Write) -> Result<(), Failure> {
    let answers = exercise.reply.columns().join(",");
    writeln!(output, "name,{},{answers}", exercise.columns.replace(' ', ","))?;
    for (number, case) in (1..).zip(exercise.cases()) {
        let name =
            case.name.as_ref().map_or(format!("Case {number}"), |name| name.replace(',', ":"));
        let answer = case.answer.to_string().replace(' ', ",");
        writeln!(output, "{name},{},{answer}", case.written(","))?;
    }
    Ok(())
}
