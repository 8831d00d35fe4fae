//! Do two sprites share a solid pixel?
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`: sprites; `collider`?: `"pixels"` or `"box"`; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::collide::{overlap_area, shared_box};
use crate::scene::art::{Art, Sprite};
use crate::scene::geometry::View;
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::PixelBox;
use crate::trace::{Trace, Variable, include_twins, record, variable};

include_twins!("pixel-masks");

vocabulary! {
    slug = "pixel-masks";
    parts {
        A = ("a", A),
        B = ("b", B),
        COLOUR_A = ("colour_a", A),
        COLOUR_B = ("colour_b", B),
        SHARED = ("shared", Construction),
        OFFSET = ("offset", Construction),
        LIT = ("lit", Hit),
    }
    layers {
        COLLIDER = ("collider", "Choice of box or pixels"),
        NEW_SPRITES = ("new-sprites", "New sprites button"),
        SHARED = ("shared", "Shared rectangle"),
        SCAN = ("scan", "The scan, close up"),
        OFFSET = ("offset", "Offset"),
        PAINT = ("paint", "Painting pixels"),
        OWN_PNG = ("own-png", "Button to load a picture"),
    }
    listings {
        Test = ("test", "Test"),
    }
    bugs {
        BitwiseAnd = ("bitwise-and", "The wrong kind of AND"),
    }
}

const X: Variable<i32> = variable!(x in pixels_hit, pixels_and_bits);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PixelMasks {
    pub a: Sprite,
    pub b: Sprite,
    #[serde(default)]
    pub collider: Collider,
    #[serde(default = "sprite_view")]
    pub view: View,
}

fn sprite_view() -> View {
    View::new(0.0, 0.0, 100.0, 42.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Collider {
    Box,
    #[default]
    Pixels,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub test: Trace,
    /// Counted from a's corner.
    pub shared: PixelBox,
    /// How many pixels are solid in both.
    pub area: u32,
    /// The pixel, from a's corner, at which the correct scan stops and the bug does not.
    pub missed: Option<IVec2>,
}

impl PixelMasks {
    pub fn offset(&self) -> IVec2 {
        self.b.at - self.a.at
    }

    /// Puts new art in a's place, with b beside it and the view around both.
    pub fn replace_a(&mut self, art: Art) {
        let size = art.size();
        let height = size.y.max(self.b.art.size().y);
        self.a = Sprite { at: IVec2::new(0, (height - size.y) / 2), art };
        self.b.at = IVec2::new(size.x + 2, (height - self.b.art.size().y) / 2);
        let margin = (height as f32 / 8.0).ceil().max(4.0);
        let right = (self.b.at.x + self.b.art.size().x) as f32;
        self.view = View::new(-2.0 * margin, -margin, right + 2.0 * margin, height as f32 + margin);
    }
}

pub fn pixel_count(area: PixelBox) -> i32 {
    if area.is_empty() { 0 } else { (area.right - area.left) * (area.bottom - area.top) }
}

impl Topic for PixelMasks {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        self.a.check("a.at", COORDINATE)?;
        self.b.check("b.at", COORDINATE)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let a = &self.a.art;
        let b = &self.b.art;
        let offset = self.offset();
        let (hit, test) = record(|| match bug {
            None | Some(Bug::BitwiseAnd) if self.collider == Collider::Box => {
                twins::boxes_hit(a.size(), b.size(), offset)
            }
            None => twins::pixels_hit(a.picture(), b.picture(), offset),
            Some(Bug::BitwiseAnd) => twins::pixels_and_bits(a.picture(), b.picture(), offset),
        });
        let area = overlap_area(a.mask(), b.mask(), offset);
        let shared = shared_box(a.size(), b.size(), offset);
        let missed = (area > 0 && !hit).then(|| self.a.shared_pixels(&self.b).next()).flatten();
        // The box collider is not a bug, so its verdict is never marked as wrong.
        let truth = if self.collider == Collider::Box { hit } else { area > 0 };
        Outcome { verdict: Verdict { hit, truth }, test, shared, area, missed }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        (outcome.verdict.facts())
            .given("a_pixels", Role::A, self.a.art.size().element_product())
            .given("a_solid", Role::A, self.a.art.mask().count())
            .given("offset_x", Role::Construction, self.offset().x)
            .given("offset_y", Role::Construction, self.offset().y)
            .given("a_width", Role::A, self.a.art.size().x)
            .given("b_width", Role::B, self.b.art.size().x)
            .found(
                "shared_width",
                Role::Construction,
                (outcome.shared.right - outcome.shared.left).max(0),
            )
            .found(
                "shared_height",
                Role::Construction,
                (outcome.shared.bottom - outcome.shared.top).max(0),
            )
            .given("box_pixels", Role::Construction, pixel_count(outcome.shared))
            .found("area", Role::Hit, outcome.area)
            .found("scanned", Role::Construction, outcome.test.times_set(X))
    }
}
