//! How a duel is set up. The fight itself is played live, by the panel.
//!
//! # In a lesson file
//!
//! **Scene:** `player`?, `enemy`?: `"keys"`, `"random"` or `"hunter"`; `collider`?: `"circle"`,
//! `"compound"` or `"mask"`; `seed`?; `turn_rate`?: 1 to 6; `variable_step`?, `swept_shots`?,
//! `show_colliders`?, `pause_on_hit`?: true or false; `lag`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod pilot;
pub mod session;
pub mod world;
pub mod rules;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::pilot::Pilot;
use self::rules::{Body, Controls, FIELD, MUZZLE, SHOT_SPEED, Ship, Shot, TOP_SPEED};
use self::session::Session;
use self::world::{Collider, Hit, POOL, RELOAD, SHIP_RADIUS, SHOT_LIFE, Settings, World};
use crate::scene::limits::{check_lag, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::sim::lag::{Lag, in_millis};
use crate::trace::{Value, duration_text, include_twins, inspect};

include_twins!("duel");

vocabulary! {
    slug = "duel";
    parts {
        PLAYER = ("player", A),
        ENEMY = ("enemy", B),
        POOL = ("pool", Construction),
        COLLIDER = ("collider", Construction),
    }
    layers {
        FLYING = ("flying", "Flying by keys"),
        PARTS = ("parts", "What ships and shots share"),
        COLLIDERS = ("colliders", "Choice of hitbox"),
        LOG = ("log", "List of hits"),
        LAG = ("lag", "Lag controls"),
        HITBOXES = ("hitboxes", "Show hitboxes switch"),
    }
    listings {
        Steer = ("steer", "Steer"),
        Drift = ("drift", "Move"),
        Wrap = ("wrap", "Wrap"),
        Launch = ("launch", "Launch"),
        Slot = ("slot", "Pool"),
        Collider = ("collider", "Hitbox"),
        Hit = ("hit", "Hit test"),
    }
    bugs {
        ShotFromCentre = ("shot-from-centre", "Shots start inside the ship"),
        ColliderAtCorner = ("collider-at-corner", "The hitbox is at a corner"),
        NoDt = ("no-dt", "Velocity without dt"),
    }
}

pub const TURN_RATE: RangeInclusive<f64> = 1.0..=6.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Duel {
    pub seed: u32,
    pub player: Pilot,
    pub enemy: Pilot,
    pub collider: Collider,
    pub turn_rate: f64,
    pub variable_step: bool,
    pub swept_shots: bool,
    pub show_colliders: bool,
    pub pause_on_hit: bool,
    pub lag: Lag,
}

impl Default for Duel {
    fn default() -> Self {
        Self {
            seed: 1,
            player: Pilot::Keys,
            enemy: Pilot::Random,
            collider: Collider::Circle,
            turn_rate: 1.0,
            variable_step: false,
            swept_shots: false,
            show_colliders: false,
            pause_on_hit: false,
            lag: Lag::default(),
        }
    }
}

/// The hits in the first ten seconds of game time, if nobody touches the keys.
fn hits_of(seed: u32, settings: Settings, lag: &Lag) -> Vec<Hit> {
    const SPAN: Duration = Duration::from_secs(10);
    let mut session = Session::new(seed, settings, lag);
    let mut hits = Vec::new();
    while session.shown().world.time < SPAN {
        if session.play(Duration::from_secs(1), settings, lag, true, |_| Controls::default()) {
            hits.extend(session.shown().hits.iter().filter(|hit| hit.time <= SPAN));
        }
    }
    hits
}

impl Topic for Duel {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Settings;

    fn check(&self) -> Result<(), String> {
        within("turn_rate", self.turn_rate, TURN_RATE)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<Bug>) -> Settings {
        Settings {
            pilots: [self.player, self.enemy],
            collider: self.collider,
            turn_rate: self.turn_rate as f32,
            is_variable: self.variable_step,
            sweeps_shots: self.swept_shots,
            bug,
        }
    }

    fn facts(&self, settings: &Settings) -> Facts {
        let ten_seconds = |bug| {
            let mut world = World::new(self.seed);
            let settings = Settings { bug, pilots: [Pilot::Hunter; 2], ..*settings };
            (0..1000).for_each(|_| {
                world.update(Controls::default(), &settings, Duration::from_millis(10));
            });
            world
        };
        let hits = hits_of(self.seed, *settings, &self.lag);
        let calm_hits =
            hits_of(self.seed, Settings { is_variable: false, ..*settings }, &Lag::default());
        let own_hits = hits.iter().filter(|hit| hit.owner == hit.victim).count();
        Facts::default()
            .given(
                "lagging",
                Role::Plain,
                Lag { seed: self.lag.seed, ..Lag::default() } != self.lag,
            )
            .given("variable_step", Role::Plain, self.variable_step)
            .given("frame_ms", Role::Plain, self.lag.frame_ms)
            .found("hits", Role::Hit, hits.len())
            .found("own_hits", Role::Hit, own_hits)
            .found("same_fight", Role::Plain, hits == calm_hits)
            .given("width", Role::Plain, FIELD.x)
            .given("height", Role::Plain, FIELD.y)
            .given("radius", Role::Construction, SHIP_RADIUS)
            .given("muzzle", Role::Plain, MUZZLE)
            .given("top_speed", Role::Plain, TOP_SPEED)
            .given("shot_speed", Role::Plain, SHOT_SPEED)
            .given("slots", Role::Construction, POOL)
            .given("reload_ms", Role::Plain, in_millis(RELOAD))
            .given("life_s", Role::Plain, SHOT_LIFE.as_secs_f64())
            .found(
                "wrong",
                Role::Plain,
                settings.bug.is_some() && ten_seconds(settings.bug) != ten_seconds(None),
            )
    }
}

// How the code view writes the types of the rules.
inspect! {
    Body => |it| Value::Text(format!("at {}", it.position.inspect())),
    Ship => |it| it.body.inspect(),
    Shot => |it| Value::Text(format!("{} left", duration_text(it.life))),
    [Shot] => |it| Value::Text(format!("{} slots", it.len())),
    Controls => |it| Value::Text(format!("turn {}, throttle {}", it.turn(), it.throttle())),
}
