//! Where text, stage and code go in a window of any size.

use egui::{CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui, Vec2};

use super::view::Presenting;
use super::{App, reader};
use crate::player::{Areas, TextPane, Viewing};
use crate::ui::cards::{card, split};
use crate::ui::controls::choice;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;

/// From this size on, the text stands beside the stage and the code.
const ROOMY: Vec2 = Vec2::new(860.0, 500.0);
/// From this height on, a narrow window stacks all three.
const TALL: f32 = 900.0;
const SHEET_HEIGHT: f32 = 250.0;

pub fn padded(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::new().fill(Palette::of(ui).paper).inner_margin(Margin::symmetric(x, y))
}

impl App {
    /// The stage is never inside a scroll area, which would take a finger's drags from it.
    pub(super) fn body(&mut self, ui: &mut Ui) {
        let size = ui.available_size();
        let shows_code = self.view.presenting.is_none_or(|presenting| presenting.shows_code);
        let has_task = self.current().lesson().steps[self.current().step()].task.is_some();
        let pointed = match self.view.presenting {
            // Even without its live values, the text may tell the answer.
            Some(Presenting { shows_text, .. })
                if !has_task && (!shows_text || self.view.hide_verdict) =>
            {
                None
            }
            Some(_) => self.text_beside(ui),
            None if size.x >= ROOMY.x && size.y >= ROOMY.y => self.text_beside(ui),
            None if size.y >= TALL => self.text_above(ui),
            None => return self.with_sheet(ui),
        };
        let margin = if self.view.presenting.is_some() || size.x < ROOMY.x { 6 } else { 12 };
        let share = if self.view.presenting.is_some() { 0.37 } else { 0.45 };
        backdrop(ui, margin, |ui, area| {
            let areas = if shows_code {
                let (stage, code) =
                    split(ui, area, self.current().code_height().min(area.height() * share));
                Areas { stage, code: Some(code) }
            } else {
                Areas { stage: area, code: None }
            };
            self.show_lesson(ui, areas, pointed);
        });
    }

    fn text_beside(&mut self, ui: &mut Ui) -> Option<String> {
        let width = (ui.available_width() * 0.28).clamp(300.0, 460.0);
        let panel =
            Panel::left("text").resizable(false).exact_size(width).frame(padded(ui, 20, 14));
        let contents = |ui: &mut Ui| {
            self.pager(ui, 3, false);
            self.text(ui)
        };
        panel.show(ui, contents).inner
    }

    fn text_above(&mut self, ui: &mut Ui) -> Option<String> {
        self.pager(ui, 12, false);
        let panel = Panel::top("text above").exact_size(ui.available_height() * 0.27);
        panel.resizable(false).frame(padded(ui, 16, 8)).show(ui, |ui| self.text(ui)).inner
    }

    /// The stage stays in sight, and text and code take turns on a sheet below it or beside it.
    fn with_sheet(&mut self, ui: &mut Ui) {
        self.pager(ui, 8, true);
        backdrop(ui, 4, |ui, area| {
            let (stage, sheet) = if area.width() > area.height() * 1.3 {
                let (sheet, stage) = area.split_left_right_at_fraction(0.38);
                (stage.with_min_x(stage.left() + 4.0), sheet)
            } else {
                let is_exercise = self.current().lesson().exercise.is_some();
                split(
                    ui,
                    area,
                    SHEET_HEIGHT.max(area.height() * if is_exercise { 0.45 } else { 0.33 }),
                )
            };
            let code = self.view.sheet_shows_code.then_some(sheet);
            let mut pointed = None;
            if code.is_none() {
                card(ui, sheet, "sheet", |ui| {
                    let frame = Frame::new().inner_margin(Margin::symmetric(12, 8));
                    pointed = frame.show(ui, |ui| self.text(ui)).inner;
                });
            }
            self.show_lesson(ui, Areas { stage, code }, pointed);
        });
    }

    fn pager(&mut self, ui: &mut Ui, margin: i8, has_tabs: bool) {
        let foot = Panel::bottom("pager").resizable(false).show_separator_line(false);
        let shown = foot.frame(padded(ui, margin, 6)).show(ui, |ui| {
            let tabs = |ui: &mut Ui| {
                choice(ui, &mut self.view.sheet_shows_code, &[(false, "Text"), (true, "Code")]);
            };
            reader::pager(ui, &self.navigator, has_tabs.then_some(tabs))
        });
        if let Some(turn) = shown.inner {
            self.turn(turn);
        }
    }

    /// Returns the part of the figure whose name is pointed at.
    fn text(&mut self, ui: &mut Ui) -> Option<String> {
        let page = ScrollArea::vertical().id_salt(self.place().to_string());
        let contents = |ui: &mut Ui| {
            ui.take_available_width();
            let hide_verdict = self.hides_verdict();
            let (opened, progress) = self.navigator.current_and_progress();
            let mut page = TextPane {
                prose: &mut self.prose,
                hide_verdict,
                progress,
                pointed: None,
                has_predicted: false,
            };
            reader::text(ui, opened, &mut page);
            scrollable(ui, "Scroll the text");
            self.view.hide_verdict &= !page.has_predicted;
            page.pointed
        };
        page.auto_shrink(false).min_scrolled_height(0.0).show(ui, contents).inner
    }

    fn show_lesson(&mut self, ui: &mut Ui, areas: Areas, pointed: Option<String>) {
        let viewing = Viewing {
            hide_verdict: self.hides_verdict(),
            is_presenting: self.view.presenting.is_some(),
            is_printing: self.view.is_printing,
            pointed: pointed.as_deref(),
        };
        let (opened, progress) = self.navigator.current_and_progress();
        self.figure = opened.show(ui, areas, viewing, progress);
    }
}

fn backdrop(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui, Rect)) {
    let frame = Frame::new().fill(Palette::of(ui).backdrop).inner_margin(margin);
    CentralPanel::default()
        .frame(frame)
        .show(ui, |ui| contents(ui, ui.available_rect_before_wrap()));
}
