//! How each kind of shape is held and typed.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use crate::collide::{point_circle, point_rect};
use crate::scene::Part;
use crate::scene::art::Sprite;
use crate::scene::geometry::Corners;
use crate::scene::limits::COORDINATE;
use crate::shapes::{Circle, Rect};
use crate::trace::number_text;

/// A shape on the stage.
pub struct Piece<'a> {
    /// What its controls are called.
    pub name: &'a str,
    /// The part that gives its colour. Without one, it is grey.
    pub part: Option<Part>,
    /// Whether it is one of a crowd, and so shows its rings only while it is selected.
    pub is_quiet: bool,
    pub shape: &'a mut dyn Draggable,
}

impl<'a> Piece<'a> {
    pub fn new(part: Part, shape: &'a mut dyn Draggable) -> Self {
        Self::named(part.name, part, shape)
    }

    pub fn named(name: &'a str, part: Part, shape: &'a mut dyn Draggable) -> Self {
        Self { name, part: Some(part), is_quiet: false, shape }
    }

    pub fn in_crowd(name: &'a str, part: Option<Part>, shape: &'a mut dyn Draggable) -> Self {
        Self { name, part, is_quiet: true, shape }
    }

    /// Its name and its numbers, for one who cannot see it.
    pub fn described(&self) -> String {
        let field = |field: Field| format!("{} {}", field.name, number_text(field.value));
        let fields: Vec<String> = self.shape.fields().into_iter().map(field).collect();
        format!("{} ({})", self.name, fields.join(", "))
    }

    /// The handles that can be seen and grabbed.
    pub fn handles(&self, is_selected: bool) -> Vec<Handle> {
        let mut handles = self.shape.handles();
        if self.is_quiet && !is_selected {
            handles.truncate(1);
            handles[0].look = Look::Cross;
        }
        handles
    }
}

#[derive(Clone, Copy)]
pub struct Handle {
    pub name: &'static str,
    /// Where it is drawn.
    pub at: Vec2,
    /// The coordinates that it changes, which are what snaps to the grid.
    pub value: Vec2,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Ring,
    /// The handle is the whole shape, as a point's is.
    Dot,
    /// A quiet mark, for a place that the code does not use.
    Cross,
}

impl Handle {
    pub fn new(name: &'static str, at: Vec2) -> Self {
        Self { name, at, value: at, look: Look::Ring }
    }
}

#[derive(PartialEq)]
pub struct Field {
    pub name: &'static str,
    pub value: f32,
    pub range: RangeInclusive<f32>,
}

/// The form that a prop has to take, to lie under a shape.
#[derive(Clone, Copy)]
pub enum Body {
    Point(Vec2),
    Box { center: Vec2, size: Vec2, radians: f32 },
    Round(Circle),
}

pub trait Draggable {
    fn bounds(&self) -> Rect;

    /// Nothing, if no prop could fit it.
    fn body(&self) -> Option<Body> {
        None
    }

    /// Whether a press at `place` grabs it.
    fn covers(&self, place: Vec2) -> bool {
        point_rect(place, self.bounds())
    }

    /// The first one moves the whole shape.
    fn handles(&self) -> Vec<Handle>;

    fn set_handle(&mut self, index: usize, value: Vec2);

    fn fields(&self) -> Vec<Field>;

    fn set_field(&mut self, index: usize, value: f32);

    /// What has to stay on the stage.
    fn must_show(&self) -> Rect {
        self.bounds()
    }

    /// How far from the origin it may go.
    fn limit(&self) -> f32 {
        COORDINATE
    }

    /// Whether it moves only by whole pixels.
    fn is_on_pixels(&self) -> bool {
        false
    }
}

pub fn coordinate_fields<const N: usize>(
    names: [&'static str; N],
    values: [f32; N],
    limit: f32,
) -> Vec<Field> {
    names
        .into_iter()
        .zip(values)
        .map(|(name, value)| Field { name, value, range: -limit..=limit })
        .collect()
}

impl Draggable for Vec2 {
    fn body(&self) -> Option<Body> {
        Some(Body::Point(*self))
    }

    fn bounds(&self) -> Rect {
        Rect::from_corners(*self, *self)
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new("position", *self)]
    }

    fn set_handle(&mut self, _: usize, value: Vec2) {
        *self = value;
    }

    fn fields(&self) -> Vec<Field> {
        coordinate_fields(["x", "y"], self.to_array(), COORDINATE)
    }

    fn set_field(&mut self, index: usize, value: f32) {
        self[index] = value;
    }
}

