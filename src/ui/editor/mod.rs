//! An editor for a learner's code: colours, line numbers, and a mark on the line of an error.

pub mod markdown;
mod typing;

use egui::layers::ShapeIdx;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_edit::{TextEditOutput, TextEditState};
use egui::{
    Align2, Color32, Frame, Id, Key, Margin, Modifiers, Rect, ScrollArea, Shape, TextEdit,
    TextFormat, Ui,
};

use self::typing::Draft;
use super::chip::Chip;
use super::fonts;
use super::icon::Icon;
use super::keyboard::{named_field, treat_as_typing_key};
use super::theme::{Palette, lighten_selection};
use crate::course::without_right_to_left;
use crate::exercises::{ScriptLanguage, TokenKind, tokens};

const FONT_SIZE: f32 = 13.0;
const LINE_HEIGHT: f32 = 19.0;
const GUTTER: i8 = 30;

/// Names that have a colour of their own.
pub type Colours<'a> = &'a [(&'a str, Color32)];

pub fn highlighted(
    source: &str,
    language: ScriptLanguage,
    palette: &Palette,
    names: Colours,
) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (token, kind) in tokens(&without_right_to_left(source), language) {
        let own = names.iter().find(|(name, _)| *name == token).map(|(_, colour)| *colour);
        let colour = match kind {
            TokenKind::Comment => palette.muted,
            TokenKind::Quoted => palette.construction,
            TokenKind::Keyword | TokenKind::Number => palette.keyword,
            TokenKind::Name | TokenKind::Sign => own.unwrap_or(palette.ink),
        };
        let format = TextFormat::simple(fonts::mono(FONT_SIZE), colour);
        job.append(
            token,
            0.0,
            TextFormat { line_height: Some(LINE_HEIGHT), valign: egui::Align::Center, ..format },
        );
    }
    job
}

/// What a touch screen's keyboard has no key for.
#[derive(Clone, Copy)]
pub enum Command {
    Indent,
    Outdent,
    Undo,
}

/// Returns the one that was pressed.
pub fn touch_keys(ui: &mut Ui) -> Option<Command> {
    let keys = [
        (Chip::icon_only(Icon::Outdent, "Indent less"), Command::Outdent),
        (Chip::icon_only(Icon::Indent, "Indent more"), Command::Indent),
        (Chip::icon_only(Icon::Undo, "Undo typing"), Command::Undo),
    ];
    let pressed = keys.map(|(chip, command)| {
        let key = ui.add(chip);
        treat_as_typing_key(&key);
        key.clicked().then_some(command)
    });
    pressed.into_iter().flatten().next()
}

pub struct Editor<'a> {
    /// Each text has its own cursor and its own steps to undo.
    pub name: &'a str,
    pub language: ScriptLanguage,
    pub names: Colours<'a>,
    /// Counted from 1.
    pub faulty_line: Option<usize>,
    pub command: Option<Command>,
}

impl Editor<'_> {
    /// Fills the rest of `ui`, and returns the text as it is now. Escape leaves it, since Tab indents.
    pub fn show(&self, ui: &mut Ui, source: &str) -> String {
        let id = Id::unique((self.name, self.language));
        let mut draft = Draft { text: source.to_owned(), language: self.language };
        if let Some(command) = self.command.or_else(|| command_by_key(ui, id)) {
            obey(ui, id, command, &mut draft);
        }

        let size = ui.available_size();
        lighten_selection(ui);
        let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        area.show(ui, |ui| self.field(ui, id, size, &mut draft));

        draft.text
    }

    fn field(&self, ui: &mut Ui, id: Id, size: egui::Vec2, draft: &mut Draft) {
        let palette = Palette::of(ui);
        let behind = ui.painter().add(Shape::Noop);
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, width: f32| {
            let mut job = highlighted(text.as_str(), self.language, palette, self.names);
            job.wrap.max_width = width;
            let letter_width =
                ui.fonts_mut(|fonts| fonts.glyph_width(&fonts::mono(FONT_SIZE), ' '));
            indent_wrapped_rows(&mut job, letter_width);
            ui.painter().layout_job(job)
        };
        let margin = Margin { left: GUTTER + 8, ..Margin::same(6) };
        let field = TextEdit::multiline(draft)
            .code_editor()
            .id(id)
            .frame(Frame::new().inner_margin(margin))
            .min_size(size)
            .desired_width(size.x)
            .layouter(&mut layouter);
        let output = field.show(ui);
        let response = named_field(output.response.response.clone(), "Your code");

        // On a touch screen, egui gives the first tap only the focus, and leaves the cursor.
        let is_first_tap = response.clicked() && !response.sense.senses_drag();
        if let Some(tap) = response.interact_pointer_pos().filter(|_| is_first_tap) {
            let cursor = output.galley.cursor_from_pos(tap - output.galley_pos);
            select(ui, id, output.state.clone(), CCursorRange::one(cursor));
        }
        number_lines(ui, &output, self.faulty_line, behind);
    }
}

