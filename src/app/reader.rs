//! The lesson's text, one step at a time, with Back and Next.

use egui::{RichText, Sense, Ui, WidgetInfo, vec2};

use super::{Shelf, Turn};
use crate::panels::Lab;
use crate::panels::registry::COURSE;
use crate::ui::chip::Chip;
use crate::ui::controls::overline;
use crate::ui::prose::{Prose, Reading};
use crate::ui::theme::{CONTROL_HEIGHT, Palette};

/// Returns the part of the figure whose name is pointed at.
pub fn text(ui: &mut Ui, prose: &mut Prose, lab: &dyn Lab, hide_verdict: bool) -> Option<String> {
    let (lesson, step) = (lab.lesson(), &lab.lesson().steps[lab.step()]);
    overline(ui, &format!("Step {} of {}", lab.step() + 1, lesson.steps.len()));
    ui.label(RichText::new(&step.title).heading());
    prose.show(
        ui,
        &step.prose,
        Reading { vocabulary: lesson.subject.vocabulary, facts: lab.facts(), hide_verdict },
    )
}

/// Between Back and Next go `tabs`, or else a dot for each step.
pub fn pager(ui: &mut Ui, shelf: &Shelf, tabs: Option<impl FnOnce(&mut Ui)>) -> Option<Turn> {
    const TABS_WIDTH: f32 = 116.0;
    let (step, steps) = (shelf.lab().step(), shelf.lab().lesson().steps.len());
    let (is_last, index) = (step + 1 == steps, shelf.course_index());
    let mut turn = None;
    ui.horizontal(|ui| {
        if Chip::new("← Back").clicked_if(ui, step > 0 || index.is_some_and(|index| index > 0)) {
            turn = Some(Turn::Back);
        }
        let room = ui.available_width() - if is_last { 120.0 } else { 76.0 };
        match tabs {
            Some(tabs) => {
                ui.add_space((room - TABS_WIDTH).max(0.0) / 2.0);
                tabs(ui);
            }
            None => turn = dots(ui, room, step, steps).map(Turn::To).or(turn),
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let next = Chip::new(if is_last { "Next lesson →" } else { "Next →" }).primary();
            let has_next = !is_last || index.is_some_and(|index| index + 1 < COURSE.len());
            if has_next && next.clicked(ui) {
                turn = Some(Turn::Next);
            }
        });
    });
    turn
}

/// Returns the step whose dot was pressed. They are left out if `room` is too little.
fn dots(ui: &mut Ui, room: f32, current: usize, steps: usize) -> Option<usize> {
    let (palette, width) = (Palette::of(ui), (room / steps as f32).min(24.0));
    if width < 12.0 {
        return None;
    }
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.add_space((room - width * steps as f32) / 2.0);
    let mut pressed = None;
    for step in 0..steps {
        let (rect, dot) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), Sense::CLICK);
        let name = format!("Go to step {}", step + 1);
        dot.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, step == current, &name));
        let fill = if step <= current { palette.ink } else { palette.paper };
        let radius = if dot.hovered() { 5.5 } else { 4.0 };
        ui.painter().circle(rect.center(), radius, fill, (1.5, palette.ink));
        pressed = pressed.or(dot.clicked().then_some(step));
    }
    pressed
}
