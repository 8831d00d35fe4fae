//! Two boxes that both move, and balls that bounce off each other.
//!
//! # In a lesson file
//!
//! **Scene:** for the layers `carts` and `ride`: `a`?, `b`?: rects; `motion_a`?, `motion_b`?. Otherwise: `balls`?: from 2 to 16, each
//! `{ at, velocity?, mass? }`; `place`?: `"open"`, `"pool"` or `"jar"`; `restitution`?: from 0 to 1; `passes`?: from 1 to 20; `slack`?: the speed below which a bump does not bounce, from 0 to 500

pub mod arrows;
pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;
mod table;

use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::table::{Ball, Laws, Place, TICK, Table};
use crate::collide::Impact;
use crate::scene::geometry::Corners;
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::{FactValue, Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::sim::lag::Lag;
use crate::sim::lane::Lane;
use crate::trace::{Trace, include_twins, point_text, record};

include_twins!("two-bodies");

vocabulary! {
    slug = "two-bodies";
    parts {
        A = ("a", A),
        B = ("b", B),
        RELATIVE = ("relative", Construction),
        NORMAL = ("normal", Construction),
        OVERLAP = ("overlap", Hit),
    }
    layers {
        CARTS = ("carts", "Two carts"),
        RIDE = ("ride", "Carts, and their relative motion"),
        MASS_A = ("mass-a", "Slider for a's mass"),
        MASS_B = ("mass-b", "Slider for b's mass"),
        NORMAL = ("normal", "The normal"),
        PLOTS = ("plots", "Plots"),
        PASSES = ("passes", "Passes slider"),
        SLACK = ("slack", "Slack switch"),
    }
    listings {
        Sweep = ("sweep", "Sweep"),
        Bounce = ("bounce", "Bounce"),
        Push = ("push", "Push"),
        Slack = ("slack", "Slack"),
    }
    bugs {
        OldPlace = ("old-place", "Tested against b's old place"),
        Swapping = ("swapping", "The velocities are swapped"),
    }
}

pub const MASSES: RangeInclusive<f64> = 1.0..=9.0;
pub const PASSES: RangeInclusive<f64> = 1.0..=20.0;
pub const MOST_SLACK: f32 = 500.0;
pub const FASTEST: f32 = 240.0;
const MOST_BALLS: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TwoBodies {
    pub a: Corners,
    pub b: Corners,
    pub motion_a: Vec2,
    pub motion_b: Vec2,
    pub balls: Vec<Ball>,
    pub place: Place,
    pub restitution: f32,
    pub passes: u32,
    pub slack: f32,
}

impl Default for TwoBodies {
    fn default() -> Self {
        let ball = |x, speed| Ball { at: vec2(x, 52.0), velocity: vec2(speed, 0.0), mass: 1.0 };
        Self {
            a: Corners::new(0.0, 0.0, 10.0, 10.0),
            b: Corners::new(30.0, 0.0, 40.0, 10.0),
            motion_a: vec2(15.0, 0.0),
            motion_b: vec2(-15.0, 0.0),
            balls: vec![ball(40.0, 40.0), ball(100.0, 0.0)],
            place: Place::Open,
            restitution: 1.0,
            passes: 1,
            slack: 0.0,
        }
    }
}

pub struct Outcome {
    /// What the code on the screen says of the two boxes, and what is true.
    pub impact: Option<Impact>,
    pub true_impact: Option<Impact>,
    pub sweep: Trace,
    /// One tick in each frame.
    pub lane: Lane<Table>,
    is_wrong: bool,
}

impl TwoBodies {
    pub fn span(&self) -> Duration {
        Duration::from_secs(if self.place == Place::Pool { 6 } else { 3 })
    }

    fn lane(&self, bug: Option<Bug>) -> Lane<Table> {
        let Self { place, restitution, passes, slack, .. } = *self;
        let laws = Laws { place, restitution, passes, slack, bug };
        Lane::run(&Lag::steady(TICK), self.span(), Table::of(&self.balls), move |table, _| {
            table.tick(laws);
            1
        })
    }
}

impl Outcome {
    /// The average speed at which the balls really move about, in the half second up to `now`.
    pub fn jitter(&self, now: Duration) -> f32 {
        let frames = self.lane.until(now);
        let latest = &frames[frames.len().saturating_sub(51)..];
        let moves =
            latest.windows(2).flat_map(|pair| pair[0].state.in_play().zip(pair[1].state.in_play()));
        let (way, count) =
            moves.fold((0.0, 0.0), |(way, count), (a, b)| (way + a.at.distance(b.at), count + 1.0));
        way / f32::max(count, 1.0) / TICK.as_secs_f32()
    }
}

pub fn deepest(table: &Table, place: Place) -> f32 {
    table.overlaps(place).map(|(_, overlap)| overlap.depth).fold(0.0, f32::max)
}

impl Topic for TwoBodies {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check("a", COORDINATE)?;
        self.b.check("b", COORDINATE)?;
        coordinates("motion_a", self.motion_a.to_array(), COORDINATE)?;
        coordinates("motion_b", self.motion_b.to_array(), COORDINATE)?;
        within("the number of balls", self.balls.len(), 2..=MOST_BALLS)?;
        for ball in &self.balls {
            coordinates("at", ball.at.to_array(), COORDINATE)?;
            coordinates("velocity", ball.velocity.to_array(), FASTEST)?;
            within("mass", ball.mass.into(), MASSES)?;
        }
        within("restitution", self.restitution, 0.0..=1.0)?;
        within("passes", self.passes.into(), PASSES)?;
        within("slack", self.slack, 0.0..=MOST_SLACK)
    }

    fn work(&self) -> usize {
        self.balls.len().pow(2) * self.passes as usize * 4
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let [a, b] = [self.a.rect(), self.b.rect()];
        let true_impact = rules::sweep_two_rects(a, b, self.motion_a, self.motion_b);
        let (impact, sweep) = record(|| match bug {
            Some(Bug::OldPlace) => twins::sweep_against_old_place(a, b, self.motion_a),
            None | Some(Bug::Swapping) => {
                twins::sweep_two_rects(a, b, self.motion_a, self.motion_b)
            }
        });
        let lane = self.lane(bug);
        let is_wrong = match bug {
            None => false,
            Some(Bug::OldPlace) => impact.map(|it| it.t) != true_impact.map(|it| it.t),
            Some(Bug::Swapping) => lane.last().state.balls != self.lane(None).last().state.balls,
        };
        Outcome { impact, true_impact, sweep, lane, is_wrong }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let verdict =
            Verdict { hit: outcome.impact.is_some(), truth: outcome.true_impact.is_some() };
        let start = &outcome.lane.start;
        let end = &outcome.lane.last().state;
        let [a, b] = [self.balls[0], self.balls[1]];
        let after = |index: usize| end.balls[index].map_or(Vec2::ZERO, |ball| ball.velocity);
        let sunk = end.balls[1..].iter().filter(|ball| ball.is_none()).count();
        (verdict.facts().impact(outcome.impact))
            .found("wrong", Role::Plain, outcome.is_wrong)
            .given("motion_a", Role::A, point_text(self.motion_a))
            .given("motion_b", Role::B, point_text(self.motion_b))
            .given("relative", Role::Construction, point_text(self.motion_a - self.motion_b))
            .given("mass_a", Role::A, a.mass)
            .given("mass_b", Role::B, b.mass)
            .given("speed_a", Role::A, a.velocity.x)
            .given("share_a", Role::A, (100.0 * b.mass / (a.mass + b.mass)).round())
            .given("share_b", Role::B, (100.0 * a.mass / (a.mass + b.mass)).round())
            .given("momentum_before", Role::Plain, start.momentum().length().round())
            .given("passes", Role::Plain, self.passes)
            .given("has_slack", Role::Plain, self.slack > 0.0)
            .found("bounces", Role::Hit, end.bounces)
            .found("after_a", Role::A, (after(0).x * 10.0).round() / 10.0)
            .found("after_b", Role::B, (after(1).x * 10.0).round() / 10.0)
            .found("momentum_after", Role::Plain, end.momentum().length().round())
            .found("sunk", Role::B, sunk)
            .found("is_cue_sunk", Role::A, end.balls[0].is_none())
            .found("jitter", Role::Hit, FactValue::Measure(outcome.jitter(Duration::MAX).into()))
            .found("deepest", Role::Hit, FactValue::Measure(deepest(end, self.place).into()))
    }
}
