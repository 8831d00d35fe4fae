//! Two boxes that both move in one frame.

use egui::Ui;
use glam::Vec2;

use crate::player::SceneEditor;
use crate::scene::geometry::View;
use crate::scene::{Part, Verdict};
use crate::shapes::{Rect, Segment, Shape};
use crate::topics::two_bodies::{TwoBodies, layer, part};
use crate::trace::rounded;
use crate::ui::DrawOptions;
use crate::ui::stage::{Arrow, Figure, Piece, Side, Stage};

const VIEW: View = View::new(-6.0, -14.0, 46.0, 20.0);

/// The two arrows start at different heights, so that their tips do not cover each other.
fn tail_of(rect: Rect, part: Part) -> Vec2 {
    let share = if part == part::A { 0.3 } else { 0.7 };
    rect.center().with_y(rect.top + rect.size().y * share)
}

pub fn show(
    ui: &mut Ui,
    stage: &mut Stage,
    editor: &mut SceneEditor<TwoBodies>,
    options: DrawOptions,
) {
    let mut figure = editor.edit(|setup| {
        let arrow_a =
            &mut Arrow { tail: tail_of(setup.a.rect(), part::A), vector: &mut setup.motion_a };
        let arrow_b =
            &mut Arrow { tail: tail_of(setup.b.rect(), part::B), vector: &mut setup.motion_b };
        let mut pieces = [
            Piece::named("a’s motion", part::A, arrow_a),
            Piece::named("b’s motion", part::B, arrow_b),
            Piece::in_crowd("a", Some(part::A), &mut setup.a),
            Piece::in_crowd("b", Some(part::B), &mut setup.b),
        ];
        stage.show(ui, options, VIEW, &mut pieces)
    });
    let setup = editor.setup();
    let outcome = editor.outcome();
    let impact = outcome.impact.filter(|_| options.is_decided());
    for (part, rect, motion) in
        [(part::A, setup.a.rect(), setup.motion_a), (part::B, setup.b.rect(), setup.motion_b)]
    {
        let pen = figure.pen(part);
        figure.rect(rect, pen);
        figure.name(part, rect.center().with_y(rect.bottom), Side::Below);
        figure.held_arrow(tail_of(rect, part), tail_of(rect, part) + motion, pen);
        if !options.hide_verdict {
            figure.ghost(&Shape::Rect(rect.moved(motion * impact.map_or(1.0, |it| it.t))), pen);
        }
    }
    if options.shows(layer::RIDE) {
        seen_from_b(&mut figure, setup);
    }
    let verdict = Verdict { hit: outcome.impact.is_some(), truth: outcome.true_impact.is_some() };
    let time = |t: f32| rounded(t.into(), 3);
    let detail = match (outcome.impact, outcome.true_impact) {
        (Some(found), Some(truth)) if found.t != truth.t => {
            format!("At t = {}, but really at {}", time(found.t), time(truth.t))
        }
        (Some(found), _) => format!("At t = {}", time(found.t)),
        (None, _) => String::new(),
    };
    figure.verdict(ui, verdict, &detail);
    figure.finish();
}

/// Above the boxes: a's motion, then b's turned round, and the arrow that they make together.
fn seen_from_b(figure: &mut Figure, setup: &TwoBodies) {
    let relative = setup.motion_a - setup.motion_b;
    // Arrows along one line would cover each other. Any others make a triangle.
    let height = setup.motion_a.perp_dot(relative.normalize_or(Vec2::X)).abs();
    let gap = Vec2::Y * if height < figure.points(10.0) { figure.points(34.0) } else { 0.0 };
    // Long arrows are drawn smaller, and moved, so that they stay between the badge and the boxes.
    let a = setup.a.rect();
    let above_boxes = a.top.min(setup.b.rect().top) - figure.points(20.0);
    let stage = figure.camera.reachable();
    let top = stage.top + figure.points(50.0) + gap.y;
    let right = stage.right - figure.points(if figure.options.is_compact { 0.0 } else { 130.0 });
    let room = Rect { top, right, bottom: above_boxes.max(top + figure.points(40.0)), ..stage };
    let whole = Rect::around(&[Vec2::ZERO, setup.motion_a, relative]);
    let scale = (room.size() / whole.size()).min_element().clamp(0.01, 1.0);
    let wanted = Vec2::new(a.right, above_boxes);
    let lower = wanted.min(room.max() - whole.max() * scale).max(room.min() - whole.min() * scale);
    let upper = lower - gap;
    let bend = upper + setup.motion_a * scale;
    for (part, name, from, to) in [
        (part::A, "a’s motion", upper, bend),
        (part::B, "minus b’s", bend, upper + relative * scale),
    ] {
        figure.arrow(from, to, figure.pen(part));
        figure.label_beside(name, Segment::new(from, to), Vec2::NEG_Y, figure.pen(part));
    }
    let pen = figure.pen(part::RELATIVE);
    let tip = lower + relative * scale;
    figure.arrow(lower, tip, pen.width(4.0));
    // Only between two level arrows is there room for it above.
    let is_level = relative.y.abs() < 0.2 * relative.x.abs();
    let outward = if gap != Vec2::ZERO && is_level { Vec2::NEG_Y } else { Vec2::Y };
    figure.label_beside("as b sees it", Segment::new(lower, tip), outward, pen);
}
