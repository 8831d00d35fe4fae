//! Fires a shot at every pixel around a sprite, and notes where a collider gets it wrong.

use glam::{IVec2, Vec2, ivec2};

use super::CompoundScene;
use super::rules::turn_part;
use crate::collide::{point_circle, point_rect};
use crate::shapes::{Circle, Compound, Picture, Rect};

/// The values in an accuracy map. Zero is clear space that the collider rightly misses.
pub const RIGHT: u32 = 1;
pub const FALSE_HIT: u32 = 2;
pub const MISSED_HIT: u32 = 3;

pub struct Accuracy {
    pub name: String,
    /// Centred on the sprite, one pixel for each of its own.
    pub map: Picture,
    pub solid: u32,
    pub false_hits: u32,
    pub missed_hits: u32,
    pub bytes: usize,
    /// The mean over all pixels of the map.
    pub tests_for_a_shot: f32,
    /// Against a second ship like this one, at worst.
    pub tests_for_a_ship: usize,
}

impl Accuracy {
    pub fn wrong(&self) -> u32 {
        self.false_hits + self.missed_hits
    }
}

fn on_sprite(scene: &CompoundScene, place: Vec2) -> bool {
    let pixel = (place + scene.art.size().as_vec2() / 2.0).floor().as_ivec2();
    scene.art.mask().is_solid(pixel.x, pixel.y)
}

/// Whether a place is on the sprite as it is drawn, turned.
pub(super) fn turned_sprite(scene: &CompoundScene) -> impl Fn(Vec2) -> bool {
    let back = turn_part(Circle::new(Vec2::X, 0.0), -scene.degrees).center;
    move |place| on_sprite(scene, back.rotate(place))
}

pub(super) fn all(scene: &CompoundScene, compound: &Compound) -> [Accuracy; 4] {
    let circle = scene.art.fitted(1).first().map(|&circle| turn_part(circle, scene.degrees));
    let sprite = scene.art.size();
    let reach = |circle: &Circle| circle.center.abs().max_element() + circle.radius;
    let half = compound
        .parts()
        .iter()
        .chain(&circle)
        .map(reach)
        .fold(sprite.as_vec2().length() / 2.0, f32::max);
    // The map's size is odd when the sprite's is, so that their pixels line up.
    let size = IVec2::splat(2 * half.ceil() as i32) + sprite % 2;
    let places: Vec<Vec2> = (0..size.element_product())
        .map(|n| ivec2(n % size.x, n / size.x).as_vec2() + 0.5 - size.as_vec2() / 2.0)
        .collect();
    let truth: Vec<bool> = places.iter().copied().map(turned_sprite(scene)).collect();

    let accuracy =
        |name: &str, bytes, tests_for_a_ship, collider: &dyn Fn(Vec2) -> (bool, usize)| {
            let mut tests = 0;
            let mut counts = [0; 4];
            let map = Picture::from_fn(size.x as u16, size.y as u16, |x, y| {
                let index = (y * size.x + x) as usize;
                let (hit, cost) = collider(places[index]);
                let mark = [[0, MISSED_HIT], [FALSE_HIT, RIGHT]][usize::from(hit)]
                    [usize::from(truth[index])];
                tests += cost;
                counts[mark as usize] += 1;
                mark
            });
            let [_, right, false_hits, missed_hits] = counts;
            let tests_for_a_shot = tests as f32 / places.len() as f32;
            Accuracy {
                name: name.to_owned(),
                map,
                solid: right + missed_hits,
                false_hits,
                missed_hits,
                bytes,
                tests_for_a_shot,
                tests_for_a_ship,
            }
        };

    let solid_places = places.iter().zip(&truth).filter(|(_, solid)| **solid);
    let tight_box =
        solid_places.map(|(&place, _)| Rect::from_corners(place, place)).reduce(Rect::union);
    let parts = compound.parts();
    let by_parts = |place| match point_circle(place, compound.bounding_circle()) {
        false => (false, 1),
        true => parts
            .iter()
            .position(|&part| point_circle(place, part))
            .map_or((false, 1 + parts.len()), |index| (true, 2 + index)),
    };
    let original = scene.art.import().and_then(|(import, _)| import.original.as_ref());
    let [width, height] =
        original.map_or(sprite.to_array().map(i32::unsigned_abs), |file| [file.width, file.height]);
    let words = (width.div_ceil(64) * height) as usize;
    let circles =
        if parts.len() == 1 { "1 circle".to_owned() } else { format!("{} circles", parts.len()) };
    [
        accuracy("Box", size_of::<Rect>(), 1, &|place| {
            (tight_box.is_some_and(|rect| point_rect(place, rect)), 1)
        }),
        accuracy("Circle", size_of::<Circle>(), 1, &|place| {
            (circle.is_some_and(|circle| point_circle(place, circle)), 1)
        }),
        accuracy(
            &circles,
            size_of::<Circle>() * (parts.len() + 1),
            (parts.len() + 1).pow(2),
            &by_parts,
        ),
        accuracy("Mask", words * size_of::<u64>(), words, &|place| (on_sprite(scene, place), 1)),
    ]
}
