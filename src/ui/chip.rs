//! The one button style.

use egui::{Response, Sense, StrokeKind, Ui, Widget, WidgetInfo, pos2, vec2};

use super::fonts;
use super::icon::Icon;
use super::theme::{CONTROL_HEIGHT, CONTROL_TEXT, Palette};
use crate::scene::Role;

#[must_use]
pub struct Chip<'a> {
    /// Shown unless the chip is only an icon, and always its accessible name.
    name: &'a str,
    shows_name: bool,
    icon: Option<Icon>,
    selected: Option<bool>,
    is_primary: bool,
    role: Role,
    is_wide: bool,
    sense: Sense,
}

impl<'a> Chip<'a> {
    pub fn new(name: &'a str) -> Self {
        Self {
            name,
            shows_name: true,
            icon: None,
            selected: None,
            is_primary: false,
            role: Role::Plain,
            is_wide: false,
            sense: Sense::click(),
        }
    }

    pub fn icon_only(icon: Icon, name: &'a str) -> Self {
        Self { shows_name: false, ..Self::new(name).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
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
        const PADDING: f32 = 11.0;
        let palette = Palette::of(ui);
        let accent = palette.role(self.role);
        let is_filled = self.is_primary || self.selected == Some(true);
        let ink = if is_filled { palette.paper } else { accent };
        let text = self.shows_name.then(|| {
            ui.painter().layout_no_wrap(self.name.to_owned(), fonts::regular(CONTROL_TEXT), ink)
        });
        let icon_width =
            self.icon.map_or(0.0, |_| Icon::SIZE + if self.shows_name { 7.0 } else { 0.0 });
        let width = 2.0 * PADDING + icon_width + text.as_ref().map_or(0.0, |text| text.size().x);

        let width = if self.is_wide { ui.available_width().max(width) } else { width.ceil() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, CONTROL_HEIGHT), self.sense);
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
            icon.paint(
                painter,
                pos2(rect.left() + PADDING + Icon::SIZE / 2.0, rect.center().y),
                ink,
            );
        }
        match text {
            Some(text) => {
                let at =
                    pos2(rect.left() + PADDING + icon_width, rect.center().y - text.size().y / 2.0);
                painter.galley(at, text, ink);
                response
            }
            None => response.on_hover_text(self.name),
        }
    }
}
