//! Paints one line of code with its notes.

use egui::text::{CCursor, LayoutJob};
use egui::{
    Align2, Color32, Rect, Sense, Stroke, StrokeKind, TextFormat, Ui, WidgetInfo, pos2, vec2,
};

use super::notes::{Line, Note};
use crate::code::{CodeText, TokenKind, spelled_function};
use crate::scene::Vocabulary;
use crate::ui::theme::{Palette, control_height};
use crate::ui::{fonts, language};

pub const ROW_HEIGHT: f32 = 23.0;
pub const MARGIN: f32 = 14.0;
const FONT_SIZE: f32 = 14.0;
const BIT_WIDTH: f32 = 3.0;
const NOTE_GAP: f32 = 11.0;
const OPEN_WIDTH: f32 = 52.0;

/// The width of a character of code.
pub fn advance(ui: &Ui) -> f32 {
    ui.fonts_mut(|fonts| fonts.glyph_width(&fonts::mono(FONT_SIZE), '0'))
}

/// About how wide a line's notes are, with its Open button.
pub fn notes_width(line: &Line, advance: f32) -> f32 {
    let width = |note: &Note| match note {
        Note::Bits(_) => 64.0 * BIT_WIDTH,
        Note::Value(text) => advance * text.chars().count() as f32,
        words => 0.85 * advance * words.text().chars().count() as f32,
    };
    let button = if line.callee.is_some() { OPEN_WIDTH } else { 0.0 };
    line.notes.iter().map(|note| width(note) + NOTE_GAP).sum::<f32>() + button
}

/// A signature does not scroll, so in a narrow view it wraps.
pub fn signature_height(
    ui: &Ui,
    code: &CodeText,
    line: &Line,
    vocabulary: &Vocabulary,
    width: f32,
) -> f32 {
    let job = highlighted(code, line, vocabulary, Palette::of(ui), width);
    let galley = ui.painter().layout_job(job);
    ROW_HEIGHT + galley.size().y - galley.rows[0].height()
}

pub struct Row<'a> {
    pub code: &'a CodeText,
    pub line: &'a Line,
    pub vocabulary: &'a Vocabulary,
    pub rect: Rect,
    /// `rect` is higher where the notes go under the code, and lower for a lone brace.
    pub row_height: f32,
    /// How far in the notes start. Without it they go under the code.
    pub column: Option<f32>,
    pub visible_width: f32,
}

impl Row<'_> {
    fn source(&self) -> &str {
        &self.code.source[self.line.range.clone()]
    }

    /// Returns the site whose call the learner opened, if any.
    pub fn show(&self, ui: &Ui, is_hovered: bool) -> Option<usize> {
        let &Self { code, line, rect, row_height, .. } = self;
        let palette = Palette::of(ui);
        let painter = ui.painter();
        if line.is_active || is_hovered {
            painter.rect_filled(
                rect,
                0,
                if line.is_active { palette.highlight } else { palette.backdrop },
            );
        }
        let left = rect.left() + MARGIN;
        let middle = rect.top() + rect.height().min(row_height) / 2.0;
        let job = highlighted(code, line, self.vocabulary, palette, self.visible_width);
        let galley = painter.layout_job(job);
        let top = middle - galley.rows[0].height() / 2.0;
        painter.galley(pos2(left, top), galley.clone(), palette.ink);
        let x_of = |column: usize| left + galley.pos_from_cursor(CCursor::new(column)).left();
        if let Some(deciding) = &line.deciding {
            let [from, to] =
                [deciding.start, deciding.end].map(|byte| x_of(byte - line.range.start));
            let half = (row_height / 2.0).min(10.0);
            let outline =
                Rect::from_x_y_ranges(from - 3.0..=to + 3.0, middle - half..=middle + half);
            painter.rect_stroke(outline, 4, Stroke::new(1.0, palette.ink), StrokeKind::Inside);
        }

        let indent = self.source().len() - self.source().trim_start().len();
        let start = self.column.map_or(x_of(indent + 2), |column| rect.left() + column);
        let notes = Rect::from_x_y_ranges(
            start..=rect.left() + self.visible_width - 8.0,
            rect.bottom() - row_height..=rect.bottom(),
        );
        let end = paint_notes(ui, notes, line, line.is_signature);
        let (site, name) = line.callee?;
        // Long values push the button on, into the part that scrolls.
        let notes = notes.with_max_x(notes.right().max(end - NOTE_GAP + OPEN_WIDTH));
        open_button(ui, notes, site, name, palette).then_some(site)
    }
}

