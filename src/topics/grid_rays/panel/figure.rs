//! The map, and what the guard's look does on it.

use egui::{Color32, Mesh};
use glam::{IVec2, Vec2, vec2};

use crate::collide::{tile_at, tiles_along};
use crate::scene::props::Prop;
use crate::topics::grid_rays::walls::SIZE;
use crate::topics::grid_rays::{GRID, GridRays, Listing, MAP, Outcome, layer, part, twins};
use crate::toys::Actor;
use crate::trace::{Expression, Variable, expression, number_text, variable};
use crate::ui::stage::{Figure, Side};

const TILE: Variable<IVec2> = variable!(tile in first_wall, first_wall_with_diagonals);
const ASKS: Expression =
    expression!((!map.is_solid(tile.x, tile.y)) in first_wall, first_wall_with_diagonals);
const POINT: Variable<Vec2> = variable!(point in first_wall_by_steps);
const LAMPLIGHT: Color32 = Color32::from_rgba_premultiplied(120, 100, 20, 110);

pub fn floor(figure: &Figure) {
    let pen = figure.grey_pen().width(0.6);
    for x in (0..=SIZE.x).map(|column| column as f32 * GRID.width) {
        figure.line(vec2(x, MAP.top), vec2(x, MAP.bottom), pen);
    }
    for y in (0..=SIZE.y).map(|row| row as f32 * GRID.height) {
        figure.line(vec2(MAP.left, y), vec2(MAP.right, y), pen);
    }
}

pub fn walls(figure: &Figure, setup: &GridRays) {
    for tile in setup.walls.tiles() {
        figure.stretched(Actor::filling(Prop::Wall, GRID.rect_of(tile)));
    }
}

/// The two people, the line between them, and the wall that stops it.
pub fn sight(figure: &mut Figure, setup: &GridRays, outcome: &Outcome) {
    let sight = setup.sight();
    let looks_left = sight.along().x < 0.0;
    for (prop, at, is_mirrored) in
        [(Prop::Guard, sight.from, looks_left), (Prop::Hero, sight.to, !looks_left)]
    {
        // Each stands on its point, so that the handle hides no face.
        let size = prop.size() * if figure.options.shows(layer::LINES) { 0.5 } else { 0.9 };
        let actor =
            Actor { is_mirrored, ..Actor::new(prop, at - vec2(0.0, size.y / 2.0)).sized(size) };
        figure.actor(actor);
        figure.reserve(actor.rect());
    }
    let pen = figure.pen(part::RAY);
    figure.line(sight.from, sight.to, pen.dashed());
    if figure.options.is_decided() {
        figure.line(sight.from, setup.cut_short(sight, outcome.wall).to, pen);
        outcome
            .wall
            .inspect(|&wall| figure.outline(GRID.rect_of(wall), figure.pen(part::WALL).width(4.0)));
    }
}

/// The tiles that the code has asked so far.
pub fn visited(figure: &mut Figure, outcome: &Outcome) {
    if figure.options.hide_verdict {
        return;
    }
    let asked = figure.options.moment(Listing::Look, &outcome.look).runs(ASKS);
    let tiles = asked.filter_map(|(moment, _)| moment.value(TILE));
    let pen = figure.pen(part::TILES).width(1.0);
    for (number, tile) in (1..).zip(tiles) {
        let area = GRID.rect_of(tile);
        figure.rect(area, pen);
        if figure.options.shows(layer::NUMBERS) {
            figure.margin_note(format!("{number}"), area.max() - figure.points(11.0), pen);
        }
    }
}

/// The points at which the bug has looked so far.
pub fn steps(figure: &Figure, outcome: &Outcome) {
    for point in figure.options.moment(Listing::Look, &outcome.look).values(POINT) {
        figure.dot(point, 2.5, true, figure.pen(part::STEPS));
    }
}

/// The two grid lines that the ray could cross first, and the tile that it goes into.
pub fn first_lines(figure: &mut Figure, setup: &GridRays) {
    let sight = setup.sight();
    figure.rect(GRID.rect_of(tile_at(sight.from, GRID)), figure.grey_pen());
    if let Some(&next) = tiles_along(sight, GRID).get(1).filter(|_| !figure.options.hide_verdict) {
        figure.rect(GRID.rect_of(next), figure.pen(part::TILES));
    }
    let lines = [(part::UPRIGHT, "t_x"), (part::LEVEL, "t_y")];
    for (axis, (t, (part, name))) in setup.first_lines().into_iter().zip(lines).enumerate() {
        let Some(t) = t else { continue };
        let place = sight.at(t);
        let pen = figure.pen(part);
        figure.rule(axis, place[axis], pen);
        figure.dot(place, 4.0, true, pen);
        figure.label(
            format!("{} = {}", figure.options.spell(name), number_text(t)),
            place + figure.points(1.0) * vec2(4.0, 16.0),
            Side::Right,
            pen,
        );
    }
}

pub fn torch(figure: &Figure, setup: &GridRays) {
    let figure = figure.clipped_to(MAP);
    let ends = setup.torch();
    let mut light = Mesh::default();
    for point in [setup.guard].into_iter().chain(ends.iter().copied()) {
        light.colored_vertex(figure.camera.to_screen(point), LAMPLIGHT);
    }
    (1..ends.len() as u32).for_each(|index| light.add_triangle(0, index, index + 1));
    figure.painter.add(light);
    // Many rays would paint the light over, so they fade.
    let pen = figure.pen(part::RAY).width(0.6);
    let opacity = (24.0 / ends.len() as f32).min(1.0);
    for &end in &ends {
        figure.line(setup.guard, end, pen.colour(pen.colour.gamma_multiply(opacity)));
    }
}
