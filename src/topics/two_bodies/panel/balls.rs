//! The balls at one moment of their run, and the place that they are in.

use std::time::Duration;

use egui::{Color32, Ui};
use glam::{Vec2, vec2};

use crate::collide::rect_contains;
use crate::player::SceneEditor;
use crate::scene::Part;
use crate::scene::geometry::View;
use crate::scene::props::{LEAF_GREEN, Prop};
use crate::shapes::{Circle, Rect};
use crate::topics::two_bodies::table::{Ball, CLOTH, JAR, Place, Table, pockets};
use crate::topics::two_bodies::{FASTEST, Outcome, TwoBodies, deepest, layer, part};
use crate::toys::Actor;
use crate::trace::{number_text, rounded};
use crate::ui::DrawOptions;
use crate::ui::stage::{
    Draggable, Field, Figure, Handle, Piece, Region, Side, Stage, coordinate_fields,
};

const VIEW: View = View::new(-8.0, -14.0, 208.0, 114.0);

impl Place {
    /// A velocity's arrow shows how far the ball goes in this many seconds.
    fn arrow_seconds(self) -> f32 {
        if self == Self::Pool { 0.25 } else { 0.5 }
    }
}

/// A ball's velocity, held by the tip of its arrow.
struct Aim<'a> {
    ball: &'a mut Ball,
    seconds: f32,
}

impl Aim<'_> {
    fn tip(&self) -> Vec2 {
        self.ball.at + self.ball.velocity * self.seconds
    }
}

impl Draggable for Aim<'_> {
    fn bounds(&self) -> Rect {
        Rect::from_corners(self.ball.at, self.tip())
    }

    fn covers(&self, _place: Vec2) -> bool {
        false
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle { value: self.tip() - self.ball.at, ..Handle::new("arrow", self.tip()) }]
    }

    fn set_handle(&mut self, _index: usize, value: Vec2) {
        self.ball.velocity = (value / self.seconds).clamp_length_max(FASTEST).round();
    }

    fn fields(&self) -> Vec<Field> {
        coordinate_fields(["speed x", "speed y"], self.ball.velocity.to_array(), FASTEST)
    }

    fn set_field(&mut self, index: usize, value: f32) {
        self.ball.velocity[index] = value;
    }

    fn must_show(&self) -> Rect {
        Rect::from_corners(self.tip(), self.tip())
    }
}

pub fn show(
    ui: &mut Ui,
    stage: &mut Stage,
    editor: &mut SceneEditor<TwoBodies>,
    options: DrawOptions,
    now: Duration,
) {
    let place = editor.setup().place;
    let mut figure = editor.edit(|setup| {
        let [a, b, ..] = &mut setup.balls[..] else { unreachable!("a scene has two balls") };
        let aim = &mut Aim { ball: a, seconds: place.arrow_seconds() };
        let mut pieces = Vec::new();
        pieces.extend((place != Place::Jar).then_some(Piece::new(part::A, aim)));
        pieces.extend((place == Place::Open).then_some(Piece::new(part::B, &mut b.at)));
        stage.show(ui, options, VIEW, &mut pieces)
    });
    let setup = editor.setup();
    let outcome = editor.outcome();
    let table = outcome.lane.state_at(now);

    scenery(&mut figure, place);
    if options.shows(layer::SLACK) {
        path_of_highest(&mut figure, setup, outcome, now);
    }
    if place != Place::Jar {
        start_and_trails(&figure, setup, outcome, now);
    }
    for (index, ball) in table.balls.iter().enumerate() {
        let Some(ball) = *ball else { continue };
        let circle = place.circle_of(ball);
        let pen = figure.pen(if place == Place::Jar && index == highest(setup) {
            part::A
        } else {
            part_of(index, place)
        });
        figure.painter.circle_filled(
            figure.camera.to_screen(ball.at),
            circle.radius * figure.camera.scale,
            figure.palette.paper,
        );
        figure.circle(circle, pen);
        if place == Place::Open {
            let words = format!("{}: mass {}", part_of(index, place).name, number_text(ball.mass));
            let (y, side) = if index == 0 {
                (circle.bounds().top, Side::Above)
            } else {
                (circle.bounds().bottom, Side::Below)
            };
            figure.label(words, ball.at.with_y(y), side, pen);
        }
    }
    if let Some((touch, normal)) = table.first_bounce.filter(|_| options.shows(layer::NORMAL)) {
        let pen = figure.pen(part::NORMAL);
        figure.line(touch - normal * 30.0, touch + normal * 30.0, pen.dashed());
        figure.label("normal", touch + normal * 30.0, Side::toward(normal), pen);
    }
    if place == Place::Jar {
        for (pair, overlap) in table.overlaps(place) {
            figure.hatch(&pair.map(|ball| Region::Circle(place.circle_of(ball))));
            if options.is_lit(part::OVERLAP) {
                let middle = pair[0].at.midpoint(pair[1].at);
                figure.ring(Circle::new(middle, 2.0 + overlap.depth), figure.pen(part::OVERLAP));
            }
        }
    }
    let (word, detail) = report(outcome, table, place, now);
    figure.status(ui, &word, false, &detail);
    figure.finish();
}

/// In the open, the run ends before a ball rolls out of the picture.
pub fn frames_in_sight(setup: &TwoBodies, outcome: &Outcome) -> usize {
    let bounds = |ball: Ball| setup.place.circle_of(ball).bounds();
    // The balls' labels and the ruler need room too.
    let clear = Rect::from_corners(VIEW.rect().min() + 12.0, VIEW.rect().max() - 12.0);
    let area = setup.balls.iter().copied().map(bounds).fold(clear, Rect::union);
    let is_in_sight = |table: &Table| {
        setup.place != Place::Open || table.in_play().all(|ball| rect_contains(area, bounds(ball)))
    };
    outcome
        .lane
        .until(Duration::MAX)
        .iter()
        .take_while(|frame| is_in_sight(&frame.state))
        .count()
        .max(1)
}

