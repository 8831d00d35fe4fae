//! Fitting circles, and the maps of what each collider gets wrong.

use egui::{Key, Role, vec2};
use hitlab::collide::point_circle;
use hitlab::glam::{Vec2, ivec2};
use hitlab::internal::{Kind, Team, fit_circles, generate};
use hitlab::shapes::{Circle, Mask};

use crate::screen::Screen;

fn ship(seed: u32, width: u16) -> Mask {
    Mask::from_picture(&generate(Kind::Ship, seed, width, Team::Blue))
}

fn pixels_wrong(mask: &Mask, circles: &[Circle]) -> usize {
    let size = mask.size();
    let around = (-size.y / 2..size.y * 3 / 2)
        .flat_map(|y| (-size.x / 2..size.x * 3 / 2).map(move |x| ivec2(x, y)));
    let is_covered = |at: Vec2| {
        circles.iter().any(|&circle| point_circle(at + 0.5 - size.as_vec2() / 2.0, circle))
    };
    around.filter(|at| is_covered(at.as_vec2()) != mask.is_solid(at.x, at.y)).count()
}

#[test]
fn five_circles_get_at_most_half_as_much_wrong_as_the_best_single_one() {
    let mut faults = Vec::new();
    for (seed, width) in (0..40).flat_map(|seed| [32, 48, 128].map(|width| (seed, width))) {
        let mask = ship(seed, width);
        let [one, five] = [1, 5].map(|count| pixels_wrong(&mask, &fit_circles(&mask, count)));
        if 2 * five > one {
            faults.push(format!("seed {seed} at {width}: {five} against {one}"));
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_single_circle_is_as_good_as_any_on_a_fine_lattice() {
    for mask in (0..4).map(|seed| ship(seed, 32)) {
        let lattice = (-1..=1)
            .flat_map(|x| (0..16).flat_map(move |y| (14..30).map(move |radius| (x, y, radius))));
        let wrong = lattice.map(|(x, y, radius)| {
            pixels_wrong(&mask, &[Circle::new(ivec2(x, y).as_vec2() / 2.0, radius as f32 / 2.0)])
        });
        let best = wrong.min().unwrap();
        let fitted = pixels_wrong(&mask, &fit_circles(&mask, 1));
        assert!(fitted <= best + best / 50, "{fitted} against {best}");
    }
}

#[test]
fn fitting_is_repeatable_and_copes_with_next_to_nothing() {
    assert_eq!(fit_circles(&ship(1, 64), 5), fit_circles(&ship(1, 64), 5));
    assert_eq!(fit_circles(&Mask::from_fn(9, 9, |_, _| false), 5), []);
    let dot = Mask::from_fn(1, 1, |_, _| true);
    assert_eq!(pixels_wrong(&dot, &fit_circles(&dot, 5)), 0);
    let bar = Mask::from_fn(256, 1, |_, _| true);
    assert!(pixels_wrong(&bar, &fit_circles(&bar, 5)) < 256);
}

#[test]
fn the_maps_count_what_a_plain_loop_counts() {
    let screen = Screen::at("compound", 3);
    let mask = ship(1, 48);
    let wrong = |count| pixels_wrong(&mask, &fit_circles(&mask, count));
    let columns = screen.names(Role::Figure);
    assert_eq!(columns[1], format!("Circle: {} pixels wrong, 12 bytes", wrong(1)));
    assert_eq!(columns[2], format!("5 circles: {} pixels wrong, 72 bytes", wrong(5)));
    assert_eq!(columns[3], "Mask: 0 pixels wrong, 384 bytes");
}

#[test]
fn circles_are_added_dragged_and_removed() {
    let mut screen = Screen::at("compound", 2);
    let wrong = |screen: &Screen| screen.fact("compound_wrong").parse::<u32>().unwrap();
    let before = wrong(&screen);
    screen.click("Add circle");
    screen.drag_handle("circle 3 position", screen.handle("shot position") + vec2(-18.0, 0.0));
    assert!(screen.verdict() == "Hit" && wrong(&screen) < before);
    screen.click("Remove circle");
    assert_eq!((screen.verdict().as_str(), wrong(&screen)), ("Miss. A missed hit", before));
}

#[test]
fn turned_circles_keep_their_fit_and_a_stored_mask_does_not() {
    let mut screen = Screen::at("compound", 5);
    screen.click("Correct");
    let wrong = |screen: &Screen, name: &str| screen.fact(name).parse::<u32>().unwrap();
    screen.set_slider("Turn", 0.0);
    let upright = wrong(&screen, "compound_wrong");
    screen.set_slider("Turn", 90.0);
    assert_eq!(wrong(&screen, "compound_wrong"), upright);
    assert!(wrong(&screen, "mask_wrong") > upright);
    screen.press(Key::PageUp);
    assert_eq!(screen.fact("tests"), "1");
}
