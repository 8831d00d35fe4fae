//! Pupils against tasks. The names and the headings stay put while the cells scroll.

use egui::text::LayoutJob;
use egui::{
    Color32, FontId, Painter, Pos2, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use crate::course::without_right_to_left;
use crate::marking::{Cell, Marking, Standing};
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;

const CELL: Vec2 = vec2(136.0, 42.0);
const HEADING_HEIGHT: f32 = 56.0;

/// Returns the row and the column of the cell that was pressed.
pub fn show(ui: &mut Ui, marking: &Marking, columns: &[usize]) -> Option<(usize, usize)> {
    let corner = vec2((ui.available_width() * 0.34).min(170.0), HEADING_HEIGHT);
    let size = corner + CELL * vec2(columns.len() as f32, marking.papers.len() as f32);
    // It would fade the names and the headings, which do not scroll.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    let area = ScrollArea::both().id_salt("marks").auto_shrink(false).min_scrolled_height(0.0);
    let shown = area.show_viewport(ui, |ui, viewport| {
        let (_, whole) = ui.allocate_space(size);
        let seen = viewport.translate(whole.min.to_vec2());
        let table = Table {
            marking,
            columns,
            origin: whole.min + corner,
            body: Rect::from_min_max(seen.min + corner, seen.max),
            seen,
        };
        let pressed = table.cells(ui);
        table.names(ui);
        table.headings(ui);
        scrollable(ui, "Scroll the table");
        pressed
    });
    shown.inner
}

struct Table<'a> {
    marking: &'a Marking,
    columns: &'a [usize],
    /// Where the first cell is, even if it has scrolled away.
    origin: Pos2,
    /// What is in sight, and the part of that which the names and the headings leave.
    seen: Rect,
    body: Rect,
}

impl Table<'_> {
    fn place(&self, row: usize, position: usize) -> Rect {
        Rect::from_min_size(self.origin + CELL * vec2(position as f32, row as f32), CELL)
    }

    fn cells(&self, ui: &mut Ui) -> Option<(usize, usize)> {
        let mut ui = ui.new_child(egui::UiBuilder::new());
        ui.shrink_clip_rect(self.body);
        let mut pressed = None;
        for (row, paper) in self.marking.papers.iter().enumerate() {
            if let Some(refusal) = &paper.refusal {
                let line = Rect::from_x_y_ranges(self.body.x_range(), self.place(row, 0).y_range());
                write(
                    ui.painter(),
                    line.shrink2(vec2(8.0, 4.0)),
                    refusal,
                    fonts::regular(13.0),
                    Palette::of(&ui).hit,
                    2,
                );
                continue;
            }
            for (position, &column) in self.columns.iter().enumerate() {
                let place = self.place(row, position);
                // Tab can reach a cell that is just out of sight, and that brings it in.
                if self.body.expand2(CELL).intersects(place) && self.cell(&ui, place, row, column) {
                    pressed = Some((row, column));
                }
            }
        }
        pressed
    }

    /// Returns whether it was pressed.
    fn cell(&self, ui: &Ui, place: Rect, row: usize, column: usize) -> bool {
        let cell = self.marking.cell(row, column);
        let is_blank = cell.standing == Standing::NotTried;
        let response = ui.interact(
            place,
            ui.scope_id().with((row, column)),
            if is_blank { Sense::hover() } else { Sense::click() },
        );
        let words: String = cell.in_full().chars().take(400).collect();
        let name = format!(
            "{}, {}: {words}",
            self.marking.papers[row].label(),
            self.marking.columns[column].title
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                if is_blank { egui::Role::Label } else { egui::Role::Button },
                true,
                &name,
            )
        });
        if response.gained_focus() {
            ui.scroll_to_rect(
                Rect::from_min_max(place.min - (self.body.min - self.seen.min), place.max),
                None,
            );
        }
        let palette = Palette::of(ui);
        paint_cell(ui.painter(), place.shrink(1.5), &cell, palette);
        if response.has_focus() || (response.hovered() && !is_blank) {
            ui.painter().rect_stroke(
                place.shrink(1.5),
                5,
                palette.focus_ring(),
                StrokeKind::Inside,
            );
        }
        !is_blank && response.on_hover_text(words).clicked()
    }

    fn names(&self, ui: &Ui) {
        let palette = Palette::of(ui);
        let strip = self.seen.with_max_x(self.body.left()).with_min_y(self.body.top());
        let painter = ui.painter_at(strip);
        for (row, paper) in self.marking.papers.iter().enumerate() {
            let place =
                Rect::from_x_y_ranges(strip.x_range(), self.place(row, 0).y_range()).shrink(4.0);
            if !place.intersects(strip) {
                continue;
            }
            write(&painter, place, paper.label(), fonts::bold(14.0), palette.ink, 1);
            let (under, colour) = match paper.note().is_empty() {
                true => (paper.date.as_str(), palette.muted),
                false if paper.refusal.is_some() && !paper.name.is_empty() => {
                    (paper.file.as_str(), palette.muted)
                }
                false if paper.refusal.is_some() => continue,
                false => ("See the note on this file", palette.hit),
            };
            write(
                &painter,
                place.translate(vec2(0.0, 18.0)),
                under,
                fonts::regular(11.5),
                colour,
                1,
            );
        }
    }

    fn headings(&self, ui: &Ui) {
        let palette = Palette::of(ui);
        let strip = self.seen.with_max_y(self.body.top()).with_min_x(self.body.left());
        let painter = ui.painter_at(strip);
        for (position, &column) in self.columns.iter().enumerate() {
            let column = &self.marking.columns[column];
            let place = Rect::from_x_y_ranges(self.place(0, position).x_range(), strip.y_range())
                .shrink2(vec2(6.0, 2.0));
            if place.intersects(strip) {
                write(&painter, place, &column.group, fonts::regular(11.5), palette.muted, 1);
                write(
                    &painter,
                    place.translate(vec2(0.0, 16.0)),
                    &column.title,
                    fonts::bold(13.0),
                    palette.ink,
                    2,
                );
            }
        }
    }
}

fn paint_cell(painter: &Painter, place: Rect, cell: &Cell, palette: &Palette) {
    let (icon, colour) = match cell.standing {
        Standing::Right => (Some(Icon::Tick), palette.construction),
        Standing::Wrong => (Some(Icon::Cross), palette.hit),
        Standing::Open | Standing::NotTried => (None, palette.ink),
    };
    let fill = if icon.is_some() { colour.gamma_multiply(0.1) } else { palette.backdrop };
    painter.rect_filled(place, 5, fill);
    let inside = place.shrink2(vec2(7.0, 3.0));
    let mut first_line = inside;
    if let Some(icon) = icon {
        icon.paint(painter, inside.min + vec2(6.0, 9.0), colour);
        first_line.min.x += Icon::SIZE + 6.0;
    }
    let font = if icon.is_some() { fonts::bold(13.5) } else { fonts::regular(13.0) };
    write(
        painter,
        first_line,
        &cell.text,
        font,
        colour,
        if cell.details.is_empty() { 2 } else { 1 },
    );
    write(
        painter,
        inside.translate(vec2(0.0, 18.0)),
        &cell.details.join("; "),
        fonts::regular(11.5),
        palette.muted,
        1,
    );
}

/// From the top-left corner of `place`, cut short after this many rows.
fn write(painter: &Painter, place: Rect, text: &str, font: FontId, colour: Color32, rows: usize) {
    let start = without_right_to_left(text).replace('\n', " ").chars().take(300).collect();
    let mut job = LayoutJob::simple(start, font, colour, place.width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    painter.galley(place.min, painter.layout_job(job), colour);
}
