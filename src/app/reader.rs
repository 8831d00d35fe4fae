//! The lesson's text, one step at a time, with Back and Next.

use egui::{
    Align, Layout, RichText, Sense, Shape, TextStyle, TextWrapMode, Ui, WidgetInfo, WidgetText,
    vec2,
};

use super::view::Sheet;
use super::{Navigator, Turn};
use crate::course::{Lesson, Progress, Task, without_right_to_left};
use crate::player::{OpenLesson, TextPane};
use crate::ui::chip::Chip;
use crate::ui::controls::{choice, overline};
use crate::ui::theme::{Palette, control_height, is_for_fingers};

/// What stands in for Next at the end of a teacher's lesson.
const HAND_IN: &str = "Hand in";

pub fn text(ui: &mut Ui, opened: &mut dyn OpenLesson, pane: &mut TextPane) {
    let lesson = opened.lesson().clone();
    let step = &lesson.steps[opened.step()];
    let id = if step.exercise.is_some() { Lesson::EXERCISE_STEP } else { &step.id };
    let place = lesson.overline(opened.step());
    let line = match (&step.task, opened.practice_number()) {
        (_, Some(number)) => {
            format!("{} · Practice question {number}", place.trim_end_matches(" · Predict"))
        }
        (Some(Task::Prediction(choices)), _) => format!("{place} · pick 1 of {}", choices.len()),
        _ if step.has_work() && pane.progress.finished.contains(id) => format!("{place} · done"),
        _ => place,
    };
    heading(ui, &opened.shown_step().title, &line);
    if lesson.own_text.is_some() && step.has_undrawable_letters() {
        let advice = "Some of these letters cannot be shown here. To read them, choose “Read as a page” in the top right menu.";
        ui.label(RichText::new(advice).color(Palette::of(ui).hit));
    }
    opened.text(ui, pane);
}

/// Where height is short, the step's place in the lesson shares the title's line if it fits.
fn heading(ui: &mut Ui, title: &str, place: &str) {
    let is_short = ui.max_rect().height() < 320.0 && is_for_fingers(ui);
    let size = if is_short { 18.0 } else { 22.0 };
    let title = WidgetText::from(RichText::new(without_right_to_left(title)).heading().size(size));
    let title =
        title.into_galley(ui, Some(TextWrapMode::Wrap), ui.available_width(), TextStyle::Heading);
    if is_short && title.rows.len() == 1 {
        let one_line = vec2(ui.available_width(), 0.0);
        let wrapped = Layout::left_to_right(Align::Center).with_main_wrap(true);
        ui.allocate_ui_with_layout(one_line, wrapped, |ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
            ui.label(title);
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            overline(ui, place);
        });
    } else {
        overline(ui, place);
        ui.label(title);
    }
}

/// Back, a dot for each step, and Next.
pub fn pager(ui: &mut Ui, navigator: &Navigator) -> Option<Turn> {
    let opened = navigator.current();
    between_back_and_next(ui, navigator, false, |ui, room| {
        dots(ui, room, opened.step(), opened.lesson(), navigator.progress()).map(Turn::To)
    })
}

/// Back, a phone's tabs, and Next.
pub fn tabbed_pager(ui: &mut Ui, navigator: &Navigator, sheet: &mut Sheet) -> Option<Turn> {
    const TABS_WIDTH: f32 = 188.0;
    let tabs = [(Sheet::Text, "Text"), (Sheet::Controls, "Controls"), (Sheet::Code, "Code")];
    ui.spacing_mut().item_spacing.x = 3.0;
    between_back_and_next(ui, navigator, true, |ui, room| {
        ui.add_space((room - TABS_WIDTH).max(0.0) / 2.0);
        choice(ui, sheet, &tabs);
        None
    })
}

