//! The arrows and helper lines of a turned box.

use egui::{Sense, Ui};
use glam::{Vec2, vec2};

use crate::collide::{seen_from_box, shadow_of};
use crate::scene::Part;
use crate::shapes::{Circle, Polygon, Rect, Segment, Shape, Turn, TurnedBox};
use crate::topics::turned_boxes::{Listing, Outcome, TurnedBoxes, layer, part, twins};
use crate::trace::{Variable, number_text, point_text, variable};
use crate::ui::DrawOptions;
use crate::ui::controls::overline;
use crate::ui::stage::{Figure, Side, Textures};

pub const OWN_VIEW_WIDTH: f32 = 260.0;
const AXIS: Variable<Vec2> = variable!(axis in turned_turned);

/// What a bug tests, in place of what is drawn.
pub fn tested(figure: &mut Figure, shape: &Shape) {
    let pen = figure.pen(part::TESTED);
    figure.ghost(shape, pen);
    let bounds = shape.bounds();
    // A box that swings around the origin comes close to the foot of the stage.
    let (at, side) = match (figure.options.shows(layer::ORIGIN), bounds.center().x < 0.0) {
        (true, true) => (bounds.center().with_x(bounds.left), Side::Left),
        (true, false) => (bounds.center().with_x(bounds.right), Side::Right),
        (false, _) => (bounds.center().with_y(bounds.bottom), Side::Below),
    };
    figure.label("what is tested", at, side, pen);
}

/// The origin, and the swing around it that the bug makes of the box's middle.
pub fn origin(figure: &mut Figure, outcome: &Outcome) {
    let pen = figure.grey_pen();
    if outcome.tested.center != outcome.drawn.center {
        figure.ring(Circle::new(Vec2::ZERO, outcome.drawn.center.length()), pen.width(0.8));
        figure.path(&[outcome.drawn.center, Vec2::ZERO, outcome.tested.center], pen.dashed());
        figure.reserve(Shape::Turned(outcome.tested).bounds());
    }
    figure.dot(Vec2::ZERO, 4.0, true, pen);
    figure.label("(0, 0)", Vec2::ZERO - Vec2::X * figure.points(4.0), Side::Left, pen);
}

/// The direction, enlarged to half the box's width, with its two parts and its angle.
pub fn direction(figure: &mut Figure, setup: &TurnedBoxes, outcome: &Outcome) {
    let TurnedBox { center, size, direction } = outcome.drawn;
    let length = size.x / 2.0;
    let tip = center + direction * length;
    let foot = tip.with_y(center.y);
    let grey = figure.grey_pen();
    figure.line(center, center + Vec2::X * length, grey.dashed());
    let arc = (0..=24_u8).map(|part| {
        let turn = Turn::from_degrees(center, setup.turned.degrees * f32::from(part) / 24.0);
        turn.apply(center + Vec2::X * length * 0.3)
    });
    figure.path(&arc.collect::<Vec<_>>(), grey);

    let pen = figure.pen(part::DIRECTION);
    figure.path(&[center, foot, tip], pen.dashed());
    figure.held_arrow(center, tip, pen);
    let away = Side::toward(vec2(0.0, -direction.y));
    figure.label(format!("cos: {}", number_text(direction.x)), center.midpoint(foot), away, pen);
    let outward = Side::toward(vec2(direction.x, 0.0));
    figure.label(format!("sin: {}", number_text(direction.y)), foot.midpoint(tip), outward, pen);
}

/// The way from the middle to one corner: first forward, and then sideways.
pub fn corner(figure: &mut Figure, setup: &TurnedBoxes, outcome: &Outcome) {
    let half = setup.front_corner();
    let names = [half.x, half.y].map(number_text);
    let end = two_legs(
        figure,
        outcome.drawn,
        half,
        [format!("{} forward", names[0]), format!("{} sideways", names[1])],
    );
    let pen = figure.pen(part::BOX);
    figure.dot(end, 4.0, true, pen);
    figure.label(point_text(end), end, Side::toward(end - outcome.drawn.center), pen);
}

/// The way from the middle to a point, along the box's own sides.
pub fn own_space(figure: &mut Figure, turned: TurnedBox, point: Vec2) {
    let local = seen_from_box(point, turned);
    let names = [("x", local.x), ("y", local.y)];
    two_legs(
        figure,
        turned,
        local,
        names.map(|(name, value)| format!("{name} = {}", number_text(value))),
    );
}

