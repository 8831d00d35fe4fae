//! Seeded arguments for shown functions. A new type of parameter needs a line here.
//!
//! Numbers are whole. With a small reach, every branch is common.

use std::time::Duration;

use hitlab::character::{Character, Solid};
use hitlab::collide::{Contact, Layers, Moving, build_tree};
use hitlab::glam::{IVec2, Vec2, ivec2};
use hitlab::internal::shown::originals::{
    Ball, Body, Bullet, Cannonball, Controls, FrameBoxes, Game, GameLevel, Health, JumpTimers,
    Keys, Level, Lift, Mover, Pad, Pose, Runner, Screen, Ship, Shot, Terrain, TileMap, level_of,
    new_game, terrain_of,
};
use hitlab::internal::{Dice, draw_maze};
use hitlab::shapes::{
    Capsule, Circle, Compound, Mask, Outline, Picture, Polygon, Quadtree, Rect, Segment, Shape,
    Span, TileGrid, TileRange, TreeEntry, TurnedBox,
};
use hitlab::timing::{Accumulator, Deadline};

#[derive(Clone)]
pub struct Sampler {
    dice: Dice,
    /// The largest coordinate.
    reach: u32,
}

impl Sampler {
    pub fn new(seed: u32, reach: u32) -> Self {
        Self { dice: Dice::new(seed, 0), reach }
    }

    pub fn next<T: Sample>(&mut self) -> T {
        any(self)
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.dice.below(limit)
    }
}

pub trait Sample {
    fn sample(dice: &mut Sampler) -> Self;
}

fn any<T: Sample>(dice: &mut Sampler) -> T {
    T::sample(dice)
}

fn whole(dice: &mut Sampler, limit: u32) -> i32 {
    dice.below(2 * limit + 1) as i32 - limit as i32
}

/// Five rows of five, of which half are air.
fn tiles(dice: &mut Sampler) -> Vec<Vec<i32>> {
    (0..5).map(|_| (0..5).map(|_| dice.below(25).saturating_sub(12) as i32).collect()).collect()
}

/// Its slope is a power of two, so that no language rounds.
fn solid(dice: &mut Sampler) -> Solid {
    let corner: Vec2 = any(dice);
    let area = Rect::from_corners(corner, corner + Vec2::new(4.0, (2 << dice.below(3)) as f32));
    match dice.below(6) {
        0 => Solid::ramp_up(area),
        1 => Solid::ramp_down(area),
        2 => Solid::one_way(area),
        3 => Solid::one_way(area).moved(any(dice)),
        4 => Solid::block(area).moved(any(dice)),
        _ => Solid::block(area),
    }
}

impl<T: Sample> Sample for Vec<T> {
    fn sample(dice: &mut Sampler) -> Self {
        (0..=dice.below(3)).map(|_| any(dice)).collect()
    }
}

macro_rules! samples {
    ($($type:ty => |$dice:ident| $value:expr,)*) => {
        $(impl Sample for $type {
            fn sample($dice: &mut Sampler) -> Self {
                $value
            }
        })*
    };
}

