//! A teacher's own lesson file.

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use hitlab::internal::{COURSE, Opening};

use crate::command_line::hitlab;
use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen, key_stroke};
use crate::sharing::share;

/// The first fenced block of this kind in the guide.
fn documented(kind: &str) -> String {
    let guide = include_str!("../../docs/lesson-format.md");
    let rest = guide.split_once(&format!("```{kind}\n")).unwrap().1;
    rest.split_once("```").unwrap().0.to_owned()
}

fn opened(folder: &Folder, text: &str, title: &str) -> Screen {
    let mut screen = Screen::at("start", 2);
    screen.drop_file(&folder.file("mine.md", text.as_bytes()));
    screen.wait_for(title);
    screen
}

#[test]
fn the_guides_examples_are_valid_and_its_lesson_runs() {
    let folder = Folder::new();
    for (name, kind) in [("mine.md", "markdown"), ("scene.toml", "toml")] {
        let file = folder.file(name, documented(kind).as_bytes());
        let ran = hitlab(&["validate", file.to_str().unwrap()], "");
        assert_eq!(ran.status, Some(0), "{}", ran.err);
    }
    let mut screen = opened(&folder, &documented("markdown"), "Air hockey");
    screen.assert_says("The reach is 50, so this is a miss.");
    screen.click("Just touching");
    screen.assert_says("The reach is 50, so this is a hit.");
    screen.press(Key::PageDown);
    assert_eq!(screen.verdict(), "Miss. Wrong! It is really a hit");
}

#[test]
fn it_is_read_again_on_save_and_a_mistake_keeps_the_last_good_version() {
    let folder = Folder::new();
    let text = documented("markdown");
    let mut screen = opened(&folder, &text, "Air hockey");
    screen.press(Key::PageDown);
    folder.file("mine.md", text.replace("panel =", "pannel =").as_bytes());
    screen.wait_for("mine.md was not opened: line 4: unknown key `pannel`");
    assert_eq!(screen.place(), "own-air-hockey/2");
    folder.file("mine.md", text.replace("forget?", "forget? A new thought.").as_bytes());
    screen.wait_for("A new thought.");
    assert!(!screen.says("was not opened"));
    folder.file("mine.md", text.replace("Air hockey", "Table hockey").as_bytes());
    screen.wait_for("Table hockey");
    screen.click("Lessons");
    assert!(screen.place() == "own-table-hockey/2" && !screen.says("Air hockey"));
}

#[test]
fn it_travels_in_a_link_and_stays_in_the_menu_until_it_is_removed() {
    let folder = Folder::new();
    let mut teacher = opened(&folder, &documented("markdown"), "Air hockey");
    teacher.press(Key::PageDown);
    let home = tempfile::tempdir().unwrap();
    Screen::at_home(home.path()).follow(&share(&mut teacher));

    let mut learner = Screen::at_home(home.path());
    assert_eq!(learner.place(), "own-air-hockey/2");
    learner.follow("tiles/1");
    learner.click("Lessons");
    learner.0.get_by_role_and_label(Role::MenuItem, "Air hockey").click_accesskit();
    learner.settle();
    learner.click("More");
    learner.click("Remove this lesson");
    learner.click("Lessons");
    assert!(!learner.names(Role::MenuItem).contains(&"Air hockey".to_owned()));
}

#[test]
fn validate_gives_file_line_and_cause_and_open_refuses_before_it_needs_a_display() {
    let folder = Folder::new();
    let text = documented("markdown");
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, expected) in [
        (text.replace("{reach}", "{raech}").into_bytes(), "mine.md:21: unknown fact `raech`"),
        (
            text.replace("version = 2", "version = 7").into_bytes(),
            "mine.md:2: this is format version 7",
        ),
        (utf16, "mine.md:1: this is not UTF-8 text"),
        (text.repeat(4000).into_bytes(), "mine.md: it is larger than 1 MB"),
    ] {
        for command in ["validate", "open"] {
            let ran = hitlab(&[command, folder.file("mine.md", &bytes).to_str().unwrap()], "");
            assert!(ran.status == Some(1) && ran.err.contains(expected), "{}", ran.err);
        }
    }
}