fn highest(setup: &TwoBodies) -> usize {
    let heights = setup.balls.iter().map(|ball| ball.at.y).enumerate();
    heights.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// The height of the highest ball, drawn as by a pen on paper that moves to the right.
fn path_of_highest(figure: &mut Figure, setup: &TwoBodies, outcome: &Outcome, now: Duration) {
    const TICKS: usize = 60;
    const ENLARGED: f32 = 20.0;
    let index = highest(setup);
    let latest = outcome.lane.until(now).iter().rev().take(TICKS);
    let heights: Vec<f32> =
        latest.filter_map(|frame| Some(frame.state.balls[index]?.at.y)).collect();
    let middle = heights.iter().sum::<f32>() / heights.len().max(1) as f32;
    let start = vec2(JAR.right + 10.0, 44.0);
    let place = |(y, age): (&f32, u8)| {
        start + vec2(age.into(), ((y - middle) * ENLARGED).clamp(-16.0, 16.0))
    };
    let pen = figure.pen(part::A);
    figure.path(&heights.iter().zip(0..).map(place).collect::<Vec<_>>(), pen);
    let under = start + vec2(TICKS as f32 / 2.0, 16.0);
    figure.label(format!("its shaking, ×{ENLARGED}"), under, Side::Below, pen);
}

fn part_of(index: usize, place: Place) -> Part {
    if index == 0 && place != Place::Jar { part::A } else { part::B }
}

fn report(outcome: &Outcome, table: &Table, place: Place, now: Duration) -> (String, String) {
    match place {
        Place::Open => {
            let speeds: Vec<String> =
                table.in_play().map(|ball| rounded(ball.velocity.length().into(), 1)).collect();
            (
                format!("Momentum: {}", table.momentum().length().round()),
                format!("Speeds: {} and {}", speeds[0], speeds[1]),
            )
        }
        Place::Pool => {
            let sunk = table.balls[1..].iter().filter(|ball| ball.is_none()).count();
            let detail = if table.balls[0].is_none() { "Your own ball fell in" } else { "" };
            (format!("Sunk: {sunk}"), detail.to_owned())
        }
        Place::Jar => (
            format!("Jitter: {:.1} px/s", outcome.jitter(now)),
            format!("Deepest overlap: {:.2} px", deepest(table, place)),
        ),
    }
}

fn scenery(figure: &mut Figure, place: Place) {
    let grown = |rect: Rect, by: f32| Rect::from_corners(rect.min() - by, rect.max() + by);
    match place {
        Place::Open => {}
        Place::Pool => {
            let [_, red, green, blue] = LEAF_GREEN.to_be_bytes();
            figure.at_own_scale(Actor::filling(Prop::Earth, grown(CLOTH, 7.0)));
            figure.reserve(grown(CLOTH, 7.0));
            figure.wash(CLOTH, figure.palette.paper);
            figure.wash(CLOTH, Color32::from_rgb(red, green, blue).gamma_multiply(0.35));
            for pocket in pockets() {
                let center = figure.camera.to_screen(pocket.center);
                figure.painter.circle_filled(
                    center,
                    (pocket.radius - 2.0) * figure.camera.scale,
                    Color32::BLACK,
                );
            }
        }
        Place::Jar => {
            let inside = Rect { top: VIEW.rect().top + 14.0, ..JAR };
            figure.at_own_scale(Actor::filling(
                Prop::Wall,
                Rect { top: inside.top, ..grown(inside, 8.0) },
            ));
            figure.wash(Rect { top: inside.top - 1.0, ..inside }, figure.palette.paper);
        }
    }
}

/// Where each ball began, the way that it has come, and the arrow that starts it all.
fn start_and_trails(figure: &Figure, setup: &TwoBodies, outcome: &Outcome, now: Duration) {
    for (index, &ball) in setup.balls.iter().enumerate() {
        let pen = figure.pen(part_of(index, setup.place));
        let later = outcome.lane.until(now).iter().filter_map(|frame| frame.state.balls[index]);
        let mut trail: Vec<Vec2> = later.step_by(2).map(|ball| ball.at).collect();
        trail.dedup();
        figure.path(&trail, pen.width(1.0));
        if index == 0 || setup.place == Place::Open {
            figure.ring(setup.place.circle_of(ball), pen.dashed());
            figure.held_arrow(ball.at, ball.at + ball.velocity * setup.place.arrow_seconds(), pen);
        }
    }
}

/// The balls where a shot has left them. The learner's own comes back out of a pocket.
pub fn after_shot(setup: &TwoBodies, end: &Table) -> Vec<Ball> {
    let at_rest =
        |ball: Ball| Ball { at: (ball.at * 16.0).round() / 16.0, velocity: Vec2::ZERO, ..ball };
    let own = at_rest(
        end.balls[0].unwrap_or(Ball { at: vec2(50.0, CLOTH.center().y), ..setup.balls[0] }),
    );
    // A short arrow, which moves it only a little, and is there to be dragged.
    let velocity = ((CLOTH.center() - own.at).normalize_or(Vec2::X) * 40.0).round();
    let others = end.balls[1..].iter().copied().flatten().map(at_rest);
    [Ball { velocity, ..own }].into_iter().chain(others).collect()
}
