//! A twin gives what its original gives, and records what happened.

use std::collections::BTreeSet;
use std::time::Duration;

use hitlab::glam::IVec2;
use hitlab::internal::shown::{FUNCTIONS, twins};
use hitlab::internal::{
    Function, MAX_EVENTS, Moment, SiteState, Value, Variable, comparison_text, record,
};
use hitlab::shapes::Picture;

use crate::calls::{Arguments, all_shown};
use crate::samples::Sampler;

#[test]
fn every_twin_agrees_with_its_original() {
    let mut seen = BTreeSet::new();
    for seed in 0..crate::effort::scaled(500) {
        let arguments = || Arguments::Sampled(Sampler::new(seed, 5));
        for shown in all_shown() {
            let Some(original) = shown.original(&mut arguments()) else { continue };
            let (twin, trace) = record(|| shown.twin(&mut arguments()));
            let agrees = twin.iter().zip(&original).all(|(one, other)| one.equals(other.as_ref()));
            assert!(agrees, "{}: {twin:?} is not {original:?}", shown.function.name);
            seen.insert(trace.function.name);
        }
    }
    assert_eq!(seen, FUNCTIONS.iter().map(|function| function.name).collect());
}

#[test]
fn a_twin_that_is_called_outside_a_recording_leaves_no_trace_for_the_next() {
    assert_eq!(twins::elapsed_ms(1, 4), 3);
    let (_, trace) = record(|| {
        twins::elapsed_ms(1, 5);
        hitlab::internal::unrecorded(|| twins::elapsed_ms(1, 6))
    });
    assert_eq!(trace.result, Some(Value::Whole(4)));
}

/// The macros `variable!` and `expression!` fail the build where these say no.
#[test]
fn a_handle_finds_only_what_its_function_has() {
    let circles = &twins::circle_circle::FUNCTION;
    assert_eq!(
        ["reach", "a", "reac", "reach2"].map(|name| circles.has_variable(name)),
        [true, true, false, false]
    );
    let rects = &twins::rect_rect::FUNCTION;
    let site = rects.site_of("a . top>b.bottom").unwrap();
    assert_eq!(rects.text_of(site), "a.top > b.bottom");
    assert_eq!(rects.site_of("a.top >= b.bottom"), None);
    assert_eq!(rects.site_of("b.bottom < a.top"), None);
}

#[test]
fn a_loop_shows_only_the_latest_evaluation_of_a_chain() {
    let a = Picture::from_fn(2, 1, |x, _| u32::from(x == 0));
    let clear = Picture::from_fn(2, 1, |_, _| 0);
    let (_, trace) = record(|| twins::pixels_hit(&a, &clear, IVec2::ZERO));
    let second_operand = |steps| Moment::after(&trace, steps).conditions()[2].1;
    assert_eq!(second_operand(7), SiteState::NotReached);
    assert_eq!(second_operand(8).truth(), Some(false));
    assert_eq!(second_operand(12), SiteState::Skipped);
}

#[test]
fn past_the_cap_a_call_still_gets_its_result_and_its_counts() {
    let solid = Picture::from_fn(200, 200, |_, _| 1);
    let last = Picture::from_fn(200, 200, |x, y| u32::from(x + y == 398));
    let (hit, trace) = record(|| twins::pixels_hit(&solid, &last, IVec2::ZERO));
    assert!(hit && trace.truncated && trace.events.len() <= MAX_EVENTS);
    const SCAN: &[&Function] = &[&twins::pixels_hit::FUNCTION];
    const X: Variable = Variable::new("x", SCAN);
    assert_eq!((trace.result.clone(), trace.times_set(X)), (Some(Value::Bool(true)), 40_000));
}

#[test]
fn rounding_never_shows_unequal_numbers_as_equal() {
    for number in [0.0, 1e-30, 0.1, 25.0, 16_777_216.0_f32] {
        let (left, right) =
            comparison_text(&Value::Number(number.next_up()), &Value::Number(number));
        assert!(left.parse::<f64>().unwrap() > right.parse().unwrap(), "{left} and {right}");
    }
    let time = |nanos| Value::Time(Duration::from_nanos(nanos));
    assert_eq!(
        comparison_text(&time(9_999_999), &time(10_000_000)),
        ("9.999999 ms".into(), "10 ms".into())
    );
}
