use std::io::{BufRead, Read, Write};

use serde_json::json;

use super::{Failure, query};

/// Room for two masks of 4096×4096.
const MAX_LINE_BYTES: u64 = 40 << 20;

/// Answers each line as it comes, so that a program can hold a conversation over a pipe.
pub(super) fn run(input: &mut impl BufRead, output: &mut impl Write) -> Result<(), Failure> {
    let mut refused = 0;
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        if input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let is_too_long = line.len() as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n");
        let answer = match std::str::from_utf8(&line) {
            _ if is_too_long => Err(format!("the line is longer than {} MB", MAX_LINE_BYTES >> 20)),
            Err(error) => Err(format!("the line is not UTF-8: {error}")),
            Ok(text) => match text.trim_start_matches('\u{feff}').trim() {
                "" => continue,
                text => query::answer(text),
            },
        };
        let reply = answer.unwrap_or_else(|cause| {
            note!("hitlab: line {number}: {cause}");
            refused += 1;
            json!({ "error": cause })
        });
        writeln!(output, "{reply}")?;
        output.flush()?;
        if is_too_long {
            input.skip_until(b'\n')?;
        }
    }
    match refused {
        0 => Ok(()),
        1 => Err(Failure::Refused("1 query was refused".to_owned())),
        _ => Err(Failure::Refused(format!("{refused} queries were refused"))),
    }
}
