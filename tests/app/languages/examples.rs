//! The line under a copy that calls it with the numbers from the stage.

use std::collections::BTreeMap;
use std::rc::Rc;

use hitlab::internal::{COURSE, Language, Trace, copy_of, example_of, registry};

use super::copies::check_rust;
use super::tools::{Bench, CPP_FLAGS, is_installed};
use crate::screen::{LAPTOP, Screen};

/// Of each function that gets an example, the first call that a step shows.
fn calls() -> Vec<Trace> {
    let mut calls = BTreeMap::new();
    for entry in COURSE {
        let lesson = Rc::new(entry.lesson());
        let mut opened = registry::open_at(&lesson, 1);
        for step in 1..lesson.steps.len() {
            opened.go_to(step);
            for call in opened.traces() {
                if Language::ALL.iter().all(|&language| example_of(&call, language).is_some()) {
                    calls.entry(call.function.name).or_insert(call);
                }
            }
        }
    }
    calls.into_values().collect()
}

fn line_of(call: &Trace, language: Language) -> String {
    let example = example_of(call, language).unwrap();
    example.lines().last().unwrap().split_once(' ').unwrap().1.to_owned()
}

#[test]
fn copy_ends_with_a_call_on_what_is_on_the_stage() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    screen.open_code();
    let call = "# print(circle_circle(Circle(Vec2(180, 100), 40), Circle(Vec2(300, 50), 30)))\n";
    assert!(screen.copied_by("Copy").ends_with(call));
}

#[test]
fn the_examples_run_or_build_in_every_language() {
    let calls = calls();
    assert!(calls.len() >= 30, "{}", calls.len());
    let names: Vec<&str> = calls.iter().map(|call| call.function.name).collect();
    let bench = Bench::new();
    for language in Language::ALL.into_iter().filter(|&language| is_installed(language)) {
        let copy = copy_of(&names, language).unwrap();
        let lines = |before: &str, after: &str| -> String {
            calls
                .iter()
                .map(|call| format!("{before}{}{after}\n", line_of(call, language)))
                .collect()
        };
        let run = |file: &str, text: String, command: &str| {
            bench.write(file, &text);
            bench.run(command)
        };
        match language {
            Language::Python => {
                let printed = run("game.py", copy + lines("", "").as_str(), "python3 game.py");
                assert_same_verdicts(&calls, &printed);
            }
            Language::JavaScript => assert_same_verdicts(
                &calls,
                &run("game.js", copy + lines("", "").as_str(), "node game.js"),
            ),
            Language::CSharp => {
                let game = format!(
                    "{copy}class Game {{ static void Main() {{ {} }} }}",
                    lines("{ ", " }")
                );
                run("Game.cs", game, "mcs -langversion:7 Game.cs");
            }
            Language::GdScript => {
                bench.write("hitlab.gd", &copy);
                let start =
                    "extends SceneTree\nconst Hitlab = preload(\"hitlab.gd\")\nfunc _init():\n";
                run(
                    "game.gd",
                    format!("{start}{}", lines("\t", "")),
                    "godot3-server --quit -s game.gd",
                );
            }
            Language::Cpp => {
                let game = format!("{copy}int main() {{ {} }}", lines("{ ", " (void)answer; }"));
                run("game.cpp", game, &format!("g++ {CPP_FLAGS} -fsyntax-only game.cpp"));
            }
            Language::Rust => {
                check_rust(
                    &bench,
                    &format!("{copy}pub fn game() {{ {} }}", lines("{ ", " let _ = answer; }")),
                );
            }
        }
    }
}

/// Node.js spreads an object over several lines, so only the lines with a verdict are compared.
fn assert_same_verdicts(calls: &[Trace], printed: &str) {
    let is_verdict = |text: &String| text == "true" || text == "false";
    let results = calls.iter().map(|call| call.result.as_ref().unwrap().to_string());
    let expected: Vec<String> = results.filter(is_verdict).collect();
    assert!(expected.len() > 10);
    assert_eq!(
        printed.lines().map(str::to_lowercase).filter(is_verdict).collect::<Vec<_>>(),
        expected
    );
}
