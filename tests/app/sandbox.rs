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
    assert_eq!(screen.verdict(), "Miss. circle 2 and point 3", "a nudge keeps the pair");
    screen.click("rect 1 + circle 2");
    assert!(screen.code_line("gap.x * gap.x").ends_with("True"));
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
    assert!(screen.code_line("if both").ends_with("True"));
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
    for (tool, verdict) in [("Paint", "Hit. In a solid tile"), ("Erase", "Miss. In no solid tile")]
    {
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

#[test]
fn a_ball_at_a_games_own_coordinates_meets_its_wall_and_the_meeting_opens() {
    let mut screen = Screen::at("sandbox", 5);
    screen.click("Rect");
    for (name, value) in [("x0", "1320"), ("x1", "1340"), ("y0", "200"), ("y1", "260")] {
        screen.type_into(&format!("rect 1 {name}"), value);
    }
    screen.click("Circle");
    for (name, value) in [("x", "1280"), ("y", "230"), ("velocity x", "170")] {
        screen.type_into(&format!("circle 2 {name}"), value);
    }
    screen.click("Run");
    screen.click("0.18 s  rect 1 + circle 2");
    assert_eq!(screen.verdict(), "Hit. rect 1 and circle 2");
    assert!(
        screen.code_line("gap.x * gap.x").contains("True") && screen.has_button("Play the frames")
    );
}

#[test]
fn a_polygons_corners_are_typed_together_and_a_dent_is_refused() {
    let mut screen = Screen::at("sandbox", 5);
    screen.click("Polygon");
    screen.type_into("Corners", "[[0, 0], [40, 0], [0, 30]]");
    let typed = screen.saved_scene();
    assert_eq!(typed.scene["items"][0]["polygon"].as_array().unwrap().len(), 3);
    for (text, cause) in [
        ("0 0, 40 0, 5 5, 0 40", "not changed"),
        ("0 0 1", "an x and a y"),
        ("0 zero", "`zero` is not a number"),
    ] {
        screen.type_into("Corners", text);
        screen.assert_says(cause);
        assert_eq!(screen.saved_scene(), typed);
    }
}

#[test]
fn selecting_is_no_step_of_undo_and_a_png_becomes_a_sprite() {
    let mut screen = Screen::at("sandbox", 1);
    screen.drag_handle("circle 4 position", screen.handle("circle 4 position"));
    assert_eq!(screen.verdict(), "Miss. circle 4 and circle 1");
    screen.click("Undo");
    assert_eq!(screen.verdict(), "Miss. circle 4 and circle 1");
    crate::own_art::drop_file(&mut screen, &crate::own_art::disc(20, [0; 4]));
    assert!(screen.verdict().contains("sprite 5 and circle 4"));
}
