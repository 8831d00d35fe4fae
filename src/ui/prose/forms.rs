//! What stands around words: the marks of a list, a quotation's bar, code, and a table's rules.

use egui::text::LayoutJob;
use egui::{Frame, Label, Margin, ScrollArea, Ui, Vec2};

use super::{LINE_HEIGHT, SIZE};
use crate::course::{Block, Marker, rows, without_right_to_left};
use crate::exercises::ScriptLanguage;
use crate::ui::editor::highlighted;
use crate::ui::fonts;
use crate::ui::theme::{Palette, lighten_selection};

const CELL_GAP: f32 = 12.0;

pub fn marker(ui: &mut Ui, kind: Marker) {
    let width = if kind == Marker::Bullet { 10.0 } else { 20.0 };
    let at = ui.allocate_space(Vec2::new(width, LINE_HEIGHT - 1.0)).1.center();
    let painter = ui.painter();
    let colour = Palette::of(ui).muted;
    match kind {
        Marker::Bullet => {
            painter.circle_filled(at, 2.5, colour);
        }
        Marker::Number(number) => {
            let text = format!("{number}.");
            painter.text(at, egui::Align2::CENTER_CENTER, text, fonts::regular(SIZE), colour);
        }
    }
}

pub fn quotation(ui: &mut Ui, words: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { left: 14, ..Margin::ZERO });
    let area = frame.show(ui, words).response.rect;
    ui.painter().vline(area.left() + 2.0, area.y_range(), (3.0, Palette::of(ui).border));
}

pub fn code(ui: &mut Ui, block: &Block, language: Option<ScriptLanguage>) {
    let frame = Frame::new().fill(Palette::of(ui).backdrop).corner_radius(6).inner_margin(8);
    frame.show(ui, |ui| {
        ui.take_available_width();
        lighten_selection(ui);
        let palette = Palette::of(ui);
        let font = fonts::mono(12.0);
        let mut job = match language {
            Some(language) => highlighted(&block.written(), language, palette, &[]),
            None => LayoutJob::simple(
                without_right_to_left(&block.written()),
                font.clone(),
                palette.ink,
                f32::INFINITY,
            ),
        };
        job.sections.iter_mut().for_each(|section| section.format.font_id = font.clone());
        ui.add(Label::new(job).selectable(true).wrap());
    });
}

pub fn table(ui: &mut Ui, cells: &[Block], mut write: impl FnMut(&mut Ui, &Block)) {
    let widths = column_widths(cells, ui.available_width());
    ScrollArea::horizontal().id_salt(cells[0].spans[0].offset).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::new(CELL_GAP, 4.0);
        for row in rows(cells) {
            let line = ui.horizontal_top(|ui| {
                for (cell, &width) in row.iter().zip(&widths) {
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        write(ui, cell);
                    });
                }
            });
            let area = line.response.rect;
            ui.painter().hline(area.x_range(), area.bottom() + 2.0, Palette::of(ui).rule());
        }
    });
}

/// Each column gets its longest word, and they share the rest by how much more they could use.
fn column_widths(cells: &[Block], room: f32) -> Vec<f32> {
    let width_of = |text: &str| text.chars().count().max(3) as f32 * SIZE * 0.62;
    let mut columns: Vec<(f32, f32)> = Vec::new();
    for row in rows(cells) {
        columns.resize(row.len(), (width_of(""), width_of("")));
        for (cell, (least, most)) in row.iter().zip(&mut columns) {
            let text = cell.written();
            *least = text.split(' ').map(width_of).fold(*least, f32::max);
            *most = most.max(width_of(&text));
        }
    }
    let spare = room - columns.iter().map(|(least, _)| least + CELL_GAP).sum::<f32>();
    let wanted: f32 = columns.iter().map(|(least, most)| most - least).sum();
    let share = (spare / wanted.max(1.0)).clamp(0.0, 1.0);
    columns.iter().map(|(least, most)| least + (most - least) * share).collect()
}
