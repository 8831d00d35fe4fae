use std::io::Write;

use super::Failure;
use crate::topics::registry::COURSE;

pub(super) fn run(output: &mut impl Write) -> Result<(), Failure> {
    let width = COURSE.iter().map(|entry| entry.slug().len()).max().unwrap_or(0);
    for entry in COURSE {
        let overview = entry.overview();
        writeln!(output, "{:width$}  {}: {}", entry.slug(), overview.title, overview.summary)?;
    }
    Ok(())
}
