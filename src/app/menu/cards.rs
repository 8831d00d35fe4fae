//! A card for each lesson, in chapters.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Response, Sense, Shape, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::items::Item;
use crate::course::{Overview, without_right_to_left};
use crate::topics::registry::{self, COURSE};
use crate::toys::{Set, Still};
use crate::ui::controls::overline;
use crate::ui::film::Screen;
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::keyboard::reveal_on_focus;
use crate::ui::theme::{Palette, control_height};

const NARROWEST: f32 = 236.0;
const GAP: f32 = 12.0;
const WORDS_HEIGHT: f32 = 112.0;
/// The width of a picture, for each unit of its height.
const PICTURE_SHAPE: f32 = 1.9;

/// The most telling moment of each panel's opener. Each is played when its card first comes into sight.
#[derive(Default)]
pub struct Posters(HashMap<usize, (Set, Still)>);

impl Posters {
    fn paint(&mut self, painter: &Painter, area: Rect, panels: &[String]) {
        let index = panels.iter().find_map(|panel| registry::find(panel)).unwrap_or(0);
        let (set, still) = self.0.entry(index).or_insert_with(|| {
            let film = (COURSE[index].opener)(false);
            (film.set, film.still(film.poster))
        });
        Screen::new(painter, area, *set).paint(*set, still, false);
    }
}

/// Returns the id of what was pressed.
pub fn show(ui: &mut Ui, items: &[Item], current: &str, posters: &mut Posters) -> Option<String> {
    let room = ui.available_width() - 4.0;
    let columns = ((room + GAP) / (NARROWEST + GAP)).floor().max(1.0);
    let width = (room + GAP) / columns - GAP;
    let mut chosen = None;
    let mut chapter = "";
    for line in items.chunks(columns as usize) {
        ui.add_space(2.0);
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
            for item in line {
                // Chapters run on, so that no row is left half empty.
                let is_first = std::mem::replace(&mut chapter, item.chapter) != item.chapter;
                ui.vertical(|ui| {
                    if is_first || columns > 1.0 {
                        overline(ui, if is_first { item.chapter } else { " " });
                    }
                    // In a single column, the picture stands beside the words, to keep the list short.
                    let picture_height = if columns > 1.0 { width / PICTURE_SHAPE } else { 0.0 };
                    let size = vec2(width, picture_height + WORDS_HEIGHT);
                    let response = frame(ui, item, size, item.id == current);
                    if let Some(overview) =
                        item.overview.as_ref().filter(|_| ui.is_rect_visible(response.rect))
                    {
                        card(ui, response.rect, item, overview, items, posters);
                    }
                    let exercises = item
                        .exercises
                        .iter()
                        .filter(|it| exercise(ui, it, width, it.id == current));
                    let pressed = exercises.last().or(response.clicked().then_some(item));
                    chosen = pressed.map(|item| item.id.clone()).or(chosen.take());
                });
            }
        });
    }
    chosen
}

/// What can be pressed.
fn frame(ui: &mut Ui, item: &Item, size: Vec2, is_current: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(format!("{} of {} done", item.finished_steps(), item.steps.len())),
        ..WidgetInfo::selected(egui::Role::MenuItem, true, is_current, &item.title)
    });
    reveal_on_focus(&response);
    let fill = match (is_current, response.hovered()) {
        (true, _) => palette.highlight,
        (false, true) => palette.backdrop,
        (false, false) => palette.paper,
    };
    let outline = if response.has_focus() { palette.focus_ring() } else { palette.rule() };
    ui.painter().rect(rect, 6, fill, outline, StrokeKind::Inside);
    response
}

fn card(
    ui: &Ui,
    rect: Rect,
    item: &Item,
    overview: &Overview,
    all: &[Item],
    posters: &mut Posters,
) {
    let palette = Palette::of(ui);
    let painter = ui.painter();
    let (picture, words) = match rect.height() > WORDS_HEIGHT + 1.0 {
        true => rect.split_top_bottom_at_y(rect.bottom() - WORDS_HEIGHT),
        false => rect.split_left_right_at_fraction(0.33),
    };
    posters.paint(painter, picture.shrink(4.0), &overview.panels);

    let words = words.shrink2(vec2(10.0, 0.0));
    let write = |y: f32, text: String, font: FontId, colour: Color32, rows: usize| {
        let mut job = LayoutJob::simple(without_right_to_left(&text), font, colour, words.width());
        job.wrap.max_rows = rows;
        painter.galley(words.min + vec2(0.0, y), painter.layout_job(job), colour);
    };
    let star = if item.is_on_short_path { " ★" } else { "" };
    write(4.0, format!("{}{star}", item.title), fonts::bold(15.0), palette.ink, 1);
    write(23.0, overview.summary.clone(), fonts::regular(13.0), palette.ink, 2);
    write(57.0, builds_on(overview, all), fonts::regular(12.0), palette.muted, 2);

    let foot = words.left_bottom() - vec2(0.0, 13.0);
    ring(painter, foot + vec2(8.0, 0.0), item, palette);
    let done = format!("{} of {} done", item.finished_steps(), item.steps.len());
    painter.text(
        foot + vec2(23.0, 0.0),
        Align2::LEFT_CENTER,
        done,
        fonts::regular(13.0),
        palette.muted,
    );
    if let Some(minutes) = overview.minutes {
        let end = foot + vec2(words.width(), 0.0);
        painter.text(
            end,
            Align2::RIGHT_CENTER,
            format!("{minutes} min"),
            fonts::regular(13.0),
            palette.muted,
        );
    }
}

fn builds_on(overview: &Overview, all: &[Item]) -> String {
    let title_of = |id: &'_ String| {
        all.iter().find(|item| item.id == *id).map_or(id, |item| &item.title).clone()
    };
    let titles: Vec<String> = overview.builds_on.iter().map(title_of).collect();
    if titles.is_empty() { String::new() } else { format!("Builds on: {}", titles.join("; ")) }
}

/// Returns whether it was pressed.
fn exercise(ui: &mut Ui, item: &Item, width: f32, is_current: bool) -> bool {
    let palette = Palette::of(ui);
    let response = frame(ui, item, vec2(width, control_height(ui)), is_current);
    let start = response.rect.left_center();
    ring(ui.painter(), start + vec2(18.0, 0.0), item, palette);
    ui.painter().text(
        start + vec2(33.0, 0.0),
        Align2::LEFT_CENTER,
        &item.title,
        fonts::regular(13.5),
        palette.construction,
    );
    response.clicked()
}

/// It fills clockwise, and gets a tick when it is full.
fn ring(painter: &Painter, middle: Pos2, item: &Item, palette: &Palette) {
    if item.is_finished() {
        painter.circle_filled(middle, 9.5, palette.construction);
        return Icon::Tick.paint(painter, middle, palette.paper);
    }
    painter.circle_stroke(middle, 6.5, (2.0, palette.border));
    let share = item.finished_steps() as f32 / item.steps.len() as f32;
    let turn = |part: u8| (f32::from(part) / 24.0 * share - 0.25) * TAU;
    if share > 0.0 {
        let arc = (0..=24).map(|part| middle + Vec2::angled(turn(part)) * 7.5).collect();
        painter.add(Shape::line(arc, (3.5, palette.construction)));
    }
}
