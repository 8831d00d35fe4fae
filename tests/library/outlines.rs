//! Outlines, against answers worked out in whole numbers.

use hitlab::collide::{hit, point_outline, ray_cast};
use hitlab::glam::{Vec2, vec2};
use hitlab::shapes::{Circle, Compound, Outline, OutlineError, Polygon, Segment, Shape};
use proptest::prelude::*;

use crate::exact::*;

fn edges(corners: &[Point]) -> impl Iterator<Item = Body> {
    let edge = |(&from, &to)| Body { points: vec![from, to], ..dot_at(from) };
    corners.iter().zip(corners.iter().cycle().skip(1)).map(edge)
}

/// By adding up the angles that the edges span, which is another method than the library's.
fn surrounds(corners: &[Point], point: Point) -> bool {
    let angle = |edge: Body| {
        let [from, to] = [0, 1].map(|end| minus(edge.points[end], point));
        (cross(from, to) as f64).atan2(dot(from, to) as f64)
    };
    edges(corners).map(angle).sum::<f64>().abs() > 3.0
}

fn hits(corners: &[Point], other: &Body) -> bool {
    edges(corners).any(|edge| Difference::of(&edge, other).hits())
        || surrounds(corners, other.points[0])
}

fn made(corners: &[Point]) -> Result<Outline, OutlineError> {
    Outline::new(corners.iter().copied().map(float).collect())
}

/// Random corners, less each one that would make the outline cross itself.
fn outline(limit: i32) -> impl Strategy<Value = Vec<Point>> {
    proptest::collection::vec((point(limit), any::<usize>()), 1..30).prop_map(|points| {
        let mut corners = Vec::new();
        for (point, place) in points {
            let place = place % (corners.len() + 1);
            corners.insert(place, point);
            if made(&corners).is_err() {
                corners.remove(place);
            }
        }
        corners
    })
}

fn twice_the_area(corners: &[Vec2]) -> f64 {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let wedge =
        |(a, b): (&Vec2, &Vec2)| f64::from(a.x) * f64::from(b.y) - f64::from(a.y) * f64::from(b.x);
    ends.map(wedge).sum::<f64>().abs()
}

