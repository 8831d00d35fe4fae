//! Working without a mouse.

use std::collections::BTreeSet;

use egui::{Event, Key, Modifiers, Pos2, Role, TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::COURSE;

use crate::screen::{LAPTOP, PHONE, Screen, key_stroke, primary_button};

/// A finger's way, as the events that a browser gives for it.
fn touch(screen: &mut Screen, from: Pos2, to: Pos2) {
    let finger = |phase, pos| Event::Touch {
        device_id: egui::TouchDeviceId(0),
        id: 0.into(),
        phase,
        pos,
        force: None,
    };
    for events in [
        vec![primary_button(from, true), finger(TouchPhase::Start, from)],
        vec![Event::PointerMoved(to), finger(TouchPhase::Move, to)],
        vec![primary_button(to, false), Event::PointerGone, finger(TouchPhase::End, to)],
    ] {
        screen.0.input_mut().events.extend(events);
        screen.0.step();
    }
    screen.settle();
}

#[test]
fn tab_reaches_every_control_of_every_step() {
    for size in [LAPTOP, PHONE] {
        for entry in COURSE {
            let mut screen = Screen::sized(entry.slug(), size);
            for _ in &entry.lesson().steps {
                // With the answer hidden, a run holds still.
                screen.press(Key::H);
                let controls = |screen: &Screen| -> BTreeSet<String> {
                    let roles = [Role::Button, Role::Slider, Role::SpinButton, Role::CheckBox];
                    let all = roles.into_iter().flat_map(|role| screen.0.query_all_by_role(role));
                    let enabled = all.filter(|node| !node.accesskit_node().is_disabled());
                    enabled.filter_map(|node| node.accesskit_node().label()).collect()
                };
                let mut unreached = controls(&screen);
                for _ in 0..2 * unreached.len() + 20 {
                    screen.0.input_mut().events.extend(key_stroke(Modifiers::NONE, Key::Tab));
                    screen.0.step();
                    unreached.remove(&screen.focused().unwrap_or_default());
                    if unreached.is_empty() {
                        break;
                    }
                }
                let still_there = controls(&screen);
                unreached.retain(|name| still_there.contains(name));
                assert!(unreached.is_empty(), "{}: {unreached:?}", screen.place());
                screen.press(Key::Escape);
                screen.press(Key::H);
                screen.press(Key::PageDown);
            }
        }
    }
}

#[test]
fn pixels_and_tiles_can_be_painted_by_keyboard() {
    let mut screen = Screen::at("pixel-masks", 5);
    let solid: u32 = screen.fact("a_solid").parse().unwrap();
    screen.tab_to("Erase");
    screen.press(Key::Enter);
    screen.tab_to("Brush");
    screen.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    screen.press_with(Modifiers::SHIFT, Key::ArrowLeft);
    screen.press(Key::Space);
    assert_eq!(screen.fact("a_solid"), (solid - 1).to_string());

    let mut screen = Screen::at("tiles", 4);
    screen.tab_to("Paint");
    screen.press(Key::Enter);
    screen.tab_to("Brush");
    assert_eq!(screen.verdict(), "Miss. In no solid tile");
    screen.press(Key::ArrowRight);
    screen.press(Key::Enter);
    assert_eq!(screen.verdict(), "Hit. In a solid tile");
}

#[test]
fn text_that_does_not_fit_scrolls_by_keyboard() {
    let mut screen = Screen::sized("point-rect/four-edges", PHONE);
    let top = |screen: &Screen| screen.0.get_by_label("Four edges, four questions").rect().top();
    let before = top(&screen);
    screen.tab_to("Scroll the text");
    screen.press(Key::ArrowDown);
    assert!(top(&screen) < before - 20.0);
}

#[test]
fn a_finger_drags_a_point_on_a_phone_even_if_it_lands_beside_it() {
    let mut screen = Screen::sized("point-rect/1", PHONE);
    let aside = vec2(0.0, 20.0);
    let from = screen.handle("point position");
    let to = screen.handle("rect position");
    touch(&mut screen, from + aside, to + aside);
    assert_eq!(screen.verdict(), "Hit");
}

#[test]
fn a_tap_lights_a_part_until_the_next_one() {
    let mut screen = Screen::at("point-rect", 1);
    screen.open_code();
    // The first touch makes the controls larger.
    touch(&mut screen, Pos2::new(100.0, 650.0), Pos2::new(100.0, 650.0));
    let shapes = |screen: &Screen| screen.0.output().shapes.len();
    let unlit = shapes(&screen);
    let line = screen.0.get_all_by_role(Role::Code).nth(3).unwrap().rect();
    touch(&mut screen, line.center(), line.center());
    assert!(shapes(&screen) > unlit);
    touch(&mut screen, Pos2::new(100.0, 650.0), Pos2::new(100.0, 650.0));
    assert_eq!(shapes(&screen), unlit);
}

#[test]
fn zoom_works_by_key_and_by_button() {
    let mut screen = Screen::at("circles", 1);
    screen.press_with(Modifiers::COMMAND, Key::Plus);
    screen.click("More");
    screen.0.get_by_label("Larger").click_accesskit();
    screen.settle();
    assert_eq!(screen.0.ctx.zoom_factor(), 1.2);
    screen.press_with(Modifiers::COMMAND, Key::Num0);
    assert_eq!(screen.0.ctx.zoom_factor(), 1.0);
}
