//! The exercises, and the code that they grade in each language.

mod bad_code;
mod files;
mod in_rhai;
mod starters;

use std::rc::Rc;
use std::time::Duration;

use hitlab::internal::ScriptLanguage::{JavaScript, Python, Rhai};
use hitlab::internal::{
    EXERCISES, Exercise, Fault, Grading, Program, Report, Runner, ScriptError, ScriptLanguage,
    find_exercise as find, prose_of, silent_slip,
};

use crate::languages::tools::is_installed;

/// (exercise, language, version, text), as the build has made them from each solution.
static VERSIONS: &[(&str, &str, &str, &str)] =
    include!(concat!(env!("OUT_DIR"), "/exercise_proofs.rs"));

/// So that a busy machine fails no test.
const PLENTY: Duration = Duration::from_secs(60);

pub fn version(exercise: &Exercise, language: &str, version: &str) -> &'static str {
    VERSIONS
        .iter()
        .find(|row| (row.0, row.1, row.2) == (exercise.name, language, version))
        .unwrap()
        .3
}

pub fn languages_here() -> Vec<ScriptLanguage> {
    ScriptLanguage::ALL.into_iter().filter(|language| is_installed(language.shown())).collect()
}

fn program(exercise: &'static Exercise, language: ScriptLanguage, source: &str) -> Rc<Program> {
    Rc::new(Program { exercise: exercise.into(), language, source: source.to_owned(), path: None })
}

fn graded(
    runner: &mut Runner,
    exercise: &'static Exercise,
    language: ScriptLanguage,
    source: &str,
) -> Result<Report, ScriptError> {
    let report = runner
        .grade(&program(exercise, language, source), Grading::new(exercise, PLENTY))
        .map_err(Fault::into_error)?;
    report.error.clone().map_or(Ok(report), Err)
}

#[test]
fn in_each_language_each_starter_fails_and_each_solution_passes() {
    let runner = &mut Runner::with_patience(PLENTY);
    for language in languages_here() {
        for exercise in &EXERCISES {
            let mut passes =
                |source| graded(runner, exercise, language, source).expect(source).is_pass();
            assert!(!passes(exercise.starter(language)), "{exercise:?} in {language:?}");
            assert!(passes(exercise.solution(language)), "{exercise:?} in {language:?}");
            assert_eq!(silent_slip(exercise.solution(language), language), None);
        }
    }
}

#[test]
fn in_each_language_each_classic_bug_fails_on_a_named_case_and_is_told_from_the_others() {
    let runner = &mut Runner::with_patience(PLENTY);
    for language in languages_here() {
        for exercise in &EXERCISES {
            assert!(exercise.text().mistakes.len() >= 2);
            for (index, mistake) in exercise.text().mistakes.iter().enumerate() {
                let source = version(exercise, language.name(), &format!("mistake {index}"));
                let outcome = graded(runner, exercise, language, source);
                if mistake.only_in_rhai && language != Rhai {
                    let is_explained =
                        |error: ScriptError| error.cause.contains("cannot divide by zero");
                    assert!(
                        outcome.map_or_else(is_explained, |report| report.is_pass()),
                        "{source}"
                    );
                    continue;
                }
                let report = outcome.expect(source);
                assert!(report.failure().is_some_and(|(case, _)| case.name.is_some()), "{source}");
                assert_eq!(
                    report.mistake.map(|found| &found.advice),
                    Some(&mistake.advice),
                    "{source}"
                );
            }
        }
    }
}

#[test]
fn each_exercise_has_good_cases_hints_and_a_row_in_the_guide() {
    for exercise in &EXERCISES {
        exercise.cases().iter().for_each(|case| exercise.check(&case.numbers).unwrap());
        let guide = include_str!("../../../docs/exercises.md");
        assert!(guide.contains(&format!("| `{}` | `{}` |", exercise.name, exercise.columns)));
        let hints = &exercise.text().hints;
        assert!(hints.len() >= 2);
        for (language, foreign) in [
            (Python, ["&&", "||", "`true`", "`!", "from.x"]),
            (JavaScript, ["`and`", "`or`", "`True`", "`not", "from.x"]),
            (Rhai, ["`and`", "`or`", "`True`", "`not", "start.x"]),
        ] {
            let about = hitlab::internal::Assignment::from(exercise).about(language);
            for text in hints.iter().map(|hint| hint.for_language(language)).chain([about.as_str()])
            {
                assert!(
                    !prose_of(text).is_empty() && !foreign.iter().any(|word| text.contains(word)),
                    "{language:?}: {text}"
                );
            }
        }
    }
}

#[test]
fn no_constant_answer_gets_two_thirds_right() {
    for exercise in &EXERCISES {
        for constant in exercise.cases() {
            let right =
                exercise.cases().iter().filter(|case| case.answer.agrees_with(&constant.answer));
            assert!(
                right.count() * 3 < exercise.cases().len() * 2,
                "{exercise:?}: {}",
                constant.answer
            );
        }
    }
}

