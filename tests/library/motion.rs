//! Convex shapes: hits, rays, contacts, distances and sweeps, against exact answers.

use hitlab::collide::*;
use hitlab::glam::{Vec2, vec2};
use hitlab::shapes::{
    Capsule, Circle, Compound, Outline, Polygon, PolygonError, Rect, Segment, Shape, TurnedBox,
};
use proptest::prelude::*;

use crate::exact::*;

proptest! {
    #![proptest_config(crate::seeded(15_000))]

    #[test]
    fn hit_is_exact_and_symmetric((a, b) in at_either_scale(|limit| (any_body(limit), any_body(limit)))) {
        let expected = Difference::of(&a, &b).hits();
        prop_assert_eq!([hit(&a.shape, &b.shape), hit(&b.shape, &a.shape)], [expected; 2]);
    }

    #[test]
    fn a_compound_meets_segments_and_polygons_as_its_parts_do(parts in [circle(4), circle(4)], other in any_body(9)) {
        let circles = parts.iter().filter_map(|part| if let Shape::Circle(circle) = part.shape { Some(circle) } else { None });
        let compound = Shape::Compound(Compound::new(circles.collect()));
        let expected = parts.iter().any(|part| Difference::of(part, &other).hits());
        prop_assert_eq!([hit(&compound, &other.shape), hit(&other.shape, &compound)], [expected; 2]);
    }

    #[test]
    fn a_contact_is_the_shortest_way_to_just_touching((a, b) in at_either_scale(|limit| (any_body(limit), any_body(limit)))) {
        let difference = Difference::of(&a, &b);
        let found = contact(&a.shape, &b.shape).unwrap();
        prop_assert_eq!(found.is_some(), difference.hits());
        if let Some(Contact { normal, depth }) = found {
            prop_assert!(normal.is_normalized() && depth >= 0.0);
            prop_assert!((f64::from(depth) - difference.depth_after([0.0; 2])).abs() < 0.001);
            prop_assert!(difference.depth_after(scaled(Contact::new(normal, depth).push(), 1.0)).abs() < 0.001);
            // Going on along the normal leads straight away, also from a mere touch.
            prop_assert!((difference.depth_after(scaled(normal, depth + 1.0)) + 1.0).abs() < 0.001);
        }
    }

    #[test]
    fn nearest_points_lie_on_their_shapes_and_are_as_far_apart_as_the_shapes((a, b) in at_either_scale(|limit| (any_body(limit), any_body(limit)))) {
        let difference = Difference::of(&a, &b);
        let exact = (-difference.depth_after([0.0; 2])).max(0.0);
        for found in [distance(&a.shape, &b.shape), fast::distance(&a.shape, &b.shape)] {
            prop_assert!((f64::from(found.unwrap()) - exact).abs() < 0.001);
        }
        for found in [nearest_points(&a.shape, &b.shape), fast::nearest_points(&a.shape, &b.shape)] {
            prop_assert_eq!(found.unwrap().is_none(), difference.hits());
            if let Ok(Some(Gap { on_a, on_b, normal, distance })) = found {
                for (body, place) in [(&a, on_a), (&b, on_b)] {
                    prop_assert!(Difference::of(&dot_at([0, 0]), body).depth_after(scaled(place, 1.0)).abs() < 0.001);
                }
                prop_assert!(normal.is_normalized() && (on_b + normal * distance).distance(on_a) < 0.002);
            }
        }
    }

    #[test]
    fn two_that_move_meet_as_if_one_stood_still((a, b, motion, drift) in (any_body(4), any_body(4), point(8), point(8))) {
        let found = sweep_both(&a.shape, &b.shape, float(motion) + float(drift), float(drift)).unwrap();
        prop_assert_eq!(found, sweep(&a.shape, &b.shape, float(motion)).unwrap());
    }

    #[test]
    fn the_gap_of_two_polygons_is_that_of_their_shapes((a, b) in (any_body(9), any_body(9))) {
        if let (Shape::Polygon(one), Shape::Polygon(other)) = (&a.shape, &b.shape) {
            prop_assert_eq!(Ok(polygon_gap(one, other)), nearest_points(&a.shape, &b.shape));
        }
    }

    #[test]
    fn a_ray_reports_its_first_touch((from, to, b) in at_either_scale(|limit| (point(limit), point(limit), any_body(limit)))) {
        let start = dot_at(from);
        let along = minus(to, from);
        let found = ray_cast(Segment::new(float(from), float(to)), &b.shape);
        prop_assert_eq!(found.is_some(), Difference::swept(&start, &b, along).hits());
        let difference = Difference::of(&start, &b);
        match found {
            Some(impact) if difference.hits() => prop_assert_eq!(impact, Impact::new(0.0, Vec2::ZERO)),
            Some(Impact { t, normal }) => {
                prop_assert!((f64::from(t) - difference.first_reaching(along, -1e-9)).abs() < 0.001);
                prop_assert!(normal.is_normalized() && normal.dot(float(along).normalize()) < 0.001);
            }
            None => {}
        }
    }

    #[test]
    fn a_ray_meets_a_circle_alike_at_any_scale((from, to, b) in (point(8), point(8), circle(8)), power in -55..25) {
        let Shape::Circle(circle) = b.shape else { unreachable!() };
        let at_scale = |scale: f32| {
            let ray = Segment::new(float(from) * scale, float(to) * scale);
            ray_circle(ray, Circle::new(circle.center * scale, circle.radius * scale))
        };
        match (at_scale(2f32.powi(power)), at_scale(1.0)) {
            (Some(scaled), Some(plain)) => prop_assert!((scaled.t - plain.t).abs() < 1e-5 && scaled.normal.abs_diff_eq(plain.normal, 1e-5), "{scaled:?} {plain:?}"),
            (scaled, plain) => prop_assert_eq!(scaled, plain),
        }
    }

    #[test]
    fn a_sweep_never_passes_through_and_never_catches_on_a_graze(
        (a, b, motion) in at_either_scale(|limit| (any_body(limit), any_body(limit), point(2 * limit))),
    ) {
        let difference = Difference::of(&a, &b);
        let found = sweep(&a.shape, &b.shape, float(motion)).unwrap();
        let is_flat = difference.corners.len() <= 2 && difference.radius == 0;
        // To press in at the very end is to be inside after a hair more.
        const FINE: i128 = 10_000_000;
        let finer = |body: &Body| Body { points: body.points.iter().map(|point| point.map(|part| part * FINE)).collect(), radius: body.radius * FINE, ..body.clone() };
        let is_small = a.points.iter().chain(&b.points).chain([&motion]).flatten().chain([&a.radius, &b.radius]).all(|part| part.abs() <= 8);
        let presses = match is_small {
            true => Difference::swept(&finer(&a), &finer(&b), motion.map(|part| part * (FINE + 1))).has_depth(),
            false => Difference::swept(&a, &b, motion).has_depth() || difference.depth_after(motion.map(|part| part as f64 * (1.0 + 1e-8))) > 1e-11,
        };
        prop_assert_eq!(found.is_some(), presses);
        match found {
            Some(Impact { t, .. }) if is_flat => prop_assert!(difference.depth_after(motion.map(|part| part as f64 * f64::from(t))) > -0.001),
            Some(impact) if difference.has_depth() => {
                let normal = contact(&a.shape, &b.shape).unwrap().unwrap().normal;
                prop_assert!(impact.t == 0.0 && impact.normal.distance(normal) < 0.001, "{impact:?}");
            }
            Some(Impact { t, normal }) => {
                let exact = difference.first_reaching(motion, 1e-9);
                prop_assert!((f64::from(t) - exact).abs() < 0.001, "{t} for {exact}");
                let backed_off = [0, 1].map(|axis| motion[axis] as f64 * exact + f64::from(normal[axis]));
                prop_assert!((difference.depth_after(backed_off) + 1.0).abs() < 0.001);
                prop_assert!(normal.is_normalized() && normal.dot(float(motion)) < 0.0);
            }
            None => {}
        }
    }

    #[test]
    fn a_polygon_is_taken_exactly_if_it_goes_once_round_its_hull(points in proptest::collection::vec(point(2), 1..7)) {
        let length = |points: &[Point]| -> f64 {
            let nexts = points.iter().cycle().skip(1);
            points.iter().zip(nexts).map(|(&a, &b)| (dot(minus(a, b), minus(a, b)) as f64).sqrt()).sum()
        };
        let is_convex = length(&points) < length(&hull(points.clone())) + 1e-9;
        let made = Polygon::new(points.iter().copied().map(float).collect());
        prop_assert_eq!(made.is_ok(), is_convex);
    }

    #[test]
    fn a_corner_that_rounding_has_moved_cuts_nothing_off(
        corner in 0..4_usize, along in proptest::sample::select(&[0.0, 1e-7, 1e-5, 0.5][..]), nudge in [-3..=3_i32, -3..=3],
    ) {
        let mut corners = Rect::from_corners(Vec2::splat(100.0), Vec2::splat(200.0)).corners().to_vec();
        let on_edge = corners[corner].lerp(corners[(corner + 1) % 4], along);
        let nudged = [0, 1].map(|axis| f32::from_bits(on_edge[axis].to_bits().wrapping_add_signed(nudge[axis])));
        corners.insert(corner + 1, nudged.into());
        let made = Polygon::new(corners);
        prop_assert!(made.is_ok() || along > 0.0);
        if let Ok(polygon) = made {
            for inside in Rect::from_corners(Vec2::splat(100.25), Vec2::splat(199.75)).corners() {
                let depth = circle_polygon_contact(Circle::new(inside, 5.0), &polygon).map(|way| way.depth);
                prop_assert!(point_polygon(inside, &polygon) && depth.is_some_and(|depth| (depth - 5.25).abs() < 0.001), "{polygon:?} {inside} {depth:?}");
            }
        }
    }

    #[test]
    fn a_ring_that_trigonometry_closes_is_a_polygon(sides in 3..200_u8, radius in 1..1000_u16) {
        let corner = |index| Vec2::from_angle(f32::from(index) / f32::from(sides) * std::f32::consts::TAU) * f32::from(radius);
        let ring = Polygon::new((0..=sides).map(corner).collect());
        prop_assert!(ring.is_ok_and(|ring| point_polygon(Vec2::ZERO, &ring)));
    }

    #[test]
    fn no_valid_input_gives_a_number_that_is_not_finite(
        numbers in proptest::collection::vec(
            (proptest::sample::select(&[0.0, 1e-42, 1e-30, 1e-20, 1e-10, 0.1, 1.0, 3.0, 1e5, 1e9_f32][..]), any::<bool>()), 14),
    ) {
        let numbers: Vec<f32> = numbers.into_iter().map(|(size, is_negative)| if is_negative { -size } else { size }).collect();
        let at = |index: usize| vec2(numbers[2 * index], numbers[2 * index + 1]);
        let shapes = |first: usize| {
            let p = at(first);
            let q = at(first + 1);
            let r = at(first + 2);
            let plain = [Shape::Point(p), Shape::Rect(Rect::from_corners(p, q)), Shape::Circle(Circle::new(p, q.x.abs())), Shape::Segment(Segment::new(p, q))];
            let capsule = Shape::Capsule(Capsule::new(Segment::new(p, q), r.x.abs()));
            let turned = Shape::Turned(TurnedBox::from_degrees(p, q.abs(), r.x));
            plain.into_iter().chain([capsule, turned]).chain(Polygon::new(vec![p, q, r]).map(Shape::Polygon))
        };
        for (a, b) in shapes(0).flat_map(|a| shapes(3).map(move |b| (a.clone(), b))) {
            let found = contact(&a, &b).unwrap();
            prop_assert!(found.is_none_or(|found| found.depth.is_finite() && found.normal.is_finite()), "{a:?} {b:?} {found:?}");
            for gap in [nearest_points(&a, &b), fast::nearest_points(&a, &b)].into_iter().flat_map(Result::unwrap) {
                prop_assert!(gap.distance.is_finite() && (gap.on_a + gap.on_b + gap.normal).is_finite(), "{a:?} {b:?} {gap:?}");
            }
            for impact in [ray_cast(Segment::new(at(0), at(1)), &b), sweep(&a, &b, at(6)).unwrap()].into_iter().flatten() {
                prop_assert!((0.0..=1.0).contains(&impact.t) && impact.normal.is_finite(), "{a:?} {b:?} {impact:?}");
            }
        }
    }
}

