//! Things that grew: asteroids and creatures.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Design, Paint, lit, profile};
use crate::sim::Dice;

pub(super) fn asteroid(dice: &mut Dice) -> Design {
    const CORNERS: usize = 11;
    let mut rim: Vec<(f32, f32)> =
        (0..CORNERS).map(|corner| (corner as f32, dice.between(0.74, 1.04))).collect();
    rim.push((CORNERS as f32, rim[0].1));
    let first_crater = dice.between(0.0, TAU);
    let craters: [(Vec2, f32); 4] = std::array::from_fn(|index| {
        let (sin, cos) = libm::sincosf(first_crater + index as f32 * TAU / 4.0);
        (vec2(cos, sin) * dice.between(0.28, 0.52), dice.between(0.1, 0.23))
    });

    Box::new(move |place| {
        let turn = (libm::atan2f(place.y, place.x) / TAU + 0.5).clamp(0.0, 1.0);
        let radius = profile(&rim, turn * CORNERS as f32).filter(|&rim| place.length() < rim)?;
        let crater =
            craters.iter().map(|&(at, size)| (place - at) / size).find(|at| at.length() < 1.25);
        Some(match crater {
            Some(at) if at.length() < 1.0 && at.x + at.y < -0.3 => Paint::Hull(0),
            Some(at) if at.length() < 1.0 => Paint::Hull(1),
            Some(at) if at.x + at.y > 0.6 => Paint::Hull(4),
            _ => lit(place / radius),
        })
    })
}

/// A big-eyed alien with feelers and tentacles.
pub(super) fn creature(dice: &mut Dice) -> Design {
    let head_size = vec2(dice.between(0.7, 0.88), dice.between(0.5, 0.58));
    let head = vec2(0.0, -0.14);
    let eye =
        if dice.below(3) == 0 { vec2(0.0, -0.24) } else { vec2(dice.between(0.28, 0.34), -0.2) };
    let eye_size = if eye.x == 0.0 { 0.28 } else { 0.2 };
    let feeler = vec2(dice.between(0.45, 0.7), -0.86);
    let splay = dice.between(0.3, 0.5);
    let wiggle = dice.between(0.0, TAU);

    Box::new(move |place| {
        let mirrored = vec2(place.x.abs(), place.y);
        let Vec2 { x: out, y } = mirrored;
        let in_head = (place - head) / head_size;
        if in_head.length() < 1.0 {
            return Some(match (mirrored - eye).length() / eye_size {
                _ if (mirrored - eye - vec2(0.0, 0.04)).length() < eye_size * 0.48 => Paint::Ink,
                from_eye if from_eye < 1.0 => Paint::White,
                _ if out < 0.27 && (0.13..0.26).contains(&y) => {
                    if y < 0.2 && (0.1..0.2).contains(&out) { Paint::White } else { Paint::Ink }
                }
                _ => lit(in_head * 0.9),
            });
        }
        if mirrored.distance(feeler) < 0.13 {
            return Some(Paint::Flame);
        }
        if (feeler.y..head.y).contains(&y) && (out - feeler.x * y / feeler.y).abs() < 0.06 {
            return Some(Paint::Hull(1));
        }
        let sway = libm::sinf(y * 7.0 + wiggle) * 0.06;
        let on_tentacle =
            |root: f32| (out - root * (1.0 + splay * y) - sway).abs() < 0.16 - y * 0.06;
        (y > 0.1 && (on_tentacle(0.17) || on_tentacle(0.58))).then_some(Paint::Hull(2))
    })
}