/// In Python, a row that started at the left edge would look like the end of the function.
fn indent_wrapped_rows(job: &mut LayoutJob, letter_width: f32) {
    const FURTHER: usize = 2;
    let indent_of = |line: &str| {
        let spaces = line.chars().take_while(|letter| *letter == ' ').count();
        ((spaces + FURTHER) as f32 * letter_width).min(job.wrap.max_width / 2.0)
    };
    let mut indent = indent_of(&job.text);
    for section in &mut job.sections {
        // A section with a line break in it starts the line after that break.
        let start = section.byte_range.start.0;
        if let Some(newline) = job.text[start..section.byte_range.end.0].rfind('\n') {
            indent = indent_of(&job.text[start + newline + 1..]);
        }
        section.wrap_indent = indent;
    }
}

/// The faulty line is marked at `behind`, which was set aside before the text was painted.
fn number_lines(ui: &Ui, output: &TextEditOutput, faulty_line: Option<usize>, behind: ShapeIdx) {
    let palette = Palette::of(ui);
    let across = output.response.response.rect.x_range();
    let gutter = ui.clip_rect().with_min_x(across.min).with_max_x(across.min + f32::from(GUTTER));
    ui.painter().rect_filled(gutter, 0, palette.backdrop);
    // A long line wraps into several rows.
    for (number, rows) in (1..).zip(output.galley.rows.split_inclusive(|row| row.ends_with_newline))
    {
        let text = rows[0].rect().union(rows[rows.len() - 1].rect());
        let line =
            Rect::from_x_y_ranges(across, text.translate(output.galley_pos.to_vec2()).y_range());
        let (font, colour) = if faulty_line == Some(number) {
            ui.painter().set(behind, Shape::rect_filled(line, 0, palette.hit.gamma_multiply(0.14)));
            (fonts::bold(13.0), palette.hit)
        } else {
            (fonts::mono(12.0), palette.muted)
        };
        let is_folded_away = line.height() < LINE_HEIGHT / 2.0;
        if ui.is_rect_visible(line) && !is_folded_away {
            let at = egui::pos2(gutter.right() - 8.0, line.top() + LINE_HEIGHT / 2.0);
            ui.painter().text(at, Align2::RIGHT_CENTER, number, font, colour);
        }
    }
}

/// egui's own Tab and Shift+Tab would delete what is selected.
fn command_by_key(ui: &Ui, id: Id) -> Option<Command> {
    let selection = TextEditState::load(ui.ctx(), id)?.cursor.char_range()?;
    let is_pressed = |modifiers| ui.input_mut(|input| input.consume_key(modifiers, Key::Tab));
    if !ui.memory(|memory| memory.had_focus_last_frame(id) && memory.has_focus(id)) {
        None
    } else if is_pressed(Modifiers::SHIFT) {
        Some(Command::Outdent)
    } else {
        (!selection.is_empty() && is_pressed(Modifiers::NONE)).then_some(Command::Indent)
    }
}

fn obey(ui: &Ui, id: Id, command: Command, draft: &mut Draft) {
    let mut state = TextEditState::load(ui.ctx(), id).unwrap_or_default();
    let end = CCursorRange::one(CCursor::new(draft.text.chars().count()));
    let now = (state.cursor.char_range().unwrap_or(end), draft.text.clone());
    let mut undoer = state.undoer();
    let selection = match command {
        Command::Indent | Command::Outdent => {
            undoer.add_undo(&now);
            draft.shift(now.0, matches!(command, Command::Outdent))
        }
        Command::Undo => {
            let (selection, text) = undoer.undo(&now).unwrap_or(&now);
            draft.text.clone_from(text);
            *selection
        }
    };
    state.set_undoer(undoer);
    select(ui, id, state, selection);
}

fn select(ui: &Ui, id: Id, mut state: TextEditState, selection: CCursorRange) {
    state.cursor.set_char_range(Some(selection));
    state.store(ui.ctx(), id);
    ui.request_repaint();
}