#[test]
fn a_shape_that_need_not_be_convex_is_refused_on_either_side() {
    let dot = Shape::Point(Vec2::ZERO);
    for other in [
        Shape::Compound(Compound::new(Vec::new())),
        Shape::Outline(Outline::new(vec![Vec2::ONE]).unwrap()),
    ] {
        for (a, b) in [(&dot, &other), (&other, &dot)] {
            assert_eq!(contact(a, b), Err(Unsupported));
            assert_eq!(sweep(a, b, Vec2::ONE), Err(Unsupported));
            assert_eq!([distance(a, b), fast::distance(a, b)], [Err(Unsupported); 2]);
            assert_eq!(nearest_points(a, b), Err(Unsupported));
        }
    }
}

#[test]
fn a_point_cannot_pass_through_a_wall_of_no_thickness() {
    let bullet = Rect::from_corners(Vec2::ZERO, Vec2::ZERO);
    let wall = Rect::from_corners(vec2(5.0, -3.0), vec2(5.0, 3.0));
    assert_eq!(sweep_rect(bullet, wall, vec2(10.0, 2.0)), Some(Impact::new(0.5, Vec2::NEG_X)));
    assert_eq!(sweep_rect(bullet, wall, vec2(10.0, 6.0)), None);
}

#[test]
fn a_straight_edge_in_decimals_is_no_dent_and_a_star_is_no_polygon() {
    for step in 1..100 {
        let on_edge = |count: f32| vec2(0.1, 0.7) * count * step as f32 + 3.3;
        assert!(
            Polygon::new(vec![on_edge(0.0), on_edge(1.0), on_edge(3.0), vec2(-50.0, 90.0)]).is_ok()
        );
    }
    let star = [0.0, 2.0, 4.0, 1.0, 3.0]
        .map(|fifth| Vec2::from_angle(fifth * std::f32::consts::TAU / 5.0));
    assert_eq!(Polygon::new(star.into()), Err(PolygonError::NotConvex));
    assert_eq!(Polygon::new(Vec::new()), Err(PolygonError::Empty));
}

