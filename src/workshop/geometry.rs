//! The stage of an exercise whose arguments are shapes.

use egui::Ui;
use glam::{IVec2, Vec2, vec2};

use super::learner_script::LearnerScript;
use crate::collide::tiles_under;
use crate::exercises::{
    Answer, Argument, CaseScene, Exercise, Kind, directions, part, second_shape,
};
use crate::player::SceneEditor;
use crate::scene::Part;
use crate::scene::geometry::Corners;
use crate::scene::limits::COORDINATE;
use crate::shapes::{Rect, Shape, TileGrid};
use crate::trace::point_text;
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::setting_of;
use crate::ui::stage::{
    Arrow, CirclePiece, Draggable, Figure, Piece, PolygonPiece, SegmentPiece, Side, Stage,
};

const PARTS: [Part; 2] = [part::A, part::B];

#[derive(Default)]
pub struct Geometry {
    stage: Stage,
}

pub fn suits(exercise: &Exercise) -> bool {
    !matches!(
        exercise.parameters[0].1,
        Kind::Number(_) | Kind::Whole(_) | Kind::Bits | Kind::Counter | Kind::Truth
    )
}

fn grid_of(exercise: &Exercise, arguments: &[Argument]) -> Option<TileGrid> {
    match (&exercise.parameters[1].1, &arguments[1]) {
        (Kind::Size, Argument::Vector(size)) => TileGrid::new(*size).ok(),
        _ => None,
    }
}

/// An argument in the form that the stage can handle.
enum Held {
    Point(Vec2),
    Rect(Corners),
    Segment(Corners),
    Motion(Vec2),
    Circles(Vec<crate::shapes::Circle>),
    Outline(Vec<Vec2>),
}

impl Held {
    fn of(kind: &Kind, argument: &Argument) -> Option<Self> {
        match argument {
            _ if *kind == Kind::Size => None,
            Argument::Vector(motion) if *kind == Kind::Motion => Some(Self::Motion(*motion)),
            Argument::Vector(point) => Some(Self::Point(*point)),
            Argument::Segment(it) => Some(Self::Segment(Corners { from: it.from, to: it.to })),
            Argument::Rect(rect) => Some(Self::Rect(Corners { from: rect.min(), to: rect.max() })),
            Argument::Circle(circle) => Some(Self::Circles(vec![*circle])),
            Argument::Parts(parts) => Some(Self::Circles(parts.clone())),
            Argument::Corners(corners) => Some(Self::Outline(corners.clone())),
            Argument::Direction(_)
            | Argument::Number(_)
            | Argument::Decimal(_)
            | Argument::Whole(_)
            | Argument::Truth(_) => None,
        }
    }

    fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Point(point) | Self::Motion(point) => Argument::Vector(*point),
            Self::Segment(ends) => Argument::Segment(ends.segment()),
            // A corner stops at the opposite edge, so that the other corner stays where it is.
            Self::Rect(Corners { from, to }) => {
                Argument::Rect(Corners { from: *from, to: to.max(*from) }.rect())
            }
            Self::Circles(circles) => Argument::Parts(circles.clone()),
            Self::Outline(corners) => Argument::Corners(corners.clone()),
        }
        .numbers()
    }
}

