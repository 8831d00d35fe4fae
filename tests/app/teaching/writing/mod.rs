//! The room in which a teacher writes.

mod adding;
mod revising;
mod room;
mod settings;
mod undoing;

use egui::Vec2;
use egui_kittest::kittest::Queryable;

use crate::screen::{LAPTOP, Screen};

const EDITOR: &str = "The lesson's file";
const UNSQUARED: &str = "One side is not squared";

fn choose(screen: &mut Screen, button: &str) {
    screen.click("More");
    screen.click("For teachers…");
    screen.click(button);
}

fn draft(screen: &Screen) -> String {
    screen.0.get_by_label(EDITOR).value().unwrap()
}

/// The room, once it has read `text` as a new draft.
fn editing(text: &str, size: Vec2) -> Screen {
    let mut screen = Screen::sized("circles", size);
    choose(&mut screen, "Start an empty lesson");
    screen.replace_text(EDITOR, text);
    screen.wait(1.0);
    screen
}

fn editing_two_circles() -> Screen {
    let mut screen = Screen::sized("circles/add-radii", LAPTOP);
    choose(&mut screen, "Start a lesson from this stage");
    screen
}
