use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::Failure;
use crate::course::{Contents, MAX_BYTES};
use crate::exercises::GRADING_TIME;
use crate::host::{Wake, read_within};
use crate::marking::{MAX_PAPERS, Marking};
use crate::runner::Runner;
use crate::scene::limits::within;
use crate::topics::registry::catalogue;

/// The table goes to `output`, and all else to standard error.
pub(super) fn run(
    files: &[PathBuf],
    may_run: bool,
    output: &mut impl Write,
) -> Result<(), Failure> {
    within("the number of files", files.len(), 1..=MAX_PAPERS).map_err(Failure::Refused)?;
    if let Some(folder) = files.iter().find(|path| path.is_dir()) {
        let cause =
            format!("{0} is a folder; name the files in it, as in {0}/*.toml", folder.display());
        return Err(Failure::Refused(cause));
    }
    let mut marking = Marking::new(catalogue(), may_run);
    marking.add(files.iter().map(|path| {
        let name = path.display().to_string();
        let contents = Contents::of_file(&name, read_within(path, MAX_BYTES as u64), &catalogue());
        (name, contents)
    }));
    if marking.papers.is_empty() {
        return Err(Failure::Refused("these are lessons; give the hand-ins too".to_owned()));
    }
    grade_all(&mut marking);
    let columns: Vec<usize> = (0..marking.columns.len()).collect();
    output.write_all(marking.csv(&columns).as_bytes())?;
    report(&marking, &columns);
    match marking.papers.iter().filter(|paper| paper.is_damaged).count() {
        0 => Ok(()),
        count => Err(Failure::Refused(format!(
            "{count} of {} files could not be read",
            marking.papers.len()
        ))),
    }
}

fn grade_all(marking: &mut Marking) {
    let thread = std::thread::current();
    let wake: Wake = Arc::new(move || thread.unpark());
    // As for `check`: on a busy computer, a short silence is no sign of a hang.
    let mut runner = Runner::with_patience(GRADING_TIME);
    let is_watched = std::io::stderr().is_terminal();
    loop {
        let pause = runner.poll();
        marking.grader.advance(&mut runner, &wake);
        let (done, total) = marking.grader.progress();
        if is_watched && total > 0 {
            let end = if done == total { "\n" } else { "" };
            write!(std::io::stderr(), "\rChecked {done} of {total} functions.{end}").ok();
        }
        if done == total {
            return;
        }
        std::thread::park_timeout(pause.unwrap_or_default());
    }
}

fn report(marking: &Marking, columns: &[usize]) {
    for paper in marking.papers.iter().filter(|paper| !paper.note().is_empty()) {
        note!("{}: {}", paper.file, paper.note());
    }
    for trouble in marking.troubles(columns).iter().filter(|trouble| trouble.advice.is_some()) {
        note!("Classic bug, made by {}: {} ({})", trouble.rows.len(), trouble.what, trouble.task);
    }
    for cause in marking.grader.unavailable() {
        note!("{cause}");
    }
    if marking.grader.held() > 0 {
        note!(
            "Functions in Python or JavaScript that were not run: {}. They could do all that you \
             can on this computer. If you trust them, add --run.",
            marking.grader.held()
        );
    }
}
