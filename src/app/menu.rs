//! The list of lessons and exercises, with how far each has got.

use egui::{
    Align2, Painter, Popup, PopupCloseBehavior, Pos2, Response, ScrollArea, Sense, Shape,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::Navigator;
use crate::course::link::Place;
use crate::course::{Lesson, Overview, StepAddress, read_overview};
use crate::topics::registry::COURSE;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, overline, row};
use crate::ui::fonts;
use crate::ui::icon::Icon;
use crate::ui::keyboard::reveal_on_focus;
use crate::ui::theme::Palette;

const COLUMN_WIDTH: f32 = 312.0;

pub enum Pick {
    /// Where it was left.
    Lesson(String),
    Place(Place),
}

#[derive(Default)]
pub struct Menu {
    /// Read each time that the menu opens.
    items: Vec<Item>,
}

struct Item {
    id: String,
    chapter: &'static str,
    is_on_short_path: bool,
    title: String,
    /// An exercise has none.
    summary: Option<String>,
    steps: Vec<StepDone>,
}

struct StepDone {
    id: String,
    is_finished: bool,
}

impl Item {
    fn height(&self) -> f32 {
        if self.summary.is_some() { 46.0 } else { 26.0 }
    }

    fn count(&self) -> usize {
        self.steps.iter().filter(|step| step.is_finished).count()
    }
}

fn items(navigator: &Navigator) -> Vec<Item> {
    let item = |id: String, chapter, is_on_short_path, title, summary, step_ids: Vec<String>| {
        let done = &navigator.progress_in(&id).finished;
        Item {
            steps: step_ids
                .into_iter()
                .map(|id| StepDone { is_finished: done.contains(&id), id })
                .collect(),
            id,
            chapter,
            is_on_short_path,
            title,
            summary,
        }
    };
    let lesson = |id: &str, chapter, is_on_short_path, overview: Overview| {
        let step_ids = overview.steps.into_iter().map(|step| step.id).collect();
        item(
            id.to_owned(),
            chapter,
            is_on_short_path,
            overview.title,
            Some(overview.summary),
            step_ids,
        )
    };
    let mut items = Vec::new();
    for entry in COURSE {
        items.push(lesson(entry.slug(), entry.chapter, entry.is_on_short_path, entry.overview()));
        items.extend(entry.exercises().map(|exercise| {
            let title = format!("Write it: {}", exercise.function());
            item(
                exercise.id(),
                entry.chapter,
                false,
                title,
                None,
                vec![Lesson::EXERCISE_STEP.to_owned()],
            )
        }));
    }
    items.extend(navigator.state.lessons.iter().filter_map(|(id, saved)| {
        Some(lesson(id, "Your lessons", false, read_overview(saved.text.as_ref()?).ok()?))
    }));
    items
}

