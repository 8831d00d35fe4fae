//! Draws the crowd, and for a small one, what the code has tested so far.

use egui::Mesh;
use glam::{Vec2, vec2};

use super::snapshot::Snapshot;
use crate::shapes::{Rect, Shadows, TileGrid};
use crate::sim::crowd::FIELD;
use crate::trace::{Moment, SiteKind};
use crate::ui::stage::{Figure, Region, Side};

/// The room under the field for the shadows of sweep and prune.
pub const SHADOW_BAND: f32 = 34.0;

pub fn cells(figure: &Figure, grid: TileGrid) {
    let (side, pen) = (grid.size().x, figure.pen("cell"));
    if side * figure.camera.scale < 5.0 {
        return;
    }
    // A fine grid would drown the crowd.
    let strength = (side * figure.camera.scale / 80.0).clamp(0.12, 0.4);
    let pen = pen.colour(pen.colour.gamma_multiply(strength)).width(1.0);
    for axis in 0..2 {
        for line in 1..=(FIELD.max()[axis] / side) as u32 {
            let (mut from, mut to) = (FIELD.min(), FIELD.max());
            [from[axis], to[axis]] = [line as f32 * side; 2];
            figure.line(from, to, pen);
        }
    }
}

/// Plain discs, or squares once they are too small to tell. Those that touch another stand out.
pub fn crowd(figure: &Figure, snapshot: &Snapshot) {
    let mut touches = vec![false; snapshot.circles.len()];
    let pairs =
        snapshot.found.iter().flat_map(|(pairs, _)| pairs).filter(|_| !figure.options.hide_verdict);
    pairs.flatten().for_each(|&index| touches[index] = true);
    let colours = [figure.palette.muted.gamma_multiply(0.4), figure.palette.hit];
    let radius = snapshot.circles[0].radius * figure.camera.scale;
    let dots = snapshot.circles.iter().zip(touches).map(|(circle, touches)| {
        (figure.camera.to_screen(circle.center), colours[usize::from(touches)])
    });
    if radius > 1.5 {
        return figure
            .painter
            .extend(dots.map(|(at, colour)| egui::Shape::circle_filled(at, radius, colour)));
    }
    let (mut mesh, size) = (Mesh::default(), egui::Vec2::splat((radius * 1.77).max(0.7)));
    mesh.reserve_vertices(4 * snapshot.circles.len());
    mesh.reserve_triangles(2 * snapshot.circles.len());
    dots.for_each(|(at, colour)| {
        mesh.add_colored_rect(egui::Rect::from_center_size(at, size), colour)
    });
    figure.painter.add(mesh);
}

/// Each pair that has been tested, and whether it hit.
pub fn tested(moment: Moment) -> Vec<([usize; 2], bool)> {
    let sites = moment.call.function.sites;
    let tests = moment
        .events()
        .iter()
        .enumerate()
        .filter(|(_, event)| sites[event.site].kind == SiteKind::Test);
    let pair = |steps: usize| {
        let then = Moment::after(moment.call, steps);
        Some([then.number("i")? as usize, then.number("j")? as usize])
    };
    tests.filter_map(|(steps, event)| Some((pair(steps)?, event.observed.truth()?))).collect()
}

pub fn stepped(figure: &mut Figure, snapshot: &Snapshot, grid: TileGrid, moment: Moment) {
    let (circles, is_stepping) =
        (&snapshot.circles, !moment.is_end() && !figure.options.hide_verdict);
    if let Some(cell) = moment.vector("cell").filter(|_| is_stepping) {
        figure.rect(grid.rect_of(cell.as_ivec2()), figure.pen("cell").thin());
    }
    for (index, &circle) in circles.iter().enumerate() {
        let pen = figure.pen_or_grey(part_of(index, moment, is_stepping));
        figure.circle(circle, pen);
        figure.margin_note(index.to_string(), circle.center - vec2(0.0, circle.radius * 0.55), pen);
    }
    let mut reports: Vec<[usize; 2]> =
        snapshot.found.iter().flat_map(|(pairs, _)| pairs).copied().collect();
    reports.sort_unstable();
    for same in reports.chunk_by(|a, b| a == b).filter(|same| same.len() > 1 && moment.is_end()) {
        let [a, b] = same[0].map(|index| circles[index].center);
        figure.label(format!("×{}", same.len()), a.midpoint(b), Side::Below, figure.pen("pairs"));
    }
    for ([i, j], hit) in tested(moment) {
        let pen =
            if hit { figure.pen("pairs").width(3.0) } else { figure.pen("tested").width(1.0) };
        figure.line(circles[i].center, circles[j].center, pen);
        if hit {
            figure.hatch(&[Region::Circle(circles[i]), Region::Circle(circles[j])]);
        }
    }
}

fn part_of(index: usize, moment: Moment, is_stepping: bool) -> &'static str {
    let j = moment.value_since("i", "j").or_else(|| moment.value("cell").and(moment.value("j")));
    let is = |value: Option<f64>| is_stepping && value == Some(index as f64);
    if is(moment.number("i").map(f64::from)) {
        "i"
    } else if is(j.and_then(|value| value.number())) {
        "j"
    } else {
        ""
    }
}

/// Each circle's shadow on the x axis, on rows that keep overlapping ones apart.
pub fn shadows(figure: &Figure, snapshot: &Snapshot, moment: Moment) {
    const ROWS: usize = 5;
    let is_stepping = !moment.is_end() && !figure.options.hide_verdict;
    for (place, (index, span, _)) in Shadows::new(&snapshot.circles).in_order().enumerate() {
        let y = FIELD.bottom + SHADOW_BAND * (1 + place % ROWS) as f32 / (ROWS + 1) as f32;
        let part = part_of(index, moment, is_stepping);
        let pen = figure.pen(if part.is_empty() { "shadow" } else { part });
        figure.line(vec2(span.start, y), vec2(span.end, y), pen.width(4.0));
        if part == "i" {
            let band = Rect::from_corners(Vec2::X * span.start, vec2(span.end, y));
            figure.wash(band, pen.colour.gamma_multiply(0.1));
        }
    }
}
