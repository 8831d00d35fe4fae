use egui::Ui;
use glam::{Vec2, vec2};

use super::{Outcome, Segments};
use crate::collide::{Impact, ray_cast};
use crate::player::{Panel, SceneEditor};
use crate::scene::item::Item;
use crate::shapes::{Rect, Segment, Shape};
use crate::trace::{Moment, Trace, number_text};
use crate::ui::DrawOptions;
use crate::ui::stage::{Badge, Draggable, Figure, Piece, SegmentPiece, Side, Stage};

#[derive(Default)]
pub struct SegmentsPanel {
    stage: Stage,
}

/// What the code calls the two shapes.
fn names(setup: &Segments) -> [&'static str; 2] {
    match setup.b {
        _ if !setup.walls.is_empty() => ["line", "walls"],
        Item::Point(_) => ["line", "point"],
        Item::Segment(_) => ["a", "b"],
        Item::Rect(_) => ["ray", "rect"],
        Item::Circle(_) => ["ray", "circle"],
        _ => ["ray", "b"],
    }
}

impl Panel for SegmentsPanel {
    type Topic = Segments;

    const CODE_LINES: usize = 10;

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<Segments>, options: DrawOptions) {
        let [a_name, b_name] = names(editor.setup());
        let mut figure = editor.edit(|setup| {
            let wall_names: Vec<String> =
                (1..=setup.walls.len() + 1).map(|number| format!("wall {number}")).collect();
            let a = &mut SegmentPiece(&mut setup.a);
            let mut pieces = vec![Piece::new(a_name, a)];
            if setup.walls.is_empty() {
                pieces.push(Piece::new(b_name, &mut setup.b));
            } else {
                let walls = [&mut setup.b].into_iter().chain(&mut setup.walls).zip(&wall_names);
                pieces.extend(walls.map(|(wall, name)| Piece::in_crowd(name, b_name, wall)));
            }
            self.stage.show(ui, options, setup.view, &mut pieces)
        });
        let (setup, outcome) = (editor.setup(), editor.outcome());
        let (a, test) = (setup.a.segment(), options.moment("test", &outcome.test));
        match outcome.shapes[..] {
            [Shape::Point(point)] => one_side(ui, &mut figure, setup, point, test),
            [Shape::Segment(b)] if options.shows("sides") => four_sides(&mut figure, a, b, test),
            [Shape::Rect(rect)] if options.shows("slabs") => slabs(&mut figure, a, rect, test),
            [_, _, ..] if !options.hide_verdict => sight(&figure, a.from, &outcome.shapes),
            _ => {}
        }
        for shape in &outcome.shapes {
            figure.shape(shape, figure.pen(b_name));
        }
        figure.held_arrow(a.from, a.to, figure.pen(a_name));
        if setup.walls.is_empty() {
            figure.name(a_name, a.at(0.2), Side::Above);
            let (at, side) = match outcome.shapes[0] {
                Shape::Segment(b) => (b.at(0.8), Side::Below),
                _ => (
                    setup.b.bounds().center().with_y(setup.b.bounds().top - figure.points(6.0)),
                    Side::Above,
                ),
            };
            figure.name(b_name, at, side);
        } else {
            figure.label("guard", a.from, Side::Left, figure.pen(a_name));
            figure.label("you", a.to, Side::Right, figure.pen(a_name));
        }
        if b_name != "point" {
            answer(ui, &mut figure, setup, outcome);
        }
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<Segments>, _listing: &str) -> Trace {
        editor.outcome().test.clone()
    }
}

fn answer(ui: &Ui, figure: &mut Figure, setup: &Segments, outcome: &Outcome) {
    let detail = match (setup.walls.is_empty(), outcome.verdict.hit) {
        (true, _) => "",
        (false, true) => "A wall hides you",
        (false, false) => "The guard sees you",
    };
    figure.verdict(ui, outcome.verdict, detail);
    let Some(impact) = outcome.impact.filter(|_| figure.options.is_decided()) else { return };
    let (at, pen) = (setup.a.segment().at(impact.t), figure.pen("normal"));
    if matches!(setup.b, Item::Segment(_)) || !setup.walls.is_empty() {
        return figure.spark(at);
    }
    if !figure.options.shows("slabs") {
        figure.normal(at, impact.normal, pen);
    }
    figure.dot(at, if impact.t == 0.0 { 10.0 } else { 3.0 }, true, pen);
    figure.label(format!("t = {}", number_text(impact.t)), at, Side::toward(-impact.normal), pen);
}