impl Draggable for Corners {
    fn body(&self) -> Option<Body> {
        // What is drawn from right to left faces left.
        Some(Body::Box { center: self.rect().center(), size: self.to - self.from, radians: 0.0 })
    }

    fn bounds(&self) -> Rect {
        self.rect()
    }

    fn handles(&self) -> Vec<Handle> {
        let whole = Handle {
            name: "position",
            at: self.rect().center(),
            value: self.from,
            look: Look::Cross,
        };
        vec![whole, Handle::new("first corner", self.from), Handle::new("second corner", self.to)]
    }

    fn set_handle(&mut self, index: usize, value: Vec2) {
        match index {
            0 => *self = Self { from: value, to: value + (self.to - self.from) },
            1 => self.from = value,
            _ => self.to = value,
        }
    }

    fn fields(&self) -> Vec<Field> {
        coordinate_fields(["x0", "y0", "x1", "y1"], (*self).into(), COORDINATE)
    }

    fn set_field(&mut self, index: usize, value: f32) {
        let corner = if index < 2 { &mut self.from } else { &mut self.to };
        corner[index % 2] = value;
    }
}

pub struct CirclePiece<'a> {
    pub circle: &'a mut Circle,
    /// Where the radius handle is: -1 on the left, 1 on the right.
    pub side: f32,
    pub limit: f32,
}

impl CirclePiece<'_> {
    fn rim(&self) -> Vec2 {
        self.circle.center + vec2(self.side * self.circle.radius, 0.0)
    }
}

impl Draggable for CirclePiece<'_> {
    fn body(&self) -> Option<Body> {
        let is_point = self.circle.radius == 0.0;
        Some(if is_point { Body::Point(self.circle.center) } else { Body::Round(*self.circle) })
    }

    fn bounds(&self) -> Rect {
        self.circle.bounds()
    }

    fn covers(&self, place: Vec2) -> bool {
        point_circle(place, *self.circle)
    }

    fn handles(&self) -> Vec<Handle> {
        let radius = Handle {
            value: vec2(self.side * self.circle.radius, 0.0),
            ..Handle::new("radius", self.rim())
        };
        let mut handles = vec![Handle::new("position", self.circle.center)];
        handles.extend((self.circle.radius > 0.0).then_some(radius));
        handles
    }

    fn set_handle(&mut self, index: usize, value: Vec2) {
        if index == 0 {
            self.circle.center = value;
        } else if self.side * value.x > 0.0 {
            // Dragging stops short of zero, where the circle would become a point.
            self.circle.radius = self.side * value.x;
        }
    }

    fn fields(&self) -> Vec<Field> {
        let mut fields = coordinate_fields(["x", "y"], self.circle.center.to_array(), self.limit);
        let radius = Field { name: "radius", value: self.circle.radius, range: 0.1..=self.limit };
        fields.extend((self.circle.radius > 0.0).then_some(radius));
        fields
    }

    fn set_field(&mut self, index: usize, value: f32) {
        match index {
            0 | 1 => self.circle.center[index] = value,
            _ => self.circle.radius = value,
        }
    }

    fn must_show(&self) -> Rect {
        Rect::from_corners(self.circle.center, self.rim())
    }

    fn limit(&self) -> f32 {
        self.limit
    }
}

impl Draggable for Sprite {
    fn bounds(&self) -> Rect {
        Self::bounds(self)
    }

    fn handles(&self) -> Vec<Handle> {
        vec![Handle::new("position", self.at.as_vec2())]
    }

    fn set_handle(&mut self, _: usize, value: Vec2) {
        self.at = value.round().as_ivec2();
    }

    fn fields(&self) -> Vec<Field> {
        coordinate_fields(["x", "y"], self.at.as_vec2().to_array(), COORDINATE)
    }

    fn set_field(&mut self, index: usize, value: f32) {
        self.at[index] = value.round() as i32;
    }

    /// Its handle and its middle: a large sprite may hang over the far edges.
    fn must_show(&self) -> Rect {
        let bounds = Self::bounds(self);
        Rect::from_corners(bounds.min(), bounds.center())
    }

    fn is_on_pixels(&self) -> bool {
        true
    }
}
