//! How the sandbox's items are made and held.

use glam::{Vec2, vec2};

use crate::scene::art::{Art, Recipe, Sprite};
use crate::scene::geometry::{Corners, Disc, Pill, Turned};
use crate::scene::item::Item;
use crate::scene::limits::{COORDINATE, FAR_COORDINATE};
use crate::shapes::{Capsule, Circle, Rect, Segment};
use crate::sim::sprites::{Kind, Team};
use crate::ui::stage::{Draggable, Field, Handle};

/// Makes an item around a place. The number varies the sprites.
type Maker = fn(Vec2, u32) -> Item;

pub const KINDS: [(&str, Maker); 10] = [
    ("Point", |at, _| Item::Point(at)),
    ("Rect", |at, _| Item::Rect(Corners { from: at - vec2(14.0, 9.0), to: at + vec2(14.0, 9.0) })),
    ("Circle", |at, _| Item::Circle(Disc(Circle::new(at, 11.0)))),
    ("Segment", |at, _| {
        Item::Segment(Corners { from: at - vec2(14.0, -8.0), to: at + vec2(14.0, -8.0) })
    }),
    ("Polygon", |at, _| {
        let corners = [(0.0, -13.0), (14.0, -3.0), (8.0, 11.0), (-9.0, 11.0), (-13.0, -4.0)];
        Item::Polygon(corners.map(|(x, y)| at + vec2(x, y)).into())
    }),
    ("Turned", |at, _| Item::Turned(Turned { center: at, size: vec2(30.0, 12.0), degrees: 30.0 })),
    ("Capsule", |at, _| {
        Item::Capsule(Pill(Capsule::new(
            Segment::new(at - vec2(0.0, 8.0), at + vec2(0.0, 8.0)),
            7.0,
        )))
    }),
    ("Outline", |at, _| {
        let corners = [(-14.0, -12.0), (0.0, -4.0), (14.0, -12.0), (10.0, 12.0), (-10.0, 12.0)];
        Item::Outline(corners.map(|(x, y)| at + vec2(x, y)).into())
    }),
    ("Compound", |at, _| {
        Item::Compound(
            [(-11.0, 5.0), (0.0, 8.0), (11.0, 5.0)]
                .map(|(x, radius)| Disc(Circle::new(at + vec2(x, 0.0), radius)))
                .into(),
        )
    }),
    ("Sprite", |at, seed| {
        let kind = [Kind::Ship, Kind::Asteroid, Kind::Creature, Kind::Ring][seed as usize % 4];
        let team = if seed % 2 == 0 { Team::Blue } else { Team::Orange };
        Item::Sprite(Sprite {
            at: at.as_ivec2() - 14,
            art: Art::generate(Recipe { kind, seed, width: 28, team }),
        })
    }),
];

/// The place on a coarse lattice over `area`, below the badges, that is furthest from every item.
pub fn free_place(items: &[Item], area: Rect) -> Vec2 {
    let room = |place: &Vec2| {
        items.iter().map(|item| item.bounds().center().distance(*place)).fold(f32::MAX, f32::min)
    };
    let places = (0..15).map(|n| {
        (area.min() + area.size() * vec2((n % 5 + 1) as f32 / 6.5, (n / 5 + 2) as f32 / 5.2))
            .round()
    });
    places.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default()
}

/// An item that may go as far as the sandbox does.
pub struct Roaming<'a>(pub &'a mut Item);

impl Draggable for Roaming<'_> {
    fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    fn covers(&self, place: Vec2) -> bool {
        self.0.covers(place)
    }

    fn handles(&self) -> Vec<Handle> {
        self.0.handles()
    }

    fn set_handle(&mut self, index: usize, value: Vec2) {
        self.0.set_handle(index, value);
    }

    fn fields(&self) -> Vec<Field> {
        let widened =
            |end: f32| if end.abs() == COORDINATE { FAR_COORDINATE.copysign(end) } else { end };
        let widen = |field: Field| Field {
            range: widened(*field.range.start())..=widened(*field.range.end()),
            ..field
        };
        self.0.fields().into_iter().map(widen).collect()
    }

    fn set_field(&mut self, index: usize, value: f32) {
        self.0.set_field(index, value);
    }

    fn must_show(&self) -> Rect {
        self.0.must_show()
    }

    fn limit(&self) -> f32 {
        FAR_COORDINATE
    }
}