fn one_side(ui: &Ui, figure: &mut Figure, setup: &Segments, point: Vec2, test: Moment) {
    let (line, pen) = (setup.a.segment(), figure.pen("offset"));
    figure.extended(line, figure.pen("line").dashed().width(1.0));
    if test.vector("offset").is_some() {
        figure.arrow(line.from, point, pen.thin());
        figure.label("offset", line.from.midpoint(point), Side::On, pen);
    }
    let rightward = line.along().perp().normalize_or_zero();
    for (text, way) in [("left: below zero", -rightward), ("right: above zero", rightward)] {
        figure.label(
            text,
            line.at(0.85) + way * figure.points(26.0),
            Side::toward(way),
            figure.pen_or_grey(""),
        );
    }
    let is_pending = !figure.options.is_decided();
    let side = setup.side().replacen('o', "O", 1);
    let word = if is_pending { figure.pending_word() } else { &side };
    figure.badge(ui, &Badge { word, is_lit: false, is_pending, detail: "", is_wrong: false });
}

/// Each end's side of the other segment's line, once the code has worked it out.
fn four_sides(figure: &mut Figure, a: Segment, b: Segment, test: Moment) {
    for (name, segment) in [("a", a), ("b", b)] {
        let pen = figure.pen(name);
        figure.extended(segment, pen.dashed().width(1.0));
        for (end, at, outward) in
            [("from", segment.from, -segment.along()), ("to", segment.to, segment.along())]
        {
            let variable = format!("{name}_{end}");
            let Some(side) = test.number(&variable).filter(|_| !figure.options.hide_verdict) else {
                continue;
            };
            let sign = if side == 0.0 {
                "= 0"
            } else if side < 0.0 {
                "< 0"
            } else {
                "> 0"
            };
            let pen = pen.lit_if(figure.options.is_lit(&variable));
            figure.label(format!("{variable} {sign}"), at, Side::toward(outward), pen);
        }
    }
}

/// The two bands whose crossing is the box, and beside the ray, its stretch in each.
fn slabs(figure: &mut Figure, ray: Segment, rect: Rect, test: Moment) {
    let seen = figure.camera.visible();
    let bands = [
        Rect { top: seen.top, bottom: seen.bottom, ..rect },
        Rect { left: seen.left, right: seen.right, ..rect },
    ];
    let aside = ray.along().perp().normalize_or_zero();
    for (name, band, way) in [("x", bands[0], -aside), ("y", bands[1], aside)] {
        let pen = figure.pen(name);
        figure.wash(band, pen.colour.gamma_multiply(if pen.is_lit { 0.2 } else { 0.08 }));
        let corner = if name == "x" {
            vec2(band.center().x, band.bottom)
        } else {
            vec2(band.right, band.center().y)
        };
        figure.label(format!("{name} slab"), corner, Side::On, pen);
        let span = test.value(name).and_then(|value| value.span());
        let Some(span) = span
            .filter(|span| !figure.options.hide_verdict && span.start <= 1.0 && span.end >= 0.0)
        else {
            continue;
        };
        let [from, to] =
            [span.start.max(0.0), span.end.min(1.0)].map(|t| ray.at(t) + way * figure.points(8.0));
        figure.line(from, to, pen.width(5.0));
        figure.label(
            format!("in {name}"),
            from.lerp(to, if name == "x" { 0.75 } else { 0.25 }),
            Side::toward(way),
            pen,
        );
    }
}

/// Tints all that can be seen from `eye`, by casting rays all round.
fn sight(figure: &Figure, eye: Vec2, walls: &[Shape]) {
    const RAYS: u32 = 1440;
    let (reach, colour) =
        (figure.camera.visible().size().length(), figure.palette.a.gamma_multiply(0.1));
    let mut fan = egui::Mesh::default();
    fan.colored_vertex(figure.camera.to_screen(eye), colour);
    for index in 0..RAYS {
        let way = Vec2::from_angle(std::f32::consts::TAU * index as f32 / RAYS as f32);
        let ray = Segment::new(eye, eye + way * reach);
        let first = walls.iter().map(|wall| ray_cast(ray, wall)).fold(None, Impact::earlier);
        fan.colored_vertex(
            figure.camera.to_screen(ray.at(first.map_or(1.0, |impact| impact.t))),
            colour,
        );
        fan.add_triangle(0, index + 1, (index + 1) % RAYS + 1);
    }
    figure.painter.add(fan);
}
