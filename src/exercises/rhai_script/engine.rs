//! Rhai as the learner gets it: numbers, vectors, arrays and `print`, within limits.

use rhai::packages::{
    ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMathPackage,
    BasicStringPackage, BitFieldPackage, LogicPackage, Package,
};
use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, Map};

use crate::exercises::Argument;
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
    // With these, a script could hold data that Rhai's limits on size do not count.
    for symbol in ["eval", "curry", "Fn"] {
        engine.disable_symbol(symbol);
    }
    add_numbers(&mut engine);
    add_vectors(&mut engine);
    add_safe_sorting(&mut engine);
    compare_floats_exactly(&mut engine);
    refuse_odd_comparisons(&mut engine);
    engine
}

/// Rhai allows for rounding as it compares floats, and so finds no infinity less than another.
fn compare_floats_exactly(engine: &mut Engine) {
    type Comparison = fn(&f64, &f64) -> bool;
    let comparisons: [(_, Comparison); 6] = [
        ("<", f64::lt),
        ("<=", f64::le),
        (">", f64::gt),
        (">=", f64::ge),
        ("==", f64::eq),
        ("!=", f64::ne),
    ];
    for (name, holds) in comparisons {
        engine
            .register_fn(name, move |a: f64, b: f64| holds(&a, &b))
            .register_fn(name, move |a: f64, b: i64| holds(&a, &(b as f64)))
            .register_fn(name, move |a: i64, b: f64| holds(&(a as f64), &b));
    }
}

/// Rhai answers false when it compares unlike things, so `a <= x <= b` would fail without a word.
fn refuse_odd_comparisons(engine: &mut Engine) {
    const CHAINED: &str = "Comparisons cannot be chained: write `a <= x && x <= b`";
    const VECTOR: &str = "A point is not a number: compare its `x`, its `y` or its `length()`";
    const MIXED: &str = "A number is never `true` or `false`: write `n != 0`, or just `if bits[i]`";
    engine.set_fast_operators(false);
    for name in ["==", "!="] {
        engine
            .register_fn(name, |_: bool, _: i64| -> Outcome<bool> { Err(MIXED.into()) })
            .register_fn(name, |_: bool, _: f64| -> Outcome<bool> { Err(MIXED.into()) })
            .register_fn(name, |_: i64, _: bool| -> Outcome<bool> { Err(MIXED.into()) })
            .register_fn(name, |_: f64, _: bool| -> Outcome<bool> { Err(MIXED.into()) });
    }
    for name in ["<", "<=", ">", ">="] {
        engine
            .register_fn(name, |_: bool, _: Dynamic| -> Outcome<bool> { Err(CHAINED.into()) })
            .register_fn(name, |_: Vec2, _: Dynamic| -> Outcome<bool> { Err(VECTOR.into()) })
            .register_fn(name, |_: Dynamic, _: Vec2| -> Outcome<bool> { Err(VECTOR.into()) });
    }
}

/// Rhai's own sorts panic on an order that contradicts itself, and a page cannot recover from that.
fn add_safe_sorting(engine: &mut Engine) {
    const ONLY: &str = "Only numbers can be sorted, from the lowest: write `numbers.sort()`";
    engine.register_fn("sort", |items: &mut Array| -> Outcome<()> {
        let key = |item: &Dynamic| number(item).unwrap_or_default();
        if items.iter().any(|item| number(item).is_err()) {
            return Err(ONLY.into());
        }
        items.sort_by(|a, b| key(a).total_cmp(&key(b)));
        Ok(())
    });
    for name in ["sort_desc", "order", "order_desc"] {
        engine.register_fn(name, |_: &mut Array| -> Outcome<()> { Err(ONLY.into()) });
    }
    for name in ["sort", "sort_by", "order", "order_by"] {
        engine.register_fn(name, |_: &mut Array, _: FnPtr| -> Outcome<()> { Err(ONLY.into()) });
    }
}

pub fn number(value: &Dynamic) -> Outcome<f64> {
    let either = value.as_float().or_else(|_| value.as_int().map(|whole| whole as f64));
    either.map_err(|found| format!("A number is needed here, and not {}", in_words(found)).into())
}

/// A type's name as Rhai gives it, for a learner.
pub fn in_words(type_name: &str) -> &str {
    match type_name {
        "i64" => "a whole number",
        "f64" => "a float",
        "bool" => "true or false",
        "map" => "a shape",
        "array" => "an array",
        "" | "()" => "nothing",
        other if other.contains("Vec2") => "a point",
        other if other.contains("tring") => "text",
        other => other,
    }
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
    for name in ["floor", "ceil", "ceiling", "round", "trunc", "int"] {
        engine.register_fn(name, |x: i64| x);
    }
    // Whole numbers stay whole where they can, so that the result works with `&` and `<<`.
    type OfFloats = fn(f64, f64) -> f64;
    type OfWholes = fn(i64, i64) -> Option<i64>;
    let power: OfWholes = |base, exponent| base.checked_pow(exponent.try_into().ok()?);
    let of_two: [(_, OfFloats, OfWholes); 6] = [
        ("pow", f64::powf, power),
        ("powi", f64::powf, power),
        ("powf", f64::powf, |_, _| None),
        ("hypot", f64::hypot, |_, _| None),
        ("div_euclid", f64::div_euclid, i64::checked_div_euclid),
        ("rem_euclid", f64::rem_euclid, i64::checked_rem_euclid),
    ];
    for (name, of_floats, of_wholes) in of_two {
        engine.register_fn(name, move |a: Dynamic, b: Dynamic| -> Outcome<Dynamic> {
            let whole = a.as_int().ok().zip(b.as_int().ok()).and_then(|(a, b)| of_wholes(a, b));
            Ok(whole.map_or(of_floats(number(&a)?, number(&b)?).into(), Dynamic::from_int))
        });
    }
}

fn add_vectors(engine: &mut Engine) {
    let scaled = |v: Vec2, factor: f64| Vec2(v.0 * factor, v.1 * factor);
    let dot = |a: Vec2, b: Vec2| a.0 * b.0 + a.1 * b.1;
    let min = |a: Vec2, b: Vec2| Vec2(a.0.min(b.0), a.1.min(b.1));
    let max = |a: Vec2, b: Vec2| Vec2(a.0.max(b.0), a.1.max(b.1));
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
        .register_fn("abs", |v: Vec2| Vec2(v.0.abs(), v.1.abs()))
        .register_fn("min", min)
        .register_fn("max", max)
        .register_fn("clamp", move |v: Vec2, low: Vec2, high: Vec2| min(max(v, low), high))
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
        Argument::Corners(corners) => {
            Dynamic::from_array(corners.iter().copied().map(vector).collect())
        }
        Argument::Direction([x, y]) => Dynamic::from(Vec2(*x as f64 / 100.0, *y as f64 / 100.0)),
        Argument::Number(number) => Dynamic::from_float((*number).into()),
        Argument::Decimal(number) => Dynamic::from_float(*number),
        Argument::Truth(truth) => Dynamic::from_bool(*truth),
        Argument::Whole(whole) => Dynamic::from_int(*whole),
    }
}
