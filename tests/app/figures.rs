//! What the figures draw, through `hitlab figure`.
//!
//! After a change that is meant, `INSTA_UPDATE=always cargo test figures` writes the snapshots again.

use std::collections::BTreeSet;

use hitlab::internal::{COURSE, EXERCISES, Lesson, SharedScene, Step, catalogue, link, registry};
use roxmltree::Document;

use crate::command_line::hitlab;
use crate::outline::outline;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, PHONE, Screen};

#[track_caller]
fn figure(arguments: &[&str]) -> String {
    let ran = hitlab(&[&["figure"], arguments].concat(), "");
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{arguments:?}");
    ran.out
}

/// What `hitlab figure` prints, without the cost of starting it.
#[track_caller]
fn figure_of(target: &str) -> String {
    let mut svg = Vec::new();
    hitlab::internal::write_figure(target, LAPTOP, &mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

/// What a snapshot holds about one step.
fn section(lesson: &Lesson, step: &Step) -> String {
    let address = format!("{}/{}", lesson.id(), step.id);
    format!("## {address} {}", outline(&figure_of(&address)))
}

/// That of the step which draws most, of those with no bug and no task.
fn telling_section(lesson: &Lesson) -> String {
    // The plots of `broad-phase`, and its large crowds, show times that are measured.
    let is_repeatable = |step: &&Step| {
        lesson.scenes[step.scene]
            .setup
            .get("count")
            .is_none_or(|count| count.as_integer() <= Some(40))
    };
    let plain =
        lesson.numbered_steps().iter().filter(|step| step.bug.is_none() && step.task.is_none());
    let sections = plain.filter(is_repeatable).map(|step| section(lesson, step));
    sections.max_by_key(|section| section.lines().count()).unwrap()
}

#[test]
fn a_telling_step_and_each_bug_of_every_lesson_are_drawn_as_in_their_snapshots() {
    for entry in COURSE {
        let lesson = entry.lesson();
        let first_with = |bug| lesson.steps.iter().find(|step| step.bug == Some(bug)).unwrap();
        let bugs = entry.topic.vocabulary.bug_names().map(first_with);
        let mut sections = vec![telling_section(&lesson)];
        sections.extend(bugs.map(|step| section(&lesson, step)));
        let snapshot = sections.join("\n");
        let folder = format!("../../src/topics/{}", entry.slug().replace('-', "_"));
        insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!("figures", snapshot);
        });
    }
}

#[test]
fn each_bug_changes_the_picture() {
    for entry in COURSE {
        let mut opened = registry::open(entry.lesson(), &Default::default());
        let lesson = opened.lesson().clone();
        for bug in entry.topic.vocabulary.bug_names() {
            opened.go_to(lesson.steps.iter().position(|step| step.bug == Some(bug)).unwrap());
            let [wrong, right] = [Some(bug), None].map(|bug| {
                let mut scene = opened.saved_scene();
                scene.bug = bug.map(str::to_owned);
                let file = SharedScene::of(&lesson, scene).unwrap().text;
                outline(&figure_of(&link::to_scene("", &file).unwrap()))
            });
            assert_ne!(wrong, right, "{}: {bug}", entry.slug());
        }
    }
}

#[test]
fn a_figure_has_the_words_of_the_screen_in_the_same_places_at_any_size() {
    for (window, size) in [("1366x768", LAPTOP), ("390x664", PHONE)] {
        let svg = figure(&["circles/no-square-root", "--window", window]);
        let document = Document::parse(&svg).unwrap();
        let on_screen = Screen::sized("circles/no-square-root", size).texts();
        let offset = |words: &str| {
            let node = document.descendants().find(|node| node.text() == Some(words)).unwrap();
            let painted = on_screen.iter().rfind(|painted| painted.text == words).unwrap();
            painted.rect.left() - node.attribute("x").unwrap().parse::<f32>().unwrap()
        };
        for words in ["dx = 100", "dy = 50"] {
            assert!((offset(words) - offset("Hit")).abs() < 2.0, "{words} at {window}");
        }
        let width: f32 = document.root_element().attribute("width").unwrap().parse().unwrap();
        assert!((0.6..1.0).contains(&(width / size.x)), "{width} of {window}");
    }
}

