//! The pixel test again, 64 pixels at a time, and what that saves.
//!
//! # In a lesson file
//!
//! **Scene:** `a`, `b`: sprites; `view`?

pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use crate::collide::masks_hit;
use crate::scene::art::Sprite;
use crate::scene::geometry::View;
use crate::scene::limits::COORDINATE;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::trace::{Moment, Trace, Variable, include_twins, record, variable};

include_twins!("bit-masks");

vocabulary! {
    slug = "bit-masks";
    parts {
        A = ("a", A),
        B = ("b", B),
        ROW_A = ("row_a", A),
        ROW_B = ("row_b", B),
        BOTH = ("both", Hit),
        SHIFT = ("shift", Construction),
        STRIP = ("strip", Construction),
        GHOST = ("ghost", Construction),
    }
    layers {
        DIGITS = ("digits", "Ones and zeros"),
        ROWS = ("rows", "Two rows, lined up"),
        STRIPS = ("strips", "Strips of 64 pixels"),
        COSTS = ("costs", "Table of costs"),
        NEW_SPRITES = ("new-sprites", "New sprites button"),
    }
    listings {
        Test = ("test", "Test"),
        Offset = ("offset", "Offset"),
    }
    bugs {
        ReversedOffset = ("reversed-offset", "The offset is reversed"),
    }
}

const OFFSET: Variable<IVec2> = variable!(offset in sprites_hit, sprites_hit_reversed);
const BOTH: Variable<u64> = variable!(both in masks_hit);
const PIXEL_X: Variable = variable!(x in pixels_hit);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BitMasks {
    pub a: Sprite,
    pub b: Sprite,
    #[serde(default = "sprite_view")]
    pub view: View,
}

fn sprite_view() -> View {
    View::new(0.0, 0.0, 72.0, 31.0)
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Works out the offset, then calls the test.
    pub placing: Trace,
    pub test: Trace,
    /// The offset that was tested. The bug reverses it.
    pub offset: IVec2,
    /// Pictures of 16, 24 and 32 bits a pixel, then the mask.
    pub costs: [Cost; 4],
}

/// What it takes to answer for this pair of sprites, in one way of storing them.
pub struct Cost {
    /// Bits a pixel.
    pub depth: usize,
    pub comparisons: usize,
    pub bytes_read: usize,
    /// What both sprites take when stored this way.
    pub bytes_stored: usize,
}

impl Topic for BitMasks {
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
        let place = match bug {
            None => twins::sprites_hit,
            Some(Bug::ReversedOffset) => twins::sprites_hit_reversed,
        };
        let (hit, placing) = record(|| place(a.mask(), self.a.at, b.mask(), self.b.at));
        let offset = Moment::end(&placing).value(OFFSET).unwrap_or_default();
        let test = record(|| twins::masks_hit(a.mask(), b.mask(), offset)).1;
        let by_pixel = record(|| twins::pixels_hit(a.picture(), b.picture(), offset)).1;

        let pixels = (a.size().element_product() + b.size().element_product()) as usize;
        let pixel_pairs = by_pixel.times_set(PIXEL_X);
        let picture = |depth: usize| Cost {
            depth,
            comparisons: pixel_pairs,
            bytes_read: pixel_pairs * 2 * depth / 8,
            bytes_stored: pixels * depth / 8,
        };
        let words = test.times_set(BOTH);
        let mask = Cost {
            depth: 1,
            comparisons: words,
            // One word of a, and the two that `shifted_row` joins.
            bytes_read: words * 3 * size_of::<u64>(),
            bytes_stored: a.mask().byte_size() + b.mask().byte_size(),
        };
        let truth = masks_hit(a.mask(), b.mask(), self.b.at - self.a.at);
        let costs = [picture(16), picture(24), picture(32), mask];
        Outcome { verdict: Verdict { hit, truth }, placing, test, offset, costs }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [.., picture, mask] = &outcome.costs;
        let extra = 100.0 * mask.bytes_stored as f64 / picture.bytes_stored as f64;
        (outcome.verdict.facts())
            .given("a_width", Role::A, self.a.art.size().x)
            .given("b_width", Role::B, self.b.art.size().x)
            .given("b_height", Role::B, self.b.art.size().y)
            .given("offset_x", Role::Construction, outcome.offset.x)
            .given("offset_y", Role::Construction, outcome.offset.y)
            .given("picture_bytes", Role::Plain, picture.bytes_stored)
            .given("mask_bytes", Role::Construction, mask.bytes_stored)
            .given("extra_percent", Role::Construction, extra.round())
            .found("pixel_comparisons", Role::Plain, picture.comparisons)
            .found("mask_comparisons", Role::Construction, mask.comparisons)
    }
}