impl Geometry {
    pub fn controls(
        &mut self,
        controls: &mut ControlBox,
        exercise: &Exercise,
        editor: &mut SceneEditor<CaseScene>,
    ) {
        if grid_of(exercise, &editor.outcome().arguments).is_some() {
            controls.always("size", |ui| {
                for (index, name) in [(2, "Width"), (3, "Height")] {
                    if let Some(side) =
                        setting_of(ui, name, editor.setup().case[index] as f64, 1.0..=32.0, "")
                    {
                        editor.edit(|scene| scene.case[index] = side as i64);
                    }
                }
            });
        }
        match exercise.parameters {
            [.., (name, Kind::Direction)] => controls.always(name, |ui| direction(ui, editor)),
            [.., (name, kind @ (Kind::Speed | Kind::Number(_)))] => {
                controls.always(name, |ui| last_number(ui, name, kind, editor));
            }
            _ => {}
        }
        self.stage.more_controls(controls);
    }

    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions<'a>,
        exercise: &Exercise,
        editor: &mut SceneEditor<CaseScene>,
        learner: &mut LearnerScript,
    ) -> Figure<'a> {
        let mut figure = self.handle(ui, options, exercise, editor);
        let arguments = &editor.outcome().arguments;
        let yours = learner.answer().filter(|_| !options.hide_verdict).cloned();
        if yours.is_some() {
            learner.map.cover(arguments, figure.camera.visible());
            learner.map.paint(&figure);
            let (name, kind) = &exercise.parameters[0];
            let anchor = match kind {
                Kind::Rect => format!("{name}’s top-left corner"),
                Kind::Circle => format!("the centre of {name}"),
                Kind::Segment | Kind::Ray => format!("the start of {name}"),
                _ => format!("the {name}"),
            };
            let area = figure.camera.reachable();
            let pen = figure.role_pen(crate::scene::Role::Hit);
            figure.label(
                learner.map.legend(&anchor),
                vec2(area.center().x, area.bottom),
                Side::On,
                pen,
            );
        }
        match grid_of(exercise, arguments) {
            Some(grid) => tiles(&mut figure, grid, yours.as_ref()),
            None => second(&mut figure, exercise.parameters[1].0, arguments),
        }
        shape(&mut figure, exercise.parameters[0].0, part::A, &arguments[0]);
        if let [Argument::Rect(a), _, Argument::Vector(motion)] = arguments[..] {
            figure.ghost(&Shape::Rect(a.moved(motion)), figure.pen(part::A));
            figure.held_arrow(a.center(), a.center() + motion, figure.pen(part::A));
        }
        if let [Argument::Vector(position), _, Argument::Number(speed)] = arguments[..] {
            figure.ghost(
                &Shape::Circle(crate::shapes::Circle::new(position, speed)),
                figure.pen(part::A),
            );
        }
        if let Some(yours) = &yours {
            mark_answer(&mut figure, arguments, yours);
        }
        figure
    }

    fn handle<'a>(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions<'a>,
        exercise: &Exercise,
        editor: &mut SceneEditor<CaseScene>,
    ) -> Figure<'a> {
        let arguments = exercise.parameters.iter().zip(&editor.outcome().arguments);
        let mut held: Vec<Held> =
            arguments.filter_map(|((_, kind), argument)| Held::of(kind, argument)).collect();
        let tail = editor.outcome().arguments[0].bounds().map(Rect::center).unwrap_or_default();
        let mut wrapped: Vec<(String, Part, Box<dyn Draggable>)> = Vec::new();
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, shape) in held.iter_mut().enumerate() {
            let name = exercise.parameters[index].0;
            let part = PARTS[index % 2];
            let mut add = |shape| pieces.push(Piece::named(name, part, shape));
            match shape {
                Held::Point(point) => add(point as &mut dyn Draggable),
                Held::Rect(corners) => add(corners),
                Held::Segment(ends) => {
                    wrapped.push((name.to_owned(), part, Box::new(SegmentPiece(ends))))
                }
                Held::Outline(corners) => wrapped.push((
                    name.to_owned(),
                    part,
                    Box::new(PolygonPiece::with_dents(corners)),
                )),
                Held::Motion(vector) => {
                    wrapped.push((name.to_owned(), part, Box::new(Arrow { tail, vector })))
                }
                Held::Circles(all) => {
                    let is_one = all.len() == 1;
                    for (number, circle) in (1..).zip(all) {
                        let name = if is_one { name.to_owned() } else { format!("part {number}") };
                        let side = if index == 0 { -1.0 } else { 1.0 };
                        wrapped.push((
                            name,
                            part,
                            Box::new(CirclePiece { circle, side, limit: COORDINATE }),
                        ));
                    }
                }
            }
        }
        pieces.extend(
            wrapped.iter_mut().map(|(name, part, shape)| Piece::named(name, *part, shape.as_mut())),
        );
        pieces.sort_by_key(|piece| piece.part != Some(part::A));
        self.stage.keep_to_whole_numbers();
        let figure = self.stage.show(ui, options, editor.setup().view, &mut pieces);
        drop(wrapped);
        let numbers: Vec<i64> = held.iter().flat_map(Held::numbers).collect();
        editor.edit(|scene| scene.case[..numbers.len()].copy_from_slice(&numbers));
        figure
    }
}

fn last_number(ui: &mut Ui, name: &str, kind: &Kind, editor: &mut SceneEditor<CaseScene>) {
    let last = editor.setup().case.len() - 1;
    let range = kind.ranges().remove(0);
    let range = *range.start() as f64..=*range.end() as f64;
    let title = name[..1].to_uppercase() + &name[1..];
    if let Some(number) = setting_of(ui, &title, editor.setup().case[last] as f64, range, "") {
        editor.edit(|scene| scene.case[last] = number as i64);
    }
}

/// Steps through the directions that are exact in hundredths.
fn direction(ui: &mut Ui, editor: &mut SceneEditor<CaseScene>) {
    let all = directions();
    let start = editor.setup().case.len() - 2;
    let place = all.iter().position(|own| own[..] == editor.setup().case[start..]).unwrap_or(0);
    for (name, step) in [("Turn left", all.len() - 1), ("Turn right", 1)] {
        if Chip::new(name).clicked(ui) {
            let next = all[(place + step) % all.len()];
            editor.edit(|scene| scene.case[start..].copy_from_slice(&next));
        }
    }
}

