//! An editor for a lesson's file.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align, Align2, Color32, Frame, Id, Margin, ScrollArea, Shape, TextEdit, TextFormat, Ui,
};

use super::{FONT_SIZE, GUTTER, LINE_HEIGHT, number_lines, select};
use crate::course::without_right_to_left;
use crate::ui::fonts;
use crate::ui::keyboard::named_field;
use crate::ui::theme::{Palette, lighten_selection};

const OPEN: &str = "<!--";
const FOLDED: &str = "Settings. Press here to see them as text.";
/// A hidden line is still in the field, so that it is copied and deleted with the lines around it.
const HIDDEN_FONT_SIZE: f32 = 0.1;

type Lines = std::ops::RangeInclusive<usize>;

/// Lines count from 1.
pub struct MarkdownEditor {
    pub faulty_line: Option<usize>,
    /// A line to put the cursor at the end of, and to scroll to.
    pub wanted_line: Option<usize>,
    /// Where the cursor last came to rest. Settings are folded away unless it or the fault is in them.
    pub cursor_line: usize,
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
            let mut job = self.highlighted(text.as_str(), Palette::of(ui));
            job.wrap.max_width = width;
            ui.painter().layout_job(job)
        };
        let margin = Margin { left: GUTTER + 8, ..Margin::same(6) };
        let field = TextEdit::multiline(text)
            .id(field_id())
            .font(fonts::mono(FONT_SIZE))
            .frame(Frame::new().inner_margin(margin));
        let output = field.min_size(size).desired_width(size.x).layouter(&mut layouter).show(ui);
        let response = named_field(output.response.response.clone(), "The lesson's file");
        number_lines(ui, &output, self.faulty_line, behind);
        self.label_folds(ui, text, &output);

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
        // Folding would move the text from under a drag.
        let is_at_rest = response.has_focus() && !ui.input(|input| input.pointer.any_down());
        let cursor = output.cursor_range.filter(|_| is_at_rest)?.primary;
        let row = output.galley.layout_from_cursor(cursor).row;
        Some(1 + output.galley.rows.iter().take(row).filter(|row| row.ends_with_newline).count())
    }

    /// Headings stand out, and settings stand back.
    fn highlighted(&self, text: &str, palette: &Palette) -> LayoutJob {
        let comments = comments_in(text);
        let folded = self.folded(text, &comments);
        let mut job = LayoutJob::default();
        for (number, line) in (1..).zip(without_right_to_left(text).split_inclusive('\n')) {
            let is_hidden =
                folded.iter().any(|lines| lines.contains(&number) && number != *lines.start());
            let colour = match line {
                _ if is_hidden => Color32::TRANSPARENT,
                _ if comments.iter().any(|lines| lines.contains(&number)) => palette.construction,
                _ if line.starts_with('#') => palette.keyword,
                _ => palette.ink,
            };
            let (size, height) =
                if is_hidden { (HIDDEN_FONT_SIZE, 0.0) } else { (FONT_SIZE, LINE_HEIGHT) };
            let format = TextFormat::simple(fonts::mono(size), colour);
            job.append(
                line,
                0.0,
                TextFormat { line_height: Some(height), valign: Align::Center, ..format },
            );
        }
        job
    }

    /// The comments of which only the first line is shown.
    fn folded(&self, text: &str, comments: &[Lines]) -> Vec<Lines> {
        let cursor_line = self.wanted_line.unwrap_or(self.cursor_line);
        let needed = [Some(cursor_line), self.faulty_line];
        let lines: Vec<&str> = text.split('\n').collect();
        let is_folded = |comment: &&Lines| {
            let own = &lines[comment.start() - 1..*comment.end()];
            let holds_settings =
                own[0].trim_end() == OPEN && own.iter().any(|line| line.contains('='));
            holds_settings && !needed.iter().flatten().any(|line| comment.contains(line))
        };
        comments.iter().filter(is_folded).cloned().collect()
    }

    fn label_folds(&self, ui: &Ui, text: &str, output: &TextEditOutput) {
        let lines: Vec<_> =
            output.galley.rows.split_inclusive(|row| row.ends_with_newline).collect();
        let row_of = |cursor| output.galley.layout_from_cursor(cursor).row;
        let selected_rows = output.cursor_range.map(|range| range.sorted_cursors().map(row_of));
        for comment in self.folded(text, &comments_in(text)) {
            let row: usize = lines[..comment.start() - 1].iter().map(|rows| rows.len()).sum();
            let at = output.galley.rows[row].rect().right_center() + output.galley_pos.to_vec2();
            let font = fonts::regular(FONT_SIZE);
            let label = ui.painter().layout_no_wrap(FOLDED.to_owned(), font, Palette::of(ui).muted);
            let place = Align2::LEFT_CENTER.anchor_size(at + egui::vec2(8.0, 0.0), label.size());
            // What is hidden would be deleted with the selection, so it has to look selected.
            if selected_rows.is_some_and(|[first, last]| (first..last).contains(&row)) {
                ui.painter().rect_filled(
                    place.expand2(egui::vec2(8.0, 2.0)),
                    0,
                    ui.visuals().selection.bg_fill,
                );
            }
            ui.painter().galley(place.min, label, Color32::PLACEHOLDER);
        }
    }
}

fn field_id() -> Id {
    Id::unique("the lesson's file")
}

/// Leaves Ctrl+Z nothing to go back to.
pub fn forget_history(ui: &Ui) {
    let mut state = TextEditState::load(ui.ctx(), field_id()).unwrap_or_default();
    state.clear_undoer();
    state.store(ui.ctx(), field_id());
}

/// Makes each change that was not typed one step for Ctrl+Z. They led through `earlier` to `text`.
pub fn add_to_history(ui: &Ui, earlier: Vec<String>, text: &str) {
    let mut state = TextEditState::load(ui.ctx(), field_id()).unwrap_or_default();
    let mut undoer = state.undoer();
    for before in earlier {
        // egui cannot undo beyond a step whose cursor lies past the end of its text.
        let same = before.chars().zip(text.chars()).take_while(|(old, new)| old == new).count();
        undoer.add_undo(&(CCursorRange::one(CCursor::new(same)), before));
    }
    let now = (state.cursor.char_range().unwrap_or_default(), text.to_owned());
    // Only feeding it a change makes it drop what could have been redone.
    undoer.feed_state(ui.time(), &now);
    undoer.add_undo(&now);
    state.set_undoer(undoer);
    state.store(ui.ctx(), field_id());
}

/// Those that start a line outside fenced code, and are closed.
fn comments_in(text: &str) -> Vec<Lines> {
    let mut comments = Vec::new();
    let mut start = None;
    let mut is_in_code = false;
    for (number, line) in (1..).zip(text.split('\n')) {
        is_in_code ^= line.starts_with("```");
        if line.starts_with(OPEN) && !is_in_code {
            start.get_or_insert(number);
        }
        comments.extend(start.take_if(|_| line.contains("-->")).map(|start| start..=number));
    }
    comments
}
