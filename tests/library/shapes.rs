use hitlab::collide::*;
use hitlab::glam::vec2;
use hitlab::shapes::{Circle, Compound, Rect, Shape, TileGrid};
use parry2d::math::{Pose, Vector};
use parry2d::shape::SharedShape;
use proptest::prelude::*;

/// Every shape here is a box of whole numbers, grown by a whole radius.
#[derive(Clone, Copy, Debug)]
enum Exact {
    Point([i64; 2]),
    Rect([i64; 4]),
    Circle([i64; 2], i64),
}

impl Exact {
    fn shape(self) -> Shape {
        let at = |x: i64, y: i64| vec2(x as f32, y as f32);
        match self {
            Self::Point([x, y]) => Shape::Point(at(x, y)),
            Self::Rect([x0, y0, x1, y1]) => Shape::Rect(Rect::from_corners(at(x0, y0), at(x1, y1))),
            Self::Circle([x, y], radius) => Shape::Circle(Circle::new(at(x, y), radius as f32)),
        }
    }

    /// Doubled centre, full size and doubled radius, so that all stay whole.
    fn doubled(self) -> ([i64; 2], [i64; 2], i64) {
        match self {
            Self::Point([x, y]) => ([2 * x, 2 * y], [0, 0], 0),
            Self::Rect([x0, y0, x1, y1]) => {
                ([x0 + x1, y0 + y1], [(x1 - x0).abs(), (y1 - y0).abs()], 0)
            }
            Self::Circle([x, y], radius) => ([2 * x, 2 * y], [0, 0], 2 * radius),
        }
    }

    fn hits(self, other: Self) -> bool {
        let (a, a_size, a_radius) = self.doubled();
        let (b, b_size, b_radius) = other.doubled();
        let gap = |axis: usize| ((a[axis] - b[axis]).abs() - a_size[axis] - b_size[axis]).max(0);
        gap(0).pow(2) + gap(1).pow(2) <= (a_radius + b_radius).pow(2)
    }
}

fn exact(limit: i64) -> impl Strategy<Value = Exact> {
    let n = move || -limit..=limit;
    prop_oneof![
        [n(), n()].prop_map(Exact::Point),
        [n(), n(), n(), n()].prop_map(Exact::Rect),
        ([n(), n()], 0..=limit).prop_map(|(center, radius)| Exact::Circle(center, radius)),
    ]
}

fn small_rect() -> impl Strategy<Value = Rect> {
    let n = || (-4..=4_i8).prop_map(f32::from);
    [n(), n(), n(), n()].prop_map(|[x0, y0, x1, y1]| Rect::from_corners(vec2(x0, y0), vec2(x1, y1)))
}

fn lattice(rect: Rect) -> Vec<(i32, i32)> {
    let rows = rect.top as i32..=rect.bottom as i32;
    rows.flat_map(|y| (rect.left as i32..=rect.right as i32).map(move |x| (x, y))).collect()
}

/// One of ours and the same for parry2d, grown by `margin`.
fn fractional() -> impl Strategy<Value = (bool, [f32; 4])> {
    (any::<bool>(), [-50.0..50.0_f32, -50.0..50.0, 0.1..40.0, 0.1..40.0])
}

