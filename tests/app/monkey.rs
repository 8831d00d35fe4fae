//! Seeded random input on every step must not panic or put NaN on the screen.

use egui::{Event, Key, Modifiers, Pos2, Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::internal::registry::path;
use hitlab::internal::{Dice, catalogue};

use crate::screen::{LAPTOP, LEAVING_BUTTONS, Screen, key_stroke, primary_button};
use crate::teaching::{LESSON, link_to, marked_pile};

/// They are shared out among the steps.
const EVENTS: u32 = 5000;
const KEYS: [Key; 9] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Delete,
    Key::H,
    Key::W,
    Key::Escape,
    Key::Tab,
];

fn pick<T>(dice: &mut Dice, mut all: Vec<T>) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

/// A wild drag from `from`, with keys pressed on the way and several events in each frame.
/// Returns how many events that was.
fn scribble(screen: &mut Screen, dice: &mut Dice, from: Pos2) -> usize {
    let modifiers = Modifiers::NONE;
    let mut at = from;
    let mut frames = vec![vec![Event::PointerMoved(from)], vec![primary_button(from, true)]];
    for _ in 0..6 {
        let mut events = Vec::new();
        for _ in 0..12 {
            at += vec2(dice.between(-60.0, 60.0), dice.between(-40.0, 40.0));
            events.push(Event::PointerMoved(at));
        }
        let (key, modifiers) = match dice.below(6) {
            0 => (Key::Z, Modifiers::COMMAND),
            _ => (pick(dice, KEYS.to_vec()).unwrap(), modifiers),
        };
        events.extend(key_stroke(modifiers, key));
        frames.push(events);
    }
    // Far away, so that it is no click on whatever it began on.
    frames.push(vec![
        Event::PointerMoved(pos2(-90.0, at.y)),
        primary_button(pos2(-90.0, at.y), false),
    ]);
    let count = frames.iter().map(Vec::len).sum();
    for events in frames {
        screen.0.input_mut().events.extend(events);
        screen.0.step();
    }
    count
}

/// Returns how many events it sent.
fn act(screen: &mut Screen, dice: &mut Dice, places: &[String]) -> usize {
    let mut events = 1;
    let anywhere = pos2(dice.between(-50.0, 1400.0), dice.between(-50.0, 800.0));
    let mut handles = screen.names(Role::Button);
    handles.retain(|name| name.starts_with("Handle: "));
    match dice.below(12) {
        10 => {
            let handle =
                pick(dice, handles).map(|name| screen.0.get_by_label(&name).rect().center());
            events = scribble(screen, dice, handle.unwrap_or(pos2(800.0, 250.0)));
        }
        11 if !places.is_empty() => {
            let place = screen.place();
            screen.follow(&places[dice.below(places.len() as u32) as usize]);
            screen.press([Key::PageUp, Key::PageDown][dice.below(2) as usize]);
            screen.follow(&place);
            events = 4;
        }
        0..3 => {
            let buttons = screen.0.query_all_by_role(Role::Button);
            let allowed = buttons.filter(|button| {
                !LEAVING_BUTTONS
                    .contains(&button.accesskit_node().label().unwrap_or_default().as_str())
            });
            pick(dice, allowed.collect()).inspect(|button| button.click_accesskit());
        }
        3..5 => {
            let handle =
                pick(dice, handles).map(|name| screen.0.get_by_label(&name).rect().center());
            if let Some(from) = handle.filter(|_| !screen.says("Copy all")) {
                screen.drag(from, anywhere);
                events = 5;
            }
        }
        5..8 => {
            let roles = [Role::Slider, Role::SpinButton];
            let fields =
                roles.into_iter().flat_map(|role| screen.0.query_all_by_role(role)).collect();
            let value = pick(dice, vec![-1e9, -1000.0, -1.0, 0.0, 0.5, 1.0, 7.0, 60.0, 999.0, 1e9])
                .unwrap();
            pick(dice, fields).inspect(|field| field.set_value_accesskit(value));
        }
        8 => screen.0.key_press(pick(dice, KEYS.to_vec()).unwrap()),
        _ => match dice.below(3) {
            0 => screen.0.key_press_modifiers(Modifiers::COMMAND, Key::Z),
            1 => screen.0.event(Event::PointerMoved(anywhere)),
            _ => {
                let size = vec2(dice.between(-300.0, 1400.0), dice.between(-200.0, 800.0));
                screen.0.set_size(size.max(vec2(1.0, 1.0)));
                screen.settle();
                screen.0.set_size(LAPTOP);
            }
        },
    }
    screen.0.run_steps(2);
    events
}

#[test]
fn random_input_does_no_harm() {
    let total = crate::effort::scaled(EVENTS) as usize;
    let steps = |id: String| {
        let steps = catalogue().built_in(&id).unwrap().steps;
        steps.into_iter().map(move |step| format!("{id}/{}", step.id))
    };
    let places: Vec<String> = path().into_iter().flat_map(steps).collect();
    for (seed, place) in (0..).zip(&places) {
        println!("{place}");
        let mut screen = Screen::sized(place, LAPTOP);
        let mut dice = Dice::new(seed, 0);
        let mut events = 0;
        while events < total.div_ceil(places.len()) {
            events += act(&mut screen, &mut dice, &places);
            // Two steps and the glossary explain the word, whether or not their bug is on.
            let is_stray = |words: &str| words.contains("NaN") && !words.contains("“not a number”");
            let broken = screen.texts().into_iter().find(|text| is_stray(&text.text));
            let is_meant = || screen.exhibits_nan() || screen.says("Also: not a number");
            assert!(broken.is_none() || is_meant(), "{broken:?}");
        }
    }
}

/// It has a tenth as many events.
#[test]
fn random_input_does_no_harm_in_a_teachers_lesson_or_rooms() {
    let total = crate::effort::scaled(EVENTS) as usize;
    let steps = catalogue().own(LESSON).unwrap().steps;
    let mut screens: Vec<Screen> =
        steps.iter().map(|step| Screen::sized(&link_to(LESSON, &step.id), LAPTOP)).collect();
    let mut writing = Screen::sized(&link_to(LESSON, "the-ball"), LAPTOP);
    ["More", "For teachers…", "Edit this lesson"]
        .into_iter()
        .for_each(|button| writing.click(button));
    screens.extend([writing, marked_pile()]);
    for address in ["circles/add-radii", "tunnelling/swept", "platformer/build"] {
        let mut screen = Screen::sized(address, LAPTOP);
        for button in ["More", "For teachers…", "Start a lesson from this stage", "Settings"] {
            screen.click(button);
        }
        screens.push(screen);
    }
    let share = total / 10 / screens.len();
    for (seed, mut screen) in (0..).zip(screens) {
        let mut dice = Dice::new(seed, 1);
        let mut events = 0;
        while events < share {
            events += act(&mut screen, &mut dice, &[]);
            assert!(!screen.says("NaN"));
        }
    }
}
