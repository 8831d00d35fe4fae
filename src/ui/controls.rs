//! Small controls in hitlab's style.

use std::ops::RangeInclusive;

use egui::style::HandleShape;
use egui::{Align, Layout, Response, RichText, Slider, Ui, vec2};

use super::chip::Chip;
use super::fonts;
use super::icon::Icon;
use super::theme::{Palette, control_height};
use crate::course::without_right_to_left;
use crate::trace::number_text;

/// A quiet word that names the controls after it.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    ui.add(egui::Label::new(RichText::new(text).color(Palette::of(ui).muted)).extend())
}

/// Small capitals above a block.
pub fn overline(ui: &mut Ui, text: &str) {
    let text = RichText::new(without_right_to_left(text).to_uppercase())
        .font(fonts::bold(11.5))
        .extra_letter_spacing(0.5);
    ui.label(text.color(Palette::of(ui).muted));
}

/// A row of controls that wraps when it runs out of width.
pub fn row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), control_height(ui)), layout, contents)
        .inner
}

/// A row of controls that runs on past the edge.
pub fn line<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let size = vec2(ui.available_width(), control_height(ui));
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents).inner
}

/// Keeps controls together on one line of a [`row`].
pub fn group<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::left_to_right(Align::Center);
    let fill = |ui: &mut Ui| {
        ui.set_min_width(width);
        contents(ui)
    };
    ui.allocate_ui_with_layout(vec2(width, control_height(ui)), layout, fill).inner
}

/// Pushes the last controls of a [`row`], `width` wide together, to its right end.
pub fn row_end<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.available_size_before_wrap().x < width {
        ui.end_row();
    }
    let spare = ui.available_size_before_wrap().x - width - 1.0;
    if spare > 0.0 {
        ui.add_space(spare);
    }
    group(ui, width, contents)
}

/// One chip for each option. Returns whether the choice changed.
pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let before = *value;
    for &(option, label) in options {
        if Chip::new(label).selected(before == option).clicked(ui) {
            *value = option;
        }
    }
    *value != before
}

/// A chip that is on or off.
pub fn switch(ui: &mut Ui, name: &str, is_on: &mut bool) {
    let icon = if *is_on { Icon::Tick } else { Icon::Box };
    *is_on ^= Chip::new(name).icon(icon).selected(*is_on).clicked(ui);
}

/// A slider with no number of its own.
pub fn rail(ui: &mut Ui, name: &str, width: f32, slider: Slider) -> Response {
    let palette = Palette::of(ui);
    let restyled = ui.scope(|ui| {
        ui.spacing_mut().slider_width = width;
        // The slider is as high as any control, to be easy to hit, and its knob is smaller.
        ui.spacing_mut().interact_size.y = control_height(ui);
        ui.visuals_mut().handle_shape = HandleShape::Rect { aspect_ratio: 0.55 };
        let widgets = &mut ui.visuals_mut().widgets;
        widgets.inactive.bg_fill = palette.border;
        widgets.hovered.bg_fill = palette.ink;
        widgets.active.bg_fill = palette.ink;
        widgets.active.fg_stroke = palette.focus_ring();
        ui.add(slider.show_value(false)).accessible_name(name)
    });
    restyled.inner
}

/// A named slider of whole numbers, whose readout keeps its width.
pub fn setting(
    ui: &mut Ui,
    name: &str,
    value: &mut f64,
    range: RangeInclusive<f64>,
    unit: &str,
) -> Response {
    const READOUT: f32 = 62.0;
    let width_of = |text: String, font| {
        ui.painter().layout_no_wrap(text, font, egui::Color32::PLACEHOLDER).size().x
    };
    let name_width = width_of(name.to_owned(), fonts::regular(14.0));
    let readout_width = width_of(format!("{} {unit} ", range.end()), fonts::mono(13.0));
    let words_width = name_width + readout_width.max(READOUT) + 12.0;
    let rail_width = match ui.max_rect().width() {
        // In a column, it has a line to itself.
        column @ ..480.0 => (column - words_width - 1.0).max(48.0),
        _ => 120.0,
    };
    group(ui, words_width + rail_width, |ui| {
        ui.label(name);
        let is_wide_range = *range.start() > 0.0 && range.end() / range.start() >= 50.0;
        let slider = Slider::new(value, range).logarithmic(is_wide_range).step_by(1.0);
        let response = rail(ui, name, rail_width, slider.clamping(egui::SliderClamping::Edits));
        // The arrow keys then give the exact value that a drag may miss.
        if response.drag_stopped() {
            response.request_focus();
        }
        let unit = if *value == 1.0 { singular(unit) } else { unit };
        ui.label(RichText::new(format!("{} {unit}", number_text(*value))).font(fonts::mono(13.0)));
        response
    })
}

fn singular(unit: &str) -> &str {
    match unit {
        "radii" => "radius",
        "parts" | "circles" | "days" | "ticks" | "rays" | "levels" => unit.trim_end_matches('s'),
        _ => unit,
    }
}

/// What a drag on the stage does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Paint,
    Erase,
}

impl Tool {
    pub fn choose(&mut self, ui: &mut Ui) {
        caption(ui, "Tool");
        choice(ui, self, &[(Self::Move, "Move"), (Self::Paint, "Paint"), (Self::Erase, "Erase")]);
    }
}

/// [`setting`] for a value that is no `f64`. Returns the new value, if it changed.
pub fn setting_of(
    ui: &mut Ui,
    name: &str,
    value: impl Into<f64>,
    range: RangeInclusive<f64>,
    unit: &str,
) -> Option<f64> {
    let before = value.into();
    let mut after = before;
    setting(ui, name, &mut after, range, unit);
    (after != before).then_some(after)
}

/// A row of controls across the top of what is left of a card.
pub fn top_row<R>(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::Panel::top(name)
        .resizable(false)
        .frame(super::theme::bar())
        .show(ui, |ui| row(ui, contents))
        .inner
}

/// A box with a coloured heading, for an outcome or a hint.
pub fn callout<R>(
    ui: &mut Ui,
    heading: &str,
    colour: egui::Color32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let frame = egui::Frame::new().stroke((1.5, colour)).corner_radius(8).inner_margin(10);
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.label(RichText::new(heading).font(fonts::bold(16.0)).color(colour));
        contents(ui)
    });
    // A press may add a card that is out of sight, so a new card scrolls into view.
    let id = ui.scope_id().with(heading);
    let frame_number = ui.ctx().cumulative_frame_nr();
    let last_seen =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), frame_number));
    if last_seen + 1 < frame_number {
        shown.response.scroll_to_me(None);
    }
    shown.inner
}

/// A screen reader says it too. What stands between backticks is set as code.
pub fn tell(ui: &mut Ui, text: &str, colour: egui::Color32) {
    super::spoken::say_of_code(ui, text);
    let mut job = egui::text::LayoutJob::default();
    for (piece, font) in
        text.split('`').zip([fonts::regular(14.0), fonts::mono(13.0)].into_iter().cycle())
    {
        let format = egui::TextFormat {
            valign: egui::Align::Center,
            ..egui::TextFormat::simple(font, colour)
        };
        job.append(piece, 0.0, format);
    }
    ui.add(egui::Label::new(job).wrap());
}
