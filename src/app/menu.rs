//! The list of lessons.

use egui::{
    Align2, Popup, PopupCloseBehavior, Response, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use crate::course::Blurb;
use crate::panels::registry::{COURSE, Entry};
use crate::ui::controls::{caption, overline};
use crate::ui::fonts;
use crate::ui::theme::Palette;

const COLUMN_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Menu {
    /// Read when the menu is first opened, in the order of [`COURSE`].
    blurbs: Vec<Blurb>,
}

impl Menu {
    /// Opens under `button`. Returns the lesson that was chosen.
    pub fn show(&mut self, button: &Response, current: usize) -> Option<usize> {
        let room = button.ctx.content_rect().size() - vec2(48.0, 120.0);
        let popup = Popup::from_toggle_button_response(button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.gap(6.0).accessible_name("Lesson menu").show(|ui| {
            if self.blurbs.is_empty() {
                self.blurbs = COURSE.iter().map(Entry::blurb).collect();
            }
            let lessons: Vec<usize> = (0..COURSE.len()).collect();
            let parts: Vec<&[usize]> =
                lessons.chunk_by(|&a, &b| COURSE[a].part == COURSE[b].part).collect();
            let columns = ((room.x / COLUMN_WIDTH) as usize).clamp(1, parts.len());
            let mut chosen = None;
            ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
                ui.horizontal_top(|ui| {
                    for column in parts.chunks(parts.len().div_ceil(columns)) {
                        ui.vertical(|ui| {
                            for part in column {
                                chosen = chosen.or(self.part(ui, part, current));
                            }
                        });
                    }
                });
            });
            caption(ui, "★ marks the core path, for those with one hour.");
            if chosen.is_some() {
                ui.close();
            }
            chosen
        });
        shown?.inner
    }

    fn part(&self, ui: &mut Ui, lessons: &[usize], current: usize) -> Option<usize> {
        ui.horizontal(|ui| {
            ui.add_space(10.0);
            overline(ui, COURSE[lessons[0]].part);
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut chosen = None;
        for &lesson in lessons {
            if item(ui, &COURSE[lesson], &self.blurbs[lesson], lesson == current).clicked() {
                chosen = Some(lesson);
            }
        }
        ui.add_space(10.0);
        chosen
    }
}

fn item(ui: &mut Ui, entry: &Entry, blurb: &Blurb, is_current: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(COLUMN_WIDTH - 6.0, 50.0), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(egui::Role::MenuItem, true, is_current, &blurb.title));
    let painter = ui.painter_at(rect);
    if is_current || response.hovered() {
        painter.rect_filled(rect, 6, if is_current { palette.highlight } else { palette.backdrop });
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 6, palette.focus_ring(), StrokeKind::Inside);
    }
    let title = format!("{}{}", blurb.title, if entry.is_core { "  ★" } else { "" });
    painter.text(
        rect.min + vec2(10.0, 6.0),
        Align2::LEFT_TOP,
        title,
        fonts::bold(15.0),
        palette.ink,
    );
    painter.text(
        rect.min + vec2(10.0, 27.0),
        Align2::LEFT_TOP,
        &blurb.summary,
        fonts::regular(13.0),
        palette.muted,
    );
    response
}
