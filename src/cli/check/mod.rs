//! Grades a script, or a program in any language.

mod group;
mod program;
pub(super) mod script;

use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

use super::Failure;
use crate::exercises::{Answer, Exercise, Report, find};

pub(super) fn program(
    name: &str,
    command: &[OsString],
    time_limit: Duration,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let exercise = find(name).map_err(Failure::Refused)?;
    let input: String = exercise.cases().iter().map(|case| case.written(" ") + "\n").collect();
    let printed = program::run(command, input, time_limit).map_err(Failure::Refused)?;
    let outcome =
        answers_in(&printed.answers, exercise).map_err(Failure::Refused).and_then(|answers| {
            conclude(exercise, &Report::of_answers(exercise.into(), answers), &[], output)
        });
    outcome.map_err(|failure| match failure {
        Failure::Refused(cause) => Failure::Refused(cause + &*program::last_words(&printed.notes)),
        other => other,
    })
}

fn answers_in(printed: &str, exercise: &Exercise) -> Result<Vec<Answer>, String> {
    let lines = printed.trim_start_matches('\u{feff}').lines().map(str::trim);
    let read = |(number, line): (usize, &str)| {
        exercise.reply.read(line).ok_or_else(|| {
            let start: String = line.chars().take(60).collect();
            format!(
                "line {number} of the program's output is {start:?}, where {} was expected. \
                 Print prompts and notes to standard error",
                exercise.reply.described()
            )
        })
    };
    let answers: Vec<Answer> = (1..)
        .zip(lines)
        .filter(|(_, line)| !line.is_empty())
        .map(read)
        .collect::<Result<_, _>>()?;
    let got = answers.len();
    let cases = exercise.cases().len();
    match got.cmp(&cases) {
        std::cmp::Ordering::Equal => Ok(answers),
        std::cmp::Ordering::Less => Err(format!(
            "the program answered too few lines: {got} of {cases}. It has to read until its input ends"
        )),
        std::cmp::Ordering::Greater => {
            Err(format!("the program answered too many lines: {got} for {cases} cases"))
        }
    }
}

/// `notes` are what was printed on the failing case.
fn conclude(
    exercise: &Exercise,
    report: &Report,
    notes: &[String],
    output: &mut impl Write,
) -> Result<(), Failure> {
    let total = exercise.cases().len();
    let Some((case, answer)) = report.failure() else {
        return Ok(writeln!(output, "{}: all {total} cases pass.", exercise.name)?);
    };
    let mut text = match answer {
        Some(_) => format!(
            "{}: {} of {total} cases pass. The simplest that fails:",
            exercise.name,
            report.passed()
        ),
        None => format!("{}: stopped on this case:", exercise.name),
    };
    let answer = answer.map_or("nothing".to_owned(), Answer::to_string);
    for (label, value) in [
        ("case", case.name.clone().unwrap_or("a random one".to_owned())),
        ("input", format!("{}  ({})", case.written(" "), exercise.columns)),
        ("expected", case.answer.to_string()),
        ("got", answer),
        ("see it", format!("hitlab open {}/{}", exercise.id(), case.written(","))),
    ]
    .into_iter()
    .chain(notes.iter().map(|note| ("printed", note.clone())))
    {
        text += &format!("\n  {label:8}  {value}");
    }
    if let Some(mistake) = report.mistake {
        text += &format!("\nThe answers match a classic bug: {}. {}", mistake.name, mistake.advice);
    }
    // A failed write is ignored: a closed pipe would give status 0, and hide the failed check.
    writeln!(output, "{text}").ok();
    Err(Failure::Refused("the check failed".to_owned()))
}
