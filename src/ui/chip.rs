//! The one button style.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Response, Sense, StrokeKind, Ui, Vec2, Widget, WidgetInfo, pos2, vec2};

use super::fonts;
use super::icon::Icon;
use super::theme::{CONTROL_TEXT, Palette, control_height};
use crate::course::without_right_to_left;
use crate::scene::Role;

const PADDING: f32 = 10.0;
const ICON_GAP: f32 = 7.0;

#[must_use]
pub struct Chip<'a> {
    /// What a screen reader calls it.
    name: &'a str,
    /// What is written on it. An icon may stand alone.
    label: Option<&'a str>,
    icon: Option<Icon>,
    selected: Option<bool>,
    is_primary: bool,
    role: Role,
    is_wide: bool,
    longest_label: f32,
    size: Option<Vec2>,
    sense: Sense,
}

impl<'a> Chip<'a> {
    pub fn new(name: &'a str) -> Self {
        Self {
            name,
            label: Some(name),
            icon: None,
            selected: None,
            is_primary: false,
            role: Role::Plain,
            is_wide: false,
            longest_label: f32::INFINITY,
            size: None,
            sense: Sense::click(),
        }
    }

    pub fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self { label: None, ..Self::new(name).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Writes something shorter than its name on it.
    pub fn shown_as(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn sized(self, size: Vec2) -> Self {
        Self { size: Some(size), ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// As wide as there is room.
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// Cuts its label short where it would be wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { longest_label: width - 2.0 * PADDING - Icon::SIZE - ICON_GAP, ..self }
    }

    /// Only to be read.
    pub fn inert(self) -> Self {
        Self { sense: Sense::hover(), ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }

    pub fn clicked_if(self, ui: &mut Ui, enabled: bool) -> bool {
        ui.add_enabled(enabled, self).clicked()
    }
}

impl Widget for Chip<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let accent = palette.role(self.role);
        let is_filled = self.is_primary || self.selected == Some(true);
        let ink = if is_filled { palette.paper } else { accent };
        let font = fonts::regular(CONTROL_TEXT);
        let text = self.label.map(|label| {
            let mut job = LayoutJob::simple_singleline(without_right_to_left(label), font, ink);
            job.wrap = TextWrapping::truncate_at_width(self.longest_label);
            ui.painter().layout_job(job)
        });
        let icon_width = match (self.icon, &text) {
            (None, _) => 0.0,
            (Some(_), None) => Icon::SIZE,
            (Some(_), Some(_)) => Icon::SIZE + ICON_GAP,
        };
        let content_width = icon_width + text.as_ref().map_or(0.0, |text| text.size().x);
        let height = control_height(ui);
        let least_width = if self.is_wide { ui.available_width() } else { height };
        let width = (content_width + 2.0 * PADDING).ceil().max(least_width);
        let size = self.size.unwrap_or(vec2(width, height));
        let (rect, response) = ui.allocate_exact_size(size, self.sense);
        let left = if self.is_wide {
            rect.left() + PADDING
        } else {
            rect.center().x - content_width / 2.0
        };

        let role = if self.sense.senses_click() { egui::Role::Button } else { egui::Role::Label };
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(role, ui.is_enabled(), self.name)
        });

        super::keyboard::reveal_on_focus(&response);

        let (fill, outline) = match (is_filled, response.hovered() && self.sense.senses_click()) {
            (true, _) => (accent, accent),
            (false, true) => (palette.backdrop, accent),
            (false, false) if self.role == Role::Plain => (palette.paper, palette.border),
            (false, false) => (palette.paper, accent),
        };
        let painter = ui.painter();
        painter.rect(rect, 6, fill, (1.0, outline), StrokeKind::Inside);
        if response.has_focus() {
            painter.rect_stroke(rect.expand(1.0), 7, palette.focus_ring(), StrokeKind::Outside);
        }
        if let Some(icon) = self.icon {
            icon.paint(painter, pos2(left + Icon::SIZE / 2.0, rect.center().y), ink);
        }
        match text {
            Some(text) => {
                let at = pos2(left + icon_width, rect.center().y - text.size().y / 2.0);
                painter.galley(at, text, ink);
                response
            }
            None => response.on_hover_text(self.name),
        }
    }
}
