//! Things that were built: ships, cruisers and ring stations.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Design, Paint, profile};
use crate::sim::Dice;

/// A fighter that points up.
pub(super) fn ship(dice: &mut Dice) -> Design {
    let girth = dice.between(0.24, 0.32);
    let hull = [(-1.0, 0.06), (-0.45, girth * 0.85), (0.3, girth), (0.72, girth * 0.8)];
    let wing_root = dice.between(-0.5, -0.1);
    let wing_tip = dice.between(0.2, 0.5);
    let chord = dice.between(0.3, 0.4);
    let gun_x = if dice.coin() { 0.89 } else { dice.between(0.66, 0.72) };
    let gun_front = wing_tip - dice.between(0.4, 0.7) * if gun_x > 0.8 { 1.0 } else { 0.6 };
    let stripe = if gun_x > 0.8 { 0.52 } else { 0.46 };
    let cockpit = vec2(0.0, dice.between(-0.35, -0.1));
    let engine_x = if dice.coin() { 0.0 } else { 0.2 };

    Box::new(move |place| {
        let Vec2 { x, y } = place;
        let out = x.abs();
        if let Some(half_width) = profile(&hull, y).filter(|&half_width| out < half_width) {
            let in_cockpit = (place - cockpit) / vec2(0.13, 0.24);
            return Some(match x / half_width {
                _ if in_cockpit.length() < 1.0 && in_cockpit.x + in_cockpit.y < -0.6 => {
                    Paint::White
                }
                _ if in_cockpit.length() < 1.0 => Paint::Glass,
                _ if (0.3..0.55).contains(&y) && out < 0.07 => Paint::Hull(1),
                across if across < -0.3 => Paint::Hull(4),
                across if across < 0.45 => Paint::Hull(3),
                _ => Paint::Hull(2),
            });
        }
        if y > 0.72 && (out - engine_x).abs() < (1.12 - y) * 0.42 {
            return Some(Paint::Flame);
        }
        let gun_width = (0.05 + (y - gun_front) * 0.3).min(0.11);
        if (out - gun_x).abs() < gun_width && (gun_front..wing_tip + chord + 0.08).contains(&y) {
            return Some(if y < gun_front + 0.35 { Paint::White } else { Paint::Steel });
        }
        let front = wing_root + (wing_tip - wing_root) * out;
        let back = 0.58 + (wing_tip + chord - 0.58) * out;
        (front..back).contains(&y).then(|| match y - front {
            _ if out < girth + 0.06 => Paint::Hull(1),
            _ if (out - stripe).abs() < 0.05 => Paint::White,
            behind if behind < 0.16 => Paint::Hull(3),
            _ if back - y < 0.15 => Paint::Hull(1),
            _ => Paint::Hull(2),
        })
    })
}

/// A long warship that points right.
pub(super) fn cruiser(dice: &mut Dice) -> Design {
    let waist = dice.between(-0.1, 0.15);
    let hull = [(-0.88, 0.42), (-0.55, 0.55), (waist, 0.3), (0.55, 0.46), (1.0, 0.08)];
    let towers = [dice.between(-0.5, -0.3), dice.between(0.25, 0.45)];
    let fin = dice.between(-0.75, -0.62);

    Box::new(move |Vec2 { x, y }| {
        if let Some(half_height) = profile(&hull, x).filter(|&half_height| y.abs() < half_height) {
            let is_window =
                (-0.12..0.04).contains(&y) && (x * 14.0).rem_euclid(1.0) < 0.5 && x < 0.7;
            return Some(match y / half_height {
                _ if is_window => Paint::Glass,
                _ if (x * 2.6).rem_euclid(1.0) < 0.06 => Paint::Hull(1),
                down if down < -0.55 => Paint::Hull(4),
                down if down < 0.15 => Paint::Hull(3),
                down if down < 0.6 => Paint::Hull(2),
                _ => Paint::Hull(1),
            });
        }
        if x < -0.88 && (y.abs() - 0.2).abs() < (x + 1.03) * 1.1 {
            return Some(Paint::Flame);
        }
        if (x - fin + y.abs() * 0.14).abs() < 0.17 - y.abs() * 0.11 && x > -0.88 {
            return Some(Paint::Hull(2));
        }
        let in_tower = |&tower: &f32| y < 0.0 && y > -0.85 && (x - tower).abs() < 0.13 + y * 0.09;
        towers.iter().any(in_tower).then_some(if (y + 0.66).abs() < 0.05 {
            Paint::Glass
        } else {
            Paint::Steel
        })
    })
}

/// A space station with a hole that a small ship fits in.
pub(super) fn ring(dice: &mut Dice) -> Design {
    let hole = dice.between(0.62, 0.66);
    let segments = (4 + dice.below(5)) as f32;
    let twist = dice.between(0.0, 1.0);

    Box::new(move |place| {
        let radius = place.length();
        let along = (libm::atan2f(place.y, place.x) / TAU * segments + twist).rem_euclid(1.0);
        let is_dock = along < 0.22;
        let rim = if is_dock { 1.0 } else { 0.92 };
        let across = (radius - hole) / (rim - hole) * 2.0 - 1.0;
        let facing_light = -across * (place.x + place.y) / radius.max(hole);
        (hole..rim).contains(&radius).then(|| match facing_light {
            _ if is_dock && across.abs() < 0.25 && (0.07..0.15).contains(&along) => Paint::Flame,
            _ if is_dock => Paint::Steel,
            _ if across.abs() < 0.25 && (along * 5.0).rem_euclid(1.0) > 0.55 => Paint::Glass,
            light if light > 0.3 => Paint::Hull(4),
            light if light > -0.25 => Paint::Hull(3),
            _ => Paint::Hull(2),
        })
    })
}
