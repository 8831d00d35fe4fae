//! One sweep, drawn as a ray against the grown box.

use egui::Ui;
use glam::Vec2;

use crate::player::SceneEditor;
use crate::shapes::{Rect, Shape};
use crate::topics::tunnelling::Tunnelling;
use crate::trace::number_text;
use crate::ui::DrawOptions;
use crate::ui::stage::{Arrow, Piece, Side, Stage};

pub fn show(
    ui: &mut Ui,
    stage: &mut Stage,
    editor: &mut SceneEditor<Tunnelling>,
    options: DrawOptions,
) {
    let mut figure = editor.edit(|setup| {
        let motion = &mut Arrow { tail: setup.a.rect().center(), vector: &mut setup.motion };
        let pieces = &mut [
            Piece::new("a", &mut setup.a),
            Piece::new("b", &mut setup.b),
            Piece::new("motion", motion),
        ];
        stage.show(ui, options, setup.view, pieces)
    });
    let (setup, outcome) = (editor.setup(), editor.outcome());
    let (a, b, test) = (setup.a.rect(), setup.b.rect(), options.moment("sweep", &outcome.sweep));
    figure.verdict(ui, outcome.verdict, "");
    // The band that a covers on its way.
    let across = setup.motion.perp();
    let by_side = |p: &Vec2, q: &Vec2| p.dot(across).total_cmp(&q.dot(across));
    for corner in [a.corners().into_iter().min_by(by_side), a.corners().into_iter().max_by(by_side)]
        .into_iter()
        .flatten()
    {
        figure.line(corner, corner + setup.motion, figure.pen("a").dashed().width(1.0));
    }
    figure.ghost(&Shape::Rect(a.moved(setup.motion)), figure.pen("a"));
    figure.rect(b, figure.pen("b"));
    figure.rect(a, figure.pen("a"));
    figure.held_arrow(a.center(), a.center() + setup.motion, figure.pen("motion"));
    if let Some(grown) = test.value("grown").and_then(|value| value.rect()) {
        let (grown, pen): (Rect, _) = (grown.moved(a.center()), figure.pen("grown"));
        figure.outline(grown, pen.dashed().width(2.0));
        figure.label("grown", grown.center().with_y(grown.bottom), Side::Below, pen);
    }
    if let Some(impact) = outcome.impact.filter(|_| options.is_decided()) {
        let (there, pen) =
            (a.moved(setup.motion * impact.t), figure.role_pen(crate::scene::Role::Hit));
        figure.rect(there, pen);
        figure.dot(there.center(), 2.0, true, pen);
        figure.label(format!("t = {}", number_text(impact.t)), there.min(), Side::Above, pen);
    }
    figure.name("a", a.center().with_y(a.top), Side::Above);
    figure.name("b", b.max(), Side::Right);
    figure.label("motion", a.center() + setup.motion * 0.8, Side::Above, figure.pen("motion"));
    figure.finish();
}
