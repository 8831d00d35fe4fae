//! An editor for a lesson's file.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{Align, Frame, Margin, ScrollArea, Shape, TextEdit, TextFormat, Ui};

use super::{FONT_SIZE, GUTTER, LINE_HEIGHT, number_lines, select};
use crate::course::without_right_to_left;
use crate::ui::fonts;
use crate::ui::keyboard::named_field;
use crate::ui::theme::{Palette, lighten_selection};

/// Lines count from 1.
pub struct MarkdownEditor {
    pub faulty_line: Option<usize>,
    /// A line to put the cursor at the end of, and to scroll to.
    pub wanted_line: Option<usize>,
}

impl MarkdownEditor {
    /// Fills the rest of `ui`. Returns the line of the cursor, while the editor has the focus.
    pub fn show(&self, ui: &mut Ui, text: &mut String) -> Option<usize> {
        let size = ui.available_size();
        lighten_selection(ui);
        let area = ScrollArea::vertical().id_salt("lesson file").auto_shrink(false);
        area.min_scrolled_height(0.0).show(ui, |ui| self.field(ui, size, text)).inner
    }

    fn field(&self, ui: &mut Ui, size: egui::Vec2, text: &mut String) -> Option<usize> {
        let behind = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = highlighted(text.as_str(), Palette::of(ui));
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let margin = Margin { left: GUTTER + 8, ..Margin::same(6) };
        let field = TextEdit::multiline(text)
            .font(fonts::mono(FONT_SIZE))
            .frame(Frame::new().inner_margin(margin));
        let output = field.min_size(size).desired_width(size.x).layouter(&mut layouter).show(ui);
        let response = named_field(output.response.response.clone(), "The lesson's file");
        number_lines(ui, &output, self.faulty_line, behind);

        if let Some(line) = self.wanted_line {
            let letters: usize =
                text.split('\n').take(line).map(|line| line.chars().count() + 1).sum();
            let cursor = CCursor::new(letters.saturating_sub(1));
            let place =
                output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2());
            ui.scroll_to_rect(place.expand2(egui::vec2(0.0, LINE_HEIGHT)), Some(Align::Min));
            select(ui, response.id, output.state, CCursorRange::one(cursor));
            response.request_focus();
            return Some(line);
        }
        let cursor = output.cursor_range.filter(|_| response.has_focus())?.primary;
        let row = output.galley.layout_from_cursor(cursor).row;
        Some(1 + output.galley.rows.iter().take(row).filter(|row| row.ends_with_newline).count())
    }
}

/// Headings stand out, and settings stand back.
fn highlighted(text: &str, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut is_in_comment = false;
    for line in without_right_to_left(text).split_inclusive('\n') {
        is_in_comment |= line.starts_with("<!--");
        let colour = match line {
            _ if is_in_comment => palette.construction,
            _ if line.starts_with('#') => palette.keyword,
            _ => palette.ink,
        };
        is_in_comment &= !line.contains("-->");
        let format = TextFormat::simple(fonts::mono(FONT_SIZE), colour);
        job.append(
            line,
            0.0,
            TextFormat { line_height: Some(LINE_HEIGHT), valign: Align::Center, ..format },
        );
    }
    job
}
