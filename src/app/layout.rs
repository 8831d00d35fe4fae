//! Where text, figure and code go in a large window. The figure is served first.

use egui::{CentralPanel, Frame, Margin, Panel, Rect, Ui, Vec2};

use super::{App, reader};
use crate::course::state::{Kept, Work};
use crate::player::undo::is_between_gestures;
use crate::player::{Areas, ControlsPlace, Needs, Viewing};
use crate::topics::registry::COURSE;
use crate::ui::cards::{GAP, split};
use crate::ui::code;
use crate::ui::language;
use crate::ui::theme::{self, Palette};

/// From this size of window on, the text stands beside the figure and the code.
const ROOMY: Vec2 = Vec2::new(860.0, 540.0);
/// A narrower window keeps the layout of a phone even while presenting.
const NARROWEST_SLIDE: f32 = 640.0;
/// The figure's share of the window as a step opens, with a little to spare for its border.
const FIGURE_SHARE: f32 = 0.41;
const MARGIN: i8 = 10;
const WIDEST_WORDS: f32 = 740.0;
/// Open code never has less room than this many lines need.
const FEWEST_LINES: usize = 3;
/// Under this width, the code's buttons and its longer lines wrap, which takes a few more lines.
const NARROW_CODE: f32 = 560.0;
const WRAPPED_LINES: usize = 3;
pub const THUMB_PAD_HEIGHT: f32 = 64.0;

pub fn padded(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::new().fill(Palette::of(ui).paper).inner_margin(Margin::symmetric(x, y))
}

/// How long the figure must be in one direction, if it is this long in the other.
pub fn figure_length(ui: &Ui, other_side: f32) -> f32 {
    FIGURE_SHARE * ui.content_rect().area() / other_side.max(1.0)
}

pub fn playback_height(ui: &Ui, needs: Needs) -> f32 {
    if needs.has_playback_bar { theme::bar_height(ui) } else { 0.0 }
}

impl App {
    /// Whether text, controls and code have to take turns, as on a phone.
    pub(super) fn is_compact(&self, ui: &Ui) -> bool {
        let window = ui.content_rect().size();
        let is_projected = self.view.presenting.is_some() && window.x >= NARROWEST_SLIDE;
        !is_projected && (window.x < ROOMY.x || window.y < ROOMY.y)
    }

    /// A touch screen is known only once it has been touched, so that touch is finished first.
    pub(super) fn size_controls(&self, ui: &Ui) {
        if is_between_gestures(ui) {
            let has_touch = ui.input(|input| input.has_touch_screen());
            theme::size_for_fingers(ui.ctx(), has_touch || self.is_compact(ui));
        }
    }

    /// The stage is never inside a scroll area, which would take a finger's drags from it.
    pub(super) fn body(&mut self, ui: &mut Ui) {
        let needs = self.navigator.current_mut().needs();
        let step = self.current().open_step();
        if !step.has_figure() && step.exercise.is_none() {
            self.with_words_alone(ui);
        } else if self.is_compact(ui) {
            self.with_sheet(ui, needs);
        } else if step.exercise.is_some() {
            self.with_desk(ui, needs);
        } else {
            self.with_code_below(ui, needs);
        }
    }

    /// One column, of a width that is easy to read.
    fn with_words_alone(&mut self, ui: &mut Ui) {
        self.figure = Rect::ZERO;
        let spare = (ui.available_width() - WIDEST_WORDS).max(0.0);
        let area = ui.available_rect_before_wrap().shrink2(egui::vec2(spare / 2.0, 0.0));
        backdrop(ui, 0, |ui, _| {
            let mut column = ui.new_child(egui::UiBuilder::new().max_rect(area));
            CentralPanel::default().frame(padded(ui, if spare > 0.0 { 28 } else { 12 }, 10)).show(
                &mut column,
                |ui| {
                    self.pager(ui);
                    self.column(ui);
                },
            );
        });
    }

    fn with_code_below(&mut self, ui: &mut Ui, needs: Needs) {
        let thumbs = (needs.is_game && theme::is_for_fingers(ui)).then(|| thumb_strip(ui));
        if self.shows_text() {
            let width = (ui.available_width() * 0.29).clamp(320.0, 480.0);
            let panel = Panel::left("text").resizable(false).exact_size(width);
            panel.frame(padded(ui, 18, 8)).show(ui, |ui| {
                self.pager(ui);
                self.column(ui);
            });
        } else {
            self.bars_for_folded_text(ui);
        }
        backdrop(ui, MARGIN, |ui, area| {
            let (stage, code) = if needs.is_code_open && needs.has_code {
                let (stage, code) = split(ui, area, open_code_height(ui, area, needs));
                (stage, Some(code))
            } else if self.view.presenting.is_some() || !needs.has_code {
                (area, None)
            } else {
                let top = area.bottom() - code::folded_height(ui);
                (area.with_max_y(top - GAP), Some(area.with_min_y(top)))
            };
            self.show_lesson(ui, Areas { stage, code, thumbs });
        });
    }

