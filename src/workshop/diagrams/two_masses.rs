//! Two balls on a line, at the moment when they touch.

use glam::{Vec2, vec2};

use crate::exercises::{Answer, part};
use crate::shapes::{Circle, Rect};
use crate::trace::number_text;
use crate::ui::stage::{Figure, Pen, Side};

/// The arrows of this speed reach the edge of the figure.
const FASTEST: f32 = 36.0;

/// `case` holds a's speed and mass, and then b's.
pub fn draw(figure: &mut Figure, area: Rect, case: &[i64], yours: Option<&Answer>) {
    let unit = (area.size().y / 12.0).min(area.size().x / 18.0);
    let arrow = |figure: &mut Figure, name: &str, from: Vec2, speed: f32, pen: Pen| {
        let reach = speed.clamp(-FASTEST, FASTEST) / FASTEST * area.size().x * 0.35;
        // A slow ball's arrow must still be longer than its head.
        let reach = if speed == 0.0 { 0.0 } else { reach + figure.points(14.0).copysign(speed) };
        figure.arrow(from, from + Vec2::X * reach, pen);
        let side = if from.x < area.center().x { Side::Left } else { Side::Right };
        let outer = if side == Side::Left { reach.min(0.0) } else { reach.max(0.0) };
        figure.label(format!("{name} {}", number_text(speed)), from + Vec2::X * outer, side, pen);
    };
    let floor = area.top + area.size().y * 0.45;
    figure.line(vec2(area.left, floor), vec2(area.right, floor), figure.grey_pen().dashed());
    for (part, way, numbers) in [(part::A, -1.0, &case[..2]), (part::B, 1.0, &case[2..])] {
        let radius = unit * (numbers[1] as f32).sqrt();
        let ball = Circle::new(vec2(area.center().x + way * radius, floor), radius);
        let pen = figure.pen(part);
        figure.circle(ball, pen);
        figure.reserve(ball.bounds());
        let rim = ball.center + Vec2::X * way * radius;
        figure.label(format!("mass {}", numbers[1]), rim, Side::toward(Vec2::X * way), pen);
        let lane = if way < 0.0 { 3.6 } else { 4.6 };
        arrow(figure, "speed", ball.center - Vec2::Y * unit * lane, numbers[0] as f32, pen);
        if let (Some(&[after]), true) = (yours.map(Answer::numbers), part == part::A) {
            let start = ball.center + Vec2::Y * unit * 4.2;
            if after.is_finite() {
                arrow(figure, "yours", start, after as f32, figure.pen(part::YOURS));
            }
        }
    }
}
