//! The hero walks past spikes and coins, and each tick's overlaps become events.
//!
//! # In a lesson file
//!
//! **Scene:** `spikes`?: up to 3 of `[x, y]`; `coins`?: up to 6; `speed`?, in pixels for each tick;
//! `safety`?, in ticks; `bat`?: `true` for a bat that flies ahead; `hero_meets`? and `bat_meets`?:
//! `{ coins = true, spikes = true }`

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use std::ops::RangeInclusive;
use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::Health;
use crate::collide::{Layers, Touch, rect_rect, touch_event};
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::props::Prop;
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::shapes::Rect;
use crate::sim::lag::Lag;
use crate::sim::lane::Lane;
use crate::toys::{Actor, GROUND, VIEW};
use crate::trace::{Value, include_twins, inspect};

include_twins!("triggers");

vocabulary! {
    slug = "triggers";
    parts {
        HERO = ("hero", A),
        SPIKES = ("spikes", B),
        COINS = ("coins", Construction),
        BAT = ("bat", Plain),
        ENTER = ("enter", Hit),
        STAY = ("stay", B),
        EXIT = ("exit", Construction),
    }
    layers {
        OVERLAP = ("overlap", "Ticks of overlap"),
        EVENTS = ("events", "Enter, stay and exit"),
        SAFETY = ("safety", "Safety slider"),
        GRID = ("grid", "Who meets whom"),
    }
    listings {
        Hurt = ("hurt", "Hurt"),
        Event = ("event", "Event"),
        Hit = ("hit", "Hit"),
        Coins = ("coins", "Coins"),
        Layers = ("layers", "Layers"),
    }
    bugs {
        EveryTick = ("every-tick", "Hurt in every tick"),
        Removing = ("removing", "A coin is skipped"),
    }
}

pub const HEARTS: i32 = 5;
pub const SAFETY: RangeInclusive<f64> = 0.0..=30.0;
pub const MOST_SPIKES: usize = 3;
pub const MOST_COINS: usize = 6;
/// The walk is in slow motion: a tick is on the screen for this long.
const SLOW_TICK: Duration = Duration::from_millis(100);
const BAT_LEAD: f32 = 32.0;

pub const HERO_LAYER: u32 = 0b0001;
pub const BAT_LAYER: u32 = 0b0010;
pub const COIN_LAYER: u32 = 0b0100;
pub const SPIKE_LAYER: u32 = 0b1000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Triggers {
    pub spikes: Vec<Vec2>,
    pub coins: Vec<Vec2>,
    pub speed: f32,
    pub safety: i32,
    pub bat: bool,
    pub hero_meets: Meets,
    pub bat_meets: Meets,
}

/// One row of the grid of who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meets {
    pub coins: bool,
    pub spikes: bool,
}

impl Default for Triggers {
    fn default() -> Self {
        let all = Meets { coins: true, spikes: true };
        Self {
            spikes: Vec::new(),
            coins: Vec::new(),
            speed: 5.0,
            safety: 0,
            bat: false,
            hero_meets: all,
            bat_meets: all,
        }
    }
}

impl Meets {
    pub fn layers(self, layer: u32) -> Layers {
        let mask = u32::from(self.coins) * COIN_LAYER + u32::from(self.spikes) * SPIKE_LAYER;
        Layers { layer, mask }
    }
}

/// Coins and spikes meet whoever wants to meet them.
pub fn thing_on(layer: u32) -> Layers {
    Layers { layer, mask: HERO_LAYER | BAT_LAYER }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub hero: Rect,
    pub bat: Option<Rect>,
    /// It has flown into spikes, and stays there.
    pub is_bat_down: bool,
    pub health: Health,
    pub coins: Vec<Rect>,
    pub hero_coins: usize,
    pub bat_coins: usize,
    /// What has happened between the hero and each of the spikes.
    pub events: Vec<Touch>,
}

pub struct Outcome {
    /// One tick in each frame.
    pub lane: Lane<Walk>,
    is_wrong: bool,
}

pub fn spikes_at(center: Vec2) -> Actor {
    Actor::new(Prop::Spikes, center)
}

pub fn coin_at(center: Vec2) -> Actor {
    Actor::new(Prop::Coin, center).sized(Vec2::splat(8.0))
}

/// A row of hearts above a hero. The ones that are lost are faint.
pub fn hearts_over(hero: Rect, hearts: i32, most: i32) -> impl Iterator<Item = Actor> {
    (0..most).map(move |index| {
        let across = (index as f32 - (most - 1) as f32 / 2.0) * 6.0;
        let heart = Actor::new(Prop::Heart, vec2(hero.center().x + across, hero.top - 6.0));
        heart.sized(Vec2::splat(5.0)).faded_to(if index < hearts { 1.0 } else { 0.2 })
    })
}

impl Triggers {
    fn tick(&self, walk: &mut Walk, bug: Option<Bug>) {
        let stride = vec2(self.speed, 0.0);
        walk.hero = walk.hero.moved(stride);
        walk.health.count_down();
        self.move_bat(walk, stride);
        self.meet_spikes(walk, bug);
        if twins::layers_meet(self.hero_meets.layers(HERO_LAYER), thing_on(COIN_LAYER)) {
            let kept = match bug {
                None | Some(Bug::EveryTick) => twins::coins_left(&walk.coins, walk.hero),
                Some(Bug::Removing) => twins::remove_while_walking(&walk.coins, walk.hero),
            };
            walk.hero_coins += walk.coins.len() - kept.len();
            walk.coins = kept;
        }
    }

