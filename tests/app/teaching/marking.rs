//! A pile of hand-ins, marked by the command and in the window.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use hitlab::internal::{Code, ProgressFile, SavedLesson, ScriptLanguage, State, Task};

use super::{LESSON, file};
use crate::command_line::{Ran, hitlab};
use crate::screen::Screen;

const CIRCLES: &str = "write-circle-circle";
const OWN_EXERCISE: &str = "own-ball-and-bat/is-the-ball-over-the-bat";
const CIRCLES_COLUMN: &str = "Ball and bat: Write circle_circle";
const OWN_COLUMN: &str = "Ball and bat: Write is_over";
const TOUCHING_MISSES: &str =
    "fn circle_circle(a, b) { a.center.distance(b.center) < a.radius + b.radius }";

/// One who says that each of these functions has passed.
fn pupil(name: &str, code: &[(&str, ScriptLanguage, &str)]) -> State {
    let mut state = State::default();
    state.settings.name = name.to_owned();
    state.lessons.insert(
        "own-ball-and-bat".to_owned(),
        SavedLesson { text: Some(LESSON.to_owned()), ..Default::default() },
    );
    state.progress.entry("own-ball-and-bat".to_owned()).or_default().finish("the-ball");
    for (id, language, source) in code {
        let progress = state.progress.entry((*id).to_owned()).or_default();
        progress.finish("write");
        *progress.code_mut(*language) = Some(Code::Own((*source).to_owned()));
    }
    state
}

fn pile(folder: &Path, pupils: &[State]) -> Vec<PathBuf> {
    let hand_in = |(number, state)| {
        file(
            folder,
            &format!("{number}.toml"),
            &ProgressFile::hand_in(state, "2026-09-14 10:05 UTC".to_owned()).normalised(),
        )
    };
    pupils.iter().enumerate().map(hand_in).collect()
}

fn with_a_classic_bug(name: &str) -> State {
    let own = "fn is_over(ball, bat) { true }";
    pupil(
        name,
        &[
            (CIRCLES, ScriptLanguage::Rhai, TOUCHING_MISSES),
            (OWN_EXERCISE, ScriptLanguage::Rhai, own),
        ],
    )
}

pub fn a_hand_in() -> String {
    ProgressFile::hand_in(&with_a_classic_bug("Ada"), "2026-09-14 10:05 UTC".to_owned())
        .normalised()
}

/// The marking room, with two hand-ins.
pub fn marked_pile() -> Screen {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::sized("circles", crate::screen::LAPTOP);
    screen.drop_files(&pile(folder.path(), &["Ada", "Bo"].map(with_a_classic_bug)));
    screen.wait_for("Marked 2 of 2 files");
    screen
}

/// The rows come as maps from each heading to its cell.
fn mark(files: &[PathBuf], flags: &[&str]) -> (Vec<BTreeMap<String, String>>, Ran) {
    let arguments = ["mark"]
        .into_iter()
        .chain(files.iter().map(|path| path.to_str().unwrap()))
        .chain(flags.iter().copied());
    let ran = hitlab(&arguments.collect::<Vec<_>>(), "");
    let rows =
        csv::Reader::from_reader(ran.out.as_bytes()).deserialize().map(Result::unwrap).collect();
    (rows, ran)
}