pub fn spoken(code: &CodeText, line: &Line) -> String {
    let notes = line.notes.iter().map(|note| format!(" · {}", note.text().trim_end()));
    code.source[line.range.clone()].trim().to_owned() + notes.collect::<String>().as_str()
}

pub fn highlighted(
    code: &CodeText,
    line: &Line,
    vocabulary: &Vocabulary,
    palette: &Palette,
    width: f32,
) -> LayoutJob {
    let mut colours = vec![palette.ink; line.range.len()];
    let mut fill = |range: &std::ops::Range<usize>, colour: Color32| {
        let on_line = range.start.max(line.range.start)..range.end.min(line.range.end);
        on_line.for_each(|byte| colours[byte - line.range.start] = colour);
    };
    for token in code.tokens.iter().filter(|token| line.range.contains(&token.range.start)) {
        let colour = match &token.kind {
            TokenKind::Keyword | TokenKind::Literal => palette.keyword,
            TokenKind::Comment => palette.muted,
            TokenKind::Name(name) => {
                vocabulary.role_of(name).map_or(palette.ink, |role| palette.role(role))
            }
        };
        fill(&token.range, colour);
    }
    line.greyed.iter().for_each(|range| fill(range, palette.muted));

    let mut job = LayoutJob::default();
    if line.is_signature {
        job.wrap.max_width = width - MARGIN;
    }
    let mut start = line.range.start;
    for run in colours.chunk_by(|a, b| a == b) {
        let format = TextFormat::simple(fonts::mono(FONT_SIZE), run[0]);
        job.append(&code.source[start..start + run.len()], 0.0, format);
        start += run.len();
    }
    job
}

/// With `may_stop`, the notes that do not fit are left out. Returns where the next would start.
pub fn paint_notes(ui: &Ui, area: Rect, line: &Line, may_stop: bool) -> f32 {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let mut x = area.left();
    let y = area.center().y;
    for note in &line.notes {
        let (font, colour) = match note {
            Note::Value(_) => (fonts::mono(FONT_SIZE), palette.construction),
            Note::Outcome(true, _) => (fonts::bold(FONT_SIZE), palette.construction),
            Note::Outcome(false, _) => (fonts::bold(FONT_SIZE), palette.ink),
            Note::Aside(_) => (fonts::regular(FONT_SIZE - 1.0), palette.muted),
            Note::Bits(bits) => {
                for bit in 0..64 {
                    let is_set = bits << bit >> 63 == 1;
                    let (colour, height) =
                        if is_set { (palette.construction, 13.0) } else { (palette.border, 5.0) };
                    let center = pos2(x + BIT_WIDTH * bit as f32 + 1.0, y);
                    painter.rect_filled(
                        Rect::from_center_size(center, vec2(BIT_WIDTH - 1.0, height)),
                        0,
                        colour,
                    );
                }
                x += 64.0 * BIT_WIDTH + NOTE_GAP;
                continue;
            }
        };
        let galley = painter.layout_no_wrap(note.text(), font, colour);
        let size = galley.size();
        if may_stop && x + size.x > area.right() {
            break;
        }
        painter.galley(pos2(x, y - size.y / 2.0), galley, colour);
        x += size.x + NOTE_GAP;
    }
    x
}

fn open_button(ui: &Ui, area: Rect, site: usize, callee: &str, palette: &Palette) -> bool {
    let rect = Rect::from_min_max(pos2(area.right() - OPEN_WIDTH, area.top()), area.max);
    let target = Rect::from_center_size(rect.center(), vec2(OPEN_WIDTH, control_height(ui)));
    let response = ui.interact(target, ui.scope_id().with(("open", site)), Sense::click());
    let name = format!("Open {}", spelled_function(callee, language::of(ui)));
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
    crate::ui::keyboard::reveal_on_focus(&response);
    let outline = if response.has_focus() || response.hovered() {
        palette.focus_ring()
    } else {
        palette.rule()
    };
    ui.painter().rect(rect.shrink(1.0), 5, palette.paper, outline, StrokeKind::Inside);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        "Open",
        fonts::regular(12.5),
        palette.ink,
    );
    response.on_hover_text(name).clicked()
}
