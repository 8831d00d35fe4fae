use std::fmt;

use glam::Vec2;

use crate::shapes::{Outline, Rect, Segment};

/// A solid convex polygon, edges included. It may be flat: a segment, or a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    corners: Vec<Vec2>,
    axes: Vec<Vec2>,
    bounds: Rect,
}

impl Polygon {
    /// Takes the corners in either winding. Repeated corners, and corners in the middle of a
    /// straight edge, are left out. A dent that is no deeper than rounding is filled in.
    ///
    /// ```
    /// # use hitlab::{glam::vec2, shapes::Polygon};
    /// let a = vec2(0.0, 0.0);
    /// let b = vec2(8.0, 0.0);
    /// let c = vec2(0.0, 8.0);
    /// assert!(Polygon::new(vec![c, b, a]).is_ok());
    /// assert!(Polygon::new(vec![a, b, vec2(1.0, 1.0), c]).is_err()); // a dent
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no corner, or the outline has a dent or crosses itself.
    pub fn new(corners: Vec<Vec2>) -> Result<Self, PolygonError> {
        if corners.is_empty() {
            return Err(PolygonError::Empty);
        }
        let outline = Outline(corners);
        if !outline.is_convex() {
            return Err(PolygonError::NotConvex);
        }
        Ok(Self::unchecked(outline.hull()))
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
