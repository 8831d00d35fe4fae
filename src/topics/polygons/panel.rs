use egui::Ui;
use glam::Vec2;

use super::{Outcome, Polygons, outline_of_l};
use crate::collide::point_rect;
use crate::player::{Panel, SceneEditor};
use crate::scene::item::Item;
use crate::shapes::{Polygon, Segment, Shape};
use crate::trace::{Moment, Trace, number_text};
use crate::ui::DrawOptions;
use crate::ui::stage::{Arrow, Draggable, Figure, Piece, Side, Stage};

#[derive(Default)]
pub struct PolygonsPanel {
    stage: Stage,
}

impl Panel for PolygonsPanel {
    type Topic = Polygons;

    const CODE_LINES: usize = 8;

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Polygons>, options: DrawOptions) {
        let is_round = matches!(editor.setup().a, Item::Circle(_));
        let [a_name, b_name] = if is_round { ["circle", "polygon"] } else { ["a", "b"] };
        let view = editor.setup().view;
        let hub = view.rect().center().with_x(view.rect().left + view.rect().size().x / 6.0);
        let mut figure = editor.edit(|setup| {
            let dial = &mut Arrow { tail: hub, vector: &mut setup.axis };
            let mut pieces =
                vec![Piece::new(a_name, &mut setup.a), Piece::new(b_name, &mut setup.b)];
            if options.shows("dial") {
                pieces.insert(0, Piece::new("axis", dial));
            }
            self.stage.show(ui, options, view, &mut pieces)
        });
        let (setup, outcome) = (editor.setup(), editor.outcome());
        let test = options.moment("test", &outcome.test);

        for (name, bounds) in
            [a_name, b_name].into_iter().zip(outcome.boxes()).filter(|_| options.shows("boxes"))
        {
            figure.outline(bounds, figure.pen(name).dashed().width(1.0));
        }
        figure.shape(&outcome.a, figure.pen(a_name));
        for part in outcome.parts.iter().cloned().map(Shape::Polygon) {
            figure.shape(
                &part,
                figure.pen(b_name).width(
                    if outcome.parts.len() > 1 && editor.scene().bug.is_some() { 0.0 } else { 2.5 },
                ),
            );
            if options.is_decided() {
                figure.shared(&outcome.a, &part);
            }
        }
        if let (Item::Rect(l), Some(_)) = (&setup.b, editor.scene().bug) {
            let outline = outline_of_l(l.rect());
            figure.closed_path(&outline, figure.pen(b_name));
            figure.line(outline[1], outline[3], figure.pen("axis").dashed());
            figure.label(
                "filled in",
                outline[1].lerp(outline[3], 0.85),
                Side::Right,
                figure.pen("axis"),
            );
        }
        let b_middle = if outcome.parts.len() > 1 {
            outcome.parts[0].bounds().center()
        } else {
            setup.b.handles()[0].at
        };
        figure.name(a_name, setup.a.handles()[0].at, Side::Above);
        figure.name(b_name, b_middle, Side::Above);

        if options.shows("dial") {
            figure.held_arrow(hub, hub + setup.axis, figure.pen("axis"));
            figure.dot(hub, 1.5, true, figure.pen("axis"));
            figure.label("turn me", hub + setup.axis, Side::toward(setup.axis), figure.pen("axis"));
            shadows(&mut figure, outcome, setup.axis.normalize());
        } else if options.shows("axes") && !options.hide_verdict {
            current_axis(&mut figure, outcome, test);
        }
        figure.verdict(ui, outcome.verdict, "");
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Polygons>, listing: &str) -> Trace {
        let outcome = editor.outcome();
        if listing == "by-hand" { &outcome.by_hand } else { &outcome.test }.clone()
    }
}

