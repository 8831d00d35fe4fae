//! The one line that folded code shows.

use egui::text::TextWrapping;
use egui::{Sense, Ui, WidgetInfo, pos2, vec2};

use super::notes::{CUT_SHORT, Line, Note};
use super::row::{advance, highlighted, notes_width, paint_notes, spoken};
use crate::code::CodeText;
use crate::scene::Vocabulary;
use crate::ui::language;
use crate::ui::theme::{Palette, control_height};

const GAP: f32 = 16.0;

/// The line that tells most, with what the function then returned if that is on another.
pub fn line_among(lines: &[Line]) -> Line {
    let mut line = lines.iter().find(|line| line.is_active).unwrap_or(&lines[0]).clone();
    // It would leave no room for the result.
    line.notes.retain(|note| note.text() != CUT_SHORT);
    let result = lines.iter().find_map(Line::result).filter(|_| line.result().is_none());
    if let Some(result) = result {
        line.notes.push(Note::Aside("final answer:".to_owned()));
        line.notes.extend(result.iter().cloned());
    }
    line
}

/// Fills a row up to the language's button. Where room is short, the code gives way to its values.
pub fn show(ui: &mut Ui, code: &CodeText, line: &Line, vocabulary: &Vocabulary) {
    let size = vec2((ui.available_width() - language::BUTTON_WIDTH).max(1.0), control_height(ui));
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Code, true, spoken(code, line)));

    let source = &code.source[line.range.clone()];
    let range = line.range.end - source.trim_start().len()..line.range.end;
    let mut line = Line { range, callee: None, ..line.clone() };
    line.notes.extend(code.reason.map(|_| Note::Aside(format!("(in {})", code.language.title()))));
    let palette = Palette::of(ui);
    let notes_room = if line.is_signature { 0.0 } else { notes_width(&line, advance(ui)) };
    let code_room = (area.width() - notes_room - 2.0 * GAP).max(area.width() * 0.4);
    let mut job = highlighted(code, &line, vocabulary, palette, f32::INFINITY);
    job.wrap = TextWrapping::truncate_at_width(code_room);
    let galley = ui.painter().layout_job(job);
    let corner = pos2(area.left() + 8.0, area.center().y - galley.size().y / 2.0);
    let notes = area.with_min_x(corner.x + galley.size().x + GAP);
    ui.painter().galley(corner, galley, palette.ink);
    paint_notes(ui, notes, &line, true);
}
