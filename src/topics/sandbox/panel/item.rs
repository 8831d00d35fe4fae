//! How the sandbox's items are made.

use glam::{Vec2, vec2};

use crate::scene::art::{Art, Recipe, Sprite};
use crate::scene::geometry::{Corners, Disc};
use crate::scene::item::Item;
use crate::shapes::Circle;
use crate::sim::sprites::{Kind, Team};
use crate::topics::sandbox::VIEW;
use crate::ui::stage::Draggable;

/// Makes an item around a place. The number varies the sprites.
type Maker = fn(Vec2, u32) -> Item;

pub const KINDS: [(&str, Maker); 7] = [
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

/// The place on a coarse lattice that is furthest from every item.
pub fn free_place(items: &[Item]) -> Vec2 {
    let room = |place: &Vec2| {
        items.iter().map(|item| item.bounds().center().distance(*place)).fold(f32::MAX, f32::min)
    };
    let places = (0..15).map(|n| {
        (VIEW.rect().size() * vec2((n % 5 + 1) as f32 / 6.5, (n / 5 + 1) as f32 / 4.0)).round()
    });
    places.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default()
}