proptest! {
    #![proptest_config(crate::seeded(2500))]

    #[test]
    fn an_outline_hits_any_convex_shape_exactly((corners, other) in at_either_scale(|limit| (outline(limit), any_body(limit)))) {
        let shape = Shape::Outline(made(&corners).unwrap());
        prop_assert_eq!([hit(&shape, &other.shape), hit(&other.shape, &shape)], [hits(&corners, &other); 2]);
    }

    #[test]
    fn every_whole_point_is_in_or_out_exactly(corners in outline(4)) {
        let shape = made(&corners).unwrap();
        for point in (0..121).map(|index| [index % 11 - 5, index / 11 - 5]) {
            prop_assert_eq!(point_outline(float(point), &shape), hits(&corners, &dot_at(point)));
        }
    }

    #[test]
    fn two_outlines_hit_if_an_edge_of_one_hits_the_other(a in outline(9), b in outline(2), offset in point(9)) {
        let b: Vec<Point> = b.into_iter().map(|corner| minus(corner, offset)).collect();
        let expected = edges(&a).any(|edge| hits(&b, &edge)) || edges(&b).any(|edge| hits(&a, &edge));
        let [a, b] = [a, b].map(|corners| Shape::Outline(made(&corners).unwrap()));
        prop_assert_eq!([hit(&a, &b), hit(&b, &a)], [expected; 2]);
    }

    #[test]
    fn a_compound_hits_an_outline_if_a_part_does(corners in outline(9), centers in [point(12), point(12)]) {
        let compound = Shape::Compound(Compound::new(centers.map(|center| Circle::new(float(center), 1.0)).into()));
        let expected = centers.iter().any(|&center| hits(&corners, &Body { radius: 1, ..dot_at(center) }));
        let shape = Shape::Outline(made(&corners).unwrap());
        prop_assert_eq!([hit(&shape, &compound), hit(&compound, &shape)], [expected; 2]);
    }

    #[test]
    fn a_ray_first_touches_the_nearest_edge((corners, from, to) in at_either_scale(|limit| (outline(limit), point(limit), point(limit)))) {
        let found = ray_cast(Segment::new(float(from), float(to)), &Shape::Outline(made(&corners).unwrap()));
        let start = dot_at(from);
        let along = minus(to, from);
        let touched = edges(&corners).filter(|edge| Difference::swept(&start, edge, along).hits());
        let first = touched.map(|edge| Difference::of(&start, &edge).first_reaching(along, -1e-9)).reduce(f64::min);
        let expected = if hits(&corners, &start) { Some(0.0) } else { first };
        prop_assert_eq!(found.is_some(), expected.is_some());
        prop_assert!(found.zip(expected).is_none_or(|(found, t)| (f64::from(found.t) - t).abs() < 0.001));
    }

    #[test]
    fn an_outline_is_taken_exactly_if_it_is_flat_or_never_meets_itself(mut corners in proptest::collection::vec(point(2), 1..7)) {
        let found = made(&corners);
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        let all: Vec<Body> = edges(&corners).collect();
        let meets = |i: usize, j: usize| {
            let [one, other] = [i, j].map(|index| minus(all[index].points[1], all[index].points[0]));
            let are_neighbours = j == i + 1 || j - i == all.len() - 1;
            if are_neighbours { cross(one, other) == 0 && dot(one, other) < 0 } else { Difference::of(&all[i], &all[j]).hits() }
        };
        let is_simple = !(0..all.len()).any(|j| (0..j).any(|i| meets(i, j)));
        prop_assert_eq!(found.is_ok(), is_simple || hull(corners).len() < 3);
    }

    #[test]
    fn the_convex_parts_cover_the_outline_once(corners in at_either_scale(outline), points in proptest::collection::vec(point(9), 20)) {
        let shape = made(&corners).unwrap();
        let parts = shape.convex_parts();
        prop_assert_eq!(parts.iter().map(|part| twice_the_area(part.corners())).sum::<f64>(), twice_the_area(shape.corners()));
        for point in points.into_iter().map(|point| float(point) / 2.0).chain(shape.corners().iter().copied()) {
            let is_in = |part: &Polygon| hitlab::collide::point_polygon(point, part);
            prop_assert_eq!(parts.iter().any(is_in), point_outline(point, &shape));
        }
        if Polygon::new(shape.corners().to_vec()).is_ok() {
            prop_assert_eq!(parts.len(), 1);
        }
    }
}

fn star(corners: usize) -> Vec<Vec2> {
    let corner = |index: usize| {
        let reach = if index.is_multiple_of(2) { 1000.0 } else { 600.0 };
        Vec2::from_angle(index as f32 / corners as f32 * std::f32::consts::TAU) * reach
    };
    (0..corners).map(corner).collect()
}

#[test]
fn the_largest_outline_is_taken_and_split_and_a_larger_one_is_refused() {
    let largest = Outline::new(star(Outline::MOST_CORNERS)).unwrap();
    let area: f64 = largest.convex_parts().iter().map(|part| twice_the_area(part.corners())).sum();
    assert!((area / twice_the_area(largest.corners()) - 1.0).abs() < 1e-9);
    assert_eq!(Outline::new(star(Outline::MOST_CORNERS + 1)), Err(OutlineError::TooManyCorners));
    assert_eq!(Outline::new(Vec::new()), Err(OutlineError::Empty));
}

#[test]
fn a_bow_tie_is_refused_with_the_edges_that_cross() {
    let error = Outline::new(vec![vec2(0.0, 0.0), vec2(4.0, 4.0), vec2(4.0, 0.0), vec2(0.0, 4.0)]);
    assert_eq!(
        error.unwrap_err().to_string(),
        "the outline crosses itself: the edge from [0, 0] to [4, 4] meets the edge from [4, 0] to [0, 4]"
    );
}
