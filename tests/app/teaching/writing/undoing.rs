//! Taking back what was typed or pressed.

use egui::{Key, Modifiers};

use super::{EDITOR, UNSQUARED, choose, draft, editing, editing_two_circles};
use crate::screen::{LAPTOP, Screen};

/// Returns the draft as it was before each of the two.
fn add_a_bug_and_a_step(screen: &mut Screen) -> [String; 2] {
    let started = draft(screen);
    screen.click("Settings");
    screen.click(UNSQUARED);
    let with_bug = draft(screen);
    screen.click("Add a step");
    screen.click("Words alone");
    [started, with_bug]
}

#[test]
fn a_press_that_makes_the_right_choice_wrong_says_so_and_can_be_undone() {
    let typed = "# T\n## Hit?\n<!--\npanel = 'circles'\nscene = { a = [0, 0, 40], b = [50, 0, 30] }\n-->\n\
        ### Right: Yes\n<!-- when = 'hit == true' -->\n### Wrong: No\n";
    let mut screen = editing(typed, LAPTOP);
    screen.click("Settings");
    screen.click(UNSQUARED);
    screen.assert_says("this choice is marked right, but");
    screen.click("Undo that change");
    screen.assert_says("No mistakes");
    assert_eq!(draft(&screen), typed);
}

#[test]
fn presses_are_undone_one_by_one_but_never_over_typing() {
    let mut screen = editing_two_circles();
    let [started, with_bug] = add_a_bug_and_a_step(&mut screen);
    for earlier in [&with_bug, &started] {
        assert_ne!(draft(&screen), *earlier);
        screen.click("Undo that change");
        assert_eq!(draft(&screen), *earlier);
    }
    assert!(!screen.has_button("Undo that change"));

    screen.click("Add a step");
    screen.click("Words alone");
    screen.replace_text(EDITOR, &format!("{}Mine.", draft(&screen)));
    assert!(!screen.has_button("Undo that change"));
}

#[test]
fn ctrl_z_takes_back_one_press_and_stays_within_the_draft() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Quiz\nAn earlier draft.");
    screen.wait(2.0);
    screen.click("Back to the lessons");
    choose(&mut screen, "Start a lesson from this stage");
    let [started, with_bug] = add_a_bug_and_a_step(&mut screen);
    screen.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(draft(&screen), with_bug);
    for _ in 0..8 {
        screen.press_with(Modifiers::COMMAND, Key::Z);
    }
    assert_eq!(draft(&screen), started);
}

#[test]
fn redo_after_a_press_does_not_bring_back_undone_typing() {
    let mut screen = Screen::sized("circles", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Undone\nWords.");
    screen.wait(2.0);
    screen.press_with(Modifiers::COMMAND, Key::Z);
    screen.wait(1.0);
    screen.click("Add a step");
    screen.click("Words alone");
    let added = draft(&screen);
    screen.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(draft(&screen), added);
}
