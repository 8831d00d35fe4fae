//! How the window looks: theme, zoom, presenting, and what is folded away.

use egui::{Context, ThemePreference, Vec2, vec2};

use crate::code::Language;
use crate::course::state::{Settings, Theme, ZOOM};
use crate::host;
use crate::ui::theme::{self, LIGHT, PROJECTOR};

/// Presenting magnifies the window until it is this many points wide or high.
const SLIDE: Vec2 = vec2(800.0, 600.0);
/// A window that could not fill the screen is low. It is still magnified this much, if it stays
/// as large as [`SMALLEST_SLIDE`].
const LEAST_MAGNIFIED: f32 = 1.2;
const SMALLEST_SLIDE: Vec2 = vec2(800.0, 500.0);

#[derive(Default)]
pub struct View {
    pub hide_verdict: bool,
    pub presenting: Option<Presenting>,
    pub suggested_language: Option<Language>,
    /// Whether the figure is drawn for a file: with no controls, and with any run at its end.
    pub is_printing: bool,
    /// What has the sheet, in a window with no room for all three.
    pub sheet: Sheet,
    /// Whether a field had the keyboard in the last frame. Esc leaves that first.
    pub was_typing: bool,
    /// Whether the host and the theme have been set up for presenting.
    is_projecting: bool,
}

#[derive(Clone, Copy)]
pub struct Presenting {
    pub shows_text: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Sheet {
    #[default]
    Text,
    Controls,
    Code,
}

impl View {
    pub fn toggle_presenting(&mut self) {
        let fresh = Presenting { shows_text: false };
        self.presenting = self.presenting.is_none().then_some(fresh);
    }

    /// On a narrow screen, a new lesson starts on its text, even if the last one showed code.
    pub fn on_new_lesson(&mut self) {
        self.sheet = Sheet::Text;
    }

    pub fn apply(&mut self, ctx: &Context, settings: &Settings) {
        let is_presenting = self.presenting.is_some();
        if std::mem::replace(&mut self.is_projecting, is_presenting) != is_presenting {
            host::set_full_screen(ctx, is_presenting);
            theme::set_light(ctx, if is_presenting { &PROJECTOR } else { &LIGHT });
            ctx.request_repaint();
        }
        let theme = match settings.theme {
            _ if is_presenting => ThemePreference::Light,
            Some(Theme::Light) => ThemePreference::Light,
            Some(Theme::Dark) => ThemePreference::Dark,
            None => ThemePreference::System,
        };
        if ctx.options(|options| options.theme_preference) != theme {
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
        let window = ctx.content_rect().size() * ctx.zoom_factor();
        let magnified = if is_presenting { magnification(window) } else { 1.0 };
        let zoom = settings.zoom * magnified;
        // The window's size is rounded, so an exact comparison might never come to rest.
        if (zoom / ctx.zoom_factor() - 1.0).abs() > if is_presenting { 0.01 } else { 0.0 } {
            ctx.set_zoom_factor(zoom);
        }
    }
}

fn magnification(window: Vec2) -> f32 {
    let least = (window / SMALLEST_SLIDE).min_elem().clamp(1.0, LEAST_MAGNIFIED);
    (window / SLIDE).min_elem().max(least)
}

/// Zooms by this many tenths. Zero goes back to the usual size.
pub fn zoom_by(settings: &mut Settings, tenths: i8) {
    let zoom =
        if tenths == 0 { 1.0 } else { (settings.zoom * 10.0 + f32::from(tenths)).round() / 10.0 };
    settings.zoom = zoom.clamp(*ZOOM.start(), *ZOOM.end());
}

impl super::App {
    pub fn present(&mut self) {
        self.view.toggle_presenting();
    }
}
