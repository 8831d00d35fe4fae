//! Runs the translations in the real interpreters and compilers, and compares them with the Rust.
//!
//! A language whose tools are missing is left out, and named. With `HITLAB_LANGUAGES=all`, as in
//! `.ci/run`, that fails instead.

mod cases;
mod copies;
mod examples;
mod exports;
mod screen;
pub mod tools;
mod values;

use std::collections::BTreeSet;

use hitlab::internal::shown::FUNCTIONS;
use hitlab::internal::{Language, code_text, copy_of};

use self::cases::{Case, all_cases};
use self::tools::is_installed;

fn copy(name: &str, language: Language) -> String {
    copy_of(&[name], language).unwrap()
}

/// A line for each case in which the language does not do what the Rust does.
fn disagreements(
    language: Language,
    cases: &[&Case],
    copy: impl Fn(&str) -> String,
) -> Vec<String> {
    let printed = tools::run_cases(language, cases, copy);
    assert_eq!(printed.len(), cases.len(), "{language} stopped early");
    let lines =
        cases.iter().zip(&printed).filter_map(|(case, line)| case.disagreement(line, language));
    lines.collect()
}

fn assert_agrees_with_rust(language: Language) {
    if !is_installed(language) {
        return;
    }
    let is_possible = |case: &&Case| code_text(case.function, language).reason.is_none();
    // Godot 3 runs the GDScript here. Unlike Godot 4, it stops when it divides a number by zero.
    let can_run = |case: &&Case| language != Language::GdScript || !case.gives_nan();
    let cases: Vec<&Case> = all_cases().iter().filter(is_possible).filter(can_run).collect();
    let wrong = disagreements(language, &cases, |name| copy(name, language));
    let first = wrong[..wrong.len().min(12)].join("\n");
    assert!(
        wrong.is_empty(),
        "{} of {} cases differ in {language}:\n{first}",
        wrong.len(),
        cases.len()
    );
    println!("{language} agrees on {} cases", cases.len());
}

#[test]
fn python_agrees_with_rust() {
    assert_agrees_with_rust(Language::Python);
}

#[test]
fn javascript_agrees_with_rust() {
    assert_agrees_with_rust(Language::JavaScript);
}

#[test]
fn csharp_agrees_with_rust() {
    assert_agrees_with_rust(Language::CSharp);
}

#[test]
fn gdscript_agrees_with_rust() {
    assert_agrees_with_rust(Language::GdScript);
}

#[test]
fn cpp_agrees_with_rust() {
    assert_agrees_with_rust(Language::Cpp);
}

#[test]
fn every_function_has_cases() {
    let called: BTreeSet<&str> = all_cases().iter().map(|case| case.function).collect();
    assert_eq!(called, FUNCTIONS.iter().map(|function| function.name).collect());
}

/// Each language has to agree on these calls, so each bug fails there as it does in its lesson.
#[test]
fn every_bug_has_cases_from_a_scene_in_which_it_fails() {
    for bug in FUNCTIONS.iter().filter(|function| function.file.ends_with("/bugs.rs")) {
        let fails = |case: &Case| case.function == bug.name && case.is_from_failing_scene;
        assert!(all_cases().iter().any(fails), "{}", bug.name);
    }
}

#[test]
fn a_slip_in_a_translation_is_caught() {
    for (name, right, wrong) in [
        ("circle_circle", "<=", "<"),
        ("tile_at", "math.floor", "int"),
        ("shifted_row", " & ALL_64_BITS", ""),
        ("fixed_step", "clock.owed >= clock.step", "clock.owed >= 2 * clock.step"),
        // It changes its caller's vector.
        (
            "slide",
            "    outward =",
            "    normal.x += 1\n    normal = Vec2(normal.x - 1, normal.y)\n    outward =",
        ),
    ] {
        let cases: Vec<&Case> = all_cases().iter().filter(|case| case.function == name).collect();
        let slipped = |name: &str| copy(name, Language::Python).replace(right, wrong);
        assert!(!disagreements(Language::Python, &cases, slipped).is_empty(), "{name}");
    }
}