/// The second argument, and the shape that a third one makes of it.
fn second(figure: &mut Figure, name: &str, arguments: &[Argument]) {
    let pen = figure.pen(part::B);
    match (second_shape(arguments), &arguments[1]) {
        (Some(Shape::Turned(turned)), Argument::Rect(rect)) => {
            figure.ghost(&Shape::Rect(*rect), pen);
            figure.label(name, rect.min(), Side::Left, pen);
            figure.shape(&Shape::Turned(turned), pen);
            let tip = turned.center + turned.direction * figure.points(56.0);
            figure.arrow(turned.center, tip, pen);
            let words = format!("direction {}", point_text(turned.direction));
            figure.label(words, tip, Side::toward(turned.direction), pen);
        }
        (Some(capsule @ Shape::Capsule(_)), segment) => {
            figure.shape(&capsule, pen.thin());
            shape(figure, name, part::B, segment);
        }
        (_, argument) => shape(figure, name, part::B, argument),
    }
}

fn shape(figure: &mut Figure, name: &str, part: Part, argument: &Argument) {
    let pen = figure.pen(part);
    match argument.shape() {
        Some(Shape::Segment(segment)) => figure.held_arrow(segment.from, segment.to, pen),
        Some(shape) => figure.shape(&shape, pen),
        None => {}
    }
    if let Some(Shape::Segment(segment)) = argument.shape() {
        // The top of a slanted segment's bounds is far from it, and two that cross share their middle.
        figure.label(name, segment.from, Side::toward(-segment.along()), pen);
    } else if let Some(bounds) = argument.bounds() {
        let gap = if bounds.size() == Vec2::ZERO { figure.points(14.0) } else { 0.0 };
        figure.label(name, vec2(bounds.center().x, bounds.top - gap), Side::Above, pen);
    }
}

/// Draws what the learner's function has answered.
fn mark_answer(figure: &mut Figure, arguments: &[Argument], yours: &Answer) {
    let pen = figure.pen(part::YOURS);
    let moved = |figure: &mut Figure, rect: Rect, offset: Vec2| {
        let there = rect.moved(offset.clamp(Vec2::splat(-1e4), Vec2::splat(1e4)));
        figure.outline(there, pen);
        figure.label("yours", there.center().with_y(there.bottom), Side::Below, pen);
    };
    match (arguments, yours.numbers()) {
        ([a, _] | [a, _, Argument::Number(_) | Argument::Direction(_)], [])
            if *yours == Answer::Truth(true) =>
        {
            a.shape()
                .zip(second_shape(arguments))
                .into_iter()
                .for_each(|(a, b)| figure.shared(&a, &b));
        }
        ([Argument::Segment(ray), _], &[t @ 0.0..=1.0]) => {
            figure.dot(ray.at(t as f32), 4.0, true, pen);
            figure.label("yours", ray.at(t as f32), Side::Below, pen);
        }
        ([Argument::Vector(position), _, Argument::Number(_)], &[x, y]) if (x + y).is_finite() => {
            let there = vec2(x as f32, y as f32).clamp(Vec2::splat(-1e4), Vec2::splat(1e4));
            figure.arrow(*position, there, pen);
            figure.label("yours", there, Side::Below, pen);
        }
        ([Argument::Rect(a), _], &[dx, dy]) if (dx + dy).is_finite() && (dx, dy) != (0.0, 0.0) => {
            moved(figure, *a, vec2(dx as f32, dy as f32));
        }
        ([Argument::Rect(a), _, Argument::Vector(motion)], &[t @ 0.0..=1.0]) => {
            moved(figure, *a, motion * t as f32)
        }
        _ => {}
    }
}

fn tiles(figure: &mut Figure, grid: TileGrid, yours: Option<&Answer>) {
    let seen = tiles_under(figure.camera.visible(), grid);
    let pen = figure.pen(part::B);
    for axis in (0..2).filter(|&axis| grid.size()[axis] * figure.camera.scale >= 4.0) {
        for index in seen.first[axis]..=seen.last[axis] {
            figure.rule(
                axis,
                index as f32 * grid.size()[axis],
                pen.width(if index == 0 { 2.0 } else { 0.8 }),
            );
        }
    }
    if let Some(&[column, row]) = yours.map(Answer::numbers) {
        let tile = IVec2::new(column as i32, row as i32).clamp(seen.first - 2, seen.last + 2);
        let tile = grid.rect_of(tile);
        let pen = figure.pen(part::YOURS);
        figure.rect(tile, pen.width(3.5));
        figure.label("your tile", vec2(tile.center().x, tile.bottom), Side::Below, pen);
    }
}
