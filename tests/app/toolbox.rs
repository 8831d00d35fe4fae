//! What the lessons of "The toolbox" say about their own scenes.

use egui::vec2;

use crate::screen::{LAPTOP, PHONE, Screen};

fn at(address: &str) -> Screen {
    Screen::sized(address, LAPTOP)
}

fn number(screen: &Screen, fact: &str) -> f64 {
    screen.fact(fact).replace(',', "").parse().unwrap()
}

#[test]
fn every_bug_shows_as_its_step_opens_and_not_once_it_is_fixed() {
    let toolbox = hitlab::internal::COURSE.iter().filter(|entry| entry.chapter == "The toolbox");
    for entry in toolbox {
        for step in
            entry.lesson().steps.iter().filter(|step| step.bug.is_some() && step.task.is_none())
        {
            let mut screen = at(&format!("{}/{}", entry.slug(), step.id));
            assert_eq!(screen.fact("wrong"), "true", "{}", screen.address());
            screen.click("Correct");
            assert_eq!(screen.fact("wrong"), "false", "{}", screen.address());
        }
    }
}

#[test]
fn a_corner_of_an_outline_stops_before_two_edges_cross() {
    let mut screen = at("outlines/parts");
    let before = screen.saved_scene().scene["outline"].clone();
    let start = screen.handle("outline corner 1");
    screen.drag_handle("outline corner 1", start + vec2(20.0, 20.0));
    assert_ne!(screen.saved_scene().scene["outline"], before);
    let far_side = screen.handle("outline corner 8") + vec2(60.0, 30.0);
    screen.drag_handle("outline corner 1", far_side);
    assert!(screen.handle("outline corner 1").distance(far_side) > 100.0);
}

#[test]
fn the_two_boxes_meet_two_thirds_of_the_way() {
    assert_eq!(at("two-bodies/ride-along").fact("touch"), "at t = 0.667");
}

#[test]
fn a_bounce_keeps_the_momentum_and_swapping_does_not() {
    let mut screen = at("two-bodies/swapping");
    screen.click("A heavy ball");
    assert_eq!([screen.fact("momentum_before"), screen.fact("momentum_after")], ["40", "360"]);
    screen.click("Correct");
    assert_eq!(screen.fact("momentum_after"), "40");
}

#[test]
fn slack_calms_the_pile_and_more_passes_hold_it_up() {
    let mut screen = at("two-bodies/pile");
    assert!(number(&screen, "jitter") > 5.0);
    screen.toggle("Slack");
    assert!(number(&screen, "jitter") < 0.1);
    screen.follow("two-bodies/sinking");
    assert!(number(&screen, "deepest") > 4.0);
    screen.set_slider("Passes", 12.0);
    assert!(number(&screen, "deepest") < 0.25);
}

#[test]
fn the_next_shot_starts_where_the_balls_stopped() {
    let mut screen = at("two-bodies/pool");
    let place = |screen: &Screen| screen.saved_scene().scene["balls"][2]["at"].clone();
    let before = place(&screen);
    screen.click("Next shot");
    assert_ne!(place(&screen), before);
}

#[test]
fn a_phone_opens_on_the_pool_table_and_not_on_its_plots() {
    let screen = Screen::sized("two-bodies/pool", PHONE);
    assert!(!screen.has_button("CSV…"));
    assert!(at("two-bodies/pool").has_button("CSV…"));
}

#[test]
fn each_crowd_of_the_race_has_another_winner() {
    let mut screen = at("trees/race");
    for (crowd, winner) in
        [("Tall and thin", "sweep"), ("Swarms and big boxes", "tree"), ("All alike", "grid")]
    {
        screen.click(crowd);
        assert_eq!(screen.fact("winner"), winner);
    }
}

#[test]
fn one_millisecond_too_much_halves_the_frames() {
    let mut screen = at("pacing/missed");
    for (work, fps) in [(16.0, "60"), (17.0, "30"), (34.0, "20")] {
        screen.set_slider("Work", work);
        assert_eq!(screen.fact("fps"), fps);
    }
}

#[test]
fn snapping_gives_every_frame_one_tick_and_a_deadline_keeps_the_rate() {
    let mut screen = at("pacing/noisy");
    assert_eq!(screen.fact("uneven"), "60");
    screen.click("Correct");
    assert_eq!(screen.fact("uneven"), "0");

    screen.follow("pacing/whole-sleep");
    screen.click("Correct");
    screen.set_slider("Oversleep", 9.0);
    assert!((59.0..=60.0).contains(&number(&screen, "fps")));
}

#[test]
fn the_sandbox_tests_the_new_shapes_against_each_other() {
    let mut screen = at("sandbox/blank");
    for kind in ["Capsule", "Outline"] {
        screen.click(kind);
    }
    assert!(screen.verdict().starts_with("Miss"));
    screen.drag_handle("outline 2 position", screen.handle("capsule 1 position"));
    assert!(screen.verdict().starts_with("Hit"));
}

#[test]
fn the_statement_for_a_program_gives_the_unit_of_a_direction() {
    let statement = crate::command_line::hitlab(&["exercises", "point-turned"], "").out;
    assert!(statement.contains("in hundredths"), "{statement}");
}

#[test]
fn a_light_ball_is_not_knocked_out_of_the_picture() {
    let mut screen = at("two-bodies/masses");
    screen.set_slider("Mass of a", 9.0);
    screen.wait(4.0);
    let label = screen.texts().into_iter().find(|text| text.text == "b: mass 1").unwrap();
    assert!(label.rect.right() < screen.figure().right() - 10.0);
}

#[test]
fn the_arrows_of_a_sum_stay_in_their_room_and_off_each_other() {
    use hitlab::collide::nearest_on_segment;
    use hitlab::glam::{Vec2, vec2};
    use hitlab::internal::tip_to_tail;
    use hitlab::shapes::Rect;

    let room = Rect::from_corners(Vec2::ZERO, vec2(170.0, 64.0));
    let sizes = [-200.0, -31.0, -2.0, 0.0, 1.0, 15.0, 90.0];
    let motions: Vec<Vec2> = sizes.iter().flat_map(|&x| sizes.map(|y| vec2(x, y))).collect();
    for (&first, &second) in motions.iter().flat_map(|a| motions.iter().map(move |b| (a, b))) {
        let [a, b, sum] = tip_to_tail(first, second, room, 7.0);
        for end in [a.from, a.to, b.from, b.to, sum.from, sum.to] {
            assert!(
                end.distance(end.clamp(room.min(), room.max())) < 0.01,
                "{first} {second}: {end}"
            );
        }
        let bend_to_sum = nearest_on_segment(a.to, sum).distance(a.to);
        assert!(bend_to_sum > 6.0, "{first} {second}: {bend_to_sum}");
    }
}

#[test]
fn on_a_phone_all_of_the_boxs_own_view_is_in_sight_at_once() {
    let mut screen = Screen::sized("turned-boxes/own-space", PHONE);
    screen.drag_handle("other position", screen.figure().right_top());
    screen.tab_to("Scroll the text");
    for _ in 0..30 {
        screen.press(egui::Key::ArrowDown);
    }
    let texts = screen.texts();
    let title = texts.iter().find(|painted| painted.text == "AS THE BOX SEES IT").unwrap();
    assert!(title.clip.contains_rect(title.rect), "{title:?}");
}
