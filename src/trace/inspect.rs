//! How each type that shown code handles becomes a [`Value`].

use std::time::Duration;

use glam::{IVec2, Vec2};

use super::{Value, duration_text, number_text};
use crate::rules::{Ball, Body, Colour, Controls, Mover, Relation, Screen, Ship, Shot, TileMap};
use crate::shapes::{Circle, Compound, Mask, Picture, PixelBox, Rect, Shape, TileGrid, TileRange};
use crate::timing::{Accumulator, Deadline};

pub trait Inspect {
    fn inspect(&self) -> Value;
}

macro_rules! inspect {
    ($($type:ty => |$it:ident| $value:expr,)*) => {
        $(impl Inspect for $type {
            fn inspect(&self) -> Value {
                let $it = self;
                $value
            }
        })*
    };
}

inspect! {
    bool => |it| Value::Bool(*it),
    i32 => |it| Value::Whole((*it).into()),
    u32 => |it| Value::Whole((*it).into()),
    usize => |it| Value::Whole(*it as i64),
    Deadline => |it| Value::Text(format!("next at {}", duration_text(it.next))),
    Mover => |it| Value::Text(format!("at {}", it.current.inspect())),
    Body => |it| Value::Text(format!("at {}", it.position.inspect())),
    Ship => |it| it.body.inspect(),
    Shot => |it| Value::Text(format!("{} left", duration_text(it.life))),
    [Shot] => |it| Value::Text(format!("{} slots", it.len())),
    Controls => |it| Value::Text(format!("turn {}, throttle {}", it.turn(), it.throttle())),
    f32 => |it| Value::Number(*it),
    // Shown code uses `u64` only for the rows of masks.
    u64 => |it| Value::Bits(*it),
    Duration => |it| Value::Time(*it),
    Vec2 => |it| Value::Vector(*it),
    IVec2 => |it| Value::Vector(it.as_vec2()),
    Rect => |it| Value::Rect(*it),
    PixelBox => |it| Value::Rect(Rect {
        left: it.left as f32,
        top: it.top as f32,
        right: it.right as f32,
        bottom: it.bottom as f32,
    }),
    Circle => |it| Value::Text(format!("{} r {}", it.center.inspect(), number_text(it.radius))),
    Shape => |it| match it {
        Shape::Point(point) => point.inspect(),
        Shape::Rect(rect) => rect.inspect(),
        Shape::Circle(circle) => circle.inspect(),
        Shape::Compound(compound) => compound.inspect(),
    },
    Compound => |it| Value::Text(format!("{} circles", it.parts().len())),
    TileGrid => |it| Value::Vector(it.size()),
    TileRange => |it| Value::Text(format!("{} to {}", it.first.inspect(), it.last.inspect())),
    TileMap => |it| Value::Text(format!("{} solid tiles", it.0.len())),
    Colour => |it| Value::Text(format!("#{:06x}", it.0)),
    Screen => |_it| Value::Text("the screen".to_owned()),
    Picture => |it| Value::Text(format!("{}×{}", it.size().x, it.size().y)),
    Mask => |it| Value::Text(format!("{}×{}", it.size().x, it.size().y)),
    Accumulator => |it| Value::Text(format!("owes {}", duration_text(it.owed()))),
    Ball => |it| Value::Text(format!("at {}", number_text(it.position))),
    Relation => |it| Value::Text(format!("{it:?}")),
}

impl<T: Inspect> Inspect for Option<T> {
    fn inspect(&self) -> Value {
        self.as_ref().map_or_else(|| Value::Text("None".to_owned()), Inspect::inspect)
    }
}

impl<T: Inspect + ?Sized> Inspect for &T {
    fn inspect(&self) -> Value {
        T::inspect(self)
    }
}
