//! The figure comes first, in every window and on every step.

use std::collections::BTreeSet;

use egui::epaint::{ClippedShape, ColorMode};
use egui::{
    Color32, Event, Key, Modifiers, MouseWheelUnit, Pos2, Rect, Role, Shape, TouchPhase, Vec2, vec2,
};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::registry::path;
use hitlab::internal::{COURSE, Content, LIGHT, Step, catalogue};

use crate::screen::{PHONE, PHONE_SIDEWAYS, SMALL_LAPTOP, Screen};
use crate::walk::faults_on;

/// Calls `visit` as each step and each exercise opens. It returns what is wrong there.
fn assert_on_every_step(size: Vec2, visit: impl FnMut(&mut Screen, &Step) -> Vec<String>) {
    let faults = faults_on_every_step(size, visit);
    assert!(faults.is_empty(), "at {size:?}: {faults:#?}");
}

fn faults_on_every_step(
    size: Vec2,
    mut visit: impl FnMut(&mut Screen, &Step) -> Vec<String>,
) -> BTreeSet<String> {
    let mut screen = Screen::sized("start/1", size);
    let mut faults = BTreeSet::new();
    for id in path() {
        for step in &catalogue().built_in(&id).unwrap().steps {
            let address = format!("{id}/{}", step.id);
            screen.follow(&address);
            faults.extend(
                visit(&mut screen, step).into_iter().map(|fault| format!("{address}: {fault}")),
            );
        }
    }
    faults
}

/// The bounds of a sprite, or of what has the colour of a lesson's own things. The grid, the badge
/// and words are none.
fn bounds_of_thing(shape: &Shape) -> Option<Rect> {
    let is_role = |colour: Color32| [LIGHT.a, LIGHT.b, LIGHT.muted, LIGHT.ink].contains(&colour);
    let is_thing = match shape {
        Shape::Mesh(_) => true,
        Shape::Rect(rect) => {
            rect.brush.is_some()
                || is_role(rect.fill)
                || is_role(rect.stroke.color)
                || rect.fill == LIGHT.border
        }
        Shape::Circle(circle) => circle.fill != LIGHT.paper,
        Shape::LineSegment { stroke, .. } => is_role(stroke.color),
        Shape::Path(path) => {
            is_role(path.fill)
                || matches!(path.stroke.color, ColorMode::Solid(colour) if is_role(colour))
        }
        _ => false,
    };
    is_thing.then(|| shape.visual_bounding_rect())
}

/// How much of the figure's width or height its things span, whichever is more.
fn filled_share(screen: &Screen) -> f32 {
    let figure = screen.figure();
    let things = screen.0.output().shapes.iter().filter_map(|painted| {
        let seen = bounds_of_thing(&painted.shape)?.intersect(painted.clip_rect);
        // The badge and Undo are up there.
        let is_badge = seen.bottom() - figure.top() < 50.0;
        (figure.contains_rect(seen.shrink(2.0)) && seen.is_positive() && !is_badge)
            .then_some((seen, painted.clip_rect.intersect(figure)))
    });
    // A table beside the stage is full in its own way, so only the room that things have counts.
    let both =
        |(things, room): (Rect, Rect), (thing, clip)| (things.union(thing), room.union(clip));
    let (things, room) = things.fold((Rect::NOTHING, Rect::NOTHING), both);
    if room.is_positive() { (things.size() / room.size()).max_elem() } else { 0.0 }
}

fn assert_room(sizes: &[Vec2]) {
    let faults: Vec<_> = sizes.iter().map(|&size| (size, faults_of_room(size))).collect();
    assert!(faults.iter().all(|(_, found)| found.is_empty()), "{faults:#?}");
}

fn faults_of_room(size: Vec2) -> BTreeSet<String> {
    faults_on_every_step(size, |screen, step| {
        let mut faults = faults_on(screen, &["text", "code", "pane", "controls"]);
        let share = screen.figure().area() / (size.x * size.y);
        if share < 0.4 {
            faults.push(format!("the figure has only {share:.3} of the window"));
        }
        // The duel's field is filled by its sky, and the sandbox's last step is a blank page.
        let is_exempt = screen.0.query_by_label_contains("Field.").is_some() || step.id == "blank";
        // An exercise's stage is framed for its map, which comes when the interpreter has answered.
        if step.exercise.is_some() {
            screen.wait_until(|screen| filled_share(screen) >= 0.4);
        }
        if filled_share(screen) < 0.4 && !is_exempt {
            screen.play_for(2.0);
            faults.extend(
                (filled_share(screen) < 0.4)
                    .then(|| format!("it is filled to {:.2}", filled_share(screen))),
            );
        }
        faults
    })
}

