//! One update of the duel.

use std::f32::consts::PI;
use std::sync::LazyLock;
use std::time::Duration;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::pilot::{Pilot, RandomAction};
use super::rules::{Body, Controls, FIELD, Ship, Shot, shot_path};
use super::{Bug, twins};
use crate::collide::ray_circle;
use crate::shapes::{Circle, Compound, Mask, Picture, Segment};
use crate::sim::Dice;
use crate::sim::fit::fit_circles;
use crate::sim::sprites::{Kind, Team, generate};

pub const SHIP_RADIUS: f32 = 8.0;
pub const POOL: usize = 10;
pub const RELOAD: Duration = Duration::from_millis(300);
pub const SHOT_LIFE: Duration = Duration::from_secs(2);
pub const RESPAWN: Duration = Duration::from_millis(1200);
const STARTS: [Vec2; 2] = [vec2(160.0, 100.0), vec2(60.0, 50.0)];

pub struct Hull {
    pub picture: Picture,
    pub mask: Mask,
    pub parts: Compound,
}

/// The player's, then the enemy's.
pub static HULLS: LazyLock<[Hull; 2]> = LazyLock::new(|| {
    [(3, Team::Blue), (4, Team::Orange)].map(|(seed, team)| {
        let picture = generate(Kind::Ship, seed, 2 * SHIP_RADIUS as u16, team);
        let mask = Mask::from_picture(&picture);
        Hull { parts: Compound::new(fit_circles(&mask, 4)), picture, mask }
    })
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Collider {
    #[default]
    Circle,
    Compound,
    Mask,
}

/// What can be changed during a fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub pilots: [Pilot; 2],
    pub collider: Collider,
    /// Radians a second.
    pub turn_rate: f32,
    /// Whether the loop is variable, instead of fixed.
    pub is_variable: bool,
    /// Whether a shot's whole path is tested, instead of where it ends up.
    pub sweeps_shots: bool,
    pub bug: Option<Bug>,
}

impl Settings {
    pub fn circle_of(&self, body: &Body) -> Circle {
        match self.bug {
            Some(Bug::ColliderAtCorner) => twins::collider_at_corner(body),
            None | Some(Bug::ShotFromCentre | Bug::NoDt) => twins::collider_of(body),
        }
    }

    /// `path` ends where the shot is. `circle` is the ship's collider.
    fn strikes(&self, path: Segment, circle: Circle, rotation: f32, hull: &Hull) -> bool {
        let point = Circle::new(path.to, 0.0);
        let parts = &hull.parts;
        let mask = &hull.mask;
        match (self.collider, self.sweeps_shots) {
            (Collider::Circle, false) => twins::circle_circle(point, circle),
            (Collider::Circle, true) => twins::segment_circle(path, circle),
            (Collider::Compound, false) => twins::shot_hits_parts(point, circle, rotation, parts),
            (Collider::Compound, true) => twins::path_hits_parts(path, circle, rotation, parts),
            (Collider::Mask, false) => twins::shot_hits_mask(point, circle, rotation, mask),
            (Collider::Mask, true) => twins::path_hits_mask(path, circle, rotation, mask),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub victim: usize,
    /// Who fired the shot.
    pub owner: usize,
    pub place: Vec2,
    /// In game time, which lag does not change under the fixed loop.
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    /// The player's, then the enemy's.
    pub ships: [Ship; 2],
    pub pool: [Shot; POOL],
    pub scores: [u32; 2],
    /// What each pilot did in the last update.
    pub controls: [Controls; 2],
    pub updates: u64,
    pub time: Duration,
    pub shots_fired: u32,
    random_actions: [RandomAction; 2],
    dice: Dice,
}

fn ship_at(position: Vec2) -> Ship {
    let body = Body { position, velocity: Vec2::ZERO, radius: SHIP_RADIUS };
    Ship { body, rotation: PI, reload: Duration::ZERO, wrecked: Duration::ZERO }
}

impl World {
    pub fn new(seed: u32) -> Self {
        Self {
            ships: STARTS.map(ship_at),
            pool: [Shot::default(); POOL],
            scores: [0; 2],
            controls: [Controls::default(); 2],
            updates: 0,
            time: Duration::ZERO,
            shots_fired: 0,
            random_actions: [RandomAction::default(); 2],
            dice: Dice::new(seed, 20),
        }
    }

    /// Any of `keys` takes the player's ship from its pilot. Returns the hits.
    pub fn update(&mut self, keys: Controls, settings: &Settings, dt: Duration) -> Vec<Hit> {
        self.updates += 1;
        self.time += dt;
        let move_body = |body: &mut Body| match settings.bug {
            Some(Bug::NoDt) => twins::drift_without_dt(body, dt),
            None | Some(Bug::ShotFromCentre | Bug::ColliderAtCorner) => twins::drift(body, dt),
        };
        for index in 0..2 {
            let own = &self.ships[index];
            let other = &self.ships[1 - index];
            let piloted = settings.pilots[index].controls(
                own,
                other,
                &mut self.random_actions[index],
                &mut self.dice,
                dt,
            );
            self.controls[index] =
                if index == 0 && keys != Controls::default() { keys } else { piloted };
            let ship = &mut self.ships[index];
            ship.reload = ship.reload.saturating_sub(dt);
            if ship.wrecked.is_zero() {
                twins::steer(ship, self.controls[index], settings.turn_rate, dt);
                move_body(&mut ship.body);
                twins::wrap_around(&mut ship.body);
            } else if ship.wrecked > dt {
                ship.wrecked -= dt;
            } else {
                self.respawn(index);
            }
        }
        for shot in self.pool.iter_mut().filter(|shot| !shot.life.is_zero()) {
            move_body(&mut shot.body);
            shot.life = shot.life.saturating_sub(dt);
        }
        (0..2).for_each(|index| self.fire(index, settings));
        self.collide(settings, dt)
    }

    /// Comes back somewhere that is not under the other ship's nose.
    fn respawn(&mut self, index: usize) {
        let other = self.ships[1 - index].body.position;
        let places = [(); 4].map(|()| {
            (vec2(self.dice.between(0.1, 0.9), self.dice.between(0.15, 0.85)) * FIELD).round()
        });
        let furthest =
            places.into_iter().max_by(|a, b| a.distance(other).total_cmp(&b.distance(other)));
        self.ships[index] = ship_at(furthest.unwrap_or(STARTS[index]));
    }

    fn fire(&mut self, owner: usize, settings: &Settings) {
        let ship = &mut self.ships[owner];
        if !self.controls[owner].fire || !ship.reload.is_zero() || !ship.wrecked.is_zero() {
            return;
        }
        let Some(slot) = twins::free_slot(&self.pool) else { return };
        let body = match settings.bug {
            Some(Bug::ShotFromCentre) => twins::launch_from_centre(ship),
            None | Some(Bug::ColliderAtCorner | Bug::NoDt) => twins::launch(ship),
        };
        self.pool[slot] = Shot { body, life: SHOT_LIFE, owner };
        self.shots_fired += 1;
        ship.reload = RELOAD;
    }

    fn collide(&mut self, settings: &Settings, dt: Duration) -> Vec<Hit> {
        let mut hits = Vec::new();
        for (victim, ship) in
            self.ships.iter_mut().enumerate().filter(|(_, ship)| ship.wrecked.is_zero())
        {
            let circle = settings.circle_of(&ship.body);
            let hull = &HULLS[victim];
            let Ship { body, rotation, .. } = *ship;
            // A shot that has just been fired has not flown yet.
            let path_of = |shot: &Shot| shot_path(&shot.body, &body, dt.min(SHOT_LIFE - shot.life));
            let strikes =
                |shot: &&mut Shot| settings.strikes(path_of(shot), circle, rotation, hull);
            if let Some(shot) =
                self.pool.iter_mut().filter(|shot| !shot.life.is_zero()).find(strikes)
            {
                let path = path_of(shot);
                if let Some(impact) = ray_circle(path, circle).filter(|_| settings.sweeps_shots) {
                    shot.body.position = path.at(impact.t);
                }
                shot.life = Duration::ZERO;
                ship.wrecked = RESPAWN;
                self.scores[1 - victim] += 1;
                hits.push(Hit {
                    victim,
                    owner: shot.owner,
                    place: shot.body.position,
                    time: self.time,
                });
            }
        }
        hits
    }
}
