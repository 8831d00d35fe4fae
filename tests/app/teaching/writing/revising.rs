//! Changing a lesson that pupils may have worked in.

use hitlab::internal::writing;

use super::{EDITOR, choose, draft};
use crate::screen::{LAPTOP, Screen};
use crate::teaching::{LESSON, link_to, read};

#[test]
fn one_press_keeps_the_answers_to_a_question_that_was_reworded() {
    let mut screen = Screen::sized(&link_to(LESSON, "the-ball"), LAPTOP);
    choose(&mut screen, "Edit this lesson");
    screen.replace_text(EDITOR, &LESSON.replace("## Why?", "## Why so?"));
    screen.wait(1.0);
    screen.assert_says("“Why?” is gone or reworded");
    screen.click("Keep them for “Why so?”");
    screen.assert_says("No mistakes");
    assert_eq!(draft(&screen), LESSON.replace("## Why?", "## Why so?\n<!--\nid = \"why\"\n-->"));
}

#[test]
fn a_reworded_choice_is_noticed_after_a_restart_too() {
    let lesson = "# Quiz\n## Is it so?\n### Right: Yes\n### Wrong: Never\n### Wrong: No";
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, lesson);
    screen.click("Try it");

    let mut again = Screen::at_home(home.path());
    choose(&mut again, "Go on with my draft");
    again.replace_text(EDITOR, &format!("{lesson}, it is not"));
    again.wait(1.0);
    again.click("Keep them for “No, it is not”");
    let overview = hitlab::internal::catalogue().overview(&draft(&again)).unwrap();
    assert_eq!(overview.names()[0].choices["No, it is not"], "no");
}

#[test]
fn earlier_code_follows_its_lesson_to_a_new_title() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, &writing::with_step("", writing::EXAMPLES[3].1));
    screen.click("Try it");
    screen.write_code("# my first try");
    screen.click("Start over");
    choose(&mut screen, "Edit this lesson");
    screen.replace_text(EDITOR, &draft(&screen).replace("# My lesson", "# Ranges"));
    screen.click("Try it");
    screen.click("More");
    screen.click("Earlier work…");
    screen.click_first("Bring back");
    assert_eq!(screen.0.state().current().lesson().title, "Ranges");
    assert_eq!(screen.code(), "# my first try");
}

#[test]
fn a_deleted_question_does_not_hide_a_reworded_one_or_lend_it_its_answers() {
    let lesson = |titles: &[&str]| {
        let steps = titles.iter().map(|title| format!("## {title}\n### Answer\nSo.\n"));
        read(&format!("# T\n{}", steps.collect::<String>()))
    };
    let before = lesson(&["How far is it?", "Why?"]);
    let lost = writing::LostId::between(&before, &lesson(&["Why so?"])).unwrap();
    assert_eq!([lost.words, lost.heir.unwrap().words], ["Why?", "Why so?"]);
}

#[test]
fn a_new_title_is_pointed_out() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.click("Try it");
    screen.click("← Back to my draft");
    screen.replace_text(EDITOR, "# For 7B\nWords.");
    screen.wait(1.0);
    screen.assert_says("pupils who have begun “My lesson” will start this as a new lesson");
}

#[test]
fn a_draft_that_is_brought_back_does_not_replace_the_lesson_that_was_being_edited() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Sent\n## Why?\n### Answer\nBecause.");
    screen.click("Try it");
    choose(&mut screen, "Go on with my draft");
    screen.replace_text(EDITOR, "# Another\nWords.");
    screen.click("Back to the lessons");
    choose(&mut screen, "Edit this lesson");
    screen.click("Bring it back");
    assert!(!screen.says("is gone or reworded"));
    screen.click("Try it");
    screen.follow("own-sent");
    screen.assert_says("Why?");
}