#[test]
fn the_figure_has_two_fifths_of_a_laptop_and_is_filled() {
    assert_room(&[SMALL_LAPTOP, vec2(1280.0, 595.0), vec2(1024.0, 768.0), vec2(1920.0, 1080.0)]);
}

#[test]
fn the_figure_has_two_fifths_of_a_phone_and_is_filled() {
    assert_room(&[PHONE, PHONE_SIDEWAYS, vec2(360.0, 480.0)]);
}

#[test]
fn on_a_phone_every_tab_is_sound_and_every_button_fits_a_finger() {
    assert_on_every_step(PHONE, |screen, _| {
        let mut faults = Vec::new();
        for tab in ["Controls", "Code", "Text"] {
            screen.click_first(tab);
            faults.extend(faults_on(screen, &["text", "code", "pane", "controls"]));
            for button in screen.0.query_all_by_role(Role::Button) {
                let name = button.accesskit_node().label().unwrap();
                // A handle is grabbed from further away than it reaches, and Open is inside a line.
                let is_exempt =
                    name.starts_with("Handle: ") || name.starts_with("Open ") && tab == "Code";
                if button.rect().size().min_elem() < 39.5 && !is_exempt {
                    faults.push(format!("`{name}` is small"));
                }
            }
        }
        faults
    });
}

/// Where the middle of `words` is in the step's text, and the area in which that can be seen.
fn place_of_words(screen: &Screen, paragraph_start: &str, before: usize) -> Option<(Pos2, Rect)> {
    screen.0.output().shapes.iter().find_map(|painted| {
        let Shape::Text(text) = &painted.shape else { return None };
        let plain = text.galley.text().replace('\u{a0}', " ");
        let index = plain[..plain.find(paragraph_start)?].chars().count() + before;
        let rows = text.galley.rows.iter();
        let mut middles = rows.flat_map(|row| {
            row.glyphs.iter().map(|glyph| {
                vec2(row.pos.x + glyph.pos.x + glyph.advance_width / 2.0, row.rect().center().y)
            })
        });
        let is_prose = !screen.figure().contains(text.pos) && plain.contains(['.', '?', ':']);
        is_prose.then_some((text.pos + middles.nth(index)?, painted.clip_rect))
    })
}

/// Each part that the step's text points to, with the words before the link and the link's own.
fn links(screen: &Screen, step: &Step) -> Vec<(String, String, usize)> {
    let mut links: Vec<(String, String, usize)> = Vec::new();
    for block in &step.prose {
        let mut lead = String::new();
        for (_, span) in block.spans_for(screen.0.state().current().facts(), false) {
            let Content::Text(words) = &span.content else {
                lead.clear();
                continue;
            };
            if let Some(part) = span
                .part
                .as_ref()
                .filter(|part| !words.is_empty() && links.iter().all(|link| link.0 != **part))
            {
                links.push((part.clone(), format!("{lead}{words}"), lead.chars().count()));
            }
            lead += words;
        }
    }
    links
}

fn drawing(screen: &Screen) -> Vec<ClippedShape> {
    screen.0.output().shapes.clone()
}

#[test]
fn whatever_the_text_points_to_is_drawn_and_lights_up() {
    // The text is all in sight in a tall window, and the phone has the smallest figure.
    for size in [vec2(1366.0, 1100.0), PHONE] {
        assert_on_every_step(size, |screen, step| {
            if step.task.is_some() {
                return Vec::new();
            }
            screen.play_for(3.0);
            if screen.has_button("Pause the frames") {
                screen.click_first("Pause the frames");
            }
            let all = links(screen, step);
            let unlit = |(part, words, before): (String, String, usize)| {
                (!lights_up(screen, &words, before))
                    .then(|| format!("pointing at `{part}` shows nothing"))
            };

            all.into_iter().filter_map(unlit).collect()
        });
    }
}

fn lights_up(screen: &mut Screen, words: &str, before: usize) -> bool {
    let wheel = |delta| Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta,
        modifiers: Modifiers::NONE,
        phase: TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
    };
    let text = screen.0.query_by_label("Scroll the text").map(|area| area.rect());
    for _ in 0..60 {
        match (place_of_words(screen, words, before), text) {
            (Some((at, clip)), _) if clip.shrink(3.0).contains(at) => {
                let drawn_at = |screen: &mut Screen, at| {
                    screen.0.event(Event::PointerMoved(at));
                    screen.settle();
                    drawing(screen)
                };
                let lit = drawn_at(screen, at);
                // Just outside the words, all else is the same.
                return lit != drawn_at(screen, Pos2::new(clip.left() + 0.5, clip.top() + 0.5));
            }
            (_, Some(text)) => {
                screen.0.event(Event::PointerMoved(text.center()));
                screen.0.event(wheel(vec2(0.0, -7.0)));
                (0..5).for_each(|_| screen.0.input_mut().events.push(wheel(vec2(0.0, -7.0))));
                screen.settle();
            }
            (_, None) => break,
        }
    }
    panic!("`{words}` is not on {}", screen.address());
}