    fn move_bat(&self, walk: &mut Walk, stride: Vec2) {
        let Some(bat) = walk.bat.filter(|_| !walk.is_bat_down) else { return };
        let bat = bat.moved(stride);
        walk.bat = Some(bat);
        let meets = |layer| twins::layers_meet(self.bat_meets.layers(BAT_LAYER), thing_on(layer));
        if meets(COIN_LAYER) {
            let kept = rules::coins_left(&walk.coins, bat);
            walk.bat_coins += walk.coins.len() - kept.len();
            walk.coins = kept;
        }
        if meets(SPIKE_LAYER) && self.spikes.iter().any(|&at| rect_rect(bat, spikes_at(at).rect()))
        {
            walk.is_bat_down = true;
        }
    }

    fn meet_spikes(&self, walk: &mut Walk, bug: Option<Bug>) {
        let meets = twins::layers_meet(self.hero_meets.layers(HERO_LAYER), thing_on(SPIKE_LAYER));
        // The code view shows the last call, so the nearest spikes go last.
        let mut order: Vec<usize> = (0..self.spikes.len()).collect();
        let distance = |index: &usize| self.spikes[*index].distance(walk.hero.max());
        order.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
        for index in order {
            let was_touching = is_overlap(walk.events[index]);
            let is_touching = meets && rect_rect(walk.hero, spikes_at(self.spikes[index]).rect());
            walk.events[index] = touch_event(was_touching, is_touching);
            let health = &mut walk.health;
            match bug {
                None | Some(Bug::Removing) => {
                    twins::hurt_on_enter(health, was_touching, is_touching, self.safety);
                }
                Some(Bug::EveryTick) => twins::hurt_on_overlap(health, is_touching, self.safety),
            }
        }
    }

    fn lane(&self, bug: Option<Bug>) -> Lane<Walk> {
        let hero = Actor::standing(Prop::Hero, 16.0).rect();
        let bat = Actor::new(Prop::Bat, vec2(hero.center().x + BAT_LEAD, GROUND - 8.0));
        let start = Walk {
            hero,
            bat: self.bat.then(|| bat.sized(vec2(12.0, 8.0)).rect()),
            health: Health { hearts: HEARTS, safe_ticks: 0 },
            coins: self.coins.iter().map(|&at| coin_at(at).rect()).collect(),
            hero_coins: 0,
            is_bat_down: false,
            bat_coins: 0,
            events: vec![Touch::Apart; self.spikes.len()],
        };
        let ticks = ((VIEW.right - 8.0 - hero.right) / self.speed) as u32;
        let shown_for = SLOW_TICK.mul_f32(self.speed / 5.0);
        let shown_for = Duration::from_millis(shown_for.as_millis() as u64);
        let setup = self.clone();
        Lane::run(&Lag::steady(shown_for), shown_for * ticks, start, move |walk, _| {
            setup.tick(walk, bug);
            1
        })
    }
}

pub fn is_overlap(event: Touch) -> bool {
    matches!(event, Touch::Enter | Touch::Stay)
}

impl Topic for Triggers {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        within("the number of spikes", self.spikes.len(), 0..=MOST_SPIKES)?;
        within("the number of coins", self.coins.len(), 0..=MOST_COINS)?;
        coordinates("spikes", self.spikes.iter().flat_map(Vec2::to_array), COORDINATE)?;
        coordinates("coins", self.coins.iter().flat_map(Vec2::to_array), COORDINATE)?;
        within("speed", self.speed, 2.0..=25.0)?;
        within("safety", self.safety.into(), SAFETY)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let lane = self.lane(bug);
        let score =
            |lane: &Lane<Walk>| (lane.last().state.health.hearts, lane.last().state.hero_coins);
        let is_wrong = bug.is_some() && score(&lane) != score(&self.lane(None));
        Outcome { lane, is_wrong }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let end = &outcome.lane.last().state;
        let events = || outcome.lane.frames.iter().flat_map(|frame| &frame.state.events);
        Facts::default()
            .given("speed", Role::A, self.speed)
            .given("safety", Role::Plain, self.safety)
            .given("coins", Role::Construction, self.coins.len())
            .given("overlaps", Role::B, events().filter(|&&event| is_overlap(event)).count())
            .found("enters", Role::Hit, events().filter(|&&event| event == Touch::Enter).count())
            .found("stays", Role::B, events().filter(|&&event| event == Touch::Stay).count())
            .found("lost", Role::Hit, HEARTS - end.health.hearts)
            .found("hero_coins", Role::A, end.hero_coins)
            .found("bat_coins", Role::Plain, end.bat_coins)
            .found("wrong", Role::Plain, outcome.is_wrong)
    }
}

inspect! {
    Health => |it| Value::Text(format!("hearts {}, safe {}", it.hearts, it.safe_ticks)),
}
