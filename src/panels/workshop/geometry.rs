//! The stage of an exercise whose arguments are shapes.

use egui::Ui;
use glam::{IVec2, Vec2, vec2};

use super::map::Map;
use super::work::Work;
use crate::collide::tiles_under;
use crate::exercises::{Answer, Argument, Exercise, Kind, Trial};
use crate::panels::Bench;
use crate::shapes::TileGrid;
use crate::topics::geometry::Corners;
use crate::topics::limits::COORDINATE;
use crate::ui::Cues;
use crate::ui::controls::setting_of;
use crate::ui::stage::{CirclePiece, Draggable, Figure, Piece, Region, Side, Stage};

const PARTS: [&str; 2] = ["a", "b"];

#[derive(Default)]
pub struct Geometry {
    stage: Stage,
    map: Map,
}

pub fn suits(exercise: &Exercise) -> bool {
    !matches!(exercise.parameters[0].1, Kind::Whole(_) | Kind::Bits | Kind::Counter)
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
    Circles(Vec<crate::shapes::Circle>),
}

impl Held {
    fn of(kind: &Kind, argument: &Argument) -> Option<Self> {
        match argument {
            _ if *kind == Kind::Size => None,
            Argument::Vector(point) => Some(Self::Point(*point)),
            Argument::Rect(rect) => Some(Self::Rect(Corners { from: rect.min(), to: rect.max() })),
            Argument::Circle(circle) => Some(Self::Circles(vec![*circle])),
            Argument::Parts(parts) => Some(Self::Circles(parts.clone())),
            Argument::Whole(_) => None,
        }
    }

    fn numbers(&self) -> Vec<i64> {
        match self {
            Self::Point(point) => Argument::Vector(*point),
            // A corner stops at the opposite edge, so that the other corner stays where it is.
            Self::Rect(Corners { from, to }) => {
                Argument::Rect(Corners { from: *from, to: to.max(*from) }.rect())
            }
            Self::Circles(circles) => Argument::Parts(circles.clone()),
        }
        .numbers()
    }
}

impl Geometry {
    pub fn toolbar(&mut self, ui: &mut Ui, exercise: &Exercise, bench: &mut Bench<Trial>) {
        if grid_of(exercise, &bench.outcome().arguments).is_none() {
            return;
        }
        for (index, name) in [(2, "Width"), (3, "Height")] {
            if let Some(side) =
                setting_of(ui, name, bench.setup().case[index] as f64, 1.0..=32.0, "")
            {
                bench.edit(|trial| trial.case[index] = side as i64);
            }
        }
    }

    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        cues: Cues<'a>,
        exercise: &Exercise,
        bench: &mut Bench<Trial>,
        work: &mut Work,
    ) -> Figure<'a> {
        let mut figure = self.handle(ui, cues, exercise, bench);
        let arguments = &bench.outcome().arguments;
        let yours = work.answer(arguments).filter(|_| !cues.hide_verdict);
        if !cues.hide_verdict && work.error().is_none() {
            self.map.advance(ui, exercise, work, arguments, figure.camera.visible());
            self.map.paint(&figure);
            let (name, kind) = &exercise.parameters[0];
            let anchor = match kind {
                Kind::Rect => format!("{name}’s top-left corner"),
                Kind::Circle => format!("the centre of {name}"),
                _ => format!("the {name}"),
            };
            let (area, pen) =
                (figure.camera.reachable(), figure.role_pen(crate::topics::Role::Hit));
            figure.label(
                self.map.legend(&anchor),
                vec2(area.center().x, area.bottom),
                Side::On,
                pen,
            );
        }
        match grid_of(exercise, arguments) {
            Some(grid) => tiles(&mut figure, grid, yours.as_ref()),
            None => shape(&mut figure, exercise.parameters[1].0, "b", &arguments[1]),
        }
        shape(&mut figure, exercise.parameters[0].0, "a", &arguments[0]);
        if yours == Some(Answer::Truth(true)) {
            mark_hit(&figure, arguments);
        }
        figure
    }

    fn handle<'a>(
        &mut self,
        ui: &mut Ui,
        cues: Cues<'a>,
        exercise: &Exercise,
        bench: &mut Bench<Trial>,
    ) -> Figure<'a> {
        let arguments = exercise.parameters.iter().zip(&bench.outcome().arguments);
        let mut held: Vec<Held> =
            arguments.filter_map(|((_, kind), argument)| Held::of(kind, argument)).collect();
        let mut circles: Vec<(String, &str, CirclePiece)> = Vec::new();
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, shape) in held.iter_mut().enumerate() {
            let (name, part) = (exercise.parameters[index].0, PARTS[index.min(1)]);
            let mut add = |shape| pieces.push(Piece { name, part, is_quiet: false, shape });
            match shape {
                Held::Point(point) => add(point as &mut dyn Draggable),
                Held::Rect(corners) => add(corners),
                Held::Circles(all) => {
                    let is_one = all.len() == 1;
                    circles.extend((1..).zip(all).map(|(number, circle)| {
                        let name = if is_one { name.to_owned() } else { format!("part {number}") };
                        let side = if index == 0 { -1.0 } else { 1.0 };
                        (name, part, CirclePiece { circle, side, limit: COORDINATE })
                    }));
                }
            }
        }
        pieces.extend(circles.iter_mut().map(|(name, part, shape)| Piece {
            name,
            part,
            is_quiet: false,
            shape,
        }));
        pieces.sort_by_key(|piece| piece.part);
        self.stage.keep_to_whole_numbers();
        let figure = self.stage.show(ui, cues, bench.setup().view, &mut pieces);
        let numbers: Vec<i64> = held.iter().flat_map(Held::numbers).collect();
        bench.edit(|trial| trial.case[..numbers.len()].copy_from_slice(&numbers));
        figure
    }
}

fn shape(figure: &mut Figure, name: &str, part: &str, argument: &Argument) {
    let pen = figure.pen(part);
    for region in regions(argument) {
        match region {
            Region::Rect(rect) => figure.rect(rect, pen),
            Region::Circle(circle) => figure.circle(circle, pen),
        }
    }
    if let Some(bounds) = argument.bounds() {
        let gap = if bounds.size() == Vec2::ZERO { figure.points(14.0) } else { 0.0 };
        figure.label(name, vec2(bounds.center().x, bounds.top - gap), Side::Above, pen);
    }
}

fn regions(argument: &Argument) -> Vec<Region> {
    match argument {
        Argument::Rect(rect) => vec![Region::Rect(*rect)],
        Argument::Circle(circle) => vec![Region::Circle(*circle)],
        Argument::Parts(parts) => parts.iter().copied().map(Region::Circle).collect(),
        _ => Vec::new(),
    }
}

fn mark_hit(figure: &Figure, arguments: &[Argument]) {
    if let Argument::Vector(point) = arguments[0] {
        figure.spark(point);
    }
    for own in regions(&arguments[0]) {
        regions(&arguments[1]).into_iter().for_each(|other| figure.hatch(&[own, other]));
    }
}

fn tiles(figure: &mut Figure, grid: TileGrid, yours: Option<&Answer>) {
    let (seen, pen) = (tiles_under(figure.camera.visible(), grid), figure.pen("b"));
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
        let (tile, pen) = (grid.rect_of(tile), figure.pen("yours"));
        figure.rect(tile, pen.width(3.5));
        figure.label("your tile", vec2(tile.center().x, tile.bottom), Side::Below, pen);
    }
}
