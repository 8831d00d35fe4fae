//! Draws a step's figure in a window that nobody sees.

use egui::{Context, Pos2, RawInput, Rect, Ui, UiBuilder, Vec2, ViewportId, vec2};

use crate::course::Progress;
use crate::player::{Areas, Opened, Viewing};
use crate::print::{self, Drawing, MAX_FRAMES, MIN_FRAMES, Textures, run_to_rest};
use crate::runner::Runner;
use crate::ui::spoken;
use crate::ui::theme::{self, LIGHT};

/// Around the stage, so that what is painted behind it can be told from the figure.
const MARGIN: f32 = 20.0;
/// The line around the stage's card, on both sides.
const BORDER: f32 = 2.0;

pub struct Studio {
    context: Context,
    textures: Textures,
    /// Pixels for each point.
    scale: f32,
    /// On egui's clock. An exercise holds it against the time of the last keystroke.
    time: f64,
    /// How many figures it has drawn. Each has its own ids, and so its own memory.
    count: usize,
}

/// What to draw.
pub struct Sitting<'a> {
    pub opened: &'a mut Opened,
    pub size: Vec2,
    pub viewing: Viewing<'a>,
    pub progress: &'a mut Progress,
    pub runner: &'a mut Runner,
}

pub struct Picture {
    pub drawing: Drawing,
    /// What it shows, in sentences without their full stops.
    pub sentences: Vec<String>,
}

impl Studio {
    pub fn new(scale: f32, time: f64) -> Self {
        let context = Context::default();
        theme::install(&context);
        Self { context, textures: Textures::new(), scale, time, count: 0 }
    }

    /// No time passes for the figure. Unless it `is_still`, it is drawn just as it is now.
    pub fn draw(&mut self, mut sitting: Sitting) -> Picture {
        self.count += 1;
        sitting.viewing.is_printing = true;
        crate::ui::language::set(&self.context, sitting.viewing.language);
        let mut area = Rect::ZERO;
        let mut sentences = Vec::new();
        let input = self.input(sitting.size);
        let most_frames = if sitting.viewing.is_still { MAX_FRAMES } else { MIN_FRAMES };
        let shapes = run_to_rest(&self.context, &input, most_frames, &mut self.textures, |ui| {
            area = sitting.show(&mut ui.new_child(UiBuilder::new().id_salt(self.count)));
            sentences = spoken::sentences(ui.ctx());
        });
        let title =
            format!("{}: {}", sitting.opened.lesson().title, sitting.opened.shown_step().title);
        let drawing = Drawing::cut_out(title, shapes, area, LIGHT.paper, self.textures.clone());
        Picture { drawing, sentences }
    }

    /// `drawing` is the last that it drew.
    pub fn png(&self, drawing: &Drawing) -> Vec<u8> {
        print::png(drawing, &self.context)
    }

    fn input(&self, figure: Vec2) -> RawInput {
        // There is room for a playback bar or a table under the figure.
        let window = vec2(figure.x + 2.0 * MARGIN, figure.y + 600.0);
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, window)),
            time: Some(self.time),
            predicted_dt: 0.0,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(self.scale);
        input
    }
}

impl Sitting<'_> {
    /// Returns where the figure is.
    fn show(&mut self, ui: &mut Ui) -> Rect {
        ui.style_mut().animation_time = 0.0;
        let bar = if self.opened.needs().has_playback_bar { theme::bar_height(ui) } else { 0.0 };
        let stage =
            Rect::from_min_size(Pos2::new(MARGIN, MARGIN), self.size + vec2(BORDER, BORDER + bar));
        let areas = Areas { stage, code: None, thumbs: None };
        let figure = self.opened.show(ui, areas, self.viewing, self.progress, self.runner);
        if self.viewing.is_compact && self.viewing.is_still {
            return self.with_details(ui, figure);
        }
        figure
    }

    /// A narrow figure has its tables under it, where they cover the playback bar.
    fn with_details(&mut self, ui: &mut Ui, figure: Rect) -> Rect {
        let room =
            Rect::from_x_y_ranges(figure.x_range(), figure.bottom()..=ui.max_rect().bottom());
        let mut below =
            ui.new_child(UiBuilder::new().id_salt("details").max_rect(room.shrink(8.0)));
        below.set_clip_rect(room);
        let cover = below.painter().add(egui::Shape::Noop);
        self.opened.details(&mut below, self.viewing);
        if below.min_rect().height() < 1.0 {
            return figure;
        }
        below.painter().set(cover, egui::Shape::rect_filled(room, 0, LIGHT.paper));
        figure.with_max_y(below.min_rect().bottom().min(room.bottom()) + 8.0)
    }
}
