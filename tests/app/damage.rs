//! Damaged files, links and queries are refused or read, and what is read can be shown.

use std::sync::LazyLock;

use hitlab::internal::{
    Audience, COURSE, Opening, ProgressFile, SavedLesson, SharedScene, State, Target, Visit, WEEKS,
    catalogue, link, lone_page, registry,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::command_line::hitlab;
use crate::screen::{LAPTOP, Screen};
use crate::teaching::{LESSON, a_hand_in};

const NUMBERS: &[&str] = &[
    "0",
    "-0.0",
    "1",
    "-1",
    "0.001",
    "1e-40",
    "2",
    "60",
    "255",
    "500",
    "1000",
    "-1000",
    "65536",
    "100000",
    "4294967296",
    "1e9",
    "1e39",
    "nan",
    "inf",
    "[]",
    "\"\"",
];
const SCRAPS: &[&str] =
    &["", "\"", "[", "]", "{", "}", ",", "=", "\n", "#", "é", "\0", "<!--", "\n### ", "\\"];

fn seeded(cases: u32) -> Config {
    Config {
        cases: crate::effort::scaled(cases),
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    }
}

/// One to three faults. Most change a number, since the text then often still parses.
fn damaged(texts: Vec<String>) -> impl Strategy<Value = String> {
    let fault = (0..10, any::<Index>(), select(NUMBERS), select(SCRAPS));
    (select(texts), proptest::collection::vec(fault, 1..4)).prop_map(|(text, faults)| {
        let is_numeric = |c: char| c.is_ascii_digit() || "-.".contains(c);
        let chars: Vec<char> = text.chars().collect();
        let runs = chars.chunk_by(|a, b| is_numeric(*a) && is_numeric(*b));
        let mut pieces: Vec<String> = runs.map(String::from_iter).collect();
        for (kind, index, number, scrap) in faults {
            let numbers: Vec<usize> = (0..pieces.len())
                .filter(|&at| pieces[at].ends_with(|c: char| c.is_ascii_digit()))
                .collect();
            let anywhere = index.index(pieces.len());
            match kind {
                0 => pieces.truncate(anywhere + 1),
                1 => pieces[anywhere] = scrap.to_owned(),
                2 => pieces[anywhere] += scrap,
                _ if numbers.is_empty() => {}
                _ => pieces[*index.get(&numbers)] = number.to_owned(),
            }
        }
        pieces.concat()
    })
}

static SCENES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let of = |id: String| {
        let mut opened =
            registry::open(catalogue().built_in(&id).unwrap(), &SavedLesson::default());
        (0..opened.lesson().steps.len()).map(move |step| {
            opened.go_to(step);
            SharedScene::of(opened.lesson(), opened.saved_scene()).unwrap().text
        })
    };
    registry::path().into_iter().flat_map(of).collect()
});

fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

fn show(target: Target) {
    thread_local!(static SCREEN: std::cell::RefCell<Screen> = Screen::sized("circles/1", LAPTOP).into());
    SCREEN.with_borrow_mut(|screen| {
        if screen.0.state_mut().go(target).is_ok() {
            screen.wait(0.4);
            assert!(!screen.says("NaN") || screen.exhibits_nan());
        }
    });
}

