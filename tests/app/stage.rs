//! Dragging, typing and undo, through real input events.

use egui::{Key, Modifiers, pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::screen::Screen;

#[test]
fn a_point_is_dragged_into_and_out_of_a_hit() {
    let mut screen = Screen::at("point-rect", 1);
    let start = screen.handle("point position");
    assert_eq!(screen.verdict(), "Miss");
    let unit = screen.scale("point position", "rect position", 150.0);
    screen.drag(start, screen.handle("rect position") + vec2(20.0, 5.0) * unit);
    assert_eq!(screen.verdict(), "Hit");
    screen.assert_says("The point is now at x = 270, y = 100,");
    screen.drag_handle("point position", start);
    assert_eq!(screen.verdict(), "Miss");
}

#[test]
fn a_rect_is_dragged_by_its_body_and_keeps_its_grab_offset() {
    let mut screen = Screen::at("rect-rect", 2);
    let a = screen.handle("a position");
    let b = screen.handle("b position");
    let grip = vec2(-60.0, 40.0);
    screen.drag(a + grip, b + grip);
    assert_eq!(screen.verdict(), "Hit");
    assert!(screen.handle("a position").distance(b) < 20.0);
    screen.drag(screen.handle("a first corner") + vec2(30.0, 3.0), pos2(450.0, 130.0));
    assert_eq!(screen.verdict(), "Miss");
}

#[test]
fn a_circle_is_resized_and_moved() {
    let mut screen = Screen::at("circles", 3);
    assert_eq!(screen.verdict(), "Hit");
    screen.drag_handle("b radius", screen.handle("b position") + vec2(42.0, 60.0));
    assert_eq!((screen.fact("b_radius"), screen.verdict()), ("20".into(), "Miss".into()));
    screen.drag_handle("b position", screen.handle("a position"));
    assert_eq!(
        screen.code_line("dx * dx"),
        "return dx * dx + dy * dy <= reach * reach · 0 <= 8100 · True"
    );
}

#[test]
fn a_drag_goes_on_outside_the_stage_and_cannot_lose_the_shape() {
    let mut screen = Screen::at("point-rect", 1);
    let rect = screen.handle("rect position");
    let figure = screen.figure();
    for (outside, corner) in [(pos2(5.0, 5.0), figure.min), (pos2(1360.0, 760.0), figure.max)] {
        screen.drag_handle("point position", outside);
        let point = screen.handle("point position");
        assert!(figure.contains(point) && point.distance(corner) < 80.0, "{point:?}");
        assert_eq!(screen.handle("rect position"), rect, "the view must hold still");
    }
}

#[test]
fn snap_can_be_switched_off() {
    let mut screen = Screen::at("point-rect", 1);
    let right = vec2(13.0, 0.0) * screen.scale("point position", "rect position", 150.0);
    screen.drag_handle("point position", screen.handle("point position") + right);
    assert_eq!(screen.fact("x"), "110");
    screen.toggle("Snap");
    screen.drag_handle("point position", screen.handle("point position") + right);
    assert_eq!(screen.fact("x"), "123");
}

#[test]
fn arrow_keys_nudge_the_focused_handle_and_keep_the_focus() {
    let mut screen = Screen::at("point-rect", 4);
    screen.press(Key::ArrowDown);
    assert_eq!([screen.fact("y"), screen.verdict()], ["150", "Miss"]);
    screen.0.get_by_label("Handle: rect second corner").focus();
    screen.settle();
    screen.press(Key::ArrowLeft);
    screen.press(Key::ArrowDown);
    assert_eq!(
        [screen.fact("right"), screen.fact("bottom"), screen.verdict()],
        ["310", "150", "Hit"]
    );
}

#[test]
fn typed_coordinates_are_exact_and_a_click_does_not_snap_them() {
    let mut screen = Screen::at("point-rect", 4);
    screen.type_into("point x", "179.9999");
    assert_eq!(screen.verdict(), "Miss");
    assert!(screen.code_line("rect.left").ends_with("179.9999 >= 180 · False"));
    screen.drag_handle("point position", screen.handle("point position"));
    assert_eq!(screen.verdict(), "Miss");
}

#[test]
fn nonsense_in_a_field_changes_nothing_and_a_huge_number_stops_at_the_limit() {
    let mut screen = Screen::at("point-rect", 1);
    for (typed, x) in [("abc", "100"), ("NaN", "100"), ("1e30", "1000")] {
        screen.type_into("point x", typed);
        assert_eq!(screen.fact("x"), x, "after {typed}");
    }
}

#[test]
fn a_huge_number_from_a_screen_reader_stops_at_the_limit_too() {
    let mut screen = Screen::at("point-rect", 1);
    screen.0.get_by_label("point x").set_value_accesskit(1e9);
    screen.settle();
    assert_eq!(screen.fact("x"), "1000");
}

#[test]
fn a_shape_that_is_typed_far_away_stays_on_the_stage() {
    let mut screen = Screen::at("circles", 3);
    screen.type_into("a x", "-90000");
    screen.type_into("a y", "70000");
    let canvas = egui::Rect::from_min_max(pos2(395.0, 103.0), pos2(1353.0, 506.0));
    for handle in ["a position", "a radius", "b position", "b radius"] {
        assert!(canvas.contains(screen.handle(handle)), "{handle}");
    }
    assert!(screen.handle("a position").distance(screen.handle("a radius")) > 24.0);
}

#[test]
fn a_whole_drag_is_one_undo_and_reset_can_be_undone() {
    let mut screen = Screen::at("point-rect", 1);
    screen.drag_handle("point position", screen.handle("rect position"));
    for (button, x) in [("Undo", "100"), ("Redo", "250"), ("Reset", "100"), ("Undo", "250")] {
        screen.click(button);
        assert_eq!(screen.fact("x"), x, "after {button}");
    }
    screen.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(screen.fact("x"), "100");
    screen.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(screen.fact("x"), "250");
}

#[test]
fn going_back_finds_the_stage_as_it_was_left() {
    let mut screen = Screen::at("point-rect", 1);
    screen.press(Key::ArrowRight);
    screen.click("Next →");
    screen.click("← Back");
    assert_eq!(screen.fact("x"), "110");
}

#[test]
fn half_open_edges_leave_one_owner() {
    let mut screen = Screen::at("point-rect", 5);
    assert_eq!(screen.verdict(), "Hit. In both boxes");
    screen.click("Half-open");
    assert_eq!(screen.verdict(), "Miss. In the neighbour only");
}

#[test]
fn pointing_at_a_name_in_the_prose_or_at_a_line_lights_the_figure() {
    let mut screen = Screen::at("point-rect", 2);
    screen.click("Left");
    screen.assert_says("top: skipped");
    let bullet = screen
        .texts()
        .into_iter()
        .find(|text| text.text.starts_with("Is it below the top edge"))
        .unwrap()
        .rect;
    let line = screen.0.get_by_label_contains("rect.top").rect();
    for at in [pos2(bullet.left() + 140.0, bullet.center().y), line.center()] {
        screen.0.hover_at(at);
        screen.settle();
        assert!(screen.texts().iter().any(|text| text.text == "y >= top"), "at {at}");
    }
}

#[test]
fn a_canvas_with_no_height_does_not_see_without_end() {
    let canvas = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(640.0, 0.0));
    let view = hitlab::shapes::Rect::from_corners([0.0; 2].into(), [100.0; 2].into());
    let camera = hitlab::internal::Camera::fitting(canvas, view, [None; 2]);
    assert_eq!(camera.visible().size().x.round(), 2000.0);
}

#[test]
fn a_handle_cannot_be_dragged_onto_the_badge_or_its_note() {
    for size in [crate::screen::SMALL_LAPTOP, crate::screen::PHONE] {
        let mut screen = Screen::sized("tiles/divide", size);
        let area_of = |screen: &Screen, words: &str| {
            screen.texts().into_iter().rfind(|painted| painted.text == words).unwrap().rect
        };
        screen.drag_handle("point position", area_of(&screen, "Miss").center());
        let handle = screen.handle("point position");
        assert!(handle.distance(area_of(&screen, "Miss").center()) < 45.0);
        for words in ["Miss", "In no solid tile"] {
            assert!(area_of(&screen, words).distance_to_pos(handle) > 9.0, "{words}");
        }
    }
}
