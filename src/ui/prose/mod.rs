//! A step's text, with coloured names and live values.

mod forms;
mod reading;

use std::collections::HashMap;
use std::ops::Range;

use egui::text::LayoutJob;
use egui::{
    Align, CursorIcon, Galley, Label, Sense, Shape, StrokeKind, TextFormat, Ui, Vec2, WidgetInfo,
};

pub use self::reading::{Reading, Tone, compared_numbers};
use super::fonts;
use super::keyboard::reveal_on_focus;
use super::pointing::pointed_in;
use super::theme::Palette;
use crate::course::glossary::Term;
use crate::course::{
    Block, Content, Form, Span, Style, runs, with_language, without_right_to_left,
};

const SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 23.0;
/// On average, with room for a word that does not fit its line.
const LETTER_WIDTH: f32 = 8.5;
/// A line does not break between a number and one of these.
const UNITS: [&str; 5] = ["m", "ms", "s", "px", "Hz"];

/// Remembers how wide each live number has been, so that text holds still during a drag.
#[derive(Default)]
pub struct Prose {
    widths: HashMap<usize, f32>,
    /// The paragraphs of this frame, one to a line, for a page to hand to screen readers.
    pub transcript: String,
    /// The term that has been pressed, until the window opens it.
    pub asked_term: Option<&'static Term>,
    /// Likewise, the address of a link to the web.
    pub asked_address: Option<String>,
    /// How much taller the text could become, in other wordings. It is counted only while it is `Some`.
    pub room_to_grow: Option<f32>,
}

impl Prose {
    /// Returns the part of the figure whose name is under the pointer.
    pub fn show(&mut self, ui: &mut Ui, blocks: &[Block], reading: Reading) -> Option<String> {
        if !ui.input(|input| input.pointer.any_down()) {
            self.widths.clear();
        }
        let facts = &with_language(reading.facts, reading.language);
        let reading = Reading { facts, ..reading };
        let numbers = compared_numbers(blocks, reading);
        let mut pointed = None;
        for run in runs(blocks) {
            let block = &run[0];
            if let Some(room) = &mut self.room_to_grow {
                let width_to_come = block.letters_to_come(reading.facts) as f32 * LETTER_WIDTH;
                *room += (width_to_come / ui.available_width().max(1.0)).ceil() * LINE_HEIGHT;
            }
            let is_blank = |(_, span): &(usize, &Span)| matches!(&span.content, Content::Text(text) if text.trim().is_empty());
            if run.len() == 1
                && block.spans_for(reading.facts, reading.hide_verdict).iter().all(is_blank)
            {
                continue;
            }
            ui.add_space(if block.marker.is_some() { 0.0 } else { 5.0 });
            let mut write = |ui: &mut Ui, block: &Block| {
                pointed = self.paragraph(ui, block, reading, &numbers).or(pointed.take());
            };
            match block.form {
                Form::Cell { .. } => forms::table(ui, run, write),
                Form::Quotation => forms::quotation(ui, |ui| write(ui, block)),
                Form::Code(language) => {
                    forms::code(ui, block, language);
                    self.transcript.extend([block.written().as_str(), "\n"]);
                }
                Form::Paragraph | Form::Heading => {
                    ui.horizontal_top(|ui| {
                        ui.add_space(f32::from(block.depth) * 18.0);
                        block.marker.into_iter().for_each(|kind| forms::marker(ui, kind));
                        write(ui, block);
                    });
                }
            }
        }
        pointed
    }

