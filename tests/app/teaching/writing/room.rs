//! The editor and its preview, from a first draft to a link.

use egui::Key;
use hitlab::internal::writing;

use super::{EDITOR, choose, draft, editing, editing_two_circles};
use crate::screen::{LAPTOP, PHONE, Screen};
use crate::teaching::LESSON;
use crate::walk::layout_faults;

#[test]
fn a_lesson_starts_from_the_stage_gains_another_and_goes_out_by_link() {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    screen.drag_handle("a position", screen.handle("b position"));
    let arranged = screen.saved_scene().scene;
    choose(&mut screen, "Start a lesson from this stage");
    screen.click("Back to the lessons");
    screen.follow("tiles/divide");
    choose(&mut screen, "Add this stage to my draft");
    screen.click("Add a step");
    screen.click("An exercise of my own");
    screen.wait(1.0);
    screen.assert_says("in_range(3, 5)");

    screen.click("Send a link…");
    screen.replace_text("Address of the hosted copy", "https://school.example/");
    let mut pupil = Screen::sized(&screen.copied_by("Copy link"), LAPTOP);
    assert_eq!(pupil.saved_scene().scene, arranged);
    pupil.press(Key::PageDown);
    assert_eq!(pupil.0.state().current().open_step().topic.slug(), "tiles");
}

#[test]
fn a_mistake_is_named_and_the_last_good_preview_stays() {
    let mut screen =
        editing("# T\n## Ball\n<!-- panel = \"circles\" -->\nThe reach is {reach}.", LAPTOP);
    screen
        .replace_text(EDITOR, "# T\n## Ball\n<!-- panel = \"circles\" -->\nThe reach is {raech}.");
    screen.wait(1.0);
    screen.assert_says("Line 4: unknown fact raech; did you mean reach?");
    screen.assert_says("STEP 1 OF 1");
    screen.click("Try it");
    screen.assert_says("Fix line 4 first.");
    screen.replace_text(EDITOR, "# T\n## Ball\nWords.");
    screen.wait(1.0);
    assert!(!screen.says("Fix line"));
}

#[test]
fn a_draft_outlasts_a_restart_and_a_new_one_puts_it_aside() {
    let home = tempfile::tempdir().unwrap();
    let mut screen = Screen::at_home(home.path());
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, "# Half a {thought");

    let mut again = Screen::at_home(home.path());
    choose(&mut again, "Start an empty lesson");
    assert_eq!(draft(&again), writing::START);
    again.click("Bring it back");
    assert_eq!(draft(&again), "# Half a {thought");
}

#[test]
fn the_room_is_laid_out_soundly_on_a_phone() {
    let mut screen = editing(LESSON, PHONE);
    screen.click("Preview");
    screen.assert_says("Is the ball over the bat?");
    assert_eq!(layout_faults(&screen), [""; 0]);
}

#[test]
fn a_game_in_the_preview_leaves_the_keyboard_to_the_editor() {
    for address in ["whole-game/paint", "platformer/build", "duel/1", "input/1"] {
        let mut screen = Screen::sized(address, LAPTOP);
        choose(&mut screen, "Start a lesson from this stage");
        for word in [" a", " game"] {
            screen.0.event(egui::Event::Text(word.to_owned()));
            screen.wait(1.0);
        }
        assert!(draft(&screen).starts_with("# My lesson a game\n"), "{address}");
    }
}

#[test]
fn the_teachers_dialog_names_the_draft() {
    let mut screen = Screen::sized("week-2", LAPTOP);
    choose(&mut screen, "Start an empty lesson");
    screen.click("Back to the lessons");
    screen.click("More");
    screen.click("For teachers…");
    screen.assert_says("Your draft is “My lesson”.");
}

#[test]
fn settings_are_folded_until_the_cursor_or_a_mistake_is_in_them() {
    const FOLDED: &str = "Settings. Press here";
    let mut screen = editing_two_circles();
    let whole = draft(&screen);
    let label = screen.texts().into_iter().find(|painted| painted.text.starts_with(FOLDED));
    let place = label.unwrap().rect.center();
    screen.drag(place, place);
    assert!(!screen.says(FOLDED));
    screen.press(Key::ArrowUp);
    screen.assert_says(FOLDED);
    assert_eq!(draft(&screen), whole);

    screen.replace_text(EDITOR, &whole.replace("panel =", "pannel ="));
    screen.wait(1.0);
    assert!(!screen.says(FOLDED));
}

#[test]
fn the_preview_shows_the_steps_code_with_its_values() {
    let mut screen = editing_two_circles();
    screen.click("Code");
    assert!(screen.code_line("reach =").contains("70"));
    screen.click("Fold the code");
    screen.assert_says("Say here what to drag");
    assert!(!screen.has_button("Fold the code"));

    screen.click("Code");
    screen.0.set_size(PHONE);
    screen.settle();
    screen.click("Preview");
    assert!(!screen.has_button("Fold the code"));
}
