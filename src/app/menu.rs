//! The list of lessons.

use egui::{
    Align2, Popup, PopupCloseBehavior, Response, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use super::Shelf;
use crate::course::{Blurb, read_blurb};
use crate::panels::registry::COURSE;
use crate::ui::controls::{caption, overline};
use crate::ui::fonts;
use crate::ui::keyboard::reveal_on_focus;
use crate::ui::theme::Palette;

const COLUMN_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Menu {
    /// Read each time that the menu opens.
    items: Vec<Item>,
}

struct Item {
    id: String,
    part: &'static str,
    is_core: bool,
    blurb: Blurb,
}

fn items(shelf: &Shelf) -> Vec<Item> {
    let built_in = COURSE.iter().map(|entry| Item {
        id: entry.slug().to_owned(),
        part: entry.part,
        is_core: entry.is_core,
        blurb: entry.blurb(),
    });
    let own = shelf.state.lessons.iter().filter_map(|(id, record)| {
        let blurb = read_blurb(record.text.as_ref()?).ok()?;
        Some(Item { id: id.clone(), part: "Your lessons", is_core: false, blurb })
    });
    built_in.chain(own).collect()
}

impl Menu {
    /// Opens under `button`. Returns the id of the lesson that was chosen.
    pub fn show(&mut self, button: &Response, shelf: &Shelf) -> Option<String> {
        if button.clicked() {
            self.items = items(shelf);
        }
        let room = (button.ctx.content_rect().size() - vec2(48.0, 120.0)).max(vec2(1.0, 1.0));
        let popup = Popup::from_toggle_button_response(button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.gap(6.0).accessible_name("Lesson menu").show(|ui| {
            let page = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
            let chosen = page.show(ui, |ui| self.columns(ui, room.x, &shelf.place().lesson)).inner;
            caption(ui, "★ marks the core path, for those with one hour.");
            chosen.inspect(|_| ui.close())
        });
        shown?.inner
    }

    fn columns(&self, ui: &mut Ui, width: f32, current: &str) -> Option<String> {
        let parts: Vec<&[Item]> = self.items.chunk_by(|a, b| a.part == b.part).collect();
        let columns = ((width / COLUMN_WIDTH) as usize).max(1);
        let mut chosen = None;
        ui.horizontal_top(|ui| {
            for column in parts.chunks(parts.len().div_ceil(columns).max(1)) {
                ui.vertical(|ui| {
                    for items in column {
                        chosen = part(ui, items, current).or(chosen.take());
                    }
                });
            }
        });
        chosen
    }
}

fn part(ui: &mut Ui, items: &[Item], current: &str) -> Option<String> {
    ui.horizontal(|ui| {
        ui.add_space(10.0);
        overline(ui, items[0].part);
    });
    ui.spacing_mut().item_spacing.y = 2.0;
    let pressed = items.iter().filter(|item| button(ui, item, item.id == current).clicked());
    let chosen = pressed.last().map(|item| item.id.clone());
    ui.add_space(10.0);
    chosen
}

fn button(ui: &mut Ui, item: &Item, is_current: bool) -> Response {
    let (palette, blurb) = (Palette::of(ui), &item.blurb);
    let (rect, response) = ui.allocate_exact_size(vec2(COLUMN_WIDTH - 6.0, 50.0), Sense::click());
    response
        .widget_info(|| WidgetInfo::selected(egui::Role::MenuItem, true, is_current, &blurb.title));
    reveal_on_focus(&response);
    let painter = ui.painter_at(rect);
    if is_current || response.hovered() {
        painter.rect_filled(rect, 6, if is_current { palette.highlight } else { palette.backdrop });
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 6, palette.focus_ring(), StrokeKind::Inside);
    }
    let title = format!("{}{}", blurb.title, if item.is_core { "  ★" } else { "" });
    for (y, text, font, colour) in [
        (6.0, &title, fonts::bold(15.0), palette.ink),
        (27.0, &blurb.summary, fonts::regular(13.0), palette.muted),
    ] {
        painter.text(rect.min + vec2(10.0, y), Align2::LEFT_TOP, text, font, colour);
    }
    response
}
