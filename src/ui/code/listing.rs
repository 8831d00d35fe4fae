//! Paints annotated lines of code.

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, TextFormat, Ui, WidgetInfo, pos2,
    vec2,
};

use super::notes::{Line, Note};
use crate::topics::Vocabulary;
use crate::trace::{Function, TokenKind};
use crate::ui::fonts;
use crate::ui::theme::Palette;

pub const ROW_HEIGHT: f32 = 23.0;
/// A line that only closes a block is given less, so that more of a loop is in view.
const BRACE_HEIGHT: f32 = 14.0;
const FONT_SIZE: f32 = 14.0;
const MARGIN: f32 = 14.0;
const TOP_MARGIN: f32 = 3.0;
const BIT_WIDTH: f32 = 3.0;
const NOTE_GAP: f32 = 11.0;
const OPEN_WIDTH: f32 = 52.0;

/// Whether to scroll to the active line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    No,
    IfOutOfSight,
    /// The function is new, so the old position means nothing.
    Afresh,
}

#[derive(Default)]
pub struct Shown {
    pub hovered: Option<usize>,
    /// The site whose call the learner opened.
    pub opened: Option<usize>,
}

pub fn show(
    ui: &mut Ui,
    function: &Function,
    lines: &[Line],
    vocabulary: &Vocabulary,
    follow: Follow,
) -> Shown {
    let palette = Palette::of(ui);
    let advance = ui.fonts_mut(|fonts| fonts.glyph_width(&fonts::mono(FONT_SIZE), '0'));
    let end_of = |line: &Line| MARGIN + advance * (line.range.len() + 2) as f32;
    let visible_width = ui.available_width();
    let longest = lines.iter().skip(1).map(end_of).fold(0.0, f32::max);
    // In a narrow view the values go under their line, so that both stay in sight.
    let is_stacked = longest + 230.0 > visible_width;
    let column = longest.max(visible_width * 0.52);
    let width = lines.iter().map(end_of).fold(visible_width, f32::max);

    let has_second_row = |line: &Line| is_stacked && !line.notes.is_empty() && !line.is_signature;
    let heights: Vec<f32> = (lines.iter().enumerate())
        .map(|(index, line)| match function.source[line.range.clone()].trim() {
            _ if has_second_row(line) => 2.0 * ROW_HEIGHT,
            "}" | "};" if index + 1 < lines.len() => BRACE_HEIGHT,
            _ => ROW_HEIGHT,
        })
        .collect();

    let id = ui.scope_id().with("scrolled to");
    let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
    if follow != Follow::No {
        let current = ui.data(|data| data.get_temp(id)).filter(|_| follow == Follow::IfOutOfSight);
        let active = lines.iter().rposition(|line| line.is_active).unwrap_or(0);
        area = area.vertical_scroll_offset(scroll_offset(
            &heights,
            active,
            ui.available_height(),
            current,
        ));
    }
    let mut shown = Shown::default();
    let scrolled = area.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(TOP_MARGIN);
        for (index, line) in lines.iter().enumerate() {
            let source = &function.source[line.range.clone()];
            let height = heights[index];
            let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
            response
                .widget_info(|| WidgetInfo::labeled(egui::Role::Code, true, spoken(source, line)));

            if response.contains_pointer() {
                shown.hovered = Some(index);
            }

            let painter = ui.painter();
            if line.is_active {
                painter.rect_filled(rect, 0, palette.highlight);
            } else if response.contains_pointer() {
                painter.rect_filled(rect, 0, palette.backdrop);
            }
            let middle = rect.top() + height.min(ROW_HEIGHT) / 2.0;
            let galley = painter.layout_job(highlighted(function, line, vocabulary, palette));
            painter.galley(
                pos2(rect.left() + MARGIN, middle - galley.size().y / 2.0),
                galley.clone(),
                palette.ink,
            );
            if let Some(deciding) = &line.deciding {
                let x = |byte: usize| {
                    let before =
                        function.source[line.range.start..byte.min(line.range.end)].chars().count();
                    rect.left()
                        + MARGIN
                        + galley.pos_from_cursor(egui::text::CCursor::new(before)).left()
                };
                let outline = Rect::from_x_y_ranges(
                    x(deciding.start) - 3.0..=x(deciding.end) + 3.0,
                    middle - 10.0..=middle + 10.0,
                );
                painter.rect_stroke(outline, 4, Stroke::new(1.0, palette.ink), StrokeKind::Inside);
            }

            let indent = advance * (source.len() - source.trim_start().len() + 2) as f32;
            let left =
                if has_second_row(line) { MARGIN + indent } else { column.max(end_of(line)) };
            let notes = Rect::from_min_max(
                pos2(rect.left() + left, rect.bottom() - ROW_HEIGHT),
                pos2(rect.left() + visible_width - 8.0, rect.bottom()),
            );
            paint_notes(ui, notes, line, palette);
            if let Some((site, name)) = line.callee
                && open_button(ui, notes, index, name, palette)
            {
                shown.opened = Some(site);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, scrolled.state.clamped_offset().y));
    shown
}

