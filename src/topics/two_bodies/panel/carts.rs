//! Two boxes that both move in one frame.

use egui::Ui;
use glam::Vec2;

use super::arrow_sum;
use crate::player::SceneEditor;
use crate::scene::geometry::View;
use crate::scene::{Part, Verdict};
use crate::shapes::{Rect, Shape};
use crate::topics::two_bodies::{TwoBodies, layer, part};
use crate::trace::rounded;
use crate::ui::DrawOptions;
use crate::ui::stage::{Arrow, Piece, Side, Stage};

const VIEW: View = View::new(-6.0, -7.0, 46.0, 17.0);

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
        arrow_sum::show(ui, options, figure.under, setup, figure.camera.scale);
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
