//! The broad phases against testing all pairs.

use hitlab::collide::*;
use hitlab::glam::{Vec2, vec2};
use hitlab::shapes::{Cells, Circle, Rect, Shadows, TileGrid};
use proptest::prelude::*;

fn small_circles() -> impl Strategy<Value = Vec<Circle>> {
    let circle = (-9..=9_i8, -9..=9_i8, 0..=3_u8)
        .prop_map(|(x, y, radius)| Circle::new(vec2(x.into(), y.into()), radius.into()));
    proptest::collection::vec(circle, 0..30)
}

fn assert_agree(circles: &[Circle], cell: f32) {
    let expected = all_pairs(circles);
    let grids = [Cells::grid_for(circles), TileGrid::new(Vec2::splat(cell)).unwrap()];
    for mut found in grids
        .map(|grid| [grid_pairs(circles, grid), fast::grid_pairs(circles, grid)])
        .into_iter()
        .flatten()
        .chain([sweep_pairs(circles), tree_pairs(circles), fast::circle_pairs(circles)])
    {
        found.sort_unstable();
        assert_eq!(found, expected);
    }
}

fn small_rects(most: usize, reach: i16) -> impl Strategy<Value = Vec<Rect>> {
    let side = || prop_oneof![9 => 0..=3_i16, 1 => 0..=2 * reach];
    let rect =
        (-reach..=reach, -reach..=reach, side(), side()).prop_map(|(x, y, width, height)| {
            Rect::from_corners(
                vec2(x.into(), y.into()),
                vec2((x + width).into(), (y + height).into()),
            )
        });
    proptest::collection::vec(rect, 0..most)
}

fn assert_rects_agree(rects: &[Rect]) {
    let expected = all_rect_pairs(rects);
    let grid = TileGrid::new(Vec2::splat(3.0)).unwrap();
    for mut found in [
        grid_rect_pairs(rects, grid),
        sweep_rect_pairs(rects),
        tree_rect_pairs(rects),
        fast::rect_pairs(rects),
    ] {
        found.sort_unstable();
        assert_eq!(found, expected);
    }
}

proptest! {
    #![proptest_config(crate::seeded(38))]

    /// So many that the fast tree has to cut, and with many on its cuts.
    #[test]
    fn all_agree_on_hundreds_of_boxes(rects in small_rects(900, 30), squeeze in proptest::sample::select(&[[1.0, 1.0], [0.0, 9.0], [9.0, 0.0], [0.1, 7.7]][..])) {
        let squeezed = |rect: &Rect| Rect::from_corners(rect.min() * Vec2::from(squeeze), rect.max() * Vec2::from(squeeze));
        assert_rects_agree(&rects.iter().map(squeezed).collect::<Vec<_>>());
    }
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn all_agree_on_boxes_where_touching_is_common(rects in small_rects(40, 8)) {
        assert_rects_agree(&rects);
    }

    #[test]
    fn a_tree_finds_just_the_boxes_that_hit(rects in small_rects(60, 16), wanted in small_rects(4, 20)) {
        let tree = build_tree(&rects);
        for wanted in wanted {
            let mut found = query_tree(&tree, wanted);
            found.sort_unstable();
            prop_assert!(found.into_iter().eq((0..rects.len()).filter(|&index| rect_rect(rects[index], wanted))));
        }
    }

    #[test]
    fn all_agree_where_touching_is_common(circles in small_circles(), cell in 1..9_u8) {
        assert_agree(&circles, cell.into());
    }

    #[test]
    fn all_agree_with_huge_circles_among_small_ones(mut circles in small_circles(), places in proptest::collection::vec(any::<usize>(), 1..4), radius in 20..1_000_000_i32) {
        for place in places {
            circles.insert(place % (circles.len() + 1), Circle::new(vec2(radius as f32, 0.0), radius as f32));
        }
        assert_agree(&circles, 2.0);
    }

    #[test]
    fn all_agree_on_clusters_far_apart(near in small_circles(), far in small_circles(), gap in -1e9..1e9_f32) {
        let far = far.into_iter().map(|circle| Circle::new(circle.center + vec2(gap, -gap / 900.0), circle.radius));
        assert_agree(&near.into_iter().chain(far).collect::<Vec<_>>(), 0.25);
    }

    #[test]
    fn all_agree_where_rounding_decides_a_touch(circles in small_circles(), unit in 0.01..3.0_f32) {
        let scaled: Vec<Circle> = circles.iter().map(|circle| Circle::new(circle.center * unit, circle.radius * unit)).collect();
        assert_agree(&scaled, unit);
    }
}

#[test]
fn all_agree_on_a_packed_lattice_and_on_one_long_row() {
    for (columns, unit) in [(40, 1.0), (40, 0.1), (40, 777.7), (4200, 0.3)] {
        let circle = |index: u32| {
            Circle::new(
                vec2((index % columns) as f32, (index / columns) as f32) * unit - 9.0,
                unit / 2.0,
            )
        };
        assert_agree(&(0..columns.max(1600)).map(circle).collect::<Vec<_>>(), unit);
    }
}

#[test]
fn all_agree_on_thousands_of_pairs() {
    let scattered =
        |index: u32| vec2((index * 7919 % 601) as f32, (index * index % 593) as f32) / 10.0;
    let circles: Vec<Circle> = (0..3000).map(|index| Circle::new(scattered(index), 1.0)).collect();
    assert!(all_pairs(&circles).len() > 10_000);
    assert_agree(&circles, 4.0);
}

#[test]
fn the_work_of_a_grid_follows_the_count_and_not_the_extent() {
    let row = |y: f32| (0..500).map(move |x| Circle::new(vec2(x as f32 * 3.0, y), 1.0));
    let circles: Vec<Circle> =
        row(-1e9).chain(row(1e9)).chain([Circle::new(Vec2::ZERO, 1e8)]).collect();
    let cells = Cells::new(&circles, Cells::grid_for(&circles));
    assert!(cells.occupied().count() <= 4 * circles.len());
    assert!((1000..4000).contains(&cells.tests()), "{}", cells.tests());
    assert!(Shadows::new(&circles).tests() >= 1000);
}

#[test]
fn many_boxes_at_one_point_do_not_split_a_tree_for_ever() {
    let dot = |x: f32| Rect::from_center(Vec2::splat(x), Vec2::ZERO);
    assert_rects_agree(&[vec![dot(0.1); 200], vec![dot(0.0), dot(1e9)]].concat());
}

#[test]
fn a_visitor_can_stop_the_search() {
    let heap = vec![Rect::from_center(Vec2::ZERO, Vec2::ONE); 100_000];
    assert_eq!(
        fast::visit_rect_pairs(&heap, std::ops::ControlFlow::Break).break_value(),
        Some([0, 1])
    );
}

#[test]
fn all_agree_on_thousands_of_boxes_on_both_sides_of_zero() {
    let scattered =
        |index: u32| vec2((index * 7919 % 601) as f32, (index * index % 593) as f32) - 300.0;
    let size = |index: u32| Vec2::splat([0.0, 2.0, 4.0, 30.0][index as usize % 4]);
    assert_rects_agree(
        &(0..5000)
            .map(|index| Rect::from_center(scattered(index), size(index)))
            .collect::<Vec<_>>(),
    );
}