#[test]
fn every_step_and_exercise_has_a_figure_and_none_has_controls() {
    const CONTROLS: [&str; 12] = [
        "Undo",
        "Reset",
        "Snap",
        "Restart",
        "Try",
        "CSV…",
        "More…",
        "Jitter",
        "Thrust",
        "Fitted circles",
        "Copy",
        "Stall now",
    ];
    let steps = COURSE.iter().flat_map(|entry| {
        entry.overview().names().into_iter().map(|step| format!("{}/{}", entry.slug(), step.id))
    });
    for address in steps.chain(EXERCISES.iter().map(|exercise| exercise.id())) {
        let words: BTreeSet<String> = texts(&figure_of(&address)).into_iter().collect();
        let is_blank =
            ["sandbox/blank", "platformer/"].iter().any(|start| address.starts_with(start));
        // A game whose answer is hidden has no badge, and may have no other words.
        assert!(is_blank || address.contains("/predict") || !words.is_empty(), "{address}");
        assert_eq!(
            CONTROLS.into_iter().find(|&control| words.contains(control)),
            None,
            "{address}"
        );
    }
}

#[test]
fn a_run_is_drawn_at_its_end_but_a_prediction_keeps_its_answer() {
    let jumps = texts(&figure(&["fixed-step/long-stride"]));
    assert!(
        jumps.starts_with(&["Variable: 2.00 m", "Fixed: 2.25 m"].map(str::to_owned)),
        "{jumps:?}"
    );
    let asked = texts(&figure(&["circles/predict-close-call"]));
    assert!(
        asked.contains(&"dx = 70".to_owned())
            && !asked.iter().any(|text| ["Hit", "Miss"].contains(&text.as_str()))
    );
}

#[test]
fn a_teachers_title_stays_text() {
    let title = "</title><script>&\\u0001";
    let lesson = format!(
        "+++\ntitle = \"{title}\"\npanel = 'start'\nscenes.one.point = [1, 1]\n+++\n## A & B\n<!-- scene = 'one' -->\n"
    );
    assert!(catalogue().own(&lesson).is_ok());
    let folder = Folder::new();
    let svg = figure(&[folder.file("mine.md", lesson.as_bytes()).to_str().unwrap()]);
    let document = Document::parse(&svg).unwrap();
    let written = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(written.text(), Some("</title><script>& : A & B"));
}

#[test]
fn a_bad_target_or_window_is_refused_with_its_cause() {
    for (arguments, status, cause) in [
        (&["cirlces"][..], 1, "unknown lesson `cirlces`"),
        (&["circles/nope"], 1, "unknown step `nope`"),
        (&["missing.toml"], 1, "missing.toml"),
        (&["circles", "--window", "big"], 2, "as in 1366x768"),
        (&["circles", "--window", "100x768"], 2, "the width is 100, but must be from 360"),
    ] {
        let ran = hitlab(&[&["figure"], arguments].concat(), "");
        assert!(
            ran.status == Some(status) && ran.err.contains(cause) && ran.out.is_empty(),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_label_with_no_room_is_reported() {
    let scene = format!(
        "version = 2\nlesson = 'sandbox'\n[scene]\nitems = [{}]",
        "{ point = [90, 45] },".repeat(24)
    );
    let screen = Screen::sized(&link::to_scene("", &scene).unwrap(), egui::vec2(360.0, 480.0));
    assert!(screen.dropped_labels().contains(&"point 24".to_owned()));
}

#[test]
fn any_step_of_a_lesson_file_can_be_named() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/2/lesson.md");
    let by_id = figure(&[&format!("{file}/way")]);
    assert!(by_id.contains("Which way?</title>"));
    assert_eq!(by_id, figure(&[&format!("{file}/2")]));
    assert!(hitlab(&["figure", &format!("{file}/nope")], "").err.contains("unknown step `nope`"));
}
