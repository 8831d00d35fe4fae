//! A twin gives what its original gives, and records what happened.

use std::collections::BTreeSet;
use std::time::Duration;

use hitlab::bugs::*;
use hitlab::collide::*;
use hitlab::glam::{IVec2, Vec2, ivec2};
use hitlab::rules::*;
use hitlab::shapes::{Circle, Compound, Mask, Picture, Polygon, Rect, Segment, Shape, TileGrid};
use hitlab::sim::Dice;
use hitlab::timing::*;
use hitlab::trace::record::MAX_EVENTS;
use hitlab::trace::{Call, Moment, SiteState, Value, comparison_text, record, twins};

/// Small whole numbers, so that every branch is common.
struct Inputs(Dice);

impl Inputs {
    fn whole(&mut self, limit: u32) -> i32 {
        self.0.below(2 * limit + 1) as i32 - limit as i32
    }

    fn offset(&mut self) -> IVec2 {
        ivec2(self.whole(70), self.whole(3))
    }

    fn point(&mut self) -> Vec2 {
        ivec2(self.whole(5), self.whole(5)).as_vec2()
    }

    fn rect(&mut self) -> Rect {
        Rect::from_corners(self.point(), self.point())
    }

    fn circle(&mut self) -> Circle {
        Circle::new(self.point(), self.0.below(5) as f32)
    }

    fn triangle(&mut self) -> Polygon {
        Polygon::new(vec![self.point(), self.point(), self.point()]).unwrap()
    }

    fn shape(&mut self) -> Shape {
        match self.0.below(6) {
            5 => Shape::Polygon(self.triangle()),
            4 => Shape::Segment(Segment::new(self.point(), self.point())),
            3 => Shape::Compound(Compound::new(vec![self.circle(), self.circle()])),
            0 => Shape::Point(self.point()),
            1 => Shape::Rect(self.rect()),
            _ => Shape::Circle(self.circle()),
        }
    }

    fn picture(&mut self) -> Picture {
        Picture::from_fn(1 + self.0.below(80) as u16, 3, |_, _| self.0.below(24).saturating_sub(20))
    }

    fn time(&mut self) -> Duration {
        Duration::from_micros(1 + u64::from(self.0.below(60_000)))
    }
}

/// Private helpers are compared through the functions that call them.
fn note(seen: &mut BTreeSet<&str>, call: &Call) {
    seen.insert(call.function.name);
    let callees = call.events.iter().flat_map(|event| &event.calls);
    callees
        .filter(|callee| !callee.function.source.starts_with("pub "))
        .for_each(|callee| note(seen, callee));
}

/// Calls original and twin with equal arguments, then compares results and `&mut` state.
macro_rules! agree {
    ($seen:ident; $([$($state:ident),*] $name:ident $arguments:tt;)*) => {$(
        let original = {
            $(let mut $state = $state.clone();)*
            ($name $arguments, $($state,)*)
        };
        let twin = {
            $(let mut $state = $state.clone();)*
            let (result, trace) = record(|| twins::$name $arguments);
            note(&mut $seen, &trace);
            (result, $($state,)*)
        };
        assert_eq!(twin, original, stringify!($name));
    )*};
}

