//! Predictions, challenges and progress.

use egui::{Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::{COURSE, ProgressFile, State, Task, catalogue};
use tempfile::tempdir;

use crate::pngs::Folder;
use crate::screen::{LAPTOP, Screen};
use crate::walk::layout_faults;

fn done(screen: &mut Screen, title: &str) -> String {
    screen.click("Lessons");
    let item = screen.0.get_by_role_and_label(Role::MenuItem, title).accesskit_node().value();
    screen.press(Key::Escape);
    item.unwrap()
}

/// Reading a lesson already holds its answers against the code. This goes through them on screen.
#[test]
fn every_lesson_has_a_prediction_and_a_challenge_that_work() {
    for entry in COURSE.iter().filter(|entry| !["start", "sandbox"].contains(&entry.slug())) {
        let mut predictions = 0;
        let mut challenges = 0;
        for step in &entry.lesson().steps {
            let Some(task) = &step.task else { continue };
            let mut screen = Screen::sized(&format!("{}/{}", entry.slug(), step.id), LAPTOP);
            let sound = |screen: &Screen| {
                let scrolls =
                    screen.names(Role::ScrollView).contains(&"Scroll the text".to_owned());
                assert!(
                    layout_faults(screen).is_empty() && !scrolls,
                    "{}: {:?}",
                    screen.place(),
                    layout_faults(screen)
                );
            };
            match task {
                Task::Prediction(choices) => {
                    for choice in choices {
                        assert!(["Hidden", ""].contains(&screen.verdict().as_str()));
                        screen.click(&choice.label);
                        screen.assert_says(if choice.is_right { "Right" } else { "Not quite" });
                        sound(&screen);
                        screen.click("Predict again");
                    }
                    predictions += 1;
                }
                Task::OpenQuestion => {
                    panic!("{}: the course marks all of its own tasks", screen.place())
                }
                Task::Challenge(challenge) => {
                    assert!(!challenge.is_met_by(screen.0.state().current().facts()));
                    screen.click("Hint");
                    screen.assert_says("A hint");
                    sound(&screen);
                    screen.click("Show me");
                    assert!(challenge.is_met_by(screen.0.state().current().facts()));
                    screen.assert_says("Here is one solution");
                    sound(&screen);
                    challenges += 1;
                }
            }
        }
        assert!(predictions >= 1 && challenges >= 1, "{}", entry.slug());
    }
}

#[test]
fn a_prediction_holds_the_stage_until_it_is_made_and_then_plays_it_out() {
    let mut screen = Screen::at("circles", 7);
    screen.press(Key::H);
    screen.press(Key::H);
    screen.press(Key::ArrowRight);
    screen.drag_handle("b position", screen.handle("a position"));
    assert_eq!([screen.fact("dx"), screen.verdict()], ["70", "Hidden"]);
    screen.click("They overlap");
    screen.assert_says("Its square is 8500, against 8100.");
    assert_eq!(screen.verdict(), "Deciding…");
    screen.wait(3.0);
    assert_eq!(screen.verdict(), "Miss");
    screen.drag_handle("b position", screen.handle("a position"));
    assert_eq!(screen.verdict(), "Hit");

    for (place, choice) in [("fixed-step/8", "Lower"), ("duel/8", "The enemy")] {
        let mut screen = Screen::sized(place, LAPTOP);
        screen.wait(2.0);
        assert!(screen.says("frame 0") || screen.says("The run starts once"));
        screen.click(choice);
        screen.wait(2.0);
        assert!(screen.says("frame ") && !screen.says("frame 0"));
    }
}

#[test]
fn a_challenge_counts_only_when_the_learner_solves_it() {
    let mut screen = Screen::sized("point-rect/8", LAPTOP);
    screen.click("Show me");
    screen.press(Key::ArrowLeft);
    assert_eq!(done(&mut screen, "Point in a rectangle"), "0 of 10 done");
    screen.click("Now try it yourself");
    let unit = screen.scale("point position", "rect position", 150.0);
    screen.drag_handle("point position", screen.handle("rect position") + vec2(0.0, 65.0) * unit);
    screen.assert_says("Solved!");
    assert_eq!(done(&mut screen, "Point in a rectangle"), "1 of 10 done");
    screen.press(Key::PageUp);
    screen.press(Key::PageDown);
    screen.assert_says("Solved!");
}

#[test]
fn hiding_the_answer_asks_a_prediction_again_and_choosing_shows_it() {
    let mut screen = Screen::at("circles", 7);
    screen.click("They overlap");
    screen.press(Key::H);
    assert!(!screen.says("Not quite"));
    screen.click("They overlap");
    screen.assert_says("Not quite");
}

#[test]
fn a_dragged_slider_takes_the_arrow_keys() {
    let mut screen = Screen::at("tunnelling", 8);
    let rail = screen.0.get_by_role_and_label(Role::Slider, "Tick").rect();
    screen.drag(rail.center(), rail.left_center());
    (0..3).for_each(|_| screen.press(Key::ArrowRight));
    screen.assert_says("Solved!");
}

#[test]
fn no_place_among_the_choices_is_a_safe_guess() {
    let mut counts = [0; 6];
    for step in COURSE.iter().flat_map(|entry| std::mem::take(&mut entry.lesson().steps)) {
        if let Some(Task::Prediction(choices)) = step.task {
            counts[choices.iter().position(|choice| choice.is_right).unwrap()] += 1;
        }
    }
    assert!(counts.iter().all(|count| 5 * count <= 2 * counts.iter().sum::<usize>()), "{counts:?}");
}

#[test]
fn progress_survives_a_kill_and_can_be_exported_reset_and_imported() {
    let home = tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.follow("point-rect");
    (0..8).for_each(|_| screen.press(Key::PageDown));
    screen.click("Two");
    screen.follow("write-elapsed");
    screen.write_code("fn elapsed(a, b) { \"\"\"'''\\ }");

    let mut screen = Screen::at_home(home.path());
    screen.follow("point-rect/1");
    screen.click("Lessons");
    screen.click("Go on: Point in a rectangle, step 9");
    assert_eq!(screen.place(), "point-rect/8");
    let state = State::read(&std::fs::read(home.path().join("state.toml")).unwrap(), &catalogue());
    let folder = Folder::new();
    let exported =
        folder.file("mine.toml", ProgressFile::export(&state.unwrap().state).text.as_bytes());

    for name in ["More", "Your progress…", "Reset…", "Cancel", "Close"] {
        screen.click(name);
    }
    assert_eq!(done(&mut screen, "Point in a rectangle"), "8 of 10 done");
    for name in ["More", "Your progress…", "Reset…", "Erase everything"] {
        screen.click(name);
    }
    assert_eq!(done(&mut screen, "Point in a rectangle"), "0 of 10 done");
    screen.follow("write-elapsed");
    screen.assert_says("Your code goes here");
    screen.write_code("// newer");

    screen.drop_file(&exported);
    screen.wait_for("both are kept");
    screen.click("Import");
    screen.assert_says("// newer");
    screen.click("Other versions");
    screen.click_first("Bring back");
    screen.assert_says("fn elapsed(a, b) { \"\"\"'''\\ }");
    screen.follow("point-rect/7");
    screen.assert_says("y is never looked at");
}

#[test]
fn a_task_that_the_code_contradicts_is_refused() {
    let guide = include_str!("../../docs/lesson-format.md");
    let text = guide.split("```markdown\n").nth(1).unwrap().split("```").next().unwrap();
    for (right, wrong, cause) in [
        ("when = \"hit == true\"", "when = \"hit == false\"", "marked right, but `hit` is true"),
        ("Wrong: No\n", "Wrong: No\n<!-- when = \"verdict == 'hit'\" -->", "marked wrong"),
        ("Wrong: No", "Maybe", "`Right: …` or `Wrong: …`"),
        ("\"hit == true\", \"distance <= 10\"", "\"dx > 0\"", "already met"),
        (
            "solution = \"covered\"",
            "solution = \"touching\"",
            "does not meet `distance <= 10`: `distance` is 50",
        ),
        ("distance <= 10", "distance <= raech", "unknown fact `raech`"),
        ("distance <= 10", "distance = 10", "not a comparison"),
        ("distance <= 10", "hit == true && dx > 0", "list those that must all hold"),
        ("distance <= 10", "distance == true", "different kinds"),
        ("Smother the puck", "Will it be a goal?", "a title that no other step has"),
    ] {
        let error = catalogue().own(&text.replace(right, wrong)).unwrap_err();
        assert!(error.cause.contains(cause), "{wrong}: {error}");
    }
    let unchecked = catalogue().own(&text.replace("<!-- when = \"hit == true\" -->", "")).unwrap();
    assert!(unchecked.warnings[0].cause.contains("has no `when`"));
}
