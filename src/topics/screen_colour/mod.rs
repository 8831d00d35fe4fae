//! Finding a wall by reading the screen.
//!
//! # In a lesson file
//!
//! **Scene:** `player`: `[x, y]` in the maze; `rule`?: `"wall-colour"` or `"not-floor"`; `grass`?,
//! `shading`?: true or false

pub mod bugs;
pub mod maze;
mod opener;
pub mod panel;
pub mod rules;

use glam::{IVec2, ivec2};
use serde::{Deserialize, Serialize};

use self::rules::{Colour, Screen};
use crate::scene::art::{Art, pack};
use crate::scene::limits::within;
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::Picture;
use crate::trace::{Trace, Value, Variable, include_twins, inspect, record, variable};

include_twins!("screen-colour");

vocabulary! {
    slug = "screen-colour";
    parts {
        PLAYER = ("player", A),
        COLOUR = ("colour", Construction),
        FROM = ("from", A),
        TO = ("to", Plain),
    }
    layers {
        MAGNIFIER = ("magnifier", "Magnifier"),
        ART = ("art", "Grass and shading switches"),
        RULE = ("rule", "Choice of rule"),
    }
    listings {
        Read = ("read", "Read"),
        Order = ("order", "One frame"),
    }
    bugs {
        OwnDrawing = ("own-drawing", "The player hits itself"),
    }
}

const COLOUR: Variable = variable!(colour in on_wall_colour, off_the_floor);

/// The player comes from the left, so this is where the last frame drew it.
pub const LAST_DRAWING: IVec2 = ivec2(-2, 0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScreenColour {
    /// The top-left pixel of the player.
    pub player: IVec2,
    #[serde(default)]
    pub rule: Rule,
    #[serde(default)]
    pub grass: bool,
    #[serde(default)]
    pub shading: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    #[default]
    WallColour,
    NotFloor,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// The screen as it was when its pixels were read.
    pub seen: Screen,
    pub picture: Art,
    pub read: Trace,
    /// The erasing and the reading, in the order that they ran.
    pub order: Trace,
}

impl Topic for ScreenColour {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        let last = maze::SIZE - Screen::PLAYER_SIZE;
        within("player.x", self.player.x, 0..=last.x)?;
        within("player.y", self.player.y, 0..=last.y)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let from = self.player + LAST_DRAWING;
        let to = self.player;
        let mut drawn = maze::draw(self.grass, self.shading);
        drawn.draw_player(from);
        let mut erased = drawn.clone();
        let (order, seen) = match bug {
            None => (record(|| twins::erase_then_test(&mut erased, from, to)).1, erased),
            Some(Bug::OwnDrawing) => {
                (record(|| twins::test_then_erase(&mut erased, from, to)).1, drawn)
            }
        };

        let rule = if self.rule == Rule::WallColour {
            twins::on_wall_colour
        } else {
            twins::off_the_floor
        };
        let (hit, read) = record(|| rule(&seen, to));
        let size = Screen::PLAYER_SIZE;
        let truth = (0..size * size).any(|n| maze::is_wall(to + ivec2(n % size, n / size)));
        let picture =
            Art::drawn(Picture::from_fn(maze::SIZE.x as u16, maze::SIZE.y as u16, |x, y| {
                let [_, rgb @ ..] = seen.pixel(x, y).0.to_be_bytes();
                pack(rgb)
            }));
        Outcome { verdict: Verdict { hit, truth }, seen, picture, read, order }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let rule = match self.rule {
            Rule::WallColour => "the wall’s green",
            Rule::NotFloor => "anything but floor",
        };
        (outcome.verdict.facts())
            .given("rule", Role::Plain, rule)
            .given("pixels", Role::A, Screen::PLAYER_SIZE.pow(2))
            .found("read", Role::Construction, outcome.read.times_set(COLOUR))
    }
}

// How the code view writes the types of the rules.
inspect! {
    Colour => |it| Value::Text(format!("#{:06x}", it.0)),
    Screen => |_it| Value::Text("the screen".to_owned()),
}
