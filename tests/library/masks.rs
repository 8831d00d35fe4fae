use hitlab::collide::{fast, masks_hit, overlap_area, pixels_hit};
use hitlab::glam::ivec2;
use hitlab::shapes::{Mask, Picture};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

type Rows = Vec<Vec<bool>>;

/// Sparse as well as dense, or nearly every overlap would be a hit.
fn rows(width: usize) -> impl Strategy<Value = Rows> {
    prop_oneof![Just(0.03), Just(0.5), Just(1.0)]
        .prop_flat_map(move |density| vec(vec(proptest::bool::weighted(density), width), 1..4))
}

fn picture(rows: &Rows) -> Picture {
    Picture::from_fn(rows[0].len() as u16, rows.len() as u16, |x, y| {
        u32::from(rows[y as usize][x as usize])
    })
}

fn area_pixel_by_pixel(a: &Rows, b: &Rows, dx: i32, dy: i32) -> u32 {
    let in_b =
        |x: i32, y: i32| b.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?).copied();
    let mut area = 0;
    for (y, row) in (0..).zip(a) {
        for (x, &solid) in (0..).zip(row) {
            area += u32::from(solid && in_b(x - dx, y - dy) == Some(true));
        }
    }
    area
}

#[test]
fn masks_agree_with_a_pixel_loop_at_every_width_and_every_offset() {
    for width in 1..=130 {
        let pairs = (rows(width), (1..=130_usize).prop_flat_map(rows));
        let outcome = TestRunner::new(crate::seeded(2)).run(&pairs, |(first, second)| {
            for (a, b) in [(&first, &second), (&second, &first)] {
                let a_picture = picture(a);
                let b_picture = picture(b);
                let a_mask = Mask::from_picture(&a_picture);
                let b_mask = Mask::from_picture(&b_picture);
                for dx in -(b[0].len() as i32) - 1..=a[0].len() as i32 + 1 {
                    for dy in [-3, -1, 0, 2] {
                        let offset = ivec2(dx, dy);
                        let area = area_pixel_by_pixel(a, b, dx, dy);
                        let areas = [overlap_area, fast::overlap_area]
                            .map(|test| test(&a_mask, &b_mask, offset));
                        let hits =
                            [masks_hit, fast::masks_hit].map(|test| test(&a_mask, &b_mask, offset));
                        prop_assert_eq!((areas, hits), ([area; 2], [area > 0; 2]), "at {}", offset);
                        prop_assert_eq!(pixels_hit(&a_picture, &b_picture, offset), area > 0);
                    }
                }
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("width {width}: {failure}"));
    }
}

proptest! {
    #![proptest_config(crate::seeded(75))]

    #[test]
    fn masks_of_one_word_agree_with_a_pixel_loop(
        a in (1..=64_usize).prop_flat_map(rows), b in (1..=64_usize).prop_flat_map(rows), dy in -4..=4,
    ) {
        let a_picture = picture(&a);
        let b_picture = picture(&b);
        let a_mask = Mask::from_picture(&a_picture);
        let b_mask = Mask::from_picture(&b_picture);
        for (dx, dy) in (-65..=65).flat_map(|dx| [(dx, 0), (dx, dy)]) {
            prop_assert_eq!(fast::masks_hit(&a_mask, &b_mask, ivec2(dx, dy)), area_pixel_by_pixel(&a, &b, dx, dy) > 0);
        }
    }

    #[test]
    fn the_fast_versions_find_one_pixel_anywhere_in_a_tall_mask(
        (x, y) in (0..150, 0..200), shift in [-3..3, -3..3], far in prop_oneof![9 => Just(0), 1 => Just(i32::MIN), 1 => Just(i32::MAX)],
    ) {
        let a = Mask::from_fn(150, 200, |column, row| (column, row) == (x, y));
        let b = Mask::from_fn(149, 197, |_, _| true);
        for offset in [ivec2(shift[0], shift[1]), ivec2(far, 0), ivec2(0, far)] {
            let expected = overlap_area(&a, &b, offset);
            prop_assert_eq!((fast::overlap_area(&a, &b, offset), fast::masks_hit(&a, &b, offset)), (expected, expected > 0));
        }
    }
}

#[test]
fn one_pixel_is_found_in_any_row_of_a_narrow_mask_of_any_height() {
    for height in 1..=26 {
        let solid = Mask::from_fn(64, height, |_, _| true);
        for row in 0..i32::from(height) {
            let dot = Mask::from_fn(64, height, |x, y| (x, y) == (5, row));
            for offset in [ivec2(5, 0), ivec2(6, 0), ivec2(-3, 3), ivec2(-3, -3)] {
                assert_eq!(fast::masks_hit(&dot, &solid, offset), masks_hit(&dot, &solid, offset));
            }
        }
    }
}
