//! A pupil works through a teacher's lesson, and hands it in.

use egui::{Key, Role};
use hitlab::internal::{ProgressFile, WEEKS, catalogue};

use super::{LESSON, link_to, read};
use crate::screen::{LAPTOP, PHONE, SMALL_LAPTOP, Screen};
use crate::walk::layout_faults;

const OWN: &str = "own-ball-and-bat";

fn at(step: &str) -> Screen {
    Screen::sized(&link_to(LESSON, step), LAPTOP)
}

fn hand_in(screen: &mut Screen) -> ProgressFile {
    screen.click("More");
    screen.click("Hand in…");
    screen.replace_text("Your name", "Zoë");
    assert!(!screen.says("### Solution"));
    screen.click_first("Show those too");
    let shown =
        screen.texts().into_iter().find(|text| text.text.starts_with("version = 2")).unwrap();
    ProgressFile::read(&shown.text, &catalogue()).unwrap()
}

#[test]
fn every_step_of_a_teachers_lesson_and_of_each_week_is_laid_out_soundly() {
    for (text, size) in [(LESSON, SMALL_LAPTOP), (LESSON, PHONE)]
        .into_iter()
        .chain(WEEKS.map(|week| (week, SMALL_LAPTOP)))
    {
        let lesson = read(text);
        let mut screen = Screen::sized(&link_to(text, &lesson.steps[0].id), size);
        for step in &lesson.steps {
            assert_eq!(screen.address(), format!("{}/{}", lesson.id(), step.id));
            screen.assert_says(&step.title);
            assert_eq!(layout_faults(&screen), [""; 0], "{} at {size}", screen.address());
            screen.press(Key::PageDown);
        }
    }
}

#[test]
fn what_is_dragged_on_two_panels_is_there_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    screen.follow(&link_to(LESSON, "the-ball"));
    screen.drag_handle("a position", screen.handle("b position"));
    screen.press(Key::PageDown);
    screen.tab_to("Handle: a position");
    screen.press(Key::ArrowRight);
    let bat = screen.saved_scene();
    assert_ne!(bat.scene, read(LESSON).scenes[1].setup);

    let mut again = Screen::at_home(home.path());
    assert_eq!(again.saved_scene(), bat);
    again.press(Key::PageUp);
    assert_eq!(again.fact("hit"), "true");
}

#[test]
fn a_teachers_exercise_is_graded_and_opens_the_case_that_fails() {
    let mut screen = Screen::sized(
        &format!("{}?language=rust", link_to(LESSON, "is-the-ball-over-the-bat")),
        LAPTOP,
    );
    assert!(screen.code().starts_with("fn is_over(ball, bat) {"));
    screen.write_code(
        "fn is_over(ball, bat) { ball.center.x > bat.left && ball.center.x < bat.right }",
    );
    screen.click("Check");
    screen.wait_for("2 of 3 cases pass");
    screen.settle();
    screen.assert_says("is_over(circle(80, 10, 5), rect(20, 40, 80, 50))");
    screen.assert_says("Yours gives false. It should give true.");

    screen.click("Hint");
    screen.write_code(
        "fn is_over(ball, bat) { ball.center.x >= bat.left && ball.center.x <= bat.right }",
    );
    screen.click("Check");
    screen.wait_for("All 3 cases pass!");
    let progress = hand_in(&mut screen).progress();
    assert!(progress[OWN].finished.contains("is-the-ball-over-the-bat"));
    assert_eq!(progress[&format!("{OWN}/is-the-ball-over-the-bat")].hints_opened["write"], 1);
}

#[test]
fn a_hand_in_has_the_name_the_date_first_answers_and_what_was_opened() {
    let mut screen = at("which-is-quicker");
    screen.click("Two masks");
    screen.click("Predict again");
    screen.click("Two boxes");
    screen.press(Key::PageDown);
    screen.replace_text("Your answer", "It feels fair.");
    screen.click("Show an answer");
    screen.assert_says("A near miss then feels fair.");

    let file = hand_in(&mut screen);
    assert_eq!(file.name, "Zoë");
    assert!(file.date.starts_with("20") && file.date.ends_with(" UTC"), "{}", file.date);
    let progress = &file.progress()[OWN];
    assert_eq!(progress.first_answer("which-is-quicker").unwrap(), "two-masks");
    assert_eq!(progress.answers["which-is-quicker"], "two-boxes");
    assert_eq!(progress.written["why"], "It feels fair.");
    assert!(progress.solutions_opened.contains("why"));
    assert_eq!(file.belongings().lessons[OWN].text.as_deref(), Some(LESSON));
}

#[test]
fn a_built_in_exercise_is_the_same_work_in_a_teachers_lesson_as_in_the_course() {
    let mut screen =
        Screen::sized(&format!("{}?language=rust", link_to(LESSON, "write-circle-circle")), LAPTOP);
    screen.write_code("fn circle_circle(a, b) { true }");
    screen.follow("write-circle-circle");
    assert_eq!(screen.code(), "fn circle_circle(a, b) { true }");
}

#[test]
fn a_web_link_says_where_it_leads() {
    assert_eq!(at("ball-and-bat").names(Role::Link), ["Opens https://www.pygame.org/docs/"]);
}

#[test]
fn two_windows_that_answer_one_question_lose_neither_answer() {
    let mut base = hitlab::internal::State::default();
    base.progress.entry(OWN.to_owned()).or_default();
    let [mut ours, theirs] = ["Mine", "Theirs"].map(|words| {
        let mut state = base.clone();
        state.progress.get_mut(OWN).unwrap().write_answer("why", words.to_owned());
        state.draft = format!("# {words}");
        state
    });
    assert!(ours.merge(&base, &theirs));
    assert_eq!(ours.progress[OWN].written["why"], "Mine\n\nTheirs");
    assert_eq!(ours.draft, "# Mine");
    assert_eq!(ours.kept[0].work, hitlab::internal::Work::Draft { text: "# Theirs".to_owned() });
}

#[test]
fn an_arabic_word_does_not_turn_the_english_after_it_round() {
    let screen = Screen::sized(&link_to("# T\n## One\nمرحبا is 250 px.", "one"), LAPTOP);
    screen.assert_says("□□□□□ is 250");
    screen.assert_says("choose “Read as a page”");
}

#[test]
fn a_weeks_address_opens_for_anyone_and_its_openers_count_as_read() {
    let address = Screen::sized("week-1/point-rect-opener", LAPTOP).address();
    let mut screen = Screen::sized(&address, LAPTOP);
    assert_eq!(screen.address(), "own-week-1-did-it-hit/point-rect-opener");
    assert!(
        hand_in(&mut screen).progress()["own-week-1-did-it-hit"]
            .finished
            .contains("point-rect-opener")
    );
}

#[test]
fn a_week_that_was_changed_is_not_replaced_by_the_ready_one() {
    let changed = format!("{}\n## One more\n", WEEKS[0]);
    let mut screen = Screen::sized(&link_to(&changed, "one-more"), LAPTOP);
    screen.follow("week-1");
    assert_eq!(screen.0.state().current().lesson().own_text, Some(changed));
}
