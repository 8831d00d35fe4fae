//! The sandbox, the tiles and the maze, through real input.

use egui::{Key, vec2};

use crate::screen::Screen;

#[test]
fn shapes_are_added_marked_picked_and_deleted() {
    let mut screen = Screen::at("sandbox", 5);
    screen.click("Rect");
    screen.click("Circle");
    assert_eq!(screen.verdict(), "Miss. circle 2 and rect 1");
    screen.drag_handle("circle 2 position", screen.handle("rect 1 position") + vec2(30.0, 0.0));
    assert_eq!(screen.fact("touching"), "1");
    screen.click("Point");
    screen.drag_handle("circle 2 position", screen.handle("circle 2 position") + vec2(8.0, 0.0));
    assert_eq!(screen.verdict(), "Hit. circle 2 and rect 1", "the pair follows the contact");
    screen.click("rect 1 + circle 2");
    assert!(screen.code_line("gap.x * gap.x").ends_with("true"));
    for left in ["2", "1", "0", "0"] {
        screen.press(Key::Delete);
        assert_eq!(screen.fact("items"), left);
    }
    screen.click("Undo");
    assert_eq!(screen.fact("items"), "1");
}

#[test]
fn sprites_meet_each_other_by_mask_and_shapes_by_their_stand_in() {
    let mut screen = Screen::at("sandbox", 3);
    assert_eq!(screen.verdict(), "Hit. circle 1 and sprite 2");
    screen.click("Fitted circles");
    assert_eq!(screen.verdict(), "Miss. circle 1 and sprite 2");
    screen.click("sprite 2 + sprite 3");
    assert!(screen.code_line("if both").ends_with("true"));
}

#[test]
fn a_sprite_and_a_compound_can_be_resized() {
    for (kind, name) in [("Sprite", "sprite 1"), ("Compound", "compound 1")] {
        let mut screen = Screen::at("sandbox", 5);
        screen.click(kind);
        screen.drag_handle(&format!("{name} position"), egui::pos2(700.0, 280.0));
        let reach = |screen: &Screen| {
            screen.handle(&format!("{name} size")).x - screen.handle(&format!("{name} position")).x
        };
        let before = reach(&screen);
        screen.drag_handle(
            &format!("{name} size"),
            screen.handle(&format!("{name} size")) + vec2(60.0, 0.0),
        );
        assert!(reach(&screen) > before + 25.0, "{name}");
    }
}

#[test]
fn a_painted_tile_stops_the_box() {
    let mut screen = Screen::at("tiles", 4);
    let inside = screen.handle("rect position") + vec2(-25.0, 0.0);
    for (tool, verdict) in [("Paint", "Hit"), ("Erase", "Miss")] {
        screen.click(tool);
        screen.drag(inside, inside);
        assert_eq!(screen.verdict(), verdict);
    }
}

#[test]
fn tile_width_and_height_change_apart() {
    let mut screen = Screen::at("tiles", 3);
    screen.set_slider("Tile height", 10.0);
    screen.assert_says("tile (3, 1)");
}

#[test]
fn the_screen_test_follows_the_art() {
    let mut screen = Screen::at("screen-colour", 3);
    assert_eq!(screen.verdict(), "Hit. Wrong! It is really a miss");
    screen.click("Grass");
    assert_eq!(screen.verdict(), "Miss");
    screen.press(Key::PageDown);
    assert_eq!(screen.verdict(), "Miss. Wrong! It is really a hit");
    screen.click("Anything but floor");
    assert_eq!(screen.verdict(), "Hit");
}
