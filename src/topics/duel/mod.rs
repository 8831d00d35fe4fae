//! How a duel is set up. The fight itself is played live, by the panel.

pub mod panel;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Controls, FIELD, MUZZLE, SHOT_SPEED, TOP_SPEED};
use crate::scene::limits::{check_lag, within};
use crate::scene::{Bug, Facts, Role, Topic, Vocabulary};
use crate::sim::duel::{
    Collider, Fault, Hit, POOL, Pilot, RELOAD, SHIP_RADIUS, SHOT_LIFE, Session, Settings, World,
};
use crate::sim::lag::{Lag, in_millis};

pub const TURN_RATE: RangeInclusive<f64> = 1.0..=6.0;
const FAULTS: [Fault; 3] = [Fault::ShotFromCentre, Fault::ColliderAtCorner, Fault::NoDt];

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
    let (mut session, mut hits) = (Session::new(seed, settings, lag), Vec::new());
    while session.shown().world.time < SPAN {
        if session.play(Duration::from_secs(1), settings, lag, true, |_| Controls::default()) {
            hits.extend(session.shown().hits.iter().filter(|hit| hit.time <= SPAN));
        }
    }
    hits
}

impl Topic for Duel {
    const VOCABULARY: &'static Vocabulary = &Vocabulary {
        panel: "duel",
        parts: &[
            ("player", Role::A),
            ("enemy", Role::B),
            ("pool", Role::Construction),
            ("collider", Role::Construction),
        ],
        layers: &["flying", "parts", "colliders", "log", "lag"],
        listings: &[
            ("steer", "Steer"),
            ("drift", "Move"),
            ("wrap", "Wrap"),
            ("launch", "Launch"),
            ("slot", "Pool"),
            ("collider", "Collider"),
            ("hit", "Hit test"),
        ],
        bugs: &[
            Bug { name: "shot-from-centre" },
            Bug { name: "collider-at-corner" },
            Bug { name: "no-dt" },
        ],
    };

    type Outcome = Settings;

    fn check(&self) -> Result<(), String> {
        within("turn_rate", self.turn_rate, TURN_RATE)?;
        check_lag(&self.lag)
    }

    fn run(&self, bug: Option<&Bug>) -> Settings {
        Settings {
            pilots: [self.player, self.enemy],
            collider: self.collider,
            turn_rate: self.turn_rate as f32,
            is_variable: self.variable_step,
            sweeps_shots: self.swept_shots,
            fault: Self::VOCABULARY
                .bugs
                .iter()
                .position(|known| Some(known) == bug)
                .map(|index| FAULTS[index]),
        }
    }

    fn facts(&self, settings: &Settings) -> Facts {
        let ten_seconds = |fault| {
            let (mut world, settings) = (
                World::new(self.seed),
                Settings { fault, pilots: [Pilot::Hunter; 2], ..*settings },
            );
            (0..1000).for_each(|_| {
                drop(world.update(Controls::default(), &settings, Duration::from_millis(10), false))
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
                settings.fault.is_some() && ten_seconds(settings.fault) != ten_seconds(None),
            )
    }
}
