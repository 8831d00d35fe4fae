//! How each type that shown code handles becomes a [`Value`].

use std::collections::HashMap;
use std::time::Duration;

use glam::{IVec2, Vec2};

use super::{Value, duration_text, number_text, point_text};
use crate::character::{Character, Solid, Touched};
use crate::collide::{Both, Contact, Gap, Impact, Layers, Moving, Touch, Unsupported};
use crate::shapes::{
    Capsule, Circle, Compound, Mask, Outline, Picture, PixelBox, Polygon, Quadtree, Rect, Segment,
    Shape, Span, TileGrid, TileRange, TreeEntry, TurnedBox,
};
use crate::timing::{Accumulator, Deadline};

pub trait Inspect {
    fn inspect(&self) -> Value;
}

/// Implements [`Inspect`] for each type that is listed.
macro_rules! inspect {
    ($($type:ty => |$it:ident| $value:expr,)*) => {
        $(impl $crate::trace::Inspect for $type {
            fn inspect(&self) -> $crate::trace::Value {
                let $it = self;
                $value
            }
        })*
    };
}
pub(crate) use inspect;

inspect! {
    bool => |it| Value::Bool(*it),
    i32 => |it| Value::Whole((*it).into()),
    u32 => |it| Value::Whole((*it).into()),
    usize => |it| Value::Whole(*it as i64),
    Deadline => |it| Value::Text(format!("next at {}", duration_text(it.next))),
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
    Circle => |it| Value::Circle(*it),
    Shape => |it| match it {
        Shape::Point(point) => point.inspect(),
        Shape::Rect(rect) => rect.inspect(),
        Shape::Circle(circle) => circle.inspect(),
        Shape::Compound(compound) => compound.inspect(),
        Shape::Segment(segment) => segment.inspect(),
        Shape::Polygon(polygon) => polygon.inspect(),
        Shape::Capsule(capsule) => capsule.inspect(),
        Shape::Turned(turned) => turned.inspect(),
        Shape::Outline(outline) => outline.inspect(),
    },
    Capsule => |it| Value::Text(format!("{} r {}", it.segment.inspect(), number_text(it.radius))),
    TurnedBox => |it| {
        let [width, height] = it.size.to_array().map(number_text);
        Value::Text(format!("{width}×{height} at {}", point_text(it.center)))
    },
    Outline => |it| it.corners().inspect(),
    [Vec2; 4] => |it| counted(it.len(), "vector"),
    Gap => |it| Value::Text(format!("{} apart", number_text(it.distance))),
    Moving => |it| Value::Text(format!("{}, mass {}", point_text(it.velocity), number_text(it.mass))),
    Both => |it| Value::Text(format!("{} and {}", point_text(it.a), point_text(it.b))),
    Quadtree => |it| Value::Rect(it.area),
    Vec<Quadtree> => |it| counted(it.len(), "quarter"),
    TreeEntry => |it| Value::Text(format!("item {}", it.index)),
    [TreeEntry] => |it| counted(it.len(), "item"),
    Vec<TreeEntry> => |it| it[..].inspect(),
    Vec<Vec2> => |it| counted(it.len(), "point"),
    f64 => |it| Value::Number(*it as f32),
    Span => |it| Value::Span(*it),
    Segment => |it| Value::Segment(*it),
    Polygon => |it| it.corners().inspect(),
    Contact => |it| Value::Contact(*it),
    Impact => |it| Value::Text(format!("t {}, normal {}", it.t.inspect(), point_text(it.normal))),
    Unsupported => |_it| Value::Text("an error".to_owned()),
    HashMap<[i32; 2], Vec<usize>> => |it| counted(it.len(), "cell"),
    Vec<IVec2> => |it| counted(it.len(), "cell"),
    Vec<bool> => |it| counted(it.len(), "answer"),
    Vec<f32> => |it| counted(it.len(), "number"),
    [Vec2] => |it| counted(it.len(), "corner"),
    [Circle] => |it| counted(it.len(), "circle"),
    [Shape] => |it| counted(it.len(), "shape"),
    [Polygon] => |it| counted(it.len(), "polygon"),
    Vec<usize> => |it| if it.len() > 4 { counted(it.len(), "number") } else { Value::Text(format!("{it:?}")) },
    [usize; 2] => |it| Value::Text(format!("{it:?}")),
    Vec<[usize; 2]> => |it| counted(it.len(), "pair"),
    Compound => |it| Value::Text(format!("{} circles", it.parts().len())),
    TileGrid => |it| Value::Vector(it.size()),
    TileRange => |it| Value::Text(format!("{} to {}", it.first.inspect(), it.last.inspect())),
    Picture => |it| Value::Text(format!("{}×{}", it.size().x, it.size().y)),
    Mask => |it| Value::Text(format!("{}×{}", it.size().x, it.size().y)),
    Character => |it| Value::Text(format!("at {}", point_text(it.position))),
    Solid => |it| Value::Rect(it.area),
    [Solid] => |it| counted(it.len(), "solid"),
    Vec<Solid> => |it| it[..].inspect(),
    [Rect] => |it| counted(it.len(), "rect"),
    Vec<Rect> => |it| it[..].inspect(),
    Touched => |it| {
        let parts = [("wall", it.wall), ("ceiling", it.ceiling), ("ground", it.ground)];
        let met: Vec<&str> = parts.iter().filter(|part| part.1.is_some()).map(|part| part.0).collect();
        Value::Text(if met.is_empty() { "nothing".to_owned() } else { met.join(", ") })
    },
    Touch => |it| Value::Text(format!("{it:?}").to_lowercase()),
    Layers => |it| Value::Text(format!("layer {:04b}, mask {:04b}", it.layer, it.mask)),
    Accumulator => |it| Value::Text(format!("owes {}", duration_text(it.owed()))),
}

pub fn counted(count: usize, noun: &str) -> Value {
    Value::Text(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }))
}

impl<T: Inspect, E: Inspect> Inspect for Result<T, E> {
    fn inspect(&self) -> Value {
        self.as_ref().map_or_else(E::inspect, T::inspect)
    }
}

impl<T: Inspect + ?Sized> Inspect for &mut T {
    fn inspect(&self) -> Value {
        T::inspect(self)
    }
}

impl<T: Inspect> Inspect for Option<T> {
    fn inspect(&self) -> Value {
        self.as_ref().map_or(Value::Nothing, Inspect::inspect)
    }
}

impl<T: Inspect + ?Sized> Inspect for &T {
    fn inspect(&self) -> Value {
        T::inspect(self)
    }
}
