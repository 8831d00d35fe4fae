//! Arrows that can be added, scaled, measured and compared.
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`?: `[x, y]`; `factor`?: -3 to 3; `keys`?: `[x, y]`, each -1, 0 or 1; `view`?
//!
//! The open tab of the code decides what is drawn. The bug `diagonal` shows in `walk`, and
//! `zero-length` in `direction`.

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::scene::geometry::View;
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::{Facts, Role, Topic, Vocabulary, vocabulary};
use crate::trace::{Trace, Value, include_twins, record};

include_twins!("vectors");

vocabulary! {
    slug = "vectors";
    parts {
        A = ("a", A),
        B = ("b", B),
        X = ("x", Construction),
        Y = ("y", Construction),
        RESULT = ("result", Hit),
        RING = ("ring", Construction),
        FRONT = ("front", Construction),
    }
    layers {
        PARTS = ("parts", "Only x and y, with no length"),
    }
    listings {
        Length = ("length", "Length"),
        Add = ("add", "Add"),
        Between = ("between", "Subtract"),
        Scale = ("scale", "Scale"),
        Direction = ("direction", "Normalise"),
        Walk = ("walk", "Walk"),
        Shadow = ("shadow", "Shadow"),
        Front = ("front", "In front"),
    }
    bugs {
        Diagonal = ("diagonal", "Faster on the diagonal"),
        ZeroLength = ("zero-length", "Dividing by zero length"),
    }
}

pub const SPEED: f32 = 5.0;
pub const MOST_FACTOR: f32 = 3.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vectors {
    pub a: Vec2,
    #[serde(default)]
    pub b: Vec2,
    #[serde(default = "two")]
    pub factor: f32,
    /// The arrow keys that are held.
    #[serde(default)]
    pub keys: IVec2,
    #[serde(default = "usual_view")]
    pub view: View,
}

fn two() -> f32 {
    2.0
}

fn usual_view() -> View {
    View::new(-8.0, -6.0, 10.0, 6.0)
}

/// What a function gave, and how it got there.
pub struct Traced<T> {
    pub value: T,
    pub trace: Trace,
}

fn traced<T>(call: impl FnOnce() -> T) -> Traced<T> {
    let (value, trace) = record(call);
    Traced { value, trace }
}

pub struct Outcome {
    pub length: Traced<f32>,
    pub sum: Traced<Vec2>,
    pub between: Traced<Vec2>,
    pub scaled: Traced<Vec2>,
    pub direction: Traced<Vec2>,
    pub velocity: Traced<Vec2>,
    pub shadow: Traced<f32>,
    pub in_front: Traced<bool>,
}

/// As in `(3, 4)`, to two decimals.
pub fn pair(vector: Vec2) -> String {
    Value::Vector((vector * 100.0).round() / 100.0 + 0.0).to_string()
}

impl Outcome {
    pub fn is_too_fast(&self) -> bool {
        self.velocity.value.length() > SPEED + 0.01
    }
}

impl Topic for Vectors {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;
    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        coordinates("a", self.a.to_array(), COORDINATE)?;
        coordinates("b", self.b.to_array(), COORDINATE)?;
        coordinates("keys", self.keys.as_vec2().to_array(), 1.0)?;
        within("factor", self.factor, -MOST_FACTOR..=MOST_FACTOR)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let Self { a, b, factor, keys, .. } = *self;
        Outcome {
            length: traced(|| twins::length_of(a)),
            sum: traced(|| twins::add_vectors(a, b)),
            between: traced(|| twins::arrow_between(a, b)),
            scaled: traced(|| twins::scale_vector(a, factor)),
            direction: traced(|| match bug {
                None | Some(Bug::Diagonal) => twins::direction_of(a),
                Some(Bug::ZeroLength) => twins::direction_unchecked(a),
            }),
            velocity: traced(|| match bug {
                None | Some(Bug::ZeroLength) => twins::walk_velocity(keys.as_vec2(), SPEED),
                Some(Bug::Diagonal) => twins::walk_by_keys(keys.as_vec2(), SPEED),
            }),
            shadow: traced(|| twins::shadow_along(a, b)),
            in_front: traced(|| twins::is_in_front(a, b)),
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let dot = rules::dot_product(self.a, self.b);
        let side = match dot {
            _ if self.a == Vec2::ZERO || self.b == Vec2::ZERO => "neither in front nor behind",
            0.0 => "exactly to the side",
            _ if outcome.in_front.value => "in front",
            _ => "behind",
        };
        Facts::default()
            .given("a", Role::A, pair(self.a))
            .given("b", Role::B, pair(self.b))
            .given("ax", Role::A, self.a.x)
            .given("ay", Role::A, self.a.y)
            .given("bx", Role::B, self.b.x)
            .given("by", Role::B, self.b.y)
            .given("factor", Role::Plain, self.factor)
            .given("keys", Role::A, pair(self.keys.as_vec2()))
            .given("speed", Role::Construction, SPEED)
            .found("squared", Role::Plain, self.a.length_squared())
            .found("length", Role::A, outcome.length.value)
            .found("sum", Role::Hit, pair(outcome.sum.value))
            .found("between", Role::Hit, pair(outcome.between.value))
            .found("scaled", Role::Hit, pair(outcome.scaled.value))
            .found("direction", Role::Hit, pair(outcome.direction.value))
            .found("real_speed", Role::Hit, outcome.velocity.value.length())
            .found("shadow", Role::Hit, outcome.shadow.value)
            .found("x_product", Role::Plain, self.a.x * self.b.x + 0.0)
            .found("y_product", Role::Plain, self.a.y * self.b.y + 0.0)
            .found("dot", Role::Hit, dot)
            .found("side", Role::Hit, side)
            .found("wrong", Role::Plain, outcome.is_too_fast() || outcome.direction.value.is_nan())
    }
}
