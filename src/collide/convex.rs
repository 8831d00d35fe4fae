//! The queries for any two convex shapes. Each of those is a polygon, its core, grown by a radius.

use glam::Vec2;

use crate::collide::{
    Contact, Gap, Impact, Unsupported, convex_contact, core_of, gap_of_cores, hit, is_convex,
    rounded_contact, sweep_circle, sweep_circle_rect, sweep_polygon, sweep_rect, sweep_rounded,
    sweep_turned,
};
use crate::shapes::Shape;

/// For any two convex shapes.
pub(crate) fn contact_of_cores(a: &Shape, b: &Shape) -> Option<Contact> {
    if !hit(a, b) {
        return None;
    }
    Some(rounded_contact(&core_of(a), &core_of(b), radius_of(a) + radius_of(b)))
}

/// A nearest point of each shape, and how far apart they are, unless the shapes hit.
///
/// [`fast::nearest_points`](crate::collide::fast::nearest_points) is its fast twin.
///
/// ```
/// # use hitlab::{collide::nearest_points, glam::vec2, shapes::{Circle, Shape}};
/// let ball = Shape::Circle(Circle::new(vec2(0.0, 0.0), 2.0));
/// let gap = nearest_points(&ball, &Shape::Point(vec2(7.0, 0.0)))?.unwrap();
/// assert_eq!((gap.on_a, gap.distance), (vec2(2.0, 0.0), 5.0));
/// # Ok::<(), hitlab::collide::Unsupported>(())
/// ```
///
/// # Errors
///
/// If either is a compound or an outline.
pub fn nearest_points(a: &Shape, b: &Shape) -> Result<Option<Gap>, Unsupported> {
    if !is_convex(a) || !is_convex(b) {
        return Err(Unsupported);
    }
    if hit(a, b) {
        return Ok(None);
    }
    let cores = gap_of_cores(&core_of(a), &core_of(b));
    Ok(Some(cores.narrowed(radius_of(a), radius_of(b))))
}

/// How far apart two shapes are. It is zero if they hit.
///
/// [`fast::distance`](crate::collide::fast::distance) is its fast twin.
///
/// # Errors
///
/// If either is a compound or an outline.
pub fn distance(a: &Shape, b: &Shape) -> Result<f32, Unsupported> {
    if !is_convex(a) || !is_convex(b) {
        return Err(Unsupported);
    }
    if hit(a, b) {
        return Ok(0.0);
    }
    let cores = gap_of_cores(&core_of(a), &core_of(b));
    Ok(cores.narrowed(radius_of(a), radius_of(b)).distance)
}

/// When `a`, moving by `motion`, begins to press into `b`.
///
/// Sliding along a face, grazing a corner and leaving a touch are no hits. Arriving head-on at
/// the very end is one. Shapes that overlap already have a `t` of 0 and their contact's normal.
/// A wall of no thickness still has faces, but a point is only a corner: two points just graze.
///
/// # Keep a skin
///
/// A shape that is moved by exactly `motion * t` may end a hair inside, by rounding. Its next
/// sweep then starts in an overlap, and reports a hit at once in every direction, so it sticks.
/// Back off along the normal by a small skin, such as 0.01, after each hit.
///
/// ```
/// # use hitlab::{collide::sweep_rect, glam::vec2, shapes::Rect};
/// let hero = Rect::from_corners(vec2(0.0, 0.0), vec2(10.0, 16.0));
/// let floor = Rect::from_corners(vec2(-50.0, 100.0), vec2(50.0, 120.0));
/// let fall = vec2(0.0, 166.0);
/// let landing = sweep_rect(hero, floor, fall).unwrap();
///
/// let exactly = hero.moved(fall * landing.t);
/// assert_eq!(exactly.bottom, 100.00001);
/// assert!(sweep_rect(exactly, floor, vec2(5.0, 0.0)).is_some()); // it cannot walk
///
/// let with_skin = exactly.moved(landing.normal * 0.01);
/// assert!(sweep_rect(with_skin, floor, vec2(5.0, 0.0)).is_none());
/// ```
///
/// # A bullet wants a ray
///
/// A swept point that flies along the seam of two tiles only slides along a face of each. So it
/// slips through the wall. For [`ray_cast`](crate::collide::ray_cast), a touch is a hit.
///
/// ```
/// # use hitlab::{collide::{ray_cast, sweep}, glam::vec2, shapes::{Rect, Segment, Shape}};
/// let flight = Segment::new(vec2(-20.0, 16.0), vec2(40.0, 16.0));
/// for top in [0.0, 16.0] {
///     let tile = Shape::Rect(Rect::from_corners(vec2(0.0, top), vec2(16.0, top + 16.0)));
///     assert!(sweep(&Shape::Point(flight.from), &tile, flight.along())?.is_none());
///     assert!(ray_cast(flight, &tile).is_some());
/// }
/// # Ok::<(), hitlab::collide::Unsupported>(())
/// ```
///
/// # Errors
///
/// If either is a compound or an outline.
pub fn sweep(a: &Shape, b: &Shape, motion: Vec2) -> Result<Option<Impact>, Unsupported> {
    if !is_convex(a) || !is_convex(b) {
        return Err(Unsupported);
    }
    Ok(convex_sweep(a, b, motion))
}