impl Menu {
    /// Opens under `button`.
    pub fn show(&mut self, button: &Response, navigator: &Navigator) -> Option<Pick> {
        if button.clicked() {
            self.items = items(navigator);
        }
        let room = (button.ctx.content_rect().size() - vec2(48.0, 150.0)).max(vec2(1.0, 1.0));
        let popup = Popup::from_toggle_button_response(button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.gap(6.0).accessible_name("Lesson menu").show(|ui| {
            let current = navigator.place().lesson;
            let columns = self.columns(room.x);
            ui.set_width(COLUMN_WIDTH * columns.len() as f32);
            let onward = row(ui, |ui| self.onward(ui, &current));
            let page = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
            let chosen = page.show(ui, |ui| list(ui, &columns, &current)).inner;
            onward.map(Pick::Place).or(chosen.map(Pick::Lesson)).inspect(|_| ui.close())
        });
        shown?.inner
    }

    /// Offers the first unfinished step, from the open lesson on.
    fn onward(&self, ui: &mut Ui, current: &str) -> Option<Place> {
        let from = self.items.iter().position(|item| item.id == current).unwrap_or(0);
        let mut in_turn = self.items[from..].iter().chain(&self.items[..from]);
        let next = in_turn
            .find_map(|item| Some((item, item.steps.iter().position(|step| !step.is_finished)?)));
        let pressed = next.filter(|(item, step)| {
            let place =
                if item.summary.is_some() { format!(", step {}", step + 1) } else { String::new() };
            Chip::new(&format!("Go on: {}{place}", item.title)).primary().clicked(ui)
        });
        let whole = self.items.iter().filter(|item| item.count() == item.steps.len()).count();
        caption(ui, &format!("{whole} of {} finished. ★ is the one-hour path.", self.items.len()));
        pressed.map(|(item, step)| Place {
            lesson: item.id.clone(),
            step: Some(StepAddress::Id(item.steps[step].id.clone())),
        })
    }

    /// The chapters in order, in columns that are as even as they can be.
    fn columns(&self, width: f32) -> Vec<Vec<&[Item]>> {
        let most = ((width / COLUMN_WIDTH) as usize).max(1);
        let height = |chapter: &[Item]| 36.0 + chapter.iter().map(Item::height).sum::<f32>();
        let packed = |limit: f32| {
            let mut columns: Vec<Vec<&[Item]>> = Vec::new();
            for chapter in self.items.chunk_by(|a, b| a.chapter == b.chapter) {
                let has_room = |column: &&mut Vec<&[Item]>| {
                    column.iter().map(|other| height(other)).sum::<f32>() + height(chapter) <= limit
                };
                match columns.last_mut().filter(has_room) {
                    Some(column) => column.push(chapter),
                    None => columns.push(vec![chapter]),
                }
            }
            columns
        };
        (1..)
            .map(|tries| packed(40.0 * tries as f32))
            .find(|columns| columns.len() <= most)
            .unwrap_or_default()
    }
}

/// Returns the id of what was pressed.
fn list(ui: &mut Ui, columns: &[Vec<&[Item]>], current: &str) -> Option<String> {
    let mut chosen = None;
    ui.horizontal_top(|ui| {
        for column in columns {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for &chapter in column {
                    ui.add_space(6.0);
                    ui.horizontal(|ui| {
                        ui.add_space(10.0);
                        overline(ui, chapter[0].chapter);
                    });
                    let pressed = chapter
                        .iter()
                        .filter(|item| button(ui, item, item.id == current).clicked());
                    chosen = pressed.last().map(|item| item.id.clone()).or(chosen.take());
                }
            });
        }
    });
    chosen
}

fn button(ui: &mut Ui, item: &Item, is_current: bool) -> Response {
    let palette = Palette::of(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(COLUMN_WIDTH - 6.0, item.height()), Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(format!("{} of {} done", item.count(), item.steps.len())),
        ..WidgetInfo::selected(egui::Role::MenuItem, true, is_current, &item.title)
    });
    reveal_on_focus(&response);
    let painter = ui.painter_at(rect);
    if is_current || response.hovered() {
        painter.rect_filled(rect, 6, if is_current { palette.highlight } else { palette.backdrop });
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 6, palette.focus_ring(), StrokeKind::Inside);
    }
    let text = |y: f32, text: &str, font, colour| {
        painter.text(rect.min + vec2(36.0, y), Align2::LEFT_CENTER, text, font, colour);
    };
    match &item.summary {
        Some(summary) => {
            let star = if item.is_on_short_path { "  ★" } else { "" };
            text(13.0, &format!("{}{star}", item.title), fonts::bold(15.0), palette.ink);
            text(33.0, summary, fonts::regular(13.0), palette.muted);
        }
        None => text(13.0, &item.title, fonts::regular(13.5), palette.construction),
    }
    ring(
        &painter,
        rect.min + vec2(18.0, 13.0),
        item.count() as f32 / item.steps.len() as f32,
        palette,
    );
    response
}

/// It fills clockwise, and gets a tick when it is full.
fn ring(painter: &Painter, middle: Pos2, share: f32, palette: &Palette) {
    if share >= 1.0 {
        painter.circle_filled(middle, 9.5, palette.construction);
        return Icon::Tick.paint(painter, middle, palette.paper);
    }
    painter.circle_stroke(middle, 6.5, (2.0, palette.border));
    let turn = |part: u8| (f32::from(part) / 24.0 * share - 0.25) * std::f32::consts::TAU;
    if share > 0.0 {
        let arc = (0..=24).map(|part| middle + Vec2::angled(turn(part)) * 7.5).collect();
        painter.add(Shape::line(arc, (3.5, palette.construction)));
    }
}
