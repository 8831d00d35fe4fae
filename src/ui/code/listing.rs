//! Lays out annotated lines of code. The signature stays put while the body scrolls.

use egui::{ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::notes::Line;
use super::row::{MARGIN, ROW_HEIGHT, Row, advance, notes_width, signature_height};
use crate::topics::Vocabulary;
use crate::trace::Function;
use crate::ui::keyboard::scrollable;
use crate::ui::pointing::pointed_in;

/// A line that only closes a block is given less, so that more of a loop is in view.
const BRACE_HEIGHT: f32 = 14.0;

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
    let advance = advance(ui);
    let end_of = |line: &Line| MARGIN + advance * (line.range.len() + 2) as f32;
    let visible_width = ui.available_width();
    let longest = lines.iter().skip(1).map(end_of).fold(0.0, f32::max);
    // In a narrow view the values go under their line, so that both stay in sight.
    let is_stacked = longest + 230.0 > visible_width;
    let column = |line: &Line| longest.max(visible_width * 0.52).max(end_of(line));
    let has_second_row = |line: &Line| {
        let overflows = column(line) + notes_width(line, advance) > visible_width;
        (is_stacked || overflows) && !line.notes.is_empty() && !line.is_signature
    };
    let signature_height = signature_height(ui, function, &lines[0], vocabulary, visible_width);
    let heights: Vec<f32> = (lines.iter().enumerate())
        .map(|(index, line)| match function.source[line.range.clone()].trim() {
            _ if line.is_signature => signature_height,
            _ if has_second_row(line) => 2.0 * ROW_HEIGHT,
            "}" | "};" if index + 1 < lines.len() => BRACE_HEIGHT,
            _ => ROW_HEIGHT,
        })
        .collect();

    let mut shown = Shown::default();
    let mut add = |ui: &mut Ui, index: usize| {
        let line = &lines[index];
        let width = if line.is_signature { visible_width } else { longest.max(visible_width) };
        let (rect, response) = ui.allocate_exact_size(vec2(width, heights[index]), Sense::hover());
        let column = (!has_second_row(line)).then(|| column(line));
        let row = Row { function, line, vocabulary, rect, column, visible_width };
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Code, true, row.spoken()));
        let is_pointed_at = pointed_in(ui, rect).is_some();
        if is_pointed_at {
            shown.hovered = Some(index);
        }
        shown.opened = row.show(ui, is_pointed_at).or(shown.opened);
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    // A faded line would look like code that did not run.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    ui.add_space(2.0);
    add(ui, 0);

    let (body, room) = (&heights[1..], ui.available_height());
    let parameters = lines
        .iter()
        .position(|line| function.source[line.range.clone()].ends_with('{'))
        .unwrap_or(0);
    let id = ui.scope_id().with("scrolled to");
    let mut area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
    if follow != Follow::No {
        let current = ui.data(|data| data.get_temp(id)).filter(|_| follow == Follow::IfOutOfSight);

        let active = lines[1..].iter().rposition(|line| line.is_active).unwrap_or(parameters);
        area = area.vertical_scroll_offset(scroll_offset(body, parameters, active, room, current));
    }
    let scrolled = area.show(ui, |ui| {
        (1..lines.len()).for_each(|index| add(ui, index));
        // Slack at the end lets any line scroll to the top, so that none is cut in half there.
        if body.iter().sum::<f32>() > room {
            ui.add_space(ROW_HEIGHT.max(room - body[parameters..].iter().sum::<f32>()));
        }
        scrollable(ui, "Scroll the code");
    });
    ui.data_mut(|data| data.insert_temp(id, scrolled.state.clamped_offset().y));
    shown
}

/// Keeps `current` if it shows the active line. Otherwise shows as much as fits above it,
/// though the lines of a long signature's `parameters` give way to the body.
fn scroll_offset(
    heights: &[f32],
    parameters: usize,
    active: usize,
    room: f32,
    current: Option<f32>,
) -> f32 {
    let top_of = |line: usize| heights[..line.min(heights.len())].iter().sum::<f32>();
    let is_last = active + 2 >= heights.len();
    let bottom = top_of(if is_last { active + 1 } else { active + 2 });
    let shows_it = |offset: &f32| *offset <= top_of(active) && bottom <= offset + room;
    let first = if top_of(heights.len()) > room { parameters } else { 0 };
    current.into_iter().chain((first..active).map(top_of)).find(shows_it).unwrap_or(top_of(active))
}