#[test]
fn sliding_and_bouncing_change_only_what_goes_into_the_surface() {
    let normal = vec2(-0.6, -0.8);
    let velocity = vec2(10.0, 5.0);
    for (after, outward) in [(slide(velocity, normal), 0.0), (bounce(velocity, normal, 0.25), 2.5)]
    {
        assert!((after.dot(normal) - outward).abs() < 1e-5);
        assert!((after - velocity).perp_dot(normal).abs() < 1e-5);
    }
    assert_eq!([slide(-velocity, normal), bounce(-velocity, normal, 1.0)], [-velocity; 2]);
}

#[test]
fn a_ray_meets_a_segment_end_on_or_from_either_side() {
    let wall = Segment::new(vec2(10.0, 5.0), vec2(6.0, 3.0));
    let end_on = ray_segment(Segment::new(vec2(2.0, 1.0), vec2(18.0, 9.0)), wall).unwrap();
    assert!(end_on.t == 0.25 && end_on.normal.abs_diff_eq(vec2(-2.0, -1.0).normalize(), 1e-6));
    for from in [vec2(7.0, 6.0), vec2(9.0, 2.0)] {
        let outward = from - vec2(8.0, 4.0);
        let impact = ray_segment(Segment::new(from, from - 4.0 * outward), wall).unwrap();
        assert!(impact.t == 0.25 && impact.normal.abs_diff_eq(outward.normalize(), 1e-6));
    }
}

#[test]
fn a_swept_circle_of_no_size_hits_a_corner_that_rounding_puts_it_just_off() {
    for step in 1..200 {
        let corner = vec2(3.0, 7.0) * step as f32 * 0.1;
        let point = Circle::new(Vec2::ZERO, 0.0);
        let wall = Rect::from_corners(corner, corner + 9.0);
        for reach in 2..60 {
            assert!(sweep_circle_rect(point, wall, corner * reach as f32).is_some(), "{corner}");
        }
    }
}

#[test]
fn a_level_shot_at_the_middle_of_a_circle_gets_an_exact_normal() {
    for length in 60..400 {
        let shot = Segment::new(Vec2::ZERO, vec2(length as f32, 0.0));
        let impact = ray_circle(shot, Circle::new(vec2(50.0, 0.0), 5.0)).unwrap();
        assert_eq!(impact.normal, Vec2::NEG_X, "{length}");
    }
}
