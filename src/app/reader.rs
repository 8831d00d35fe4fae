//! The lesson's text, one step at a time, with Back and Next.

use egui::{RichText, Sense, Shape, Ui, WidgetInfo, vec2};

use super::{Navigator, Turn};
use crate::course::{Progress, Step, Task};
use crate::player::{OpenLesson, TextPane};
use crate::ui::chip::Chip;
use crate::ui::controls::overline;
use crate::ui::theme::{CONTROL_HEIGHT, Palette};

pub fn text(ui: &mut Ui, opened: &mut dyn OpenLesson, pane: &mut TextPane) {
    let lesson = opened.lesson().clone();
    let step = &lesson.steps[opened.step()];
    let place = format!("Step {} of {}", opened.step() + 1, lesson.steps.len());
    let done = if pane.progress.finished.contains(&step.id) { " · done" } else { "" };
    overline(
        ui,
        &match step.task {
            _ if lesson.exercise.is_some() => format!("Write it{done}"),
            Some(Task::Prediction(_)) => format!("{place} · Predict"),
            Some(Task::Challenge(_)) => format!("{place} · Challenge{done}"),
            None => place,
        },
    );
    ui.label(RichText::new(&step.title).heading());
    opened.text(ui, pane);
}

/// Between Back and Next go `tabs`, or else a dot for each step.
pub fn pager(
    ui: &mut Ui,
    navigator: &Navigator,
    tabs: Option<impl FnOnce(&mut Ui)>,
) -> Option<Turn> {
    const TABS_WIDTH: f32 = 116.0;
    let step = navigator.current().step();
    let steps = &navigator.current().lesson().steps;
    let [previous, next] = navigator.neighbours();
    let (label, label_width) = match &next {
        _ if step + 1 < steps.len() => (Some("Next →"), 76.0),
        Some(id) if id.starts_with("write-") => (Some("Write it →"), 94.0),
        Some(_) => (Some("Next lesson →"), 120.0),
        None => (None, 76.0),
    };
    let mut turn = None;
    ui.horizontal(|ui| {
        if Chip::new("← Back").clicked_if(ui, step > 0 || previous.is_some()) {
            turn = Some(Turn::Back);
        }
        let room = ui.available_width() - label_width;
        match tabs {
            Some(tabs) => {
                ui.add_space((room - TABS_WIDTH).max(0.0) / 2.0);
                tabs(ui);
            }
            None => turn = dots(ui, room, step, steps, navigator.progress()).map(Turn::To).or(turn),
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if label.is_some_and(|label| Chip::new(label).primary().clicked(ui)) {
                turn = Some(Turn::Next);
            }
        });
    });
    turn
}

/// A task's dot is a diamond, and a finished step's is filled. Returns the one that was pressed.
fn dots(
    ui: &mut Ui,
    room: f32,
    current: usize,
    steps: &[Step],
    progress: &Progress,
) -> Option<usize> {
    const CLEARANCE: f32 = 16.0;
    let palette = Palette::of(ui);
    let width = ((room - CLEARANCE) / steps.len() as f32).min(24.0);
    if width < 11.0 || steps.len() == 1 {
        return None;
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.add_space((room - width * steps.len() as f32) / 2.0);
    let mut pressed = None;
    for (index, step) in steps.iter().enumerate() {
        let (rect, dot) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::CLICK);
        let name = format!("Go to step {}", index + 1);
        dot.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, index == current, &name));
        let colour = if step.task.is_some() { palette.construction } else { palette.ink };
        let fill = if progress.finished.contains(&step.id) { colour } else { palette.paper };
        let middle = rect.center();
        let radius = if dot.hovered() { 5.0 } else { 3.8 };
        ui.painter().add(if step.task.is_some() {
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