/// Returns where they end.
fn two_legs(figure: &mut Figure, turned: TurnedBox, local: Vec2, names: [String; 2]) -> Vec2 {
    let bend = turned.center + turned.direction * local.x;
    let end = bend + turned.direction.perp() * local.y;
    let legs: [(Part, Vec2, Vec2, Vec2); 2] = [
        (part::DIRECTION, turned.center, bend, bend - end),
        (part::SIDEWAYS, bend, end, turned.center - bend),
    ];
    for ((part, from, to, outward), name) in legs.into_iter().zip(names) {
        let pen = figure.pen(part);
        figure.arrow(from, to, pen);
        figure.label_beside(name, Segment::new(from, to), outward, pen);
    }
    end
}

/// The same scene, turned back until the box is upright.
pub fn own_view(ui: &mut Ui, setup: &TurnedBoxes, outcome: &Outcome, options: DrawOptions) {
    const TITLE_ROOM: f32 = 48.0;
    /// Any smaller, its label has no room. A pane that is lower has to scroll.
    const LEAST_SIDE: f32 = 180.0;
    overline(ui, "As the box sees it");
    // On a phone it is under the text, and all of it has to be in sight at once.
    let height_in_sight = (ui.clip_rect().height() - TITLE_ROOM).max(LEAST_SIDE);
    let side = ui.available_width().min(height_in_sight).min(OWN_VIEW_WIDTH);
    let (canvas, _) = ui.allocate_exact_size(egui::Vec2::splat(side.max(1.0)), Sense::hover());
    let TurnedBox { center, direction, .. } = outcome.drawn;
    let back = Turn { pivot: Vec2::ZERO, direction: direction.with_y(-direction.y) };
    let other = setup.other.shape().moved(-center).turned(back);
    let upright = outcome.drawn.upright();
    // The box stays in the middle while the other shape is near it.
    let near = Rect::from_center(Vec2::ZERO, Vec2::splat(upright.size().max_element() * 1.4));
    let all = near.union(other.bounds());
    let view = Rect::from_center(all.center(), all.size() * 1.15);
    let mut figure = Figure::framing(ui, options, canvas, view, &Textures::default());
    (0..2).for_each(|axis| figure.rule(axis, 0.0, figure.grey_pen().width(0.8)));
    figure.rect(upright, figure.pen(part::BOX));
    if !options.hide_verdict {
        let local = other.bounds().center();
        let pen = figure.pen(part::OTHER);
        figure.shape(&other, pen);
        figure.path(&[Vec2::ZERO, local.with_y(0.0), local], figure.pen(part::DIRECTION).thin());
        figure.dot(local, 3.0, true, pen);
        // A point has no size, but its dot has.
        let dot = Rect::from_center(local, Vec2::splat(figure.points(14.0)));
        let bounds = other.bounds().union(dot);
        let (edge, side) =
            if local.y > 0.0 { (bounds.bottom, Side::Below) } else { (bounds.top, Side::Above) };
        figure.reserve(bounds);
        figure.label(point_text(local), local.with_y(edge), side, pen);
    }
    figure.finish();
}

/// Each box's two directions, and the gap along the one that parts them.
pub fn axes(figure: &mut Figure, setup: &TurnedBoxes, outcome: &Outcome) {
    let Shape::Turned(other) = setup.other.shape() else { return };
    let current = figure.options.moment(Listing::Test, &outcome.test).value(AXIS);
    let parting = current.filter(|_| figure.options.is_decided() && !outcome.verdict.hit);
    if let Some(axis) = parting {
        gap(figure, [outcome.drawn, other], axis);
    }
    for turned in [outcome.drawn, other] {
        for axis in [turned.direction, turned.direction.perp()] {
            let is_asked =
                current == Some(axis) && (parting.is_some() || !figure.options.is_decided());
            let pen = figure.pen(part::DIRECTION);
            let tip = turned.center + axis * figure.points(if is_asked { 60.0 } else { 40.0 });
            figure.arrow(turned.center, tip, if is_asked { pen.width(4.0) } else { pen.thin() });
        }
    }
}

fn gap(figure: &mut Figure, boxes: [TurnedBox; 2], axis: Vec2) {
    let [a, b] = boxes.map(|turned| shadow_of(&Polygon::from(turned), axis));
    let near = a.end.min(b.end);
    let far = a.start.max(b.start);
    let between = boxes[0].center.midpoint(boxes[1].center);
    let middle = between + axis * (near.midpoint(far) - between.dot(axis));
    let length = figure.camera.visible().size().length() * 2.0;
    let lane = TurnedBox::new(middle, vec2((far - near).max(0.0), length), axis);
    let pen = figure.pen(part::GAP);
    figure.shape(&Shape::Turned(lane), pen.width(1.0));
    figure.label("gap", middle + axis.perp() * boxes[0].size.x * 0.5, Side::On, pen);
}
