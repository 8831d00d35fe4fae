use std::f64::consts::PI;
use std::fmt;

use glam::Vec2;

use crate::shapes::{Rect, Segment};

/// A solid convex polygon, edges included. It may be flat: a segment, or a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    corners: Vec<Vec2>,
    axes: Vec<Vec2>,
    bounds: Rect,
}

impl Polygon {
    /// Takes the corners in either winding. Repeated corners, and corners in the middle of a
    /// straight edge, are allowed.
    ///
    /// ```
    /// # use hitlab::{glam::vec2, shapes::Polygon};
    /// let (a, b, c) = (vec2(0.0, 0.0), vec2(8.0, 0.0), vec2(0.0, 8.0));
    /// assert!(Polygon::new(vec![c, b, a]).is_ok());
    /// assert!(Polygon::new(vec![a, b, vec2(1.0, 1.0), c]).is_err()); // a dent
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no corner, or the outline has a dent or crosses itself.
    pub fn new(mut corners: Vec<Vec2>) -> Result<Self, PolygonError> {
        let is_same = |a: Vec2, b: Vec2| a.distance_squared(b) < f32::MIN_POSITIVE;
        corners.dedup_by(|a, b| is_same(*a, *b));
        while corners.len() > 1 && is_same(corners[0], corners[corners.len() - 1]) {
            corners.pop();
        }
        if corners.is_empty() {
            return Err(PolygonError::Empty);
        }
        let turns = Self::turns(&corners);
        let (goes_right, goes_left) =
            (turns.iter().any(|turn| turn.0 > 0), turns.iter().any(|turn| turn.0 < 0));
        // A star turns one way too, but goes round more than once.
        if (goes_right && goes_left) || turns.iter().map(|turn| turn.1).sum::<f64>() > 2.5 * PI {
            return Err(PolygonError::NotConvex);
        }
        let area: f64 =
            corners.windows(2).map(|ends| Self::cross(corners[0], ends[0], ends[1])).sum();
        if area < 0.0 {
            corners.reverse();
        } else if area == 0.0 && corners.len() > 2 {
            corners.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
            corners = vec![corners[0], corners[corners.len() - 1]];
        }
        Ok(Self::unchecked(corners))
    }

    /// `corners` must be clockwise, distinct, and at least one.
    pub(crate) fn unchecked(corners: Vec<Vec2>) -> Self {
        let nexts = corners.iter().cycle().skip(1);
        let axes = match corners[..] {
            [_] => vec![Vec2::X, Vec2::Y],
            // A flat polygon also has two ends, each like an edge of no length.
            [from, to] => vec![(from - to).perp(), to - from],
            _ => corners.iter().zip(nexts).map(|(from, to)| (from - to).perp()).collect(),
        };
        let min = corners.iter().copied().fold(Vec2::INFINITY, Vec2::min);
        let max = corners.iter().copied().fold(Vec2::NEG_INFINITY, Vec2::max);
        Self { corners, axes, bounds: Rect::from_corners(min, max) }
    }

    /// For each corner: 1 for a right turn, -1 for a left one or 0, and the size of its angle.
    fn turns(corners: &[Vec2]) -> Vec<(i8, f64)> {
        let turn = |index: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
            let cross = Self::cross(a, b, c);
            // A straight edge that is written in decimals may be bent this much by rounding.
            let size = a.abs().max(b.abs()).max(c.abs()).max_element();
            let slack = f32::EPSILON * size * ((b - a).abs() + (c - b).abs()).element_sum();
            let way = if cross.abs() <= slack.into() { 0 } else { cross.signum() as i8 };
            (way, libm::atan2(cross.abs(), (b - a).dot(c - b).into()))
        };
        (0..corners.len()).map(turn).collect()
    }

    fn cross(a: Vec2, b: Vec2, c: Vec2) -> f64 {
        let [[ax, ay], [bx, by], [cx, cy]] = [a, b, c].map(|at| at.to_array().map(f64::from));
        (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
    }

    /// The corners, clockwise on screen.
    pub fn corners(&self) -> &[Vec2] {
        &self.corners
    }

    /// From each corner to the next. The inside is on their right, as seen on screen.
    pub fn edges(&self) -> impl Iterator<Item = Segment> {
        let corners = &self.corners;
        let next = |index: usize| *corners.get(index + 1).unwrap_or(&corners[0]);
        (0..corners.len()).map(move |index| Segment::new(corners[index], next(index)))
    }

    /// The directions in which it can be apart from another polygon: each edge's outward normal.
    /// They are as long as their edges, which keeps whole numbers whole.
    pub fn axes(&self) -> impl Iterator<Item = Vec2> {
        self.axes.iter().copied()
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub(crate) fn nearest_corner(&self, point: Vec2) -> Vec2 {
        let nearer = |best: Vec2, other: &Vec2| {
            if other.distance_squared(point) < best.distance_squared(point) { *other } else { best }
        };
        self.corners.iter().fold(self.corners[0], nearer)
    }
}

impl From<Rect> for Polygon {
    fn from(rect: Rect) -> Self {
        match rect.size().min_element() > 1e-18 {
            true => Self::unchecked(rect.corners().into()),
            false => Segment::new(rect.min(), rect.max()).into(),
        }
    }
}

impl From<Segment> for Polygon {
    fn from(Segment { from, to }: Segment) -> Self {
        let is_point = from.distance_squared(to) < f32::MIN_POSITIVE;
        Self::unchecked(if is_point { vec![from] } else { vec![from, to] })
    }
}

/// Why some corners make no [`Polygon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PolygonError {
    /// There are none.
    Empty,
    /// The outline has a dent, or crosses itself.
    NotConvex,
}

impl fmt::Display for PolygonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "a polygon needs a corner",
            Self::NotConvex => "the polygon is not convex",
        })
    }
}

impl std::error::Error for PolygonError {}
