//! Seeded arguments for shown functions. A new type of parameter needs a line here.
//!
//! Numbers are small and whole, so that every branch is common.

use std::time::Duration;

use hitlab::glam::{IVec2, Vec2, ivec2};
use hitlab::internal::shown::originals::{
    Ball, Body, Bullet, Controls, Level, Mover, Pad, Runner, Screen, Ship, Shot, TileMap,
};
use hitlab::internal::{Dice, draw_maze};
use hitlab::shapes::{
    Circle, Compound, Mask, Picture, Polygon, Rect, Segment, Shape, Span, TileGrid, TileRange,
};
use hitlab::timing::{Accumulator, Deadline};

pub trait Sample {
    fn sample(dice: &mut Dice) -> Self;
}

fn any<T: Sample>(dice: &mut Dice) -> T {
    T::sample(dice)
}

fn whole(dice: &mut Dice, limit: u32) -> i32 {
    dice.below(2 * limit + 1) as i32 - limit as i32
}

impl<T: Sample> Sample for Vec<T> {
    fn sample(dice: &mut Dice) -> Self {
        (0..=dice.below(3)).map(|_| any(dice)).collect()
    }
}

macro_rules! samples {
    ($($type:ty => |$dice:ident| $value:expr,)*) => {
        $(impl Sample for $type {
            fn sample($dice: &mut Dice) -> Self {
                $value
            }
        })*
    };
}

samples! {
    bool => |dice| dice.below(2) == 0,
    u32 => |dice| dice.below(6),
    i32 => |dice| if any(dice) { whole(dice, 70) } else { whole(dice, 2) },
    f32 => |dice| whole(dice, 5) as f32,
    Duration => |dice| Duration::from_micros(1 + u64::from(dice.below(60_000))),
    Vec2 => |dice| Vec2::new(any(dice), any(dice)),
    IVec2 => |dice| ivec2(whole(dice, 70), whole(dice, 3)),
    Span => |dice| Span::between(any(dice), any(dice)),
    Rect => |dice| Rect::from_corners(any(dice), any(dice)),
    Circle => |dice| Circle::new(any(dice), dice.below(5) as f32),
    Segment => |dice| Segment::new(any(dice), any(dice)),
    Polygon => |dice| Polygon::new(vec![any(dice), any(dice), any(dice)]).unwrap(),
    Compound => |dice| Compound::new(any(dice)),
    Shape => |dice| match dice.below(6) {
        0 => Shape::Point(any(dice)),
        1 => Shape::Rect(any(dice)),
        2 => Shape::Circle(any(dice)),
        3 => Shape::Compound(any(dice)),
        4 => Shape::Segment(any(dice)),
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
    TileMap => |dice| TileMap([[0, 0], [whole(dice, 2), 1]].into()),
    Screen => |dice| draw_maze(any(dice), any(dice)),
    Ball => |dice| Ball { position: any(dice), velocity: any(dice) },
    Mover => |dice| Mover { previous: any(dice), current: any(dice), velocity: any(dice) },
    Bullet => |dice| Bullet { position: any(dice), velocity: Vec2::sample(dice) * 99.0, has_hit: false },
    Level => |dice| Level(any(dice)),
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
}
