//! One sprite as a box, a circle, several circles and a mask.
//!
//! # In a lesson file
//!
//! **Scene:** `art`; `circles`: a number to fit, up to 12, or a list of circles from the art's
//! middle; `shot`: `[x, y]`; `degrees`?

mod accuracy;
pub mod bugs;
mod opener;
pub mod panel;
pub mod rules;

pub use accuracy::{Accuracy, FALSE_HIT, MISSED_HIT, RIGHT};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::turn_part;
use crate::collide::compound_hit;
use crate::scene::art::{Art, MAX_CIRCLES};
use crate::scene::geometry::{Disc, View};
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Circle, Compound, Shape};
use crate::trace::{Trace, Variable, include_twins, record, variable};

include_twins!("compound");

vocabulary! {
    slug = "compound";
    parts {
        SHOT = ("shot", B),
        OTHER = ("other", B),
        COMPOUND = ("compound", A),
        PART = ("part", A),
        BOUNDS = ("bounds", Construction),
        FALSE_HITS = ("false-hits", Hit),
        MISSED_HITS = ("missed-hits", A),
    }
    layers {
        MAPS = ("maps", "Maps of the mistakes"),
        EDIT = ("edit", "Circles to add and drag"),
        FIT = ("fit", "Slider to fit circles"),
        BOUNDS = ("bounds", "One big circle"),
        TURN = ("turn", "Turn slider"),
        OWN_PNG = ("own-png", "Button to load a picture"),
        EXPORT = ("export", "Export button"),
    }
    listings {
        Test = ("test", "Test"),
        Turn = ("turn", "Turning"),
    }
    bugs {
        Unturned = ("unturned", "The circles do not turn"),
    }
}

const TESTED_PART: Variable = variable!(part in compound_hit);

/// The sprite's middle is the origin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompoundScene {
    pub art: Art,
    pub circles: Circles,
    /// Clockwise.
    #[serde(default)]
    pub degrees: f32,
    pub shot: Vec2,
}

/// A number of circles to fit, or the circles themselves, on the unturned sprite.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number of circles to fit, or a list of [x, y, radius]")]
pub enum Circles {
    Fitted(usize),
    Placed(Vec<Disc>),
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Turned with the ship, unless the bug is on.
    pub compound: Compound,
    pub test: Trace,
    pub turn: Trace,
    /// Box, circle, circles and mask.
    pub accuracies: [Accuracy; 4],
    pub is_on_sprite: bool,
}

impl CompoundScene {
    pub fn parts(&self) -> Vec<Circle> {
        match &self.circles {
            Circles::Fitted(count) => self.art.fitted(*count).to_vec(),
            Circles::Placed(discs) => discs.iter().map(|disc| disc.0).collect(),
        }
    }

    pub fn set_parts(&mut self, parts: Vec<Circle>) {
        self.circles = Circles::Placed(parts.into_iter().map(Disc).collect());
    }

    /// How far from the origin a circle's centre may go, and how large it may be.
    pub fn limit(&self) -> f32 {
        self.art.size().max_element().max(4) as f32
    }

    pub fn view(&self) -> View {
        let half = (self.limit() * 0.66).ceil();
        View::new(-half, -half, half, half)
    }

    /// Puts new art on the stage, with circles fitted to it. A picture that is opened again keeps
    /// the circles that it has.
    pub fn replace_art(&mut self, art: Art) {
        let name = |art: &Art| art.import().map(|(import, _)| import.name.clone());
        if name(&art).is_some() && name(&art) == name(&self.art) && art.size() == self.art.size() {
            self.art = art;
            return;
        }
        let count = if let Circles::Fitted(count) = self.circles { count } else { 5 };
        if art.size() != self.art.size() {
            self.shot = (art.size().as_vec2() * vec2(0.35, -0.35)).round();
        }
        self.art = art;
        self.circles = Circles::Fitted(count);
    }

    /// What an export is called, and how many of the file's pixels lie along one of the stage's.
    pub fn export_name_and_scale(&self) -> (&str, u32) {
        let Some((import, _)) = self.art.import() else { return ("ship", 1) };
        (&import.name, import.original.as_ref().map_or(1, |original| original.scale))
    }

    /// The circles in the pixels of the learner's file, from its middle.
    pub fn export_parts(&self) -> Vec<Circle> {
        let scale = self.export_name_and_scale().1 as f32;
        let original = self.art.import().and_then(|(import, _)| import.original.as_ref());
        let overhang = original.map_or(Vec2::ZERO, |file| {
            self.art.size().as_vec2() * scale - vec2(file.width as f32, file.height as f32)
        });
        let tidy = |value: f32| (value * 100.0).round() / 100.0 + 0.0;
        let scaled = |part: &Circle| {
            Circle::new((part.center * scale + overhang / 2.0).map(tidy), tidy(part.radius * scale))
        };
        self.parts().iter().map(scaled).collect()
    }
}

impl Topic for CompoundScene {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        coordinates("shot", self.shot.to_array(), COORDINATE)?;
        within("degrees", self.degrees, -180.0..=180.0)?;
        match &self.circles {
            Circles::Fitted(count) => within("circles", *count, 1..=MAX_CIRCLES),
            Circles::Placed(discs) => {
                within("the number of circles", discs.len(), 0..=MAX_CIRCLES)?;
                discs.iter().try_for_each(|disc| disc.check("circles", self.limit()))
            }
        }
    }

    /// The map of the single circle needs a fit too.
    fn work(&self) -> usize {
        self.art.fitting_work(if let Circles::Fitted(count) = self.circles { count } else { 1 })
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let parts = self.parts();
        let shot = Shape::Point(self.shot);
        let placed = |place: fn(Circle, f32) -> Circle| {
            Compound::new(parts.iter().map(|&part| place(part, self.degrees)).collect())
        };
        let turn = match bug {
            None => twins::turn_part,
            Some(Bug::Unturned) => twins::leave_part,
        };
        let compound = placed(turn);
        let (hit, test) = record(|| twins::compound_hit(&compound, &shot));
        let outermost =
            parts.iter().copied().max_by(|a, b| a.center.length().total_cmp(&b.center.length()));

        Outcome {
            verdict: Verdict { hit, truth: compound_hit(&placed(turn_part), &shot) },
            test,
            turn: record(|| turn(outermost.unwrap_or(compound.bounding_circle()), self.degrees)).1,
            accuracies: accuracy::all(self, &compound),
            is_on_sprite: accuracy::turned_sprite(self)(self.shot),
            compound,
        }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let [by_box, by_circle, by_parts, by_mask] = &outcome.accuracies;
        (outcome.verdict.facts())
            .given("solid", Role::Plain, self.art.mask().count())
            .given("parts", Role::A, outcome.compound.parts().len())
            .given("degrees", Role::Plain, self.degrees)
            .given("box_wrong", Role::Hit, by_box.wrong())
            .given("circle_wrong", Role::Hit, by_circle.wrong())
            .given("compound_wrong", Role::Hit, by_parts.wrong())
            .given("mask_wrong", Role::Hit, by_mask.wrong())
            .given("compound_bytes", Role::Plain, by_parts.bytes)
            .given("mask_bytes", Role::Plain, by_mask.bytes)
            .found("tests", Role::Construction, 1 + outcome.test.times_set(TESTED_PART))
    }
}
