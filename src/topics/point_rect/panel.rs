use egui::{RichText, Ui};
use glam::{Vec2, vec2};

use super::{Outcome, PointRect};
use crate::player::{Panel, SceneEditor};
use crate::shapes::Rect;
use crate::trace::{Moment, SiteKind, SiteState, Trace, number_text};
use crate::ui::controls::{caption, choice, overline};
use crate::ui::pane::{condition_row, side_pane};
use crate::ui::stage::{Figure, Piece, Side, Stage};
use crate::ui::{DrawOptions, fonts};

/// In the order that all three tests compare them, each with its axis.
const EDGES: [(&str, usize); 4] = [("left", 0), ("right", 0), ("top", 1), ("bottom", 1)];

#[derive(Default)]
pub struct PointRectPanel {
    stage: Stage,
}

impl Panel for PointRectPanel {
    type Topic = PointRect;

    fn toolbar(&mut self, ui: &mut Ui, editor: &mut SceneEditor<PointRect>, options: DrawOptions) {
        if options.shows("neighbour") {
            caption(ui, "Edges");
            editor.edit(|setup| {
                choice(ui, &mut setup.half_open, &[(false, "Closed"), (true, "Half-open")])
            });
        }
    }

    fn stage(&mut self, ui: &mut Ui, editor: &mut SceneEditor<PointRect>, options: DrawOptions) {
        if options.shows("both-tests") {
            side_pane(ui, 290.0, |ui| both_tests(ui, editor.outcome(), options));
        }
        let mut figure = editor.edit(|setup| {
            let pieces =
                &mut [Piece::new("point", &mut setup.point), Piece::new("rect", &mut setup.rect)];
            self.stage.show(ui, options, setup.view, pieces)
        });
        let (setup, outcome) = (editor.setup(), editor.outcome());
        let drawn = setup.rect.rect();

        let clear_of_spark = vec2(0.0, figure.points(15.0));
        figure.name("point", setup.point - clear_of_spark, Side::Above);
        figure.name("rect", vec2(drawn.center().x, drawn.top), Side::Below);
        if options.shows("half-planes") {
            let test =
                if options.listing == "outside" { &outcome.outside } else { &outcome.inside };
            half_planes(&mut figure, options.moment(options.listing, test), outcome.rect);
        } else if options.shows("edges") {
            edges(&mut figure, options.moment("corners", &outcome.corners), drawn);
        }
        if options.shows("neighbour") {
            edged_rect(&figure, setup.neighbour(), "neighbour", setup.half_open);
            figure.name("neighbour", vec2(setup.neighbour().center().x, drawn.top), Side::Below);
        }
        figure.wash(drawn, figure.palette.paper.gamma_multiply(0.7));
        edged_rect(&figure, drawn, "rect", setup.half_open);
        if options.shows("corners") {
            figure.arrow(setup.rect.from, setup.rect.to, figure.pen("rect").dashed());
            figure.label("from", setup.rect.from, Side::Right, figure.pen("from"));
            figure.label("to", setup.rect.to, Side::Left, figure.pen("to"));
        }
        let position = format!("({}, {})", number_text(setup.point.x), number_text(setup.point.y));
        figure.label(position, setup.point + clear_of_spark, Side::Below, figure.pen("point"));
        if options.is_decided() && outcome.verdict.hit {
            figure.spark(setup.point);
        }
        let owners = match (options.shows("neighbour"), outcome.verdict.hit, outcome.in_neighbour) {
            (false, ..) => "",
            (true, true, true) => "In both boxes",
            (true, true, false) => "In rect only",
            (true, false, true) => "In the neighbour only",
            (true, false, false) => "In neither box",
        };
        figure.verdict(ui, outcome.verdict, owners);
        figure.finish();
    }

    fn trace(&self, editor: &SceneEditor<PointRect>, listing: &str) -> Trace {
        let outcome = editor.outcome();
        match listing {
            "outside" => outcome.outside.clone(),
            "corners" => outcome.corners.clone(),
            _ => outcome.inside.clone(),
        }
    }
}

