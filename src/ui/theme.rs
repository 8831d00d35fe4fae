//! Colours, and egui's style made from them.

use egui::style::ScrollStyle;
use egui::{
    Color32, Context, CornerRadius, Frame, Id, Margin, Shadow, Stroke, Style, TextStyle, Theme, Ui,
    vec2,
};

use super::fonts;
use crate::scene::Role;

const MOUSE_TARGET: f32 = 28.0;
const FINGER_TARGET: f32 = 40.0;
pub const CONTROL_TEXT: f32 = 14.0;
const BAR_PADDING: i8 = 4;

pub struct Palette {
    /// Behind the cards.
    pub backdrop: Color32,
    pub paper: Color32,
    /// Behind the active line of code.
    pub highlight: Color32,
    pub border: Color32,
    pub grid: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub keyword: Color32,
    pub a: Color32,
    pub b: Color32,
    pub construction: Color32,
    pub hit: Color32,
    /// What the width of a figure's lines is multiplied by.
    pub line_weight: f32,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const LIGHT: Palette = Palette {
    backdrop: hex(0xf2f4f8),
    paper: hex(0xffffff),
    highlight: hex(0xfff2cc),
    border: hex(0xd0d6e0),
    grid: hex(0xedf0f4),
    ink: hex(0x1b222e),
    muted: hex(0x5c6577),
    keyword: hex(0x7a2fbf),
    a: hex(0x0b5cc4),
    b: hex(0xa85200),
    construction: hex(0x00756b),
    hit: hex(0xb8105a),
    line_weight: 1.0,
};

/// The light theme for a projector, which washes pale colours out.
pub const PROJECTOR: Palette = Palette {
    highlight: hex(0xffe999),
    border: hex(0x8791a3),
    grid: hex(0xdfe3ea),
    ink: hex(0x000000),
    muted: hex(0x3a4252),
    keyword: hex(0x611aa3),
    a: hex(0x0049a8),
    b: hex(0x964600),
    construction: hex(0x00635a),
    hit: hex(0xa3004a),
    line_weight: 1.6,
    ..LIGHT
};

pub const DARK: Palette = Palette {
    backdrop: hex(0x0e1116),
    paper: hex(0x181c24),
    highlight: hex(0x37311a),
    border: hex(0x39414f),
    grid: hex(0x222833),
    ink: hex(0xe9edf3),
    muted: hex(0x9aa4b6),
    keyword: hex(0xcba3ff),
    a: hex(0x72b3ff),
    b: hex(0xffad5c),
    construction: hex(0x45d4c4),
    hit: hex(0xff7db4),
    line_weight: 1.0,
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Self {
        let ink = ui.global_style().visuals.widgets.noninteractive.fg_stroke.color;
        [&DARK, &PROJECTOR].into_iter().find(|palette| palette.ink == ink).unwrap_or(&LIGHT)
    }

    pub fn role(&self, role: Role) -> Color32 {
        match role {
            Role::A => self.a,
            Role::B => self.b,
            Role::Construction => self.construction,
            Role::Hit => self.hit,
            Role::Plain => self.ink,
        }
    }

    pub fn rule(&self) -> Stroke {
        Stroke::new(1.0, self.border)
    }

    pub fn focus_ring(&self) -> Stroke {
        Stroke::new(2.0, self.keyword)
    }

    pub fn card(&self) -> Frame {
        Frame::new().fill(self.paper).stroke(self.rule()).corner_radius(8)
    }
}

/// Chooses whether controls are large enough for a finger.
pub fn size_for_fingers(ctx: &Context, is_for_fingers: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("fingers"), is_for_fingers));
}

pub fn is_for_fingers(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::unique("fingers"))).unwrap_or(false)
}

pub fn control_height(ui: &Ui) -> f32 {
    if is_for_fingers(ui) { FINGER_TARGET } else { MOUSE_TARGET }
}

/// The height of one row of controls in a [`bar`], with the rule beside it.
pub fn bar_height(ui: &Ui) -> f32 {
    control_height(ui) + 2.0 * f32::from(BAR_PADDING) + 1.0
}

/// The padding of a row of controls inside a card.
pub fn bar() -> Frame {
    Frame::new().inner_margin(Margin::symmetric(8, BAR_PADDING))
}

/// The usual selection would hide coloured text.
pub fn lighten_selection(ui: &mut Ui) {
    let palette = Palette::of(ui);
    ui.visuals_mut().selection.bg_fill = palette.a.gamma_multiply(0.25);
    ui.visuals_mut().selection.stroke.color = palette.ink;
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    set_light(ctx, &LIGHT);
    ctx.style_mut_of(Theme::Dark, |style| restyle(style, &DARK));
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The app keeps the zoom itself, since presenting multiplies it.
        options.zoom_with_keyboard = false;
    });
}

/// Chooses what the light theme looks like.
pub fn set_light(ctx: &Context, palette: &Palette) {
    ctx.style_mut_of(Theme::Light, |style| restyle(style, palette));
}

fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, fonts::regular(12.0)),
        (TextStyle::Body, fonts::regular(CONTROL_TEXT)),
        (TextStyle::Button, fonts::regular(CONTROL_TEXT)),
        (TextStyle::Heading, fonts::bold(22.0)),
        (TextStyle::Monospace, fonts::mono(13.5)),
    ]
    .into();
    style.drag_value_text_style = TextStyle::Monospace;
    style.interaction.selectable_labels = false;
    style.scroll_animation = egui::style::ScrollAnimation::none();

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(8.0, 3.0);
    spacing.interact_size = vec2(56.0, 24.0);
    spacing.slider_rail_height = 4.0;
    spacing.icon_width = 16.0;
    spacing.menu_margin = Margin::same(12);
    // A bar that is always there tells that more text follows.
    spacing.scroll = ScrollStyle {
        floating_width: 4.0,
        dormant_handle_opacity: 0.35,
        dormant_background_opacity: 0.0,
        foreground_color: true,
        ..ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.paper;
    visuals.window_fill = palette.paper;
    visuals.window_stroke = palette.rule();
    visuals.extreme_bg_color = palette.paper;
    visuals.faint_bg_color = palette.backdrop;
    visuals.weak_text_color = Some(palette.muted);
    visuals.selection.bg_fill = palette.ink;
    visuals.selection.stroke = Stroke::new(1.5, palette.paper);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.popup_shadow =
        Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(48) };
    // A blinking cursor would repaint an idle window.
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, palette.paper, palette.rule()),
        (&mut widgets.inactive, palette.paper, palette.rule()),
        (&mut widgets.hovered, palette.backdrop, Stroke::new(1.0, palette.muted)),
        (&mut widgets.open, palette.backdrop, Stroke::new(1.0, palette.muted)),
        (&mut widgets.active, palette.backdrop, palette.focus_ring()),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = outline;
        state.fg_stroke = Stroke::new(1.8, palette.ink);
        state.corner_radius = CornerRadius::same(6);
        state.expansion = 0.0;
    }
}