samples! {
    bool => |dice| dice.below(2) == 0,
    u32 => |dice| dice.below(6),
    i32 => |dice| if any(dice) { whole(dice, 70) } else { whole(dice, 2) },
    f32 => |dice| whole(dice, dice.reach) as f32,
    Duration => |dice| Duration::from_micros(1 + u64::from(dice.below(60_000))),
    Vec2 => |dice| Vec2::new(any(dice), any(dice)),
    IVec2 => |dice| ivec2(whole(dice, 70), whole(dice, 3)),
    Span => |dice| Span::between(any(dice), any(dice)),
    Rect => |dice| Rect::from_corners(any(dice), any(dice)),
    Circle => |dice| Circle::new(any(dice), dice.below(dice.reach) as f32),
    Segment => |dice| Segment::new(any(dice), any(dice)),
    Polygon => |dice| Polygon::new(vec![any(dice), any(dice), any(dice)]).unwrap(),
    Compound => |dice| Compound::new(any(dice)),
    Capsule => |dice| Capsule::new(any(dice), dice.below(dice.reach) as f32),
    // Only quarter turns, so that no language rounds. The lessons' scenes have other angles.
    TurnedBox => |dice| TurnedBox::from_degrees(any(dice), Vec2::sample(dice).abs(), dice.below(4) as f32 * 90.0),
    Outline => |dice| loop {
        if let Ok(outline) = Outline::new((0..5).map(|_| any(dice)).collect()) {
            break outline;
        }
    },
    Moving => |dice| Moving::new(any(dice), [1.0, 2.0, 3.0, f32::INFINITY][dice.below(4) as usize]),
    TreeEntry => |dice| TreeEntry { index: dice.below(9) as usize, rect: any(dice) },
    Quadtree => |dice| {
        let boxes: Vec<Rect> = (0..dice.below(12)).map(|_| Rect::from_center(any(dice), Vec2::ONE)).collect();
        build_tree(&boxes)
    },
    Shape => |dice| match dice.below(9) {
        0 => Shape::Point(any(dice)),
        1 => Shape::Rect(any(dice)),
        2 => Shape::Circle(any(dice)),
        3 => Shape::Compound(any(dice)),
        4 => Shape::Segment(any(dice)),
        5 => Shape::Capsule(any(dice)),
        6 => Shape::Turned(any(dice)),
        7 => Shape::Outline(any(dice)),
        _ => Shape::Polygon(any(dice)),
    },
    Picture => |dice| {
        Picture::from_fn(1 + dice.below(80) as u16, 3, |_, _| dice.below(24).saturating_sub(20))
    },
    Mask => |dice| Mask::from_picture(&any(dice)),
    TileGrid => |dice| TileGrid::new(Vec2::sample(dice).abs() + 1.0).unwrap(),
    TileRange => |dice| hitlab::collide::tiles_under(any(dice), any(dice)),
    Accumulator => |dice| Accumulator::new(Duration::sample(dice) + Duration::from_millis(1)).unwrap(),
    Deadline => |dice| Deadline { period: any(dice), next: any(dice) },
    Contact => |dice| Contact::new(Vec2::sample(dice).normalize_or(Vec2::Y), any(dice)),
    TileMap => |dice| TileMap { solid: [[0, 0], [whole(dice, 2), 1]].into() },
    Screen => |dice| draw_maze(any(dice), any(dice)),
    Ball => |dice| Ball { position: any(dice), velocity: any(dice) },
    Mover => |dice| Mover { previous: any(dice), current: any(dice), velocity: any(dice) },
    Bullet => |dice| Bullet { position: any(dice), velocity: Vec2::sample(dice) * 99.0, has_hit: false },
    Level => |dice| Level { rows: (0..4).map(|_| (0..4).map(|_| dice.below(4) == 0).collect()).collect() },
    Pad => |dice| Pad { left: any(dice), right: any(dice), jump: any(dice) },
    Runner => |dice| Runner {
        position: Vec2::sample(dice).abs() * 5.0,
        velocity: Vec2::sample(dice) * 99.0,
        is_grounded: any(dice),
    },
    Body => |dice| Body {
        position: Vec2::sample(dice) * 80.0,
        velocity: Vec2::sample(dice) * 30.0,
        radius: dice.below(5) as f32,
    },
    Ship => |dice| Ship { body: any(dice), rotation: any(dice), reload: any(dice), wrecked: Duration::ZERO },
    Shot => |dice| Shot { life: Duration::sample(dice) * dice.below(2), ..Shot::default() },
    Controls => |dice| Controls {
        left: any(dice),
        right: any(dice),
        thrust: any(dice),
        reverse: any(dice),
        fire: any(dice),
    },
    Solid => |dice| solid(dice),
    Character => |dice| Character {
        velocity: any(dice),
        is_grounded: any(dice),
        is_dropping: dice.below(4) == 0,
        nudge: dice.below(3) as f32,
        ..Character::at(any(dice), Vec2::new(2.0, 3.0))
    },
    Layers => |dice| Layers { layer: 1 << dice.below(3), mask: dice.below(8) },
    Keys => |dice| Keys {
        left: any(dice),
        right: any(dice),
        down: any(dice),
        jump: any(dice),
        jump_pressed: any(dice),
    },
    Health => |dice| Health { hearts: dice.below(3) as i32, safe_ticks: dice.below(2) as i32 },
    JumpTimers => |dice| JumpTimers { since_ground: any(dice), since_press: any(dice) },
    Pose => |dice| Pose { position: any(dice), pivot: any(dice), faces_left: any(dice) },
    FrameBoxes => |dice| FrameBoxes {
        art: any(dice),
        wall_box: any(dice),
        hurtboxes: any(dice),
        hitboxes: any(dice),
    },
    Lift => |dice| Lift { start: any(dice), way: Vec2::X, distance: dice.below(40) as f32 },
    Terrain => |dice| terrain_of(tiles(dice)),
    Cannonball => |dice| Cannonball { center: Vec2::sample(dice) * 9.0, velocity: any(dice) },
    GameLevel => |dice| level_of(tiles(dice)),
    Game => |dice| Game {
        health: any(dice),
        balls: any(dice),
        ticks: dice.below(200) as i32,
        ..new_game(&any(dice))
    },
}