/// Where an edge's label goes: beyond the box, on the outer side of the edge.
fn label_place(figure: &Figure, edge: usize, at: f32, drawn: Rect) -> (Vec2, Side) {
    let out = figure.points(44.0);
    let is_near_side = at <= drawn.center()[EDGES[edge].1];
    match EDGES[edge].1 {
        0 => (vec2(at, drawn.bottom + out), if is_near_side { Side::Left } else { Side::Right }),
        _ => (
            vec2(drawn.right + 3.0 * out, at),
            if is_near_side { Side::Above } else { Side::Below },
        ),
    }
}

/// Each edge as a line across the world, once the code has worked it out.
fn edges(figure: &mut Figure, corners: Moment, drawn: Rect) {
    for (edge, (name, axis)) in EDGES.into_iter().enumerate() {
        let Some(at) = corners.number(name) else { continue };
        let pen = figure.pen(name).dashed();
        figure.rule(axis, at, pen);
        let (place, side) = label_place(figure, edge, at, drawn);
        figure.label(format!("{name} = {}", number_text(at)), place, side, pen);
    }
}

/// Shades the half of the world that each comparison accepts, as it runs.
fn half_planes(figure: &mut Figure, test: Moment, rect: Rect) {
    let function = test.call.function;
    let positions = [rect.left, rect.right, rect.top, rect.bottom];
    for (edge, (site, state)) in test.conditions().into_iter().enumerate() {
        let ((name, axis), at) = (EDGES[edge], positions[edge]);
        let pen = figure.pen(name);
        let (place, side) = label_place(figure, edge, at, rect);
        if state.truth().is_none() && !pen.is_lit {
            figure.rule(axis, at, pen.dashed().width(1.0));
            let note = if state == SiteState::Skipped { ": skipped" } else { "" };
            figure.label(format!("{name}{note}"), place, side, pen);
            continue;
        }
        let accepts_more = matches!(function.sites[site].kind, SiteKind::Comparison(">" | ">="));
        let (mut from, mut to) = (figure.camera.visible().min(), figure.camera.visible().max());
        *(if accepts_more { &mut from[axis] } else { &mut to[axis] }) = at;
        figure.wash(
            Rect::from_corners(from, to),
            pen.colour.gamma_multiply(if pen.is_lit { 0.16 } else { 0.06 }),
        );
        figure.rule(axis, at, pen.thin());
        let inward = Vec2::AXES[axis] * figure.points(if accepts_more { 22.0 } else { -22.0 });
        let start =
            place - Vec2::AXES[1 - axis] * figure.points(if axis == 0 { 22.0 } else { 100.0 });
        figure.arrow(start, start + inward, pen.thin());
        let outcome = state.truth().map_or(String::new(), |holds| format!(": {holds}"));
        let condition = function.text_of(site).replace("point.", "").replace("rect.", "");
        figure.label(condition + outcome.as_str(), place, side, pen);
    }
}

/// Solid edges are in, dashed edges are out.
fn edged_rect(figure: &Figure, rect: Rect, part: &str, is_half_open: bool) {
    let pen = figure.pen(part);
    if !is_half_open {
        return figure.rect(rect, pen);
    }
    let [top_left, top_right, bottom_right, bottom_left] = rect.corners();
    figure.rect(rect, pen.width(0.0));
    figure.path(&[bottom_left, top_left, top_right], pen);
    figure.path(&[top_right, bottom_right, bottom_left], pen.dashed());
}

fn both_tests(ui: &mut Ui, outcome: &Outcome, options: DrawOptions) {
    for (listing, title, trace) in [
        ("inside", "Inside: all four true", &outcome.inside),
        ("outside", "Outside: any one true", &outcome.outside),
    ] {
        overline(ui, title);
        let moment = options.moment(listing, trace);
        for (site, state) in moment.conditions() {
            let text = RichText::new(trace.function.text_of(site)).font(fonts::mono(13.0));
            condition_row(ui, 24.0, state, |ui| drop(ui.label(text)));
        }
        ui.add_space(12.0);
    }
}
