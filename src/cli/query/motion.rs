//! The queries that ask where, how deep, how far and when.

use glam::Vec2;
use serde_json::{Value, json};

use super::Reply;
use super::fields::Fields;
use crate::collide::{self, Impact, Unsupported, ray_cast};
use crate::shapes::Segment;

pub fn contact(fields: &mut Fields) -> Reply {
    let found = convex("contact", collide::contact(&fields.shape("a")?, &fields.shape("b")?))?;
    Ok(found.map_or_else(miss, |found| {
        json!({ "hit": true, "normal": vector(found.normal), "depth": number(found.depth) })
    }))
}

pub fn distance(fields: &mut Fields) -> Reply {
    let found = collide::nearest_points(&fields.shape("a")?, &fields.shape("b")?);
    Ok(match convex("distance", found)? {
        None => json!({ "hit": true, "distance": 0.0 }),
        Some(gap) => json!({
            "hit": false,
            "distance": number(gap.distance),
            "on_a": vector(gap.on_a),
            "on_b": vector(gap.on_b),
        }),
    })
}

pub fn ray(fields: &mut Fields) -> Reply {
    let ray = Segment::new(fields.vector("from")?, fields.vector("to")?);
    Ok(impact(ray_cast(ray, &fields.shape("b")?)))
}

pub fn sweep(fields: &mut Fields) -> Reply {
    let a = fields.shape("a")?;
    let b = fields.shape("b")?;
    let motion_a = fields.vector("motion")?;
    let motion_b = if fields.has("motion_b") { fields.vector("motion_b")? } else { Vec2::ZERO };
    convex("sweep", collide::sweep_both(&a, &b, motion_a, motion_b)).map(impact)
}

fn convex<T>(op: &str, found: Result<T, Unsupported>) -> Result<T, String> {
    found.map_err(|_| {
        format!("`{op}` takes no compound and no outline, since they need not be convex")
    })
}

fn impact(found: Option<Impact>) -> Value {
    found.map_or_else(
        miss,
        |found| json!({ "hit": true, "t": number(found.t), "normal": vector(found.normal) }),
    )
}

fn miss() -> Value {
    json!({ "hit": false })
}

fn vector(vector: Vec2) -> [Value; 2] {
    vector.to_array().map(number)
}

/// With the digits of an `f32`: 0.45, and not 0.44999998807907104.
fn number(value: f32) -> Value {
    (value + 0.0).to_string().parse().expect("valid shapes give finite answers")
}
