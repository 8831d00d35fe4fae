//! Runs a learner's program, and stops it if it hangs or floods its output.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use web_time::Instant;

use super::group::Group;

const MAX_OUTPUT_BYTES: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(5);

pub struct Printed {
    pub answers: String,
    /// Its standard error.
    pub notes: String,
}

/// Returns what the program printed, or why that cannot be graded.
pub fn run(command: &[OsString], input: String, time_limit: Duration) -> Result<Printed, String> {
    let mut process = Command::new(&command[0]);
    process.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut group = Group::spawn(process)
        .map_err(|error| format!("cannot start `{}`: {error}", command[0].to_string_lossy()))?;
    let child = group.leader();
    let mut stdin = child.stdin.take().expect("it is piped");
    // A program may end without reading, and is then judged by its answers.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let [out, errors] = [
        Tap::on(child.stdout.take().expect("it is piped")),
        Tap::on(child.stderr.take().expect("it is piped")),
    ];

    let start = Instant::now();
    let is_flooded = || out.is_flooded() || errors.is_flooded();
    let status = loop {
        let status = group.leader().try_wait().map_err(|error| error.to_string())?;
        if status.is_some()
            || is_flooded()
            || group.is_interrupted()
            || start.elapsed() > time_limit
        {
            break status;
        }
        thread::sleep(POLL);
    };
    let was_interrupted = group.is_interrupted();
    drop(group);
    // A process that has left the group may hold the pipes open for ever.
    let drained = Instant::now() + Duration::from_secs(1);
    while !(out.reader.is_finished() && errors.reader.is_finished()) && Instant::now() < drained {
        thread::sleep(POLL);
    }

    let printed = Printed { answers: out.text(), notes: errors.text() };
    let lines = printed.answers.lines().count();
    let fault = match status {
        _ if was_interrupted => "the check was interrupted".to_owned(),
        _ if is_flooded() => {
            "the program flooded its output with more than 1 MB, and was stopped".to_owned()
        }
        None => format!(
            "the program hung: it had not ended after {} s and {lines} lines of output, and was stopped",
            time_limit.as_secs_f64()
        ),
        Some(status) if !status.success() => crashed(status, lines),
        Some(_) => return Ok(printed),
    };
    Err(fault + last_words(&printed.notes).as_str())
}

fn crashed(status: ExitStatus, lines: usize) -> String {
    format!("the program crashed ({status}) after {lines} lines of output")
}

/// To go on the end of a sentence that has no full stop.
pub fn last_words(errors: &str) -> String {
    let lines: Vec<&str> = errors.trim_end().lines().collect();
    let shown = lines[lines.len().saturating_sub(12)..].iter().map(|line| {
        format!("\n  {}", line.chars().filter(|c| !c.is_control()).take(200).collect::<String>())
    });
    if lines.is_empty() {
        String::new()
    } else {
        format!(". Its standard error ended with:{}", shown.collect::<String>())
    }
}

/// Collects one of a program's outputs, up to just past the limit.
struct Tap {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Tap {
    fn on(pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let shared = bytes.clone();
        let mut pipe = pipe.take(MAX_OUTPUT_BYTES as u64 + 1);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                shared.lock().expect("no holder panics").extend(&chunk[..length]);
            }
        });
        Self { bytes, reader }
    }

    fn is_flooded(&self) -> bool {
        self.bytes.lock().expect("no holder panics").len() > MAX_OUTPUT_BYTES
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().expect("no holder panics")).into_owned()
    }
}