fn convex_sweep(a: &Shape, b: &Shape, motion: Vec2) -> Option<Impact> {
    match (a, b) {
        (Shape::Rect(a), Shape::Rect(b)) => sweep_rect(*a, *b, motion),
        (Shape::Circle(a), Shape::Circle(b)) => sweep_circle(*a, *b, motion),
        (Shape::Circle(a), Shape::Rect(b)) => sweep_circle_rect(*a, *b, motion),
        (Shape::Rect(a), Shape::Circle(b)) => Impact::swapped(sweep_circle_rect(*b, *a, -motion)),
        (Shape::Polygon(a), Shape::Polygon(b)) => sweep_polygon(a, b, motion),
        (Shape::Turned(a), Shape::Turned(b)) => sweep_turned(*a, *b, motion),
        _ => sweep_cores(a, b, motion),
    }
}

/// For any two convex shapes.
#[allow(clippy::question_mark, reason = "other languages have no `?`")]
fn sweep_cores(a: &Shape, b: &Shape, motion: Vec2) -> Option<Impact> {
    let radius = radius_of(a) + radius_of(b);
    let core_a = core_of(a);
    let core_b = core_of(b);
    let found = if radius == 0.0 {
        sweep_polygon(&core_a, &core_b, motion)
    } else {
        sweep_rounded(&core_a, &core_b, radius, motion)
    };
    let Some(impact) = found else { return None };
    if impact.t > 0.0 {
        return found;
    }
    let Some(way) = convex_contact(a, b) else { return found };
    if way.depth > 0.0 { Some(Impact::new(0.0, way.normal)) } else { found }
}

/// As [`sweep`], when `b` moves too.
///
/// ```
/// # use hitlab::{collide::sweep_both, glam::vec2, shapes::{Rect, Shape}};
/// let cart = |x| Shape::Rect(Rect::from_corners(vec2(x, 0.0), vec2(x + 10.0, 10.0)));
/// let impact = sweep_both(&cart(0.0), &cart(30.0), vec2(20.0, 0.0), vec2(-20.0, 0.0))?;
/// assert_eq!(impact.unwrap().t, 0.5);
/// # Ok::<(), hitlab::collide::Unsupported>(())
/// ```
///
/// # Errors
///
/// If either is a compound or an outline.
pub fn sweep_both(
    a: &Shape,
    b: &Shape,
    motion_a: Vec2,
    motion_b: Vec2,
) -> Result<Option<Impact>, Unsupported> {
    if !is_convex(a) || !is_convex(b) {
        return Err(Unsupported);
    }
    let seen_from_b = motion_a - motion_b;
    Ok(convex_sweep(a, b, seen_from_b))
}

pub(crate) fn radius_of(shape: &Shape) -> f32 {
    match shape {
        Shape::Circle(circle) => circle.radius,
        Shape::Capsule(capsule) => capsule.radius,
        _ => 0.0,
    }
}
