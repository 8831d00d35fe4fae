//! The lesson's text, one step at a time, with Back and Next.

use egui::{RichText, Sense, Ui, WidgetInfo, vec2};

use crate::panels::Lab;
use crate::panels::registry::COURSE;
use crate::ui::chip::Chip;
use crate::ui::controls::overline;
use crate::ui::prose::{Prose, Reading};
use crate::ui::theme::{CONTROL_HEIGHT, Palette};

#[derive(Clone, Copy)]
pub enum Turn {
    Back,
    Next,
    To(usize),
}

/// Returns the part of the figure whose name is under the pointer.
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

/// `place` is the lesson's index in [`COURSE`].
pub fn pager(ui: &mut Ui, lab: &dyn Lab, place: usize) -> Option<Turn> {
    const DOT_WIDTH: f32 = 18.0;
    let palette = Palette::of(ui);
    let (step, steps) = (lab.step(), lab.lesson().steps.len());
    let is_last = step + 1 == steps;
    let mut turn = None;
    ui.horizontal(|ui| {
        if Chip::new("← Back").clicked_if(ui, step > 0 || place > 0) {
            turn = Some(Turn::Back);
        }
        let next_width = if is_last { 116.0 } else { 72.0 };
        let dots_width = DOT_WIDTH * steps as f32;
        let spare = ui.available_width() - next_width - dots_width;
        if spare > 0.0 {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space(spare / 2.0);
            for index in 0..steps {
                let (rect, dot) =
                    ui.allocate_exact_size(vec2(DOT_WIDTH, CONTROL_HEIGHT), Sense::CLICK);
                dot.widget_info(|| {
                    WidgetInfo::selected(
                        egui::Role::Tab,
                        true,
                        index == step,
                        format!("Go to step {}", index + 1),
                    )
                });
                let fill = if index <= step { palette.ink } else { palette.paper };
                ui.painter().circle(
                    rect.center(),
                    if dot.hovered() { 6.0 } else { 4.5 },
                    fill,
                    (1.5, palette.ink),
                );
                if dot.clicked() {
                    turn = Some(Turn::To(index));
                }
            }
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let next = Chip::new(if is_last { "Next lesson →" } else { "Next →" }).primary();
            if (!is_last || place + 1 < COURSE.len()) && next.clicked(ui) {
                turn = Some(Turn::Next);
            }
        });
    });
    turn
}