#[test]
fn code_is_graded_again_and_one_endless_loop_holds_up_nobody() {
    use ScriptLanguage::Python;
    let folder = tempfile::tempdir().unwrap();
    let right = "def circle_circle(a, b):\n    return math.sqrt((a.center - b.center).dot(a.center - b.center)) <= a.radius + b.radius";
    let files = pile(
        folder.path(),
        &[
            pupil("Loop", &[(CIRCLES, Python, "def circle_circle(a, b):\n    while True: pass")]),
            pupil(
                "Vandal",
                &[(CIRCLES, Python, "math.sqrt = 5\ndef circle_circle(a, b):\n    return True")],
            ),
            pupil(
                "Right",
                &[
                    (CIRCLES, Python, right),
                    (
                        OWN_EXERCISE,
                        Python,
                        "def is_over(ball, bat):\n    return bat.left <= ball.center.x <= bat.right",
                    ),
                ],
            ),
            with_a_classic_bug("Classic"),
        ],
    );
    let (rows, ran) = mark(&files, &["--run"]);
    assert_eq!(ran.status, Some(0), "{}", ran.err);
    assert!(rows[0][CIRCLES_COLUMN].starts_with("error (Line 2: "), "{rows:?}");
    assert!(rows[1][CIRCLES_COLUMN].starts_with("fails "), "{rows:?}");
    assert_eq!([&rows[2][CIRCLES_COLUMN], &rows[2][OWN_COLUMN]], ["pass (Python)"; 2]);
    assert!(rows[3][CIRCLES_COLUMN].ends_with("(touching is a miss; Rhai)"), "{rows:?}");
    assert_eq!(rows[3][OWN_COLUMN], "fails 1 of 3 (Rhai)");
    assert!(ran.err.contains("Classic bug, made by 1: touching is a miss"), "{}", ran.err);
}

fn leaves_a_trace(trace: &Path) -> State {
    let source = format!(
        "open({:?}, 'w')\ndef circle_circle(a, b):\n    return True",
        trace.to_str().unwrap()
    );
    pupil("Writer", &[(CIRCLES, ScriptLanguage::Python, &source)])
}

#[test]
fn python_runs_only_with_the_flag() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace");
    let files = pile(folder.path(), &[leaves_a_trace(&trace)]);
    let (rows, ran) = mark(&files, &[]);
    assert!(
        rows[0][CIRCLES_COLUMN] == "not run (Python)"
            && ran.err.contains("--run")
            && !trace.exists()
    );
    mark(&files, &["--run"]);
    assert!(trace.exists());
}

#[test]
fn a_damaged_or_repeated_file_is_named_and_the_rest_are_marked() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = pile(folder.path(), &[pupil("Ada", &[]), pupil("ada", &[]), pupil("Bo", &[])]);
    files.insert(1, file(folder.path(), "cut.toml", "version = 2\n[progress.circles\n"));
    files.push(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1/progress.toml"));
    let (rows, ran) = mark(&files, &[]);
    assert!(ran.status == Some(1) && ran.err.contains("cut.toml: Not read: line 2"), "{}", ran.err);
    assert!(rows[2]["note"].contains("repeats") && rows[2]["note"].contains("0.toml"));
    assert_eq!(
        [&rows[0]["Ball and bat: Steps read"], &rows[3]["Ball and bat: Steps read"]],
        ["1 of 3"; 2]
    );
    assert!(
        rows[4]["note"].contains("older hitlab")
            && rows[4]["Circle against circle: Touch at a slant"] == "solved"
    );
}

#[test]
fn no_cell_becomes_a_formula() {
    let folder = tempfile::tempdir().unwrap();
    let mut state = pupil("=1+1", &[]);
    state
        .progress
        .get_mut("own-ball-and-bat")
        .unwrap()
        .write_answer("why", " @SUM(A1);-2+3\n;\"=cmd\"".to_owned());
    let (rows, _) = mark(&pile(folder.path(), &[state]), &[]);
    assert_eq!(
        [&rows[0]["name"], &rows[0]["Ball and bat: Why?"]],
        ["'=1+1", "'@SUM(A1);'-2+3 ;'\"=cmd\""]
    );
}

#[test]
fn a_pupil_cannot_pass_by_changing_the_cases_in_their_copy_of_the_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let mut cheat =
        pupil("Cheat", &[(OWN_EXERCISE, ScriptLanguage::Rhai, "fn is_over(ball, bat) { true }")]);
    cheat.lessons.get_mut("own-ball-and-bat").unwrap().text =
        Some(LESSON.replace("| false |", "| true |"));
    let files = pile(folder.path(), &[cheat, pupil("A", &[]), pupil("B", &[])]);
    let with_teachers_file = [files[0].clone(), file(folder.path(), "bat.md", LESSON)];
    for (rows, _) in [mark(&files, &[]), mark(&with_teachers_file, &[])] {
        assert!(
            rows[0][OWN_COLUMN].starts_with("fails 1 of 3")
                && rows[0]["note"].contains("another version")
        );
    }
}