    fn paragraph(
        &mut self,
        ui: &mut Ui,
        block: &Block,
        reading: Reading,
        numbers: &[f64],
    ) -> Option<String> {
        let is_heading = matches!(block.form, Form::Heading | Form::Cell { row: 0, .. });
        let mut job = LayoutJob::default();
        job.wrap.max_width = ui.available_width();
        let mut parts: Vec<(Range<usize>, &str)> = Vec::new();
        let mut terms: Vec<(Range<usize>, &Span)> = Vec::new();
        for (index, span) in block.spans_for(reading.facts, reading.hide_verdict) {
            let follows_number = job.text.ends_with(|c: char| c.is_ascii_digit());
            let is_live = matches!(span.content, Content::Live(_));
            let start = job.text.chars().count();
            let (text, format) = styled(span, reading, numbers, is_heading, Palette::of(ui));
            if is_live && text.parse::<f64>().is_ok() {
                let width = self.widths.entry(span.offset + index).or_default();
                let own = ui
                    .painter()
                    .layout_no_wrap(text.clone(), format.font_id.clone(), format.color)
                    .size()
                    .x;
                *width = own.max(*width);
                job.append(&text, *width - own, format);
            } else if follows_number
                && UNITS.contains(&text.split([' ', '.', ',', ':']).nth(1).unwrap_or_default())
            {
                job.append(&text.replacen(' ', "\u{a0}", 1), 0.0, format);
            } else {
                job.append(&text, 0.0, format);
            }
            let live_name = match &span.content {
                Content::Live(name) if reading.vocabulary.role_of(name).is_some() => Some(name),
                _ => None,
            };
            let characters = start..start + text.chars().count();
            if let Some(part) = span.part.as_ref().or(live_name) {
                parts.push((characters, part));
            } else if (span.term.is_some() || span.address.is_some()) && !characters.is_empty() {
                terms.push((characters, span));
            }
        }
        self.transcript.extend([&job.text, "\n"]);
        let galley = ui.painter().layout_job(job);
        let response = ui.add(Label::new(galley.clone()));
        for (characters, span) in terms {
            let places = glyph_rects(&galley).take(characters.end).skip(characters.start);
            let places = places.map(|place| place.translate(response.rect.min.to_vec2())).collect();
            if link(ui, span, places) {
                self.asked_term = span.term;
                self.asked_address.clone_from(&span.address);
            }
        }
        let at = pointed_in(ui, response.rect)? - response.rect.min;
        let index = glyph_rects(&galley).position(|rect| rect.contains(at.to_pos2()))?;
        parts.into_iter().find(|(range, _)| range.contains(&index)).map(|(_, part)| part.to_owned())
    }
}

fn styled(
    span: &Span,
    reading: Reading,
    numbers: &[f64],
    is_heading: bool,
    palette: &Palette,
) -> (String, TextFormat) {
    let (text, tone) = reading.words(span, numbers);
    let role = reading.role_of(span);
    let is_plain = span.style == Style::Plain && role.is_none() && !is_heading;
    let font_id = match (tone, &span.content) {
        (Tone::Written, _) | (_, Content::Case(_)) if span.style == Style::Code => {
            fonts::mono(SIZE - 1.5)
        }
        (Tone::Written, _) | (_, Content::Case(_)) if is_plain => fonts::regular(SIZE),
        _ => fonts::bold(SIZE),
    };
    let color = match tone {
        Tone::Written if span.address.is_some() => palette.keyword,
        Tone::Written => role.map_or(palette.ink, |role| palette.role(role)),
        Tone::Live(role) => palette.role(role),
        Tone::Hidden => palette.muted,
    };
    let format = TextFormat {
        font_id,
        color,
        line_height: Some(LINE_HEIGHT),
        valign: Align::Center,
        ..TextFormat::default()
    };
    (without_right_to_left(&text), format)
}

/// The place of each character.
fn glyph_rects(galley: &Galley) -> impl Iterator<Item = egui::Rect> {
    galley.rows.iter().flat_map(|row| {
        row.glyphs.iter().map(|glyph| {
            let left = row.pos.x + glyph.pos.x;
            egui::Rect::from_x_y_ranges(left..=left + glyph.advance_width, row.rect().y_range())
        })
    })
}

/// Underlines the letters at `places`, with dots for a term, and returns whether they were pressed.
fn link(ui: &Ui, span: &Span, places: Vec<egui::Rect>) -> bool {
    let name = match span.term {
        Some(term) => format!("Glossary: {}", term.name),
        None => format!("Opens {}", span.address.as_deref().unwrap_or_default()),
    };
    let palette = Palette::of(ui);
    let mut is_pressed = false;
    for (line, letters) in places.chunk_by(|a, b| a.top() == b.top()).enumerate() {
        let area = letters[0].union(letters[letters.len() - 1]);
        // A term that goes on in the next line is one stop for Tab.
        let sense = if line == 0 { Sense::click() } else { Sense::CLICK };
        let mut response = ui.interact(area, ui.scope_id().with((&name, span.offset, line)), sense);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Link, true, &name));
        if span.address.is_some() {
            response = response.on_hover_text(&name);
        }
        reveal_on_focus(&response);
        let foot = [area.left_bottom(), area.right_bottom()].map(|end| end - Vec2::new(0.0, 3.0));
        if response.hovered() || span.address.is_some() {
            ui.painter().line_segment(foot, (1.5, palette.keyword));
        } else {
            ui.painter().extend(Shape::dotted_line(&foot, palette.keyword, 4.0, 1.0));
        }
        if response.has_focus() {
            ui.painter().rect_stroke(area, 3, palette.focus_ring(), StrokeKind::Outside);
        }
        is_pressed |= response.on_hover_cursor(CursorIcon::PointingHand).clicked();
    }
    is_pressed
}
