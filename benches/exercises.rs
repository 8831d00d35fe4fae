//! How soon the answer follows a drag, and how long Check takes, with the desktop's interpreters.
//!
//! Frames are drawn sixty times a second. `benches/exercises.js` does the same in a browser.

use std::rc::Rc;
use std::time::{Duration, Instant};

use hitlab::internal::{
    Batch, EXERCISES, GRADING_TIME, Grading, Program, Results, Runner, ScriptLanguage,
};

const FRAME: Duration = Duration::from_micros(16_667);
const DRAGS: usize = 20;

/// As the window does it: it asks in one frame, and looks for the results in the next ones.
fn in_frames(runner: &mut Runner, program: &Rc<Program>, batch: Batch) -> Results {
    let mut frame = Instant::now();
    let pending = runner.ask(program, batch, std::sync::Arc::new(|| {}));
    loop {
        frame += FRAME;
        std::thread::sleep(frame.saturating_duration_since(Instant::now()));
        runner.poll();
        if let Some(results) = pending.take() {
            assert_eq!(results.fault, None);
            return results;
        }
    }
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e3
}

fn median_and_worst(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    format!("{:.0} | {:.0}", times[times.len() / 2], times[times.len() - 1])
}

fn main() {
    println!(
        "| On the desktop | Drag, median | Worst | Check, median | Worst |\n| --- | --- | --- | --- | --- |"
    );
    let runner = &mut Runner::default();
    for language in ScriptLanguage::ALL {
        let mut drags = Vec::new();
        let mut checks = Vec::new();
        for exercise in &EXERCISES {
            let source = exercise.solution(language).to_owned();
            let program =
                Rc::new(Program { exercise: exercise.into(), language, source, path: None });
            let cases = exercise.cases();
            let mut answer = |drag: usize| {
                // Some exercises have fewer cases than there are drags.
                let arguments = exercise.arguments(&cases[drag % cases.len()].numbers);
                timed(|| drop(in_frames(runner, &program, Batch::single(arguments))))
            };
            // The first call loads the program.
            answer(0);
            drags.extend((1..=DRAGS).map(answer));
            checks.push(timed(|| {
                let mut grading = Grading::new(exercise, GRADING_TIME);
                while grading.take_in(in_frames(runner, &program, grading.batch())).is_none() {}
            }));
        }
        println!(
            "| {} | {} | {} |",
            language.title(),
            median_and_worst(drags),
            median_and_worst(checks)
        );
    }
}