#[test]
fn a_cell_opens_the_pupils_code_and_failing_case_and_leaves_the_teachers_work_alone() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace");
    let mut screen = Screen::at_home(folder.path());
    screen.follow("write-circle-circle?language=rust");
    screen.write_code("// The teacher's own.");
    let saved = || std::fs::read_to_string(folder.path().join("state.toml")).unwrap();
    let before = saved();

    let pupils = [
        pupil("Classic", &[(CIRCLES, ScriptLanguage::Rhai, TOUCHING_MISSES)]),
        leaves_a_trace(&trace),
    ];
    screen.drop_files(&pile(folder.path(), &pupils));
    screen.wait_for("1 pupil: touching is a miss");
    let cell = screen
        .names(egui::Role::Button)
        .into_iter()
        .find(|name| name.starts_with("Classic, Write circle_circle"));
    screen.click_first(&cell.unwrap());
    screen.wait_for("Your answers match a classic bug");
    screen.settle();
    assert_eq!(screen.code(), TOUCHING_MISSES);
    screen.assert_says("Wrong! It should be true");
    screen.write_code("fn circle_circle(a, b) { false }");
    screen.click("Back to the table");

    screen.click_first("Writer, Write circle_circle: not run (Python)");
    assert!(screen.has_button("Run this code") && !trace.exists());
    screen.click("Back to the table");
    screen.click("Yes, run my pupils' code");
    screen.wait_for("Marked 2 of 2 files");
    assert!(trace.exists());

    screen.click("Back to the lessons");
    assert_eq!((screen.code(), saved()), ("// The teacher's own.".to_owned(), before));
}

#[test]
fn a_lesson_file_in_the_pile_counts_for_more_than_the_menus_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::sized(&super::link_to(LESSON, "the-ball"), crate::screen::LAPTOP);
    let mut files = pile(folder.path(), &["Ada", "Bo"].map(with_a_classic_bug));
    files.push(file(folder.path(), "bat.md", &LESSON.replace("| false |", "| true |")));
    screen.drop_files(&files);
    screen.wait_for("Marked 2 of 2 files");
    for button in ["Back to the lessons", "More", "For teachers…", "Mark hand-ins"] {
        screen.click(button);
    }
    screen.wait_for("Marked 2 of 2 files");
    assert!(
        screen.has_button("Ada, Write is_over: pass (Rhai)"),
        "{:?}",
        screen.names(egui::Role::Button)
    );
}

#[test]
fn two_questions_with_one_title_are_two_findings() {
    let folder = tempfile::tempdir().unwrap();
    let pupils = ["Ball and bat", "Bat again"].map(|title| {
        let text = LESSON.replacen("Ball and bat", title, 1);
        let lesson = super::read(&text);
        let (step, choices) = lesson
            .steps
            .iter()
            .find_map(|step| match &step.task {
                Some(Task::Prediction(choices)) => Some((step, choices)),
                _ => None,
            })
            .unwrap();
        let wrong = choices.iter().find(|choice| !choice.is_right).unwrap();
        let mut state = State::default();
        state.lessons.insert(lesson.id(), SavedLesson { text: Some(text), ..Default::default() });
        state
            .progress
            .entry(lesson.id())
            .or_default()
            .answers
            .insert(step.id.clone(), wrong.id.clone());
        state
    });
    let mut screen = Screen::sized("circles", crate::screen::LAPTOP);
    screen.drop_files(&pile(folder.path(), &pupils));
    screen.wait_for("Marked 2 of 2 files");
    assert!(
        screen.says("1 pupil: Chose") && !screen.says("2 pupils: Chose"),
        "{}",
        screen.spoken()
    );
}

#[test]
fn a_step_that_was_reworded_since_is_named_with_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = pile(folder.path(), &[pupil("Ada", &[])]);
    files.push(file(folder.path(), "bat.md", &LESSON.replace("## Why?", "## Why so?")));
    let (rows, _) = mark(&files, &[]);
    assert!(rows[0]["note"].ends_with("their id: “Why?” (id = \"why\")."), "{rows:?}");
}