proptest! {
    #![proptest_config(seeded(375))]

    #[test]
    fn scenes(text in damaged(SCENES.clone())) {
        match Visit::of_scene(&text, &catalogue()) {
            Ok(visit) => show(Target::Visit(visit.into())),
            Err(error) => prop_assert!(!error.cause.is_empty()),
        }
    }

    #[test]
    fn links(text in damaged([lines(include_str!("../stored/1/links.txt")), lines("#circles/3\n#write-ray-rect/0,2,16,6,8,0,14,8\n#write-tile-at/-1,4,16,16")].concat())) {
        match link::read(&text, &catalogue()) {
            Ok(target) => show(target),
            Err(cause) => prop_assert!(!cause.is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(63))]

    #[test]
    fn lessons(text in damaged(COURSE.iter().map(|entry| entry.text.to_owned()).collect())) {
        match catalogue().own(&text) {
            Ok(lesson) => show(Target::Visit(Visit { lesson, opening: Opening::WhereItWasLeft }.into())),
            Err(error) => prop_assert!(!error.cause.is_empty()),
        }
    }

    #[test]
    fn stores(text in damaged(vec![include_str!("../stored/1/state.toml").to_owned(), include_str!("../stored/1/progress.toml").to_owned()])) {
        if let Ok(read) = State::read(text.as_bytes(), &catalogue()) {
            let again = State::read(read.state.text().as_bytes(), &catalogue()).unwrap();
            prop_assert_eq!((again.state, again.faults), (read.state, Vec::<String>::new()));
            let home = tempfile::tempdir().unwrap();
            std::fs::write(home.path().join("state.toml"), &text).unwrap();
            Screen::at_home(home.path()).assert_says("Lessons");
        }
        if let Ok(file) = ProgressFile::read(&text, &catalogue()) {
            let mut state = State::default();
            state.progress = file.progress();
            let exported = ProgressFile::export(&state).text;
            prop_assert_eq!(ProgressFile::read(&exported, &catalogue()).unwrap().progress(), file.progress());
        }
    }
}

/// Some lines are dropped, repeated, or given a start that means something in Markdown.
fn shuffled(texts: Vec<&'static str>) -> impl Strategy<Value = String> {
    const STARTS: &[&str] = &[
        "# ", "## ", "### ", "- ", "  1. ", "> ", "| ", "    ", "```\n", "<!-- ", "+++\n", "{end}",
    ];
    let fault = (0..4, any::<Index>(), any::<Index>(), select(STARTS));
    (select(texts), proptest::collection::vec(fault, 1..4)).prop_map(|(text, faults)| {
        let mut lines = lines(text);
        for (kind, here, there, start) in faults {
            let here = here.index(lines.len());
            match kind {
                0 => drop(lines.remove(here)),
                1 => lines.insert(here, there.get(&lines).clone()),
                _ => lines[here].insert_str(0, start),
            }
        }
        lines.join("\n")
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn teachers_lessons(text in shuffled(vec![LESSON, LESSON, WEEKS[4]])) {
        match catalogue().own(&text) {
            Ok(lesson) => {
                prop_assert_eq!(catalogue().overview(&text).unwrap().steps.len(), lesson.steps.len());
                for step in 0..lesson.steps.len() {
                    show(Target::Visit(Visit { lesson: lesson.clone(), opening: Opening::Step(step) }.into()));
                }
                let audience = Audience { language: Default::default(), site: String::new() };
                prop_assert!(lone_page(&lesson.into(), &audience).unwrap().contains("</main>"));
            }
            Err(error) => prop_assert!(error.line <= text.lines().count() + 1 && !error.cause.is_empty()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn each_hand_in_gets_one_row(pile in proptest::collection::vec(damaged(vec![a_hand_in()]), 150)) {
        let folder = tempfile::tempdir().unwrap();
        let mut arguments = vec!["mark".to_owned()];
        for (number, text) in pile.iter().enumerate() {
            let path = folder.path().join(format!("{number}.toml"));
            std::fs::write(&path, text).unwrap();
            arguments.push(path.display().to_string());
        }
        let ran = hitlab(&Vec::from_iter(arguments.iter().map(String::as_str)), "");
        prop_assert_eq!((ran.status, ran.out.lines().count()), (Some(1), pile.len() + 1), "{}", ran.err);
    }
}

fn queries() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let mut cases: Vec<String> = files
        .flat_map(|file| lines(&std::fs::read_to_string(file.unwrap().path()).unwrap()))
        .collect();
    cases.sort();
    cases
        .iter()
        .map(|case| serde_json::from_str::<serde_json::Value>(case).unwrap()["query"].to_string())
        .collect()
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn each_query_gets_one_reply(batch in proptest::collection::vec(damaged(queries()), 2000)) {
        let input = batch.join("\n");
        let ran = hitlab(&["eval"], &input);
        prop_assert_eq!(ran.status, Some(1), "{}", ran.err);
        prop_assert_eq!(ran.out.lines().count(), input.lines().filter(|line| !line.trim().is_empty()).count());
        prop_assert!(ran.out.lines().all(|reply| reply.contains("error") || !reply.contains("null")));
    }
}
