//! Two masses, against the laws that they have to keep.

use hitlab::collide::{Contact, Moving, bounce, bounce_both, push_both};
use hitlab::glam::{Vec2, vec2};
use proptest::prelude::*;

fn body() -> impl Strategy<Value = Moving> {
    (-9..=9_i8, -9..=9_i8, 1..=9_u8)
        .prop_map(|(x, y, mass)| Moving::new(vec2(x.into(), y.into()), mass.into()))
}

fn normal() -> impl Strategy<Value = Vec2> {
    prop_oneof![Just(Vec2::X), (0.0..6.3_f32).prop_map(Vec2::from_angle)]
}

proptest! {
    #![proptest_config(crate::seeded(2500))]

    #[test]
    fn a_bounce_keeps_momentum_and_turns_back_only_the_closing_speed(a in body(), b in body(), normal in normal(), quarters in 0..=4_u8) {
        let restitution = f32::from(quarters) / 4.0;
        let after = bounce_both(a, b, normal, restitution);
        let momentum = a.velocity * a.mass + b.velocity * b.mass;
        prop_assert!((after.a * a.mass + after.b * b.mass).distance(momentum) < 0.001);
        prop_assert!((after.a - a.velocity).perp_dot(normal).abs() < 0.001);
        let parting = (a.velocity - b.velocity).dot(normal);
        let expected = if parting < 0.0 { -parting * restitution } else { parting };
        prop_assert!(((after.a - after.b).dot(normal) - expected).abs() < 0.001);
    }

    #[test]
    fn an_endless_mass_is_a_wall(a in body(), normal in normal()) {
        let wall = Moving::new(Vec2::ZERO, f32::INFINITY);
        let after = bounce_both(a, wall, normal, 0.5);
        prop_assert!(after.a.distance(bounce(a.velocity, normal, 0.5)) < 0.001 && after.b == Vec2::ZERO);
        let swapped = bounce_both(wall, a, -normal, 0.5);
        prop_assert_eq!([swapped.b, swapped.a], [after.a, after.b]);
    }

    #[test]
    fn a_push_parts_them_and_leaves_their_centre_of_mass(a in body(), b in body(), normal in normal(), depth in 0..9_u8) {
        let overlap = Contact::new(normal, depth.into());
        let moves = push_both(a, b, overlap);
        prop_assert!((moves.a - moves.b).distance(overlap.push()) < 0.001);
        prop_assert!((moves.a * a.mass + moves.b * b.mass).length() < 0.001);
    }
}