/// `middle` is told how much room it has.
fn between_back_and_next(
    ui: &mut Ui,
    navigator: &Navigator,
    is_short: bool,
    middle: impl FnOnce(&mut Ui, f32) -> Option<Turn>,
) -> Option<Turn> {
    let step = navigator.current().step();
    let [previous, next] = navigator.neighbours();
    let is_set_work = navigator.current().lesson().own_text.is_some();
    let (name, name_width) = match &next {
        _ if step + 1 < navigator.current().lesson().steps.len() => (Some("Next →"), 76.0),
        Some(id) if id.starts_with("write-") => (Some("Write it →"), 94.0),
        Some(_) => (Some("Next lesson →"), 120.0),
        None if is_set_work => (Some(HAND_IN), 76.0),
        None => (None, 76.0),
    };
    let (label, label_width) = match ui.available_width() {
        _ if !is_short || name == Some(HAND_IN) => (name, name_width),
        340.0.. => (Some("Next →"), 76.0),
        _ => (Some("→"), 44.0),
    };
    let mut turn = None;
    ui.horizontal(|ui| {
        let back = Chip::new("← Back").shown_as(if is_short { "←" } else { "← Back" });
        if back.clicked_if(ui, step > 0 || previous.is_some()) {
            turn = Some(Turn::Back);
        }
        turn = middle(ui, ui.available_width() - label_width).or(turn);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let next = name.zip(label).map(|(name, label)| Chip::new(name).shown_as(label));
            if next.is_some_and(|next| next.primary().clicked(ui)) {
                turn = Some(if name == Some(HAND_IN) { Turn::HandIn } else { Turn::Next });
            }
        });
    });
    turn
}

/// An opener's dot is a triangle and a task's a diamond. A finished step's is filled. Returns the
/// one that was pressed.
fn dots(
    ui: &mut Ui,
    room: f32,
    current: usize,
    lesson: &Lesson,
    progress: &Progress,
) -> Option<usize> {
    const CLEARANCE: f32 = 16.0;
    let palette = Palette::of(ui);
    let steps = &lesson.steps;
    let width = ((room - CLEARANCE) / steps.len() as f32).min(24.0);
    if width < 10.0 || steps.len() == 1 {
        return None;
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.add_space((room - width * steps.len() as f32) / 2.0);
    let mut pressed = None;
    for (index, step) in steps.iter().enumerate() {
        let (rect, dot) = ui.allocate_exact_size(vec2(width, control_height(ui)), Sense::CLICK);
        let name = lesson
            .number_of(index)
            .map_or("Go to the opener".to_owned(), |number| format!("Go to step {number}"));
        dot.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, index == current, &name));
        let colour = if step.has_work() { palette.construction } else { palette.ink };
        let fill = if progress.finished.contains(&step.id) { colour } else { palette.paper };
        let middle = rect.center();
        // Smaller where there are many, so that diamonds do not touch.
        let radius = if dot.hovered() { 5.0 } else { (width * 0.27).min(3.8) };
        ui.painter().add(if step.is_opener {
            let corners = [vec2(-0.9, -1.2), vec2(1.2, 0.0), vec2(-0.9, 1.2)];
            Shape::convex_polygon(
                corners.map(|to| middle + to * radius).into(),
                colour,
                egui::Stroke::NONE,
            )
        } else if step.has_work() {
            let corners = [vec2(0.0, -1.3), vec2(1.3, 0.0), vec2(0.0, 1.3), vec2(-1.3, 0.0)];
            Shape::convex_polygon(
                corners.map(|to| middle + to * radius).into(),
                fill,
                (1.5, colour),
            )
        } else {
            egui::epaint::CircleShape { center: middle, radius, fill, stroke: (1.5, colour).into() }
                .into()
        });
        if index == current {
            ui.painter().hline(
                middle.x - 5.0..=middle.x + 5.0,
                middle.y + 10.0,
                (2.5, palette.ink),
            );
        }
        pressed = pressed.or(dot.clicked().then_some(index));
    }
    pressed
}
