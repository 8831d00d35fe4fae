//! Rhai as the learner gets it: numbers, vectors, arrays and `print`, within limits.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMathPackage,
    BasicStringPackage, BitFieldPackage, LogicPackage, Package,
};
use rhai::{Dynamic, Engine, EvalAltResult, Map};

use super::Argument;
use crate::shapes::Circle;

/// The longest honest solution takes a few thousand.
const MAX_OPERATIONS: u64 = 100_000;
const MAX_CALL_DEPTH: usize = 24;
pub const MAX_ITEMS: usize = 500;

/// Scripts work in `f64`, so they do not get `glam`'s.
#[derive(Clone, Copy, PartialEq)]
pub struct Vec2(pub f64, pub f64);

type Outcome<T> = Result<T, Box<EvalAltResult>>;

/// The crate is built without modules and clocks, and no package here can reach a file or sleep.
pub fn new() -> Engine {
    let mut engine = Engine::new_raw();
    for package in [
        ArithmeticPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        BitFieldPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    engine
        .set_max_operations(MAX_OPERATIONS)
        .set_max_call_levels(MAX_CALL_DEPTH)
        .set_max_expr_depths(40, 40)
        .set_max_string_size(2000)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ITEMS)
        .set_fail_on_invalid_map_property(true);
    // What is curried into a function escapes the limits on size.
    for symbol in ["eval", "curry", "Fn"] {
        engine.disable_symbol(symbol);
    }
    add_numbers(&mut engine);
    add_vectors(&mut engine);
    refuse_odd_comparisons(&mut engine);
    engine
}

/// Rhai answers false when it compares unlike things, so `a <= x <= b` would fail without a word.
fn refuse_odd_comparisons(engine: &mut Engine) {
    const CHAINED: &str = "Comparisons cannot be chained: write `a <= x && x <= b`";
    const VECTOR: &str = "A point is no number: compare its `x`, its `y` or its `length()`";
    engine.set_fast_operators(false);
    for name in ["<", "<=", ">", ">="] {
        engine
            .register_fn(name, |_: bool, _: Dynamic| -> Outcome<bool> { Err(CHAINED.into()) })
            .register_fn(name, |_: Vec2, _: Dynamic| -> Outcome<bool> { Err(VECTOR.into()) })
            .register_fn(name, |_: Dynamic, _: Vec2| -> Outcome<bool> { Err(VECTOR.into()) });
    }
}

pub fn number(value: &Dynamic) -> Outcome<f64> {
    let either = value.as_float().or_else(|_| value.as_int().map(|whole| whole as f64));
    either.map_err(|_| format!("a number is needed here, and not {value:?}").into())
}

/// What learners reach for and Rhai lacks, or has only for floats.
fn add_numbers(engine: &mut Engine) {
    engine
        .register_fn("sqrt", |x: i64| (x as f64).sqrt())
        .register_fn("ceil", f64::ceil)
        .register_fn("trunc", f64::trunc)
        .register_fn("to_int", |x: i64| x)
        .register_fn("to_float", |x: f64| x)
        .register_fn("clamp", |x: i64, low: i64, high: i64| x.max(low).min(high))
        .register_fn("clamp", |x: Dynamic, low: Dynamic, high: Dynamic| -> Outcome<f64> {
            Ok(number(&x)?.max(number(&low)?).min(number(&high)?))
        });
    for name in ["floor", "ceil", "ceiling", "round", "trunc"] {
        engine.register_fn(name, |x: i64| x);
    }
    type OfTwo = fn(f64, f64) -> f64;
    let of_two: [(_, OfTwo); 6] = [
        ("pow", f64::powf),
        ("powi", f64::powf),
        ("powf", f64::powf),
        ("hypot", f64::hypot),
        ("div_euclid", f64::div_euclid),
        ("rem_euclid", f64::rem_euclid),
    ];
    for (name, function) in of_two {
        engine.register_fn(name, move |a: Dynamic, b: Dynamic| -> Outcome<f64> {
            Ok(function(number(&a)?, number(&b)?))
        });
    }
}