#[test]
#[allow(clippy::clone_on_copy, reason = "the macro takes any state")]
fn every_twin_agrees_with_its_original() {
    let (mut inputs, mut seen) = (Inputs(Dice::new(1, 0)), BTreeSet::new());
    for _ in 0..2000 {
        let (p, q, r, s) = (inputs.point(), inputs.point(), inputs.rect(), inputs.rect());
        let (c, d, one, other) = (inputs.circle(), inputs.circle(), inputs.shape(), inputs.shape());
        let (a, b, offset, at) =
            (inputs.picture(), inputs.picture(), inputs.offset(), inputs.offset());
        let (m, n) = (Mask::from_picture(&a), Mask::from_picture(&b));
        let (dt, limit, ball) =
            (inputs.time(), inputs.time(), Ball { position: p.x, velocity: p.y });
        let (clock, log) = (Accumulator::new(inputs.time()).unwrap(), Vec::<Duration>::new());
        let sort_corners = Rect::from_corners;
        let circle_hit = |circle, other| hit(&Shape::Circle(circle), other);
        let (parts, grid) = (Compound::new(vec![c, d]), TileGrid::new(q.abs() + 1.0).unwrap());
        let map = TileMap([[0, 0], [-1, 1]].into());
        let (screen, spot) = (hitlab::sim::maze::draw(true, at.x > 0), at.abs());
        let (count, now, wait) = (at.x as u32, offset.x as u32, at.y.unsigned_abs());
        let (deadline, done, flags) =
            (Deadline { period: dt, next: limit }, limit, Vec::<bool>::new());
        let mover = Mover { previous: p, current: q, velocity: p - q };
        let body = Body { position: p * 80.0, velocity: q * 30.0, radius: c.radius };
        let ship = Ship { body, rotation: p.y, reload: dt, wrecked: Duration::ZERO };
        let controls = Controls {
            left: p.x > 0.0,
            thrust: q.x > 0.0,
            reverse: q.y > 0.0,
            ..Controls::default()
        };
        let pool =
            [p.x, p.y].map(|life| Shot { life: dt * u32::from(life > 0.0), ..Shot::default() });
        let (ray, wall) = (Segment::new(p, q), Segment::new(c.center, d.center));
        let (u, v, crowd) = (inputs.triangle(), inputs.triangle(), [c, d, inputs.circle()]);
        let (level, bullet) =
            (Level(map.clone()), Bullet { position: p, velocity: q * 99.0, has_hit: false });
        let runner = Runner { position: p.abs() * 5.0, velocity: q * 99.0, is_grounded: p.x > 0.0 };
        let pad = Pad { left: q.x > 0.0, right: q.y > 0.0, jump: p.y > 0.0 };
        agree! { seen;
            [] side_of(ray, c.center);
            [] point_segment(c.center, ray);
            [] segment_segment(ray, wall);
            [] segment_circle(ray, c);
            [] shadow_of(&u, p);
            [] separates(p, &u, &v);
            [] polygon_polygon(&u, &v);
            [] point_polygon(p, &u);
            [] circle_polygon(c, &u);
            [] as_if_convex(&u, v.corners());
            [] hits_any_part(&u, std::slice::from_ref(&v));
            [] ray_rect(ray, r);
            [] ray_rect_by_inverse(ray, r);
            [] ray_circle(ray, c);
            [] ray_segment(ray, wall);
            [] ray_polygon(ray, &u);
            [] ray_cast(ray, &one);
            [] can_see(ray, std::slice::from_ref(&one));
            [] rect_contact(r, s);
            [] contact_by_overlap(r, s);
            [] circle_contact(c, d);
            [] circle_rect_contact(c, r);
            [] polygon_contact(&u, &v);
            [] circle_polygon_contact(c, &u);
            [] contact(&one, &other);
            [] slide(p, q);
            [] bounce(p, q, 0.5);
            [] bounce_always(p, q, 0.5);
            [] sweep_rect(r, s, p);
            [] sweep_centre_only(r, s, p);
            [] sweep_circle(c, d, p);
            [] sweep_circle_rect(c, r, p);
            [] sweep(&one, &other, p);
            [] all_pairs(&crowd);
            [] grid_pairs(&crowd, grid);
            [] pairs_per_cell(&crowd, grid);
            [] sweep_pairs(&crowd);
            [bullet] fly(&mut bullet, r, dt);
            [bullet] fly_in_parts(&mut bullet, r, dt, 3);
            [bullet] fly_swept(&mut bullet, r, dt);
            [runner] obey_pad(&mut runner, pad, dt);
            [runner] move_runner(&mut runner, &level, dt);
            [runner] move_then_push_out(&mut runner, &level, dt);
            [runner] travel(&mut runner, p.with_y(0.0), &level);
            [] shot_path(&body, &Body::default(), dt);
            [] path_from_ship(ray, c, p.x);
            [] path_hits_parts(ray, c, p.x, &parts);
            [] path_hits_mask(ray, c, p.x, &m);
            [clock, log] capped_step(&mut clock, &mut |dt| log.push(dt), dt, wait);
            [clock, log] cap_keeping_debt(&mut clock, &mut |dt| log.push(dt), dt, wait);
            [deadline] deadline_passed(&mut deadline, dt);
            [deadline] steady_deadline_passed(&mut deadline, dt);
            [done, log] catch_up(&mut done, dt, &mut |time| log.push(time));
            [done, log] catch_up_same_now(&mut done, dt, &mut |time| log.push(time));
            [done, log] catch_up_rereading(&mut done, &|| dt, &mut |time| log.push(time));
            [clock, wait, flags] step_with_presses(&mut clock, &mut wait, &mut |pressed| flags.push(pressed), dt);
            [clock, wait, flags] step_reading_frames(&mut clock, &mut wait, &mut |pressed| flags.push(pressed), dt);
            [wait] move_each_frame(&mut wait);
            [] interpolate(p, q, &clock);
            [] extrapolate(p, q, &clock);
            [] latest_state(&mover);
            [mover] teleport(&mut mover, p);
            [mover] teleport_carelessly(&mut mover, p);
            [] elapsed_ms(count, now);
            [] cooled_down(count, now, wait);
            [] cooled_by_deadline(count, now, wait);
            [] assume_frame(limit, limit + dt);
            [] coarse_frame(limit, limit + dt, wait + 1);
            [] float_frame(limit, limit + dt);
            [] heading(p.x);
            [ship] steer(&mut ship, controls, 1.0, dt);
            [body] drift(&mut body, dt);
            [body] drift_without_dt(&mut body, dt);
            [body] wrap_around(&mut body);
            [] launch(&ship);
            [] launch_from_centre(&ship);
            [] free_slot(&pool);
            [] collider_of(&body);
            [] collider_at_corner(&body);
            [] seen_from_ship(c, d, p.x);
            [] shot_hits_parts(c, d, p.x, &parts);
            [] shot_hits_mask(c, d, p.x, &m);
            [] compound_hit(&parts, &one);
            [] circle_hit(c, &one);
            [] circle_in_grown_rect(c, r);
            [] turn_part(c, p.x * 30.0);
            [] leave_part(c, p.x * 30.0);
            [] tile_at(p, grid);
            [] tile_by_truncating(p, grid);
            [] tiles_under(r, grid);
            [] scan_tiles(p, grid, tiles_under(r, grid));
            [] rect_tiles(r, grid, &map);
            [] on_wall_colour(&screen, spot + 2);
            [] off_the_floor(&screen, spot + 2);
            [screen] erase_then_test(&mut screen, spot, spot + 2);
            [screen] test_then_erase(&mut screen, spot, spot + 2);
            [] sort_corners(p, q);
            [] keep_corners(p, q);
            [] hit(&one, &other);
            [] point_rect(p, r);
            [] point_outside_rect(p, r);
            [] point_rect_half_open(p, r);
            [] rect_rect(r, s);
            [] rect_contains(r, s);
            [] shared_rect(r, s);
            [] rect_relation(r, s);
            [] corners_only(r, s);
            [] point_circle(p, c);
            [] circle_circle(c, d);
            [] circle_rect(c, r);
            [] circles_unsquared(c, d);
            [] circles_in_i32(c, d);
            [] shared_box(a.size(), b.size(), offset);
            [] boxes_hit(a.size(), b.size(), offset);
            [] pixels_hit(&a, &b, offset);
            [] pixels_and_bits(&a, &b, offset);
            [] masks_hit(&m, &n, offset);
            [] overlap_area(&m, &n, offset);
            [] shifted_row(&m, at.y, offset.y, offset.x);
            [] sprites_hit(&m, at, &n, offset);
            [] sprites_hit_reversed(&m, at, &n, offset);
            [] ease(p.x, q.x, dt);
            [] ease_by_rate(p.x, q.x, dt);
            [ball] coast(&mut ball, dt);
            [ball] fall(&mut ball, dt);
            [ball] bounce_on_spring(&mut ball, dt);
            [log] variable_step(&mut |dt| log.push(dt), dt);
            [clock, log] fixed_step(&mut clock, &mut |dt| log.push(dt), dt);
            [clock, log] clamped_step(&mut clock, &mut |dt| log.push(dt), dt, limit);
        }
    }
    assert_eq!(seen, twins::FUNCTIONS.iter().map(|function| function.name).collect());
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
    let (solid, last) = (
        Picture::from_fn(200, 200, |_, _| 1),
        Picture::from_fn(200, 200, |x, y| u32::from(x + y == 398)),
    );
    let (hit, trace) = record(|| twins::pixels_hit(&solid, &last, IVec2::ZERO));
    assert!(hit && trace.truncated && trace.events.len() <= MAX_EVENTS);
    assert_eq!((trace.result.clone(), trace.times_bound("x")), (Some(Value::Bool(true)), 40_000));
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
