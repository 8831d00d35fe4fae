//! The stage of a teacher's own exercise: its cases, with the learner's answers beside the right ones.

use egui::emath::RectTransform;
use egui::{Align2, Frame, Grid, Label, RichText, ScrollArea, StrokeKind, Ui, pos2, vec2};

use super::learner_script::LearnerScript;
use crate::exercises::{Answer, Argument, Assignment, Case};
use crate::scene::Role;
use crate::shapes::Rect;
use crate::ui::chip::Chip;
use crate::ui::controls::overline;
use crate::ui::icon::Icon;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;
use crate::ui::{fonts, spoken};

#[derive(Default)]
pub struct CaseTable {
    /// The index of the case that the learner's function is called with as they type.
    pub chosen: usize,
    /// The one that has been scrolled to.
    revealed: usize,
}

impl CaseTable {
    /// Fills the rest of `ui`.
    pub fn show(&mut self, ui: &mut Ui, exercise: &Assignment, learner: &LearnerScript) {
        let case = &exercise.cases()[self.chosen];
        let room = ui.available_height();
        Frame::new().inner_margin(12).show(ui, |ui| {
            call(ui, exercise, case, learner);
            let sketch_height = room * 0.42;
            let page = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
            // On a phone, the sketch scrolls away with the table.
            let is_roomy = room > 380.0;
            if is_roomy {
                sketch(ui, exercise, case, sketch_height);
            }
            page.show(ui, |ui| {
                if !is_roomy {
                    sketch(ui, exercise, case, sketch_height);
                }
                let table = Grid::new("cases").spacing([18.0, 5.0]).min_col_width(24.0);
                table.show(ui, |ui| self.rows(ui, exercise, learner));
                scrollable(ui, "Scroll the cases");
            });
        });
    }

    fn rows(&mut self, ui: &mut Ui, exercise: &Assignment, learner: &LearnerScript) {
        let palette = Palette::of(ui);
        let language = learner.language();
        // The answers come first, since long arguments run off the edge.
        for heading in ["Case", "Answer", "Yours"] {
            overline(ui, heading);
        }
        for (index, (name, _)) in exercise.parameters().into_iter().enumerate() {
            value(ui, name, palette.role(role_of(index)));
        }

        ui.end_row();
        for (index, case) in exercise.cases().iter().enumerate() {
            let checked = learner.report().and_then(|report| report.answer_to(index));
            let yours = live_answer(learner, case).or(checked);
            let is_right = yours.map(|yours| yours.agrees_with(&case.answer));
            let chip =
                Chip::new(case.name.as_deref().unwrap_or_default()).selected(index == self.chosen);
            let button = ui.add(match is_right {
                Some(true) => chip.icon(Icon::Tick).role(Role::Construction),
                Some(false) => chip.icon(Icon::Cross).role(Role::Hit),
                None => chip,
            });
            if button.clicked() {
                self.chosen = index;
            }
            if index == self.chosen && std::mem::replace(&mut self.revealed, index) != index {
                button.scroll_to_me(None);
            }

            value(ui, &case.answer.spelled(language), palette.ink);
            let colour = if is_right == Some(false) { palette.hit } else { palette.ink };
            value(ui, &yours.map(|yours| yours.spelled(language)).unwrap_or_default(), colour);
            for argument in &case.arguments {
                value(ui, &argument.as_cell(language.shown()), palette.ink);
            }
            ui.end_row();
        }
    }
}

fn live_answer<'a>(learner: &'a LearnerScript, case: &Case) -> Option<&'a Answer> {
    learner.call().filter(|call| call.arguments == case.arguments)?.outcome.as_ref().ok()
}

fn role_of(parameter: usize) -> Role {
    [Role::A, Role::B].get(parameter).copied().unwrap_or(Role::Plain)
}

fn value(ui: &mut Ui, text: &str, colour: egui::Color32) {
    ui.add(Label::new(RichText::new(text).font(fonts::mono(13.5)).color(colour)).extend());
}

/// The call for the chosen case, and what came of it.
fn call(ui: &mut Ui, exercise: &Assignment, case: &Case, learner: &LearnerScript) {
    let palette = Palette::of(ui);
    let language = learner.language();
    let arguments: Vec<String> =
        case.arguments.iter().map(|it| it.as_cell(language.shown())).collect();
    let call = format!("{}({})", exercise.function(language), arguments.join(", "));
    let right = case.answer.spelled(language);
    let (outcome, colour) = match live_answer(learner, case) {
        None => (format!("It should give {right}."), palette.muted),
        Some(yours) if yours.agrees_with(&case.answer) => {
            (format!("Yours gives {right}, which is right in this case."), palette.construction)
        }
        Some(yours) => (
            format!("Yours gives {}. It should give {right}.", yours.spelled(language)),
            palette.hit,
        ),
    };
    spoken::say_of_lane(ui, &format!("{call}: {outcome}"));
    ui.add(Label::new(RichText::new(call).font(fonts::mono(15.0))).wrap());
    ui.add(Label::new(RichText::new(outcome).font(fonts::bold(15.0)).color(colour)).wrap());
    ui.add_space(4.0);
}

/// The case's shapes, if it has a circle or a rectangle. Pairs alone may be speeds, and not places.
fn sketch(ui: &mut Ui, exercise: &Assignment, case: &Case, height: f32) {
    let has_area =
        |argument: &Argument| matches!(argument, Argument::Circle(_) | Argument::Rect(_));
    let bounds = case.arguments.iter().filter_map(Argument::bounds).reduce(Rect::union);
    let Some(bounds) = bounds.filter(|_| case.arguments.iter().any(has_area)) else { return };
    let (_, area) =
        ui.allocate_space(vec2(ui.available_width().min(ui.clip_rect().width()), height));
    let size = vec2(bounds.size().x, bounds.size().y).max(vec2(0.001, 0.001));
    let scale = (area.shrink(20.0).size() / size).min_elem().max(0.0);
    let world = egui::Rect::from_center_size(pos2(bounds.center().x, bounds.center().y), size);
    let to_screen =
        RectTransform::from_to(world, egui::Rect::from_center_size(area.center(), size * scale));

    let painter = ui.painter();
    for (index, (argument, (name, _))) in
        case.arguments.iter().zip(exercise.parameters()).enumerate()
    {
        let Some(own) = argument.bounds() else { continue };
        let own = egui::Rect::from_min_max(pos2(own.left, own.top), pos2(own.right, own.bottom));
        let place = to_screen.transform_rect(own);
        let colour = Palette::of(ui).role(role_of(index));
        let fill = colour.gamma_multiply(0.12);
        match argument {
            Argument::Rect(_) => painter.rect(place, 0, fill, (2.0, colour), StrokeKind::Middle),
            Argument::Circle(_) => {
                painter.circle(place.center(), place.width() / 2.0, fill, (2.0, colour))
            }
            _ => painter.circle_filled(place.center(), 4.5, colour),
        };
        let top = place.center_top() - vec2(0.0, 5.0);
        painter.text(top, Align2::CENTER_BOTTOM, name, fonts::bold(13.0), colour);
    }
}