fn add_vectors(engine: &mut Engine) {
    let scaled = |v: Vec2, factor: f64| Vec2(v.0 * factor, v.1 * factor);
    let dot = |a: Vec2, b: Vec2| a.0 * b.0 + a.1 * b.1;
    let text = |v: &mut Vec2| format!("({}, {})", v.0, v.1);
    engine
        .register_type_with_name::<Vec2>("Vec2")
        .register_fn("vec2", |x: Dynamic, y: Dynamic| -> Outcome<_> {
            Ok(Vec2(number(&x)?, number(&y)?))
        })
        .register_get_set("x", |v: &mut Vec2| v.0, |v: &mut Vec2, x: f64| v.0 = x)
        .register_get_set("y", |v: &mut Vec2| v.1, |v: &mut Vec2, y: f64| v.1 = y)
        .register_set("x", |v: &mut Vec2, x: i64| v.0 = x as f64)
        .register_set("y", |v: &mut Vec2, y: i64| v.1 = y as f64)
        .register_fn("+", |a: Vec2, b: Vec2| Vec2(a.0 + b.0, a.1 + b.1))
        .register_fn("-", |a: Vec2, b: Vec2| Vec2(a.0 - b.0, a.1 - b.1))
        .register_fn("/", |a: Vec2, b: Vec2| Vec2(a.0 / b.0, a.1 / b.1))
        .register_fn("-", move |v: Vec2| scaled(v, -1.0))
        .register_fn("*", move |v: Vec2, by: Dynamic| number(&by).map(|by| scaled(v, by)))
        .register_fn("*", move |by: Dynamic, v: Vec2| number(&by).map(|by| scaled(v, by)))
        .register_fn("/", |v: Vec2, by: Dynamic| number(&by).map(|by| Vec2(v.0 / by, v.1 / by)))
        .register_fn("==", |a: Vec2, b: Vec2| a == b)
        .register_fn("!=", |a: Vec2, b: Vec2| a != b)
        .register_fn("floor", |v: Vec2| Vec2(v.0.floor(), v.1.floor()))
        .register_fn("dot", dot)
        .register_fn("perp_dot", |a: Vec2, b: Vec2| a.0 * b.1 - a.1 * b.0)
        .register_fn("length", move |v: Vec2| dot(v, v).sqrt())
        .register_fn("length_squared", move |v: Vec2| dot(v, v))
        .register_fn("distance", |a: Vec2, b: Vec2| {
            ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
        })
        .register_fn("to_string", text)
        .register_fn("to_debug", text);
}

/// Shapes have the fields that they have in Rust.
pub fn value_of(argument: &Argument) -> Dynamic {
    let number = |value: f32| Dynamic::from_float(value.into());
    let vector = |at: glam::Vec2| Dynamic::from(Vec2(at.x.into(), at.y.into()));
    let fields = |fields: &[(&str, Dynamic)]| {
        Dynamic::from_map(Map::from_iter(
            fields.iter().map(|(name, value)| ((*name).into(), value.clone())),
        ))
    };
    let circle =
        |it: &Circle| fields(&[("center", vector(it.center)), ("radius", number(it.radius))]);
    match argument {
        Argument::Vector(at) => vector(*at),
        Argument::Rect(it) => fields(&[
            ("left", number(it.left)),
            ("top", number(it.top)),
            ("right", number(it.right)),
            ("bottom", number(it.bottom)),
        ]),
        Argument::Circle(it) => circle(it),
        Argument::Segment(it) => fields(&[("from", vector(it.from)), ("to", vector(it.to))]),
        Argument::Parts(parts) => Dynamic::from_array(parts.iter().map(circle).collect()),
        Argument::Whole(whole) => Dynamic::from_int(*whole),
    }
}