/// Keeps `current` if it shows the active line. Otherwise shows as much as fits above it.
fn scroll_offset(heights: &[f32], active: usize, room: f32, current: Option<f32>) -> f32 {
    let top_of = |line: usize| heights[..line.min(heights.len())].iter().sum::<f32>();
    let bottom = TOP_MARGIN + top_of(active + 2);
    let shows_it = |offset: &f32| *offset <= top_of(active) && bottom <= offset + room;
    current.into_iter().chain((0..active).map(top_of)).find(shows_it).unwrap_or(top_of(active))
}

fn spoken(source: &str, line: &Line) -> String {
    let notes = line.notes.iter().map(|note| format!(" · {}", note.text().trim_end()));
    source.trim().to_owned() + &notes.collect::<String>()
}

fn highlighted(
    function: &Function,
    line: &Line,
    vocabulary: &Vocabulary,
    palette: &Palette,
) -> LayoutJob {
    let mut colours = vec![palette.ink; line.range.len()];
    let mut fill = |range: &std::ops::Range<usize>, colour: Color32| {
        let on_line = range.start.max(line.range.start)..range.end.min(line.range.end);
        on_line.for_each(|byte| colours[byte - line.range.start] = colour);
    };
    for token in function.tokens.iter().filter(|token| line.range.contains(&token.range.start)) {
        let role = vocabulary.role_of(&function.source[token.range.clone()]);
        let colour = match token.kind {
            TokenKind::Keyword | TokenKind::Literal => palette.keyword,
            TokenKind::Comment => palette.muted,
            TokenKind::Name => role.map_or(palette.ink, |role| palette.role(role)),
        };
        fill(&token.range, colour);
    }
    line.greyed.iter().for_each(|range| fill(range, palette.muted));

    let mut job = LayoutJob::default();
    let mut start = line.range.start;
    for run in colours.chunk_by(|a, b| a == b) {
        let format = TextFormat::simple(fonts::mono(FONT_SIZE), run[0]);
        job.append(&function.source[start..start + run.len()], 0.0, format);
        start += run.len();
    }
    job
}

fn paint_notes(ui: &Ui, area: Rect, line: &Line, palette: &Palette) {
    let painter = ui.painter();
    let (mut x, y) = (area.left(), area.center().y);
    for note in &line.notes {
        let (font, colour) = match note {
            Note::Value(_) => (fonts::mono(FONT_SIZE), palette.construction),
            Note::Outcome(true) => (fonts::bold(FONT_SIZE), palette.construction),
            Note::Outcome(false) => (fonts::bold(FONT_SIZE), palette.ink),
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
        if line.is_signature && x + size.x > area.right() {
            return;
        }
        painter.galley(pos2(x, y - size.y / 2.0), galley, colour);
        x += size.x + NOTE_GAP;
    }
}

fn open_button(ui: &Ui, area: Rect, line: usize, callee: &str, palette: &Palette) -> bool {
    let rect = Rect::from_min_max(pos2(area.right() - OPEN_WIDTH, area.top()), area.max);
    let response = ui.interact(rect, ui.scope_id().with(("open", line)), Sense::click());
    let name = format!("Open {callee}");
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &name));
    let outline = if response.has_focus() || response.hovered() {
        palette.focus_ring()
    } else {
        palette.rule()
    };
    ui.painter().rect(rect.shrink(1.5), 5, palette.paper, outline, StrokeKind::Inside);
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        "Open",
        fonts::regular(12.5),
        palette.ink,
    );
    response.on_hover_text(name).clicked()
}