/// The edge that the code has got to, with its normal and the shadows on that.
fn current_axis(figure: &mut Figure, outcome: &Outcome, test: Moment) {
    let (pen, b) = (figure.pen("edge"), &outcome.parts[0]);
    match &outcome.a {
        Shape::Polygon(a) => {
            let edges = |polygon: &Polygon| polygon.edges().zip(polygon.axes()).collect::<Vec<_>>();
            let Some(&(edge, axis)) = test
                .turns("axis")
                .checked_sub(1)
                .and_then(|turn| [edges(a), edges(b)].concat().get(turn).copied())
                .as_ref()
            else {
                return;
            };
            figure.line(edge.from, edge.to, pen.width(5.0));
            figure.arrow(edge.at(0.5), edge.at(0.5) + axis.normalize() * figure.points(26.0), pen);
            shadows(figure, outcome, axis.normalize());
        }
        Shape::Circle(circle) => {
            let Some(edge) = test.turns("edge").checked_sub(1).and_then(|turn| b.edges().nth(turn))
            else {
                return;
            };
            let nearest = |edge: Segment| {
                let along = edge.along();
                edge.at(((circle.center - edge.from).dot(along) / along.length_squared().max(1e-9))
                    .clamp(0.0, 1.0))
            };
            let by_distance = |a: &Segment, b: &Segment| {
                nearest(*a).distance(circle.center).total_cmp(&nearest(*b).distance(circle.center))
            };
            // A loop that has run out ends on any edge, and the nearest one says more.
            let has_run_out = test.is_end() && test.turns("edge") == b.corners().len();
            let edge = b.edges().min_by(by_distance).filter(|_| has_run_out).unwrap_or(edge);
            figure.line(edge.from, edge.to, pen.width(5.0));
            figure.line(circle.center, nearest(edge), pen.dashed());
            figure.dot(nearest(edge), 3.0, true, pen);
        }
        _ => {}
    }
}

/// The axis, drawn as far to one side of the shapes as the stage allows, with both shadows on it.
fn shadows(figure: &mut Figure, outcome: &Outcome, axis: Vec2) {
    let (across, room) = (axis.perp(), figure.camera.reachable());
    let ([a, b], [a_across, b_across]) = (outcome.shadows(axis), outcome.shadows(across));
    let (all, wide) = (
        a.including(b.start).including(b.end),
        a_across.including(b_across.start).including(b_across.end),
    );
    let (middle, clear) =
        ((wide.start + wide.end) / 2.0, (wide.end - wide.start) / 2.0 + figure.points(22.0));
    let fits = |level: &f32| {
        [all.start, all.end].iter().all(|&end| point_rect(axis * end + across * *level, room))
    };
    let down = if across.y + across.x * 0.01 > 0.0 { 1.0 } else { -1.0 };
    let mut levels = (0..20).flat_map(|step| {
        [down, -down].map(|way| middle + way * clear * (1.0 - step as f32 / 20.0))
    });
    let level = levels.find(fits).unwrap_or(middle);
    let on_axis = |along: f32| axis * along + across * level;

    figure.extended(Segment::new(on_axis(0.0), on_axis(100.0)), figure.pen("axis").thin());
    let corners = |polygons: &[Polygon]| {
        polygons.iter().flat_map(Polygon::corners).copied().collect::<Vec<Vec2>>()
    };
    let a_corners =
        outcome.a.as_polygon().map(|polygon| polygon.corners().to_vec()).unwrap_or_default();
    for (name, span, corners, lift) in
        [("shadow_a", a, a_corners, 4.5), ("shadow_b", b, corners(&outcome.parts), -4.5)]
    {
        let (pen, lift) = (figure.pen(name), across * figure.points(lift));
        figure.line(on_axis(span.start) + lift, on_axis(span.end) + lift, pen.width(7.0));
        for end in [span.start, span.end] {
            let off = |corner: &Vec2| (corner.dot(axis) - end).abs();
            if let Some(&corner) = corners.iter().min_by(|a, b| off(a).total_cmp(&off(b))) {
                figure.line(corner, on_axis(end), pen.dashed().width(1.0));
            }
        }
    }
    if !figure.options.hide_verdict {
        let (gap, between) = (outcome.gap(axis), (a.start.max(b.start) + a.end.min(b.end)) / 2.0);
        let text =
            if gap > 0.0 { format!("gap {}", number_text(gap)) } else { "no gap".to_owned() };
        let outward = across * (level - middle).signum();
        figure.label(
            text,
            on_axis(between) + outward * figure.points(8.0),
            Side::toward(outward),
            figure.pen("axis"),
        );
    }
}
