//! Balls that bounce off each other: in the open, on a pool table, or piled in a jar.

use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::rules::bounce_with_slack;
use super::{Bug, twins};
use crate::collide::{Both, Contact, Moving, circle_contact, point_circle, push_both};
use crate::shapes::{Circle, Rect};

pub const TICK: Duration = Duration::from_millis(10);
pub const CLOTH: Rect = Rect { left: 0.0, top: 0.0, right: 200.0, bottom: 104.0 };
pub const JAR: Rect = Rect { left: 72.0, top: -1000.0, right: 128.0, bottom: 104.0 };
pub const POCKET_RADIUS: f32 = 10.0;
/// In pixels a second, each second.
const GRAVITY: f32 = 3000.0;
const ROLLING_DRAG: f32 = 22.0;
const CUSHION_RESTITUTION: f32 = 0.9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    #[default]
    Open,
    Pool,
    Jar,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub at: Vec2,
    /// In pixels a second.
    #[serde(default)]
    pub velocity: Vec2,
    #[serde(default = "unit_mass")]
    pub mass: f32,
}

fn unit_mass() -> f32 {
    1.0
}

impl Ball {
    fn moving(self) -> Moving {
        Moving::new(self.velocity, self.mass)
    }
}

impl Place {
    /// In the open, a ball's area shows its mass. Elsewhere the balls have to fit.
    pub fn circle_of(self, ball: Ball) -> Circle {
        let radius = match self {
            Self::Open => 8.0 * ball.mass.sqrt(),
            Self::Pool => 6.0,
            Self::Jar => 8.0,
        };
        Circle::new(ball.at, radius)
    }

    pub fn walls(self) -> Option<Rect> {
        match self {
            Self::Open => None,
            Self::Pool => Some(CLOTH),
            Self::Jar => Some(JAR),
        }
    }
}

pub fn pockets() -> impl Iterator<Item = Circle> {
    let middles = [CLOTH.top - 2.0, CLOTH.bottom + 2.0].map(|y| vec2(CLOTH.center().x, y));
    let corners = Rect::from_corners(CLOTH.min() + 2.0, CLOTH.max() - 2.0).corners();
    corners.into_iter().chain(middles).map(|center| Circle::new(center, POCKET_RADIUS))
}

/// What stays the same during a run.
#[derive(Clone, Copy)]
pub struct Laws {
    pub place: Place,
    pub restitution: f32,
    pub passes: u32,
    pub slack: f32,
    pub bug: Option<Bug>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// A ball that is in a pocket is `None`.
    pub balls: Vec<Option<Ball>>,
    /// How often a bounce has changed the velocities of two balls.
    pub bounces: u32,
    /// Where the first of those was, and its normal.
    pub first_bounce: Option<(Vec2, Vec2)>,
}

impl Table {
    pub fn of(balls: &[Ball]) -> Self {
        Self { balls: balls.iter().copied().map(Some).collect(), bounces: 0, first_bounce: None }
    }

    pub fn in_play(&self) -> impl Iterator<Item = Ball> {
        self.balls.iter().copied().flatten()
    }

    pub fn momentum(&self) -> Vec2 {
        self.in_play().map(|ball| ball.velocity * ball.mass).sum()
    }

    pub fn energy(&self) -> f32 {
        self.in_play().map(|ball| ball.mass * ball.velocity.length_squared() / 2.0).sum()
    }

    /// Each two balls that touch, with the way out for the first.
    pub fn overlaps(&self, place: Place) -> impl Iterator<Item = ([Ball; 2], Contact)> {
        pairs(self.balls.len()).filter_map(move |pair| self.overlap(pair, place))
    }

    fn overlap(&self, [i, j]: [usize; 2], place: Place) -> Option<([Ball; 2], Contact)> {
        let (a, b) = self.balls[i].zip(self.balls[j])?;
        Some(([a, b], circle_contact(place.circle_of(a), place.circle_of(b))?))
    }

    pub fn tick(&mut self, laws: Laws) {
        let seconds = TICK.as_secs_f32();
        for ball in self.balls.iter_mut().flatten() {
            ball.velocity = match laws.place {
                Place::Open => ball.velocity,
                Place::Pool => ball.velocity.move_towards(Vec2::ZERO, ROLLING_DRAG * seconds),
                Place::Jar => ball.velocity + Vec2::Y * GRAVITY * seconds,
            };
            ball.at += ball.velocity * seconds;
        }
        if laws.place == Place::Pool {
            let is_sunk = |ball: &mut Ball| pockets().any(|pocket| point_circle(ball.at, pocket));
            self.balls.iter_mut().for_each(|ball| _ = ball.take_if(is_sunk));
        }
        for _ in 0..laws.passes {
            self.balls.iter_mut().flatten().for_each(|ball| keep_within_walls(ball, laws));
            pairs(self.balls.len()).for_each(|pair| self.part(pair, laws));
        }
    }

    fn part(&mut self, pair: [usize; 2], laws: Laws) {
        let Some(([a, b], overlap)) = self.overlap(pair, laws.place) else { return };
        let moves = twins::push_both(a.moving(), b.moving(), overlap);
        let after = match laws.bug {
            Some(Bug::Swapping) => twins::swap_velocities(a.moving(), b.moving(), overlap.normal),
            None | Some(Bug::OldPlace) => twins::bounce_with_slack(
                a.moving(),
                b.moving(),
                overlap.normal,
                laws.restitution,
                laws.slack,
            ),
        };
        if after != (Both { a: a.velocity, b: b.velocity }) {
            self.bounces += 1;
            let touch = b.at + overlap.normal * laws.place.circle_of(b).radius;
            self.first_bounce.get_or_insert((touch, overlap.normal));
        }
        self.balls[pair[0]] = Some(Ball { at: a.at + moves.a, velocity: after.a, ..a });
        self.balls[pair[1]] = Some(Ball { at: b.at + moves.b, velocity: after.b, ..b });
    }
}

fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(move |i| (i + 1..count).map(move |j| [i, j]))
}

fn keep_within_walls(ball: &mut Ball, laws: Laws) {
    let Some(walls) = laws.place.walls() else { return };
    let restitution =
        if laws.place == Place::Pool { CUSHION_RESTITUTION } else { laws.restitution };
    let own = laws.place.circle_of(*ball).bounds();
    let wall = Moving::new(Vec2::ZERO, f32::INFINITY);
    for overlap in [
        Contact::new(Vec2::X, walls.left - own.left),
        Contact::new(Vec2::NEG_X, own.right - walls.right),
        Contact::new(Vec2::Y, walls.top - own.top),
        Contact::new(Vec2::NEG_Y, own.bottom - walls.bottom),
    ] {
        if overlap.depth >= 0.0 {
            ball.at += push_both(ball.moving(), wall, overlap).a;
            ball.velocity =
                bounce_with_slack(ball.moving(), wall, overlap.normal, restitution, laws.slack).a;
        }
    }
}