    /// An editor needs more height than a figure leaves, so it goes under the text.
    fn with_desk(&mut self, ui: &mut Ui, needs: Needs) {
        let room = ui.available_size() - Vec2::splat(2.0 * f32::from(MARGIN));
        let width = (room.x - figure_length(ui, room.y)).clamp(room.x * 0.4, room.x * 0.56);
        let shows_desk = needs.is_code_open || self.view.presenting.is_none();
        let mut code = None;
        if !self.shows_text() {
            self.bars_for_folded_text(ui);
        }
        if shows_desk || self.shows_text() {
            let panel = Panel::left("text and desk").resizable(false).exact_size(width);
            panel.frame(padded(ui, 14, 8)).show(ui, |ui| {
                self.pager(ui);
                let area = ui.available_rect_before_wrap();
                let (text, desk) = match (self.shows_text(), shows_desk) {
                    (true, true) => {
                        // An open hint takes some of the editor's room.
                        let spare = area.height() - self.column.wanted() - GAP;
                        split(ui, area, spare.max(area.height() * 0.4))
                    }
                    (true, false) => (area, Rect::NOTHING),
                    (false, _) => (Rect::NOTHING, area),
                };
                if self.shows_text() {
                    self.column(&mut ui.new_child(egui::UiBuilder::new().max_rect(text)));
                }
                code = shows_desk.then_some(desk);
            });
        }
        backdrop(ui, MARGIN, |ui, stage| self.show_lesson(ui, Areas { stage, code, thumbs: None }));
    }

    fn shows_text(&self) -> bool {
        let has_task = self.current().open_step().task.is_some();
        // Even without its live values, the text may tell the answer.
        let is_wanted =
            |presenting: super::view::Presenting| presenting.shows_text && !self.view.hide_verdict;
        has_task || self.view.presenting.is_none_or(is_wanted)
    }

    fn bars_for_folded_text(&mut self, ui: &mut Ui) {
        if self.has_messages() {
            let bar = Panel::top("notices").resizable(false).frame(padded(ui, 8, 4));
            bar.show(ui, |ui| self.messages(ui));
        }
        let bar = Panel::bottom("controls").resizable(false).min_size(0.0).frame(padded(ui, 0, 0));
        bar.show(ui, |ui| self.controls(ui, ControlsPlace::Bar));
    }

    fn pager(&mut self, ui: &mut Ui) {
        let foot = Panel::bottom("pager").resizable(false).show_separator_line(false);
        let margin = Margin { top: 6, ..Margin::same(2) };
        let shown = foot
            .frame(Frame::new().inner_margin(margin))
            .show(ui, |ui| reader::pager(ui, &self.navigator));
        self.pending_turn = shown.inner;
    }

    /// `pointed` has to be the caller's own copy, since the open lesson is borrowed too.
    pub(super) fn viewing<'a>(&self, ui: &Ui, pointed: Option<&'a str>) -> Viewing<'a> {
        Viewing {
            hide_verdict: self.hides_verdict(),
            is_compact: self.is_compact(ui),
            is_printing: self.view.is_printing,
            is_still: self.view.is_printing,
            offers_language: self.place().lesson == COURSE[0].slug(),
            language: self.language(),
            script_language: self.navigator.state.settings.exercises,
            has_other_code: self.has_other_code(),
            pointed,
        }
    }

    fn has_other_code(&self) -> bool {
        let id = self.navigator.progress_id();
        let is_own_code =
            |kept: &Kept| matches!(&kept.work, Work::Code { lesson, .. } if *lesson == id);
        self.navigator.state.kept.iter().any(is_own_code)
    }

    pub(super) fn show_lesson(&mut self, ui: &mut Ui, areas: Areas) {
        // The code and a game's buttons may lie outside the figure's panel.
        ui.set_clip_rect(ui.content_rect());
        let pointed = self.pointed.clone();
        let viewing = self.viewing(ui, pointed.as_deref());
        let (opened, progress) = self.navigator.current_and_progress();
        self.figure = opened.show(ui, areas, viewing, progress, &mut self.runner);
    }
}

/// The height of all its lines, as far as the figure can spare it.
fn open_code_height(ui: &Ui, area: Rect, needs: Needs) -> f32 {
    let stage = figure_length(ui, area.width()) + playback_height(ui, needs);
    let spare = area.height() - stage - GAP;
    let most = if needs.is_code_chosen { spare.max(area.height() * 0.45) } else { spare };
    let wrapped = if area.width() < NARROW_CODE { WRAPPED_LINES } else { 0 };
    let least = code::open_height(ui, FEWEST_LINES + wrapped);
    let lines = needs.code_lines[language::of(ui) as usize];
    code::open_height(ui, lines + wrapped).min(most).max(least)
}

/// Takes the foot of `ui`, and returns its two halves.
pub fn thumb_strip(ui: &mut Ui) -> [Rect; 2] {
    let strip = Panel::bottom("thumbs").resizable(false).exact_size(THUMB_PAD_HEIGHT + 8.0);
    let area = strip.frame(padded(ui, 6, 4)).show(ui, |ui| ui.max_rect()).inner;
    let (left, right) = area.split_left_right_at_fraction(0.42);
    [left.with_max_x(left.right() - 14.0), right]
}

pub fn backdrop(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui, Rect)) {
    let frame = Frame::new().fill(Palette::of(ui).backdrop).inner_margin(margin);
    CentralPanel::default()
        .frame(frame)
        .show(ui, |ui| contents(ui, ui.available_rect_before_wrap()));
}
