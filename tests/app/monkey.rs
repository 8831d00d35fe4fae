//! Seeded random input on every step must not panic or put NaN on the screen.

use egui::{Event, Key, Modifiers, Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use hitlab::panels::registry::{catalogue, path};
use hitlab::sim::Dice;

use crate::screen::{LAPTOP, Screen};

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
/// These open a dialog of the desktop's, or leave the step.
const LEFT_ALONE: &[&str] = &[
    "Open PNG…",
    "Save…",
    "CSV…",
    "Lessons",
    "More",
    "Share",
    "← Back",
    "Next →",
    "Next lesson →",
    "Write it →",
];

fn pick<T>(dice: &mut Dice, mut all: Vec<T>) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

fn act(screen: &mut Screen, dice: &mut Dice) {
    let anywhere = pos2(dice.between(-50.0, 1400.0), dice.between(-50.0, 800.0));
    let mut handles = screen.names(Role::Button);
    handles.retain(|name| name.starts_with("Handle: "));
    match dice.below(10) {
        0..3 => {
            let buttons = screen.0.query_all_by_role(Role::Button);
            let allowed = buttons.filter(|button| {
                !LEFT_ALONE.contains(&button.accesskit_node().label().unwrap_or_default().as_str())
            });
            pick(dice, allowed.collect()).inspect(|button| button.click_accesskit());
        }
        3..5 => {
            let handle =
                pick(dice, handles).map(|name| screen.0.get_by_label(&name).rect().center());
            if let Some(from) = handle.filter(|_| !screen.says("Copy all")) {
                screen.drag(from, anywhere);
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
                screen.0.set_size(vec2(dice.between(1.0, 1400.0), dice.between(1.0, 800.0)));
                screen.settle();
                screen.0.set_size(LAPTOP);
            }
        },
    }
    screen.0.run_steps(2);
}

/// `HITLAB_MONKEY` sets the number of actions on each step, for a longer run.
#[test]
fn random_input_does_no_harm() {
    let actions = std::env::var("HITLAB_MONKEY").map_or(25, |count| count.parse().unwrap());
    for (seed, id) in (0..).zip(path()) {
        for step in 1..=catalogue().built_in(&id).unwrap().steps.len() {
            println!("{id} step {step}");
            let (mut screen, mut dice) =
                (Screen::sized(&format!("{id}/{step}"), LAPTOP), Dice::new(seed, step as u64));
            for _ in 0..actions {
                act(&mut screen, &mut dice);
                let broken = screen.texts().into_iter().find(|text| text.text.contains("NaN"));
                assert!(broken.is_none() || screen.exhibits_nan(), "{broken:?}");
            }
        }
    }
}
