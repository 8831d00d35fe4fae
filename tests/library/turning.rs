//! Boxes at any angle against parry2d, and moving and turning any shape.

use hitlab::collide::*;
use hitlab::glam::{Vec2, vec2};
use hitlab::shapes::{Capsule, Circle, Compound, Outline, Segment, Shape, Turn, TurnedBox};
use parry2d::math::{Pose, Vector};
use parry2d::query::{Ray, RayCast};
use parry2d::shape::{Cuboid, SharedShape};
use proptest::prelude::*;

use crate::exact::*;

/// x, y, width, height and degrees.
type Numbers = [f32; 5];

fn numbers() -> impl Strategy<Value = Numbers> {
    [-50.0..50.0_f32, -50.0..50.0, 0.1..60.0, 0.1..60.0, -720.0..720.0]
}

fn ours(kind: usize, [x, y, width, height, degrees]: Numbers) -> Shape {
    let center = vec2(x, y);
    let level = Segment::new(center - Vec2::X * width / 2.0, center + Vec2::X * width / 2.0);
    match kind {
        0 => Shape::Turned(TurnedBox::from_degrees(center, vec2(width, height), degrees)),
        1 => Shape::Circle(Circle::new(center, width / 2.0)),
        _ => Shape::Capsule(Capsule::new(level, height / 4.0))
            .turned(Turn::from_degrees(center, degrees)),
    }
}

/// With a distance to add all round. parry2d's search stops early on a capsule, and can give a
/// depth that is 0.1 too small, so it gets only the capsule's segment.
fn theirs(kind: usize, [x, y, width, height, degrees]: Numbers) -> (Pose, SharedShape, f32) {
    let end = Vector::new(width / 2.0, 0.0);
    let (shape, margin) = match kind {
        0 => (SharedShape::cuboid(width / 2.0, height / 2.0), 0.0),
        1 => (SharedShape::ball(width / 2.0), 0.0),
        _ => (SharedShape::segment(-end, end), height / 4.0),
    };
    (Pose::new(Vector::new(x, y), degrees.to_radians()), shape, margin)
}

fn any_shape() -> impl Strategy<Value = Shape> {
    let arrow = [[0, 0], [4, 3], [8, 0], [4, 9]].map(float).to_vec();
    let wings = [-3.0, 3.0].map(|x| Circle::new(vec2(x, 1.0), 2.0)).to_vec();
    prop_oneof![
        8 => any_body(9).prop_map(|body| body.shape),
        1 => Just(Shape::Outline(Outline::new(arrow).unwrap())),
        1 => Just(Shape::Compound(Compound::new(wings))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn a_turned_box_agrees_with_parry_unless_rounding_decides(a in numbers(), b in numbers(), kind in 0..3_usize) {
        let [(a_pose, a_shape, _), (b_pose, b_shape, margin)] = [theirs(0, a), theirs(kind, b)];
        let expected = parry2d::query::contact(&a_pose, &*a_shape, &b_pose, &*b_shape, 1000.0).unwrap().unwrap().dist - margin;
        let [a, b] = [ours(0, a), ours(kind, b)];
        prop_assert!(hit(&a, &b) == (expected <= 0.0) || expected.abs() < 0.01);
        for found in [distance(&a, &b), fast::distance(&a, &b)] {
            // parry2d's search for a distance stops once it is near.
            prop_assert!((found.unwrap() - expected.max(0.0)).abs() < 0.01 + 0.002 * expected.abs(), "{found:?} for {expected}");
        }
        let depth = contact(&a, &b).unwrap().map_or(0.0, |way| way.depth);
        prop_assert!((depth + expected.min(0.0)).abs() < 0.05, "{depth} for {expected}");
    }

    #[test]
    fn a_ray_meets_a_turned_box_where_parry_says(turned in numbers(), [x, y, ..] in numbers(), [dx, dy, ..] in numbers()) {
        let ray = Segment::new(vec2(x, y), vec2(x + dx, y + dy));
        let cuboid = Cuboid::new(Vector::new(turned[2], turned[3]) / 2.0);
        let expected = cuboid.cast_ray_and_get_normal(&theirs(0, turned).0, &Ray::new(Vector::new(x, y), Vector::new(dx, dy)), 1.0, true);
        let found = ray_cast(ray, &ours(0, turned));
        prop_assert_eq!(found.is_some(), expected.is_some());
        if let Some((found, expected)) = found.zip(expected) {
            prop_assert!((found.t - expected.time_of_impact).abs() < 0.001);
            prop_assert!(found.t == 0.0 || found.normal.distance(vec2(expected.normal.x, expected.normal.y)) < 0.001);
        }
    }

    #[test]
    fn a_sweep_at_any_angle_stops_at_the_first_touch(a in numbers(), b in numbers(), kinds in [0..3_usize, 0..3], [x, y, ..] in numbers()) {
        let [a, b] = [ours(kinds[0], a), ours(kinds[1], b)];
        let motion = vec2(x, y) * 2.0;
        let found = sweep(&a, &b, motion).unwrap();
        let end = found.map_or(1.0, |impact| impact.t);
        prop_assert!(found.is_none() || distance(&a.moved(motion * end), &b).unwrap() < 0.001);
        for share in (0..=20_u8).map(|step| f32::from(step) / 20.0).filter(|_| end > 0.0) {
            prop_assert!(contact(&a.moved(motion * end * share), &b).unwrap().is_none_or(|way| way.depth < 0.001));
        }
    }

    #[test]
    fn moving_or_turning_two_shapes_alike_keeps_their_verdict(a in any_shape(), b in any_shape(), place in point(50), quarters in -4..=4_i8) {
        let turn = Turn::from_degrees(float(place), f32::from(quarters) * 90.0);
        prop_assert_eq!(hit(&a.turned(turn), &b.turned(turn)), hit(&a, &b));
        prop_assert_eq!(hit(&a.moved(float(place)), &b.moved(float(place))), hit(&a, &b));
        prop_assert_eq!(a.moved(float(place)).bounds(), a.bounds().moved(float(place)));
        prop_assert_eq!(a.turned(turn).bounds(), a.bounds().turned(turn).bounds());
    }

    #[test]
    fn the_bounds_touch_a_shape_on_all_four_sides(shape in any_shape(), degrees in 0.0..360.0_f32) {
        let shape = shape.turned(Turn::from_radians(Vec2::ONE, degrees.to_radians()));
        let corners = shape.bounds().corners();
        for (side, outward) in [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X].into_iter().enumerate() {
            let edge = Segment::new(corners[side], corners[(side + 1) % 4]);
            let probe = |gap: f32| Shape::Capsule(Capsule::new(edge.moved(outward * gap), 0.01));
            prop_assert!(hit(&probe(0.0), &shape) && !hit(&probe(0.02), &shape));
        }
    }
}
