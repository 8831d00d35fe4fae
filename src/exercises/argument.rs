//! The kinds of value that an exercise's function takes, and their form as whole numbers.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use crate::shapes::{Capsule, Circle, Compound, Outline, Rect, Segment, Shape, TurnedBox};
use crate::sim::Dice;

const COORDINATE: RangeInclusive<i64> = -1000..=1000;
/// The number of circles in [`Kind::Parts`].
const PARTS: usize = 3;
/// The number of points in [`Kind::Corners`].
const CORNERS: usize = 6;
const MOST_SPEED: i64 = 20;
/// In hundredths, clockwise through a quarter turn. Each is exactly 100 long.
const DIRECTIONS: [[i64; 2]; 5] = [[100, 0], [96, 28], [80, 60], [60, 80], [28, 96]];

/// Every value of [`Kind::Direction`], clockwise from the right.
pub fn directions() -> Vec<[i64; 2]> {
    let quarters = |[x, y]: [i64; 2]| [[x, y], [-y, x], [-x, -y], [y, -x]];
    (0..4).flat_map(|quarter| DIRECTIONS.map(|first| quarters(first)[quarter])).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Point,
    Rect,
    Circle,
    Parts,
    /// Those of an outline.
    Corners,
    /// A unit vector, which is written in hundredths.
    Direction,
    Segment,
    /// A segment, which in a random case goes a [`Kind::Motion`] from its start.
    Ray,
    /// In a random case each part is zero or a power of two, so dividing by it is exact.
    Motion,
    /// A tile's width and height.
    Size,
    /// How far something goes in a tick.
    Speed,
    /// A whole number that the function gets as a float.
    Number(RangeInclusive<i64>),
    Whole(RangeInclusive<i64>),
    /// Yes or no, which is written as 1 or 0.
    Truth,
    /// A row of 16 pixels.
    Bits,
    /// A reading of a 32-bit counter.
    Counter,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Vector(Vec2),
    Rect(Rect),
    Circle(Circle),
    Parts(Vec<Circle>),
    Corners(Vec<Vec2>),
    /// In hundredths.
    Direction([i64; 2]),
    Segment(Segment),
    Number(f32),
    /// A number from a teacher's table, in which 0.1 has to be the language's own 0.1.
    Decimal(f64),
    Whole(i64),
    Truth(bool),
}

impl Kind {
    /// The range of each of its numbers.
    pub fn ranges(&self) -> Vec<RangeInclusive<i64>> {
        match self {
            Self::Point | Self::Motion => vec![COORDINATE; 2],
            Self::Rect | Self::Segment | Self::Ray => vec![COORDINATE; 4],
            Self::Circle => vec![COORDINATE, COORDINATE, 0..=1000],
            Self::Parts => (0..PARTS).flat_map(|_| Self::Circle.ranges()).collect(),
            Self::Size => vec![1..=64; 2],
            Self::Speed => vec![0..=MOST_SPEED],
            Self::Corners => vec![COORDINATE; 2 * CORNERS],
            Self::Direction => vec![-100..=100; 2],
            Self::Whole(range) | Self::Number(range) => vec![range.clone()],
            Self::Truth => vec![0..=1],
            Self::Bits => vec![0..=u16::MAX.into()],
            Self::Counter => vec![0..=u32::MAX.into()],
        }
    }

    /// `numbers` are within [`Kind::ranges`].
    pub fn argument(&self, numbers: &[i64]) -> Argument {
        let vector = |at: usize| vec2(numbers[at] as f32, numbers[at + 1] as f32);
        let circle = |at: usize| Circle::new(vector(at), numbers[at + 2] as f32);
        match self {
            Self::Point | Self::Size | Self::Motion => Argument::Vector(vector(0)),
            Self::Segment | Self::Ray => Argument::Segment(Segment::new(vector(0), vector(2))),
            Self::Rect => Argument::Rect(Rect::from_corners(vector(0), vector(2))),
            Self::Circle => Argument::Circle(circle(0)),
            Self::Truth => Argument::Truth(numbers[0] == 1),
            Self::Speed | Self::Number(_) => Argument::Number(numbers[0] as f32),
            Self::Corners => {
                Argument::Corners((0..CORNERS).map(|corner| vector(2 * corner)).collect())
            }
            Self::Direction => Argument::Direction([numbers[0], numbers[1]]),
            Self::Parts => Argument::Parts((0..PARTS).map(|part| circle(3 * part)).collect()),
            Self::Whole(_) | Self::Bits | Self::Counter => Argument::Whole(numbers[0]),
        }
    }