#[test]
fn each_languages_own_rounding_is_named() {
    for (language, source) in [
        (Python, "def tile_at(p, s): return round(p.x / s.x), round(p.y / s.y)"),
        (JavaScript, "const tileAt = (p, s) => [Math.round(p.x / s.x), Math.round(p.y / s.y)]"),
        (Rhai, "fn tile_at(p, s) { [round(p.x / s.x), round(p.y / s.y)] }"),
    ] {
        if is_installed(language.shown()) {
            let report = graded(
                &mut Runner::with_patience(PLENTY),
                find("tile-at").unwrap(),
                language,
                source,
            )
            .unwrap();
            assert_eq!(report.mistake.unwrap().name, "rounding to the nearest");
        }
    }
}

#[test]
fn what_copy_gives_passes_with_its_own_shapes_and_exports() {
    let runner = &mut Runner::with_patience(PLENTY);
    for language in languages_here().into_iter().filter(|&language| language != Rhai) {
        for name in ["point-rect", "rect-rect", "circle-circle", "circle-rect", "segment-segment"] {
            let copy = hitlab::internal::copy_of(&[name], language.shown()).unwrap();
            assert!(graded(runner, find(name).unwrap(), language, &copy).expect(&copy).is_pass());
        }
    }
}

#[test]
fn ordinary_attempts_work_in_python_and_javascript() {
    let runner = &mut Runner::with_patience(PLENTY);
    for (name, language, source) in [
        (
            "point-rect",
            Python,
            "def point_rect(p, r):\n\treturn r.left <= p.x <= r.right and r.top <= p.y <= r.bottom",
        ),
        (
            "circle-circle",
            Python,
            "from math import dist\nprint('héllo')\ndef circle_circle(a, b):\n  print(a)\n  return dist((a.center.x, a.center.y), (b.center.x, b.center.y)) <= a.radius + b.radius\nif __name__ == '__main__':\n  input()",
        ),
        (
            "circle-circle",
            Python,
            "circle_circle = lambda a, b: (a.center - b.center).length() <= a.radius + b.radius",
        ),
        ("tile-at", Python, "def tile_at(p, s):\n    p.x //= s.x\n    p.y //= s.y\n    return p"),
        ("fixed-ticks", Python, "def fixed_ticks(o, e, s): return divmod(o + e, s)"),
        (
            "elapsed",
            Python,
            "import os\ndef elapsed(b, n):\n    os.write(1, b'\"ready\"\\n')\n    return (n - b) & 0xFFFFFFFF",
        ),
        (
            "circle-circle",
            JavaScript,
            "const circleCircle = (a, b) => a.center.sub(b.center).length() <= a.radius + b.radius;\nmodule.exports = { circleCircle };",
        ),
        (
            "compound-hit",
            JavaScript,
            "function compoundHit({ center, radius }, parts) {\n  console.log(`while (${center})`, JSON.stringify(parts), 'for (;;)');\n  for (let i = 0, n = parts.length; i < n; i++) if (Math.hypot(parts[i].center.x - center.x, parts[i].center.y - center.y) <= radius + parts[i].radius + 1e-9) return true;\n  return false\n}",
        ),
        (
            "fixed-ticks",
            JavaScript,
            "function fixedTicks(o, e, s) { o += e; t = 0; for (;; t++) { if (o < s) break; o -= s } do { t += 0 } while (false); return [t, o] }",
        ),
        (
            "elapsed",
            JavaScript,
            "export default function elapsed(b, n) { return BigInt.asUintN(32, BigInt(n - b)); }",
        ),
        (
            "elapsed",
            JavaScript,
            "function elapsed(b, n) { return (n - b) >>> 0 }\nexport { elapsed };",
        ),
    ] {
        if is_installed(language.shown()) {
            assert!(
                graded(runner, find(name).unwrap(), language, source).expect(source).is_pass(),
                "{source}"
            );
        }
    }
}

#[test]
fn grading_as_a_whole_has_a_time_limit() {
    let exercise = find("point-rect").unwrap();
    for (language, source) in [
        (Python, "import time\ndef point_rect(p, r):\n    time.sleep(0.02)\n    return True"),
        (
            JavaScript,
            "function pointRect() { const end = Date.now() + 20; while (Date.now() < end); return true; }",
        ),
        (Rhai, "fn point_rect(p, r) { for i in 0..5000 { p.x += 1; } true }"),
    ] {
        if is_installed(language.shown()) {
            let grading = Grading::new(exercise, Duration::from_millis(20));
            let report = Runner::with_patience(PLENTY)
                .grade(&program(exercise, language, source), grading)
                .unwrap();
            assert!(
                report.error.unwrap().cause.contains("The check was stopped after 0.02 s"),
                "{language:?}"
            );
        }
    }
}