/// A teacher may combine names in ways that no built-in step does.
#[test]
fn any_scene_runs_with_any_layers_code_and_bug() {
    let mut screen = Screen::sized("circles/1", LAPTOP);
    for entry in COURSE {
        let lesson = entry.lesson();
        let vocabulary = entry.topic.vocabulary;
        let front = entry.text.split("\n## ").next().unwrap();
        let bugs = vocabulary.bug_names().map(|bug| format!("bug = {bug:?}"));
        for bug in bugs.chain([String::new()]) {
            for layers in [vocabulary.layer_names().collect(), Vec::new()] {
                for (listing, _) in vocabulary.listings {
                    let steps = lesson.scenes.iter().map(|scene| {
                        let settings = format!(
                            "scene = {:?}\nshow = {layers:?}\ncode = [{listing:?}]",
                            scene.name
                        );
                        format!("\n## Step\n<!--\n{settings}\n{bug}\n-->\n")
                    });
                    let text = format!("{front}{}", steps.collect::<String>());
                    let lesson = hitlab::internal::catalogue().own(&text).unwrap();
                    let steps = lesson.steps.len();
                    let visit = hitlab::internal::Visit { lesson, opening: Opening::Step(0) };
                    // The window stays, so that each letter is drawn only once.
                    *screen.0.state_mut() =
                        hitlab::internal::App::new(Box::new(hitlab::internal::NoStorage));
                    screen.0.state_mut().go(hitlab::internal::Target::Visit(visit.into())).unwrap();
                    screen.settle();
                    for step in 0..steps {
                        if step > 0 {
                            screen
                                .0
                                .input_mut()
                                .events
                                .extend(key_stroke(egui::Modifiers::NONE, Key::PageDown));
                            screen.0.run_steps(2);
                        }
                        assert_eq!(screen.0.state().current().step(), step);
                        assert!(
                            !screen.names(Role::Code).is_empty()
                                && (!screen.says("NaN") || screen.exhibits_nan())
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_lesson_is_never_taken_for_progress_and_says_which_one_it_replaces() {
    let folder = Folder::new();
    let text = documented("markdown") + "\n[progress](#a) is made.\n";
    let mut screen = opened(&folder, &text, "Air hockey");
    let other = text.replace("Air hockey", "Air-hockey!");
    screen.drop_file(&folder.file("other.md", other.as_bytes()));
    screen.wait_for("This replaces “Air hockey”");

    let progress = folder.file("done.toml", b"version = 1\nprogress.circles.finished = ['A']");
    assert!(
        hitlab(&["validate", progress.to_str().unwrap()], "").out.contains("[progress.circles]")
    );
    assert!(hitlab(&["open", progress.to_str().unwrap()], "").err.contains("holds progress"));
}

#[test]
fn code_in_a_progress_file_from_windows_has_no_stray_returns() {
    let folder = Folder::new();
    let text = "version = 1\n[progress.write-elapsed]\ncode = '''\na\nb'''";
    let file = folder.file("done.toml", text.replace('\n', "\r\n").as_bytes());
    let read: toml::Table = hitlab(&["validate", file.to_str().unwrap()], "").out.parse().unwrap();
    assert_eq!(read["progress"]["write-elapsed"]["code"].as_str(), Some("a\nb"));
}

#[test]
fn opening_a_step_of_a_lesson_file_keeps_the_scene_that_was_left_there() {
    let mut screen = opened(&Folder::new(), &documented("markdown"), "Air hockey");
    screen.click("Just touching");
    let left = screen.saved_scene();
    screen.press(Key::PageDown);
    let lesson = hitlab::internal::catalogue().own(&documented("markdown")).unwrap();
    let visit = hitlab::internal::Visit { lesson, opening: Opening::Step(0) };
    screen.0.state_mut().go(hitlab::internal::Target::Visit(visit.into())).unwrap();
    screen.settle();
    assert_eq!(screen.saved_scene(), left);
}