#[test]
fn the_figure_holds_still_whatever_is_selected_or_said() {
    for size in [vec2(1280.0, 800.0), vec2(1100.0, 750.0), PHONE] {
        let mut screen = Screen::sized("compound/by-hand", size);
        let places = |screen: &Screen| (screen.figure(), screen.handle("circle 1 position"));
        let before = places(&screen);
        screen.drag(before.1, before.1);
        assert_eq!(places(&screen), before);
        screen.follow("no-such-lesson");
        screen.assert_says("The link was not opened");
        assert_eq!(places(&screen), before);
    }
}

#[test]
fn code_is_folded_unless_the_step_is_about_it_and_the_learners_choice_holds() {
    let mut screen = Screen::sized("fixed-step/two-jumps", SMALL_LAPTOP);
    screen.wait(5.0);
    assert_eq!(screen.names(Role::Code).len(), 1);
    assert!(screen.code_line("while clock.owed >= clock.step").contains("False"));
    screen.follow("fixed-step/accumulator");
    screen.click("Fold the code");
    screen.follow("fixed-step/rate-times-dt");
    assert_eq!(screen.names(Role::Code).len(), 1);
    screen.follow("circles/no-square-root");
    assert_eq!(screen.names(Role::Code).len(), 5);
}

#[test]
fn a_presenter_has_every_steps_controls_with_the_text_folded() {
    let mut screen = Screen::sized("start/1", vec2(1024.0, 768.0));
    screen.press(Key::P);
    for entry in COURSE {
        let lesson = entry.lesson();
        for step in lesson.steps.iter().filter(|step| step.task.is_none()) {
            screen.follow(&format!("{}/{}", entry.slug(), step.id));
            let presets = step.presets.iter().map(|&index| lesson.scenes[index].label.as_str());
            for name in presets.chain(step.bug.map(|_| "Correct")) {
                assert!(screen.has_button(name), "{}: {name}", screen.address());
            }
        }
    }
    screen.follow("fixed-step/two-jumps");
    assert!(screen.has_button("Stall now") && !screen.says("Two players"));
}

#[test]
fn a_phone_keeps_the_control_that_the_step_asks_for_in_reach() {
    let mut screen = Screen::sized("start/1", PHONE);
    for (address, control) in [
        ("fixed-step/two-jumps", "Stall now"),
        ("circles/unsquared", "Correct"),
        ("tunnelling/substeps", "Fast bullet"),
        ("pixel-masks/box-hit", "Pixel mask"),
    ] {
        screen.follow(address);
        assert!(screen.has_button(control), "{address}");
    }
}

#[test]
fn words_that_a_press_adds_are_in_sight_while_the_pointer_rests_on_the_control() {
    let mut screen = Screen::sized("two-bodies/pile", SMALL_LAPTOP);
    let switch = screen.0.get_by_label("Slack").rect();
    screen.0.hover_at(switch.center());
    screen.settle();
    screen.0.get_by_label("Slack").click();
    screen.settle();

    let texts = screen.texts();
    for words in ["STEP 6", "it has sunk"] {
        let text = texts.iter().find(|text| text.text.contains(words)).unwrap();
        assert!(text.clip.expand(1.0).contains_rect(text.rect), "{words}");
    }
    assert_eq!(screen.0.get_by_label("Slack").rect().min, switch.min);
}

#[test]
fn on_a_phone_every_step_has_room_for_its_title_and_four_lines() {
    assert_on_every_step(PHONE, |screen, step| {
        // A game's buttons take one of them.
        let least_height = if step.is_for_playing() { 110.0 } else { 130.0 };
        let pane = screen.0.query_by_label("Scroll the text").map(|pane| pane.rect().height());
        let too_short = pane.filter(|&height| height < least_height);
        too_short.map(|height| format!("the text has {height} points")).into_iter().collect()
    });
}

#[test]
fn more_always_has_something_under_it() {
    assert_on_every_step(SMALL_LAPTOP, |screen, _| {
        if !screen.has_button("More…") {
            return Vec::new();
        }
        let roles = [Role::Button, Role::Slider, Role::SpinButton, Role::CheckBox];
        let controls = |screen: &Screen| roles.map(|role| screen.names(role).len());
        let before = controls(screen);
        screen.use_control("More…");
        let is_empty = controls(screen) == before;
        screen.use_control("More…");
        is_empty.then(|| "More… changes nothing".to_owned()).into_iter().collect()
    });
}
