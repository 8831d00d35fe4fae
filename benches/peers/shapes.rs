//! Each function against parry2d's own for those two shapes, with no dispatch on either side.

use hitlab::collide::*;
use hitlab::glam::{Vec2, vec2};
use hitlab::shapes::{Circle, Polygon, Rect, Segment};
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::query::details::{
    cast_shapes_ball_ball, cast_shapes_support_map_support_map, contact_ball_ball,
    contact_ball_convex_polyhedron, contact_support_map_support_map, intersection_test_ball_ball,
    intersection_test_ball_point_query, intersection_test_support_map_support_map,
};
use parry2d::query::{Ray, RayCast, ShapeCastOptions};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid};

use crate::race::{CASES, compare, fractions};

/// One place and size as each kind of shape, for both libraries.
struct Thing {
    circle: Circle,
    rect: Rect,
    polygon: Polygon,
    motion: Vec2,
    at: Vector,
    ball: Ball,
    cuboid: Cuboid,
    aabb: Aabb,
    convex: ConvexPolygon,
}

fn theirs(vector: Vec2) -> Vector {
    Vector::new(vector.x, vector.y)
}

impl Thing {
    fn random(random: &mut impl FnMut() -> f32) -> Self {
        let at = vec2(random(), random()) * 16.0;
        let half = vec2(random(), random()) * 4.0 + 1.0;
        let turn = random();
        let corners = (0..6).map(|corner| Vec2::from_angle(turn + corner as f32) * half);
        Self {
            circle: Circle::new(at, half.x),
            rect: Rect::from_corners(at - half, at + half),
            polygon: Polygon::new(corners.clone().map(|corner| at + corner).collect())
                .expect("it lies on an ellipse"),
            motion: (vec2(random(), random()) - 0.5) * 30.0,
            at: theirs(at),
            ball: Ball::new(half.x),
            cuboid: Cuboid::new(theirs(half)),
            aabb: Aabb::new(theirs(at - half), theirs(at + half)),
            convex: ConvexPolygon::from_convex_polyline(corners.map(theirs).collect())
                .expect("likewise"),
        }
    }

    /// Where another is, as this one sees it.
    fn sees(&self, other: &Self) -> Pose {
        Pose::from_translation(other.at - self.at)
    }

    fn path(&self) -> Segment {
        Segment::new(self.circle.center, self.circle.center + self.motion)
    }

    fn ray_toward(&self, other: &Self) -> Ray {
        Ray::new(self.at - other.at, theirs(self.motion))
    }
}

pub fn run() {
    let mut random = fractions();
    let things: &Vec<Thing> = &(0..=CASES).map(|_| Thing::random(&mut random)).collect();
    let yes = |hit: bool| hit.then_some(0.0);
    let depth = |contact: Option<Contact>| contact.map(|contact| contact.depth);
    let their_depth =
        |contact: Option<parry2d::query::Contact>| contact.map(|contact| -contact.dist);
    let time = |impact: Option<Impact>| impact.map(|impact| impact.t);
    let their_time = |hit: Option<parry2d::query::ShapeCastHit>| hit.map(|hit| hit.time_of_impact);
    let ray_time = |hit: Option<parry2d::query::RayIntersection>| hit.map(|hit| hit.time_of_impact);
    let once = ShapeCastOptions::with_max_time_of_impact(1.0);

    macro_rules! rows {
        ($(|$a:ident, $b:ident| $name:ident ($($argument:expr),*), $key:expr => $peer:expr, $peer_key:expr;)*) => {
            $(compare(things, concat!("`", stringify!($name), "`"), (|$a, $b| $name($($argument),*), $key), (|$a, $b| $peer, $peer_key));)*
        };
    }
    rows! {
        |a, b| circle_circle(a.circle, b.circle), yes => intersection_test_ball_ball(b.at - a.at, &a.ball, &b.ball), yes;
        |a, b| rect_rect(a.rect, b.rect), yes => a.aabb.intersects(&b.aabb), yes;
        |a, b| circle_rect(a.circle, b.rect), yes => intersection_test_ball_point_query(&a.sees(b), &a.ball, &b.cuboid).intersecting, yes;
        |a, b| polygon_polygon(&a.polygon, &b.polygon), yes => intersection_test_support_map_support_map(&a.sees(b), &a.convex, &b.convex), yes;
        |a, b| circle_polygon(a.circle, &b.polygon), yes => intersection_test_ball_point_query(&a.sees(b), &a.ball, &b.convex).intersecting, yes;
        |a, b| ray_rect(a.path(), b.rect), time => b.cuboid.cast_local_ray_and_get_normal(&a.ray_toward(b), 1.0, true), ray_time;
        |a, b| ray_circle(a.path(), b.circle), time => b.ball.cast_local_ray_and_get_normal(&a.ray_toward(b), 1.0, true), ray_time;
        |a, b| circle_contact(a.circle, b.circle), depth => contact_ball_ball(&a.sees(b), &a.ball, &b.ball, 0.0), their_depth;
        |a, b| rect_contact(a.rect, b.rect), depth => contact_support_map_support_map(&a.sees(b), &a.cuboid, &b.cuboid, 0.0), their_depth;
        |a, b| circle_rect_contact(a.circle, b.rect), depth => contact_ball_convex_polyhedron(&a.sees(b), &a.ball, &b.cuboid, 0.0), their_depth;
        |a, b| polygon_contact(&a.polygon, &b.polygon), depth => contact_support_map_support_map(&a.sees(b), &a.convex, &b.convex, 0.0), their_depth;
        |a, b| sweep_circle(a.circle, b.circle, a.motion), time => cast_shapes_ball_ball(&a.sees(b), -theirs(a.motion), &a.ball, &b.ball, once), their_time;
        |a, b| sweep_rect(a.rect, b.rect, a.motion), time => cast_shapes_support_map_support_map(&a.sees(b), -theirs(a.motion), &a.cuboid, &b.cuboid, once), their_time;
        |a, b| sweep_circle_rect(a.circle, b.rect, a.motion), time => cast_shapes_support_map_support_map(&a.sees(b), -theirs(a.motion), &a.ball, &b.cuboid, once), their_time;
    }
}
