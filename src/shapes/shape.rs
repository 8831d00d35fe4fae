use std::borrow::Cow;

use glam::Vec2;

use crate::shapes::{Circle, Compound, Polygon, Rect, Segment};

/// Any one shape, for [`hit`](crate::collide::hit).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A position with no size.
    Point(Vec2),
    /// An upright rectangle.
    Rect(Rect),
    /// A disc.
    Circle(Circle),
    /// Several discs.
    Compound(Compound),
    /// A straight line between two points.
    Segment(Segment),
    /// A convex polygon.
    Polygon(Polygon),
}

impl Shape {
    /// The same shape as a polygon, unless it is round.
    pub(crate) fn as_polygon(&self) -> Option<Cow<'_, Polygon>> {
        Some(Cow::Owned(match self {
            Self::Polygon(polygon) => return Some(Cow::Borrowed(polygon)),
            Self::Point(point) => Segment::new(*point, *point).into(),
            Self::Segment(segment) => (*segment).into(),
            Self::Rect(rect) => (*rect).into(),
            Self::Circle(_) | Self::Compound(_) => return None,
        }))
    }
}