fn parry_hit(a: (bool, [f32; 4]), b: (bool, [f32; 4]), margin: f32) -> bool {
    let convert = |(is_circle, [x, y, w, h]): (bool, [f32; 4])| {
        let shape = if is_circle {
            SharedShape::ball(w + margin)
        } else {
            SharedShape::cuboid(w + margin, h + margin)
        };
        (Pose::from_translation(Vector::new(x, y)), shape)
    };
    let (a_pose, a) = convert(a);
    let (b_pose, b) = convert(b);
    parry2d::query::intersection_test(&a_pose, &*a, &b_pose, &*b).unwrap().intersecting
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn hit_is_exact_where_touching_is_common(a in exact(6), b in exact(6)) {
        prop_assert_eq!(hit(&a.shape(), &b.shape()), a.hits(b));
    }

    #[test]
    fn hit_is_exact_up_to_a_thousand(a in exact(1000), b in exact(1000)) {
        prop_assert_eq!(hit(&a.shape(), &b.shape()), a.hits(b));
    }

    #[test]
    fn distant_circles_are_exact_at_the_last_radius_that_misses_and_the_first_that_hits(
        a in [-1000..-300_i64, -1000..0], b in [0..400_i64, 0..400],
    ) {
        let reach = ((a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2)).isqrt();
        for reach in reach - 1..=reach + 1 {
            let a = Exact::Circle(a, reach / 2);
            let b = Exact::Circle(b, reach - reach / 2);
            prop_assert_eq!(hit(&a.shape(), &b.shape()), a.hits(b));
        }
    }

    #[test]
    fn hit_agrees_with_parry_unless_rounding_decides(a in fractional(), b in fractional()) {
        let ours = |(is_circle, [x, y, w, h]): (bool, [f32; 4])| match is_circle {
            true => Shape::Circle(Circle::new(vec2(x, y), w)),
            false => Shape::Rect(Rect::from_corners(vec2(x - w, y - h), vec2(x + w, y + h))),
        };
        let answer = hit(&ours(a), &ours(b));
        prop_assert!(answer == parry_hit(a, b, 0.001) || answer == parry_hit(a, b, -0.001));
    }

    #[test]
    fn sharing_and_containing_agree_with_sets_of_points(a in small_rect(), b in small_rect()) {
        let common: Vec<_> = lattice(b).into_iter().filter(|point| lattice(a).contains(point)).collect();
        prop_assert_eq!(rect_contains(a, b), common == lattice(b));
        prop_assert_eq!(shared_rect(a, b).map(lattice).unwrap_or_default(), common);
    }

    #[test]
    fn a_compound_hits_when_a_part_does(
        parts in proptest::collection::vec(([-1000..=1000_i64, -1000..=1000], 0..=400_i64), 0..4),
        other in exact(1000),
        shrink in prop_oneof![Just(1), Just(200)],
    ) {
        let parts = parts.iter().map(|&(center, radius)| Exact::Circle(center.map(|n| n / shrink), radius / shrink));
        let circles = parts.clone().filter_map(|part| if let Shape::Circle(circle) = part.shape() { Some(circle) } else { None });
        let compound = Shape::Compound(Compound::new(circles.collect()));
        let expected = parts.clone().any(|part| part.hits(other));
        prop_assert_eq!([hit(&compound, &other.shape()), hit(&other.shape(), &compound)], [expected; 2]);
    }

    #[test]
    fn tiles_agree_with_whole_number_division(x in -1000..=1000_i32, width in 0..40_i32, size in 1..50_i32) {
        let grid = TileGrid::new(vec2(size as f32, 7.0)).unwrap();
        let from = vec2(x as f32, 0.0);
        let to = vec2((x + width) as f32, 0.0);
        prop_assert_eq!(tile_at(from, grid).x, x.div_euclid(size));
        let under = tiles_under(Rect::from_corners(from, to), grid);
        prop_assert_eq!((under.first.x, under.last.x), (x.div_euclid(size), (x + (width - 1).max(0)).div_euclid(size)));
    }

    #[test]
    fn outside_is_the_opposite_of_inside(rect in small_rect(), x in -5..=5_i8, y in -5..=5_i8) {
        let point = vec2(x.into(), y.into());
        prop_assert_eq!(point_outside_rect(point, rect), !lattice(rect).contains(&(x.into(), y.into())));
    }

    #[test]
    fn half_open_cells_give_every_point_one_owner(x in -8..8_i8, y in -8..8_i8) {
        let corners = (-2..2_i8).flat_map(|row| (-2..2_i8).map(move |column| vec2(column.into(), row.into()) * 4.0));
        let owners = corners.filter(|&at| point_rect_half_open(vec2(x.into(), y.into()), Rect::from_corners(at, at + 4.0)));
        prop_assert_eq!(owners.count(), 1);
    }
}
