//! What the screen showed in its latest whole refresh.

use std::time::Duration;

use egui::Ui;
use glam::vec2;

use crate::scene::props::Prop;
use crate::shapes::Rect;
use crate::topics::pacing::run::Run;
use crate::topics::pacing::{layer, part};
use crate::toys::Actor;
use crate::ui::DrawOptions;
use crate::ui::figure_area::corner;
use crate::ui::film::SKY;
use crate::ui::stage::{Figure, Side, Textures};

const SCREEN: Rect = Rect { left: 0.0, top: 0.0, right: 150.0, bottom: 56.0 };
/// The most that the badge takes, with its detail.
const BADGE_SIZE: egui::Vec2 = egui::vec2(256.0, 80.0);
const LAWN: f32 = 48.0;
/// How far the door and the hero move in the time that is played.
const PIXELS_A_SECOND: f32 = 900.0;

pub fn show(
    ui: &Ui,
    options: DrawOptions,
    canvas: egui::Rect,
    textures: &Textures,
    run: &Run,
    now: Duration,
) {
    let mut figure = Figure::framing(ui, options, canvas, view(ui, options, canvas), textures);
    let refresh =
        ((now + Duration::from_micros(1)).div_duration_f32(run.refresh) as u32).saturating_sub(1);
    for band in run.bands(refresh) {
        let rows =
            Rect { top: band.from * SCREEN.bottom, bottom: band.to * SCREEN.bottom, ..SCREEN };
        let x = band.frame.map_or(0.0, |index| way_gone(run, index, options));
        picture(&figure.clipped_to(rows), x);
        if band.from > 0.0 && band.frame > Some(0) {
            let pen = figure.pen(part::TEAR);
            figure.line(vec2(SCREEN.left, rows.top), vec2(SCREEN.right, rows.top), pen.dashed());
        }
    }
    let pen = figure.pen(part::SCREEN);
    figure.outline(SCREEN, pen.width(4.0));
    figure.label("the screen", vec2(SCREEN.center().x, SCREEN.top), Side::Below, pen);
    let rate = format!("{:.0} frames a second", run.frames_a_second());
    figure.status(ui, &rate, false, &format!("Busy: {:.0}%", run.busy_share() * 100.0));
    figure.finish();
}

/// Fits the screen between the buttons and the badge, or under them, whichever shows it larger.
fn view(ui: &Ui, options: DrawOptions, canvas: egui::Rect) -> Rect {
    let headroom = if options.is_compact { 34.0 } else { BADGE_SIZE.y };
    let under = canvas.with_min_y(canvas.top() + headroom);
    let between = canvas.with_min_x(corner(ui).right()).with_max_x(canvas.right() - BADGE_SIZE.x);
    let scale_in = |room: egui::Rect| {
        let size = vec2(room.width(), room.height()) - 12.0;
        (size / SCREEN.size()).min_element().max(0.01)
    };
    let room = if scale_in(between) > scale_in(under) { between } else { under };
    let to_world = |point: egui::Pos2| {
        let offset = point - room.center();
        SCREEN.center() + vec2(offset.x, offset.y) / scale_in(room)
    };
    Rect::from_corners(to_world(canvas.min), to_world(canvas.max))
}

/// A game with ticks moves by those, and any other by the clock.
fn way_gone(run: &Run, frame: usize, options: DrawOptions) -> f32 {
    if options.shows(layer::TICKS) {
        let ticks: u32 = run.frames[..=frame].iter().map(|frame| frame.ticks).sum();
        return (run.refresh * ticks).as_secs_f32() * PIXELS_A_SECOND / 2.0;
    }
    run.frames[frame].time.end().as_secs_f32() * PIXELS_A_SECOND
}

/// The camera follows the hero, so the wall goes by. Its upright edges show any tear.
fn picture(figure: &Figure, way_gone: f32) {
    figure.wash(SCREEN, SKY.gamma_multiply(0.4));
    for first in [40.0, 130.0, 220.0] {
        let left = first - way_gone;
        figure.at_own_scale(Actor::filling(
            Prop::Wall,
            Rect { left, top: 0.0, right: left + 16.0, bottom: LAWN },
        ));
    }
    figure.at_own_scale(Actor::filling(
        Prop::Turf,
        Rect { top: LAWN, bottom: LAWN + 16.0, ..SCREEN },
    ));
    figure.actor(Actor::new(Prop::Hero, vec2(SCREEN.center().x, LAWN - Prop::Hero.size().y / 2.0)));
}