    /// Coordinates stay within `±spread`. A small spread makes touching common.
    pub(super) fn random(&self, dice: &mut Dice, spread: i64) -> Vec<i64> {
        let mut within = |range: RangeInclusive<i64>| {
            range.start() + i64::from(dice.below((range.end() - range.start() + 1) as u32))
        };
        let mut place = || [within(-spread..=spread), within(-spread..=spread)];
        match self {
            Self::Point => place().into(),
            Self::Segment => [place(), place()].concat(),
            Self::Corners => (0..CORNERS).flat_map(|_| place()).collect(),
            Self::Direction => {
                let all = directions();
                all[within(0..=all.len() as i64 - 1) as usize].into()
            }
            Self::Ray => {
                let from = place();
                let motion = Self::Motion.random(dice, spread);
                vec![from[0], from[1], from[0] + motion[0], from[1] + motion[1]]
            }
            Self::Motion => {
                let part = |_| {
                    [0, 1, -1, 1, -1][within(0..=4) as usize]
                        * (2 << within(0..=spread.ilog2().into()))
                };
                (0..2).map(part).collect()
            }
            Self::Rect => {
                let [x0, y0] = place();
                let [x1, y1] = place();
                vec![x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1)]
            }
            Self::Circle => [&place()[..], &[within(1..=spread)]].concat(),
            Self::Parts => (0..PARTS)
                .flat_map(|_| {
                    let [x, y] = [(); 2].map(|()| within(-spread..=spread));
                    [x, y, within(1..=spread / 2)]
                })
                .collect(),
            // Powers of two, so that `x / size` and `x * (1 / size)` are both exact.
            Self::Size => vec![2 << within(0..=3), 2 << within(0..=3)],
            Self::Speed => vec![within(0..=spread.min(MOST_SPEED))],
            Self::Whole(range) | Self::Number(range) => vec![within(range.clone())],
            Self::Truth => vec![within(0..=1)],
            Self::Bits => vec![within(0..=0xffff) & within(0..=0xffff)],
            Self::Counter => {
                let landmark =
                    [0, 1 << 31, 1 << 32, within(0..=0xffff) << 16][within(0..=3) as usize];
                vec![(landmark + within(-spread * 20..=spread * 20)).rem_euclid(1 << 32)]
            }
        }
    }
}

impl Argument {
    pub fn numbers(&self) -> Vec<i64> {
        let circle = |circle: &Circle| [circle.center.x, circle.center.y, circle.radius];
        let numbers: Vec<f32> = match self {
            Self::Whole(whole) => return vec![*whole],
            Self::Truth(truth) => return vec![(*truth).into()],
            Self::Direction(hundredths) => return hundredths.to_vec(),
            Self::Corners(corners) => corners.iter().flat_map(Vec2::to_array).collect(),
            Self::Number(number) => vec![*number],
            Self::Decimal(number) => vec![*number as f32],
            Self::Vector(vector) => vector.to_array().into(),
            Self::Rect(rect) => vec![rect.left, rect.top, rect.right, rect.bottom],
            Self::Segment(Segment { from, to }) => vec![from.x, from.y, to.x, to.y],
            Self::Circle(one) => circle(one).into(),
            Self::Parts(parts) => parts.iter().flat_map(circle).collect(),
        };
        numbers.into_iter().map(|number| number.round() as i64).collect()
    }

    pub fn shape(&self) -> Option<Shape> {
        Some(match self {
            Self::Vector(point) => Shape::Point(*point),
            Self::Rect(rect) => Shape::Rect(*rect),
            Self::Circle(circle) => Shape::Circle(*circle),
            Self::Parts(parts) => Shape::Compound(Compound::new(parts.clone())),
            Self::Segment(segment) => Shape::Segment(*segment),
            Self::Corners(corners) => Shape::Outline(Outline::new(corners.clone()).ok()?),
            Self::Direction(_)
            | Self::Number(_)
            | Self::Decimal(_)
            | Self::Whole(_)
            | Self::Truth(_) => return None,
        })
    }

    /// The room that it takes, if it is a shape.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Vector(point) => Some(Rect::from_corners(*point, *point)),
            Self::Rect(rect) => Some(*rect),
            Self::Circle(circle) => Some(circle.bounds()),
            Self::Segment(segment) => Some(segment.bounds()),
            Self::Parts(parts) => parts.iter().map(|part| part.bounds()).reduce(Rect::union),
            Self::Corners(corners) => Some(Rect::around(corners)),
            Self::Direction(_)
            | Self::Number(_)
            | Self::Decimal(_)
            | Self::Whole(_)
            | Self::Truth(_) => None,
        }
    }

    /// The same shape with its anchor at `place`: a point itself, a circle's centre, a
    /// segment's start, or a rectangle's top-left corner.
    #[must_use]
    pub fn placed_at(&self, place: Vec2) -> Self {
        match self {
            Self::Vector(_) => Self::Vector(place),
            Self::Rect(rect) => Self::Rect(Rect::from_corners(place, place + rect.size())),
            Self::Circle(circle) => Self::Circle(Circle::new(place, circle.radius)),
            Self::Segment(segment) => Self::Segment(Segment::new(place, place + segment.along())),
            Self::Parts(_)
            | Self::Corners(_)
            | Self::Direction(_)
            | Self::Number(_)
            | Self::Decimal(_)
            | Self::Whole(_)
            | Self::Truth(_) => self.clone(),
        }
    }
}

/// The shape that an exercise's second argument stands for, with any that come after it.
pub fn second_shape(arguments: &[Argument]) -> Option<Shape> {
    match *arguments {
        [_, Argument::Rect(rect), Argument::Direction([x, y])] => {
            let direction = vec2(x as f32, y as f32) / 100.0;
            let turned = TurnedBox::new(rect.center(), rect.size(), direction);
            (x * x + y * y == 100 * 100).then_some(Shape::Turned(turned))
        }
        [_, Argument::Segment(segment), Argument::Number(radius)] => {
            Some(Shape::Capsule(Capsule::new(segment, radius)))
        }
        _ => arguments.get(1)?.shape(),
    }
}
