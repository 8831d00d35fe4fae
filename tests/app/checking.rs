//! `hitlab exercises` and `hitlab check`.

use std::process::Command;

use hitlab::internal::EXERCISES;

use crate::command_line::{Ran, hitlab};
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};

fn check(name: &str, command: &[&str]) -> Ran {
    hitlab(&[&["check", name, "--"], command].concat(), "")
}

#[test]
fn the_answers_in_the_csv_pass_and_the_list_has_every_exercise() {
    let folder = Folder::new();
    let list = hitlab(&["exercises"], "").out;
    for (exercise, line) in EXERCISES.iter().zip(list.lines()) {
        assert_eq!(line.split(' ').next(), Some(exercise.name));
        assert!(hitlab(&["exercises", exercise.name], "").out.contains(exercise.columns));
        let csv = hitlab(&["exercises", exercise.name, "--cases"], "").out;
        let skipped = 1 + exercise.columns.split(' ').count();
        let answer = |row: &str| {
            row.split(',').skip(skipped).collect::<Vec<_>>().join(" ").to_uppercase() + "\r\n"
        };
        let answers =
            folder.file("answers", csv.lines().skip(1).map(answer).collect::<String>().as_bytes());
        let ran = check(exercise.name, &["cat", answers.to_str().unwrap()]);
        assert_eq!(ran.status, Some(0), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn each_starter_runs_and_passes_once_its_function_is_filled_in() {
    let python = (
        include_str!("../../starters/point_rect.py"),
        "False  #",
        "left <= x <= right and top <= y <= bottom #",
    );
    let inside = "left <= x && x <= right && top <= y && y <= bottom";
    let in_c = format!("{inside}; /*");
    let in_rust = format!("{inside} //");
    let c = (include_str!("../../starters/point_rect.c"), "false; /*", in_c.as_str());
    let rust = (include_str!("../../starters/point_rect.rs"), "false //", in_rust.as_str());
    for (name, compiler, (starter, gap, filling)) in
        [("a.py", None, python), ("a.c", Some("cc"), c), ("a.rs", Some("rustc"), rust)]
    {
        for (source, status, words) in [
            (starter.to_owned(), 1, "got       false"),
            (starter.replace(gap, filling), 0, "all 212 cases pass"),
        ] {
            let folder = Folder::new();
            let file = folder.file(name, source.as_bytes());
            let built = folder.file("built", b"");
            let ran = match compiler {
                None => check("point-rect", &["python3", file.to_str().unwrap()]),
                Some(compiler) => {
                    assert!(
                        Command::new(compiler)
                            .arg(&file)
                            .arg("-o")
                            .arg(&built)
                            .status()
                            .unwrap()
                            .success()
                    );
                    check("point-rect", &[built.to_str().unwrap()])
                }
            };
            assert!(
                ran.status == Some(status) && ran.out.contains(words),
                "{name}: {}{}",
                ran.out,
                ran.err
            );
            assert!(
                status == 0 || include_str!("../../docs/exercises.md").contains(&ran.out),
                "{}",
                ran.out
            );
        }
    }
}

#[test]
fn a_failure_names_the_bug_and_its_command_opens_the_case() {
    let ran = check("tile-at", &["awk", "{ print int($1 / $3), int($2 / $4) }"]);
    assert_eq!(ran.status, Some(1));
    for words in ["One left of zero", "expected  -1 0", "got       0 0", "classic bug: truncating"]
    {
        assert!(ran.out.contains(words), "{}", ran.out);
    }
    let target = ran.out.split("hitlab open ").nth(1).unwrap().lines().next().unwrap();
    assert!(hitlab(&["open", target], "").err.contains("no display"));
    Screen::sized(target, LAPTOP).assert_says("Case: One left of zero");
}

#[test]
fn a_program_that_misbehaves_is_stopped_and_told_how() {
    for (script, words) in [
        ("echo true; sleep 600 & wait", "hung: it had not ended after 1 s and 1 lines"),
        (
            "echo oops >&2; exit 3",
            "crashed (exit status: 3) after 0 lines of output. Its standard error ended with:\n  oops",
        ),
        ("kill -SEGV $$", "crashed (signal: 11"),
        ("yes true", "flooded"),
        ("yes true >&2", "flooded"),
        ("echo true; echo; echo 0", "too few lines: 2 of 212"),
        ("yes 1 | head -213", "too many lines"),
        (
            "yes 1 | head -212; echo hm >&2",
            "the check failed. Its standard error ended with:\n  hm",
        ),
        ("echo 'Enter a point:'", "line 1 of the program's output is \"Enter a point:\""),
    ] {
        let limit = if words.starts_with("hung") { "1" } else { "60" };
        let ran =
            hitlab(&["check", "point-rect", "--timeout", limit, "--", "sh", "-c", script], "");
        assert!(ran.status == Some(1) && ran.err.contains(words), "{script}: {}", ran.err);
    }
    assert!(
        check("point-rect", &["no-such-program"]).err.contains("cannot start `no-such-program`")
    );
    assert!(check("pont-rect", &["true"]).err.contains("unknown exercise `pont-rect`"));
    assert_eq!(hitlab(&["check", "point-rect"], "").status, Some(2));
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_has_left_the_programs_group_is_ended_too() {
    let folder = tempfile::tempdir().unwrap();
    let id_file = folder.path().join("id");
    let script = r#"timeout 60 sh -c 'echo $$ >"$0"; exec sleep 60' "$0" & until [ -s "$0" ]; do sleep 0.1; done"#;
    hitlab(
        &[
            "check",
            "point-rect",
            "--timeout",
            "60",
            "--",
            "sh",
            "-c",
            script,
            id_file.to_str().unwrap(),
        ],
        "",
    );
    let id = std::fs::read_to_string(id_file).unwrap();
    assert!(!std::path::Path::new("/proc").join(id.trim()).exists());
}
