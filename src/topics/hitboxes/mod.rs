//! A hero with a sword: the frames of a sheet, and the boxes that go with each.
//!
//! # In a lesson file
//!
//! **Scene:** `frame`?, from 1; `faces_left`?; `hero`?: where the pivot is, as `[x, y]`; `monster`?
//! and `wall`?: rects; `art`?: an imported sheet, in place of the built-in one. In a frame's own
//! pixels: `pivot`?; `wall_box`?; `boxes`?: a list of `{ frame = 1, hurt = rect, hit = rect }`, in
//! which `hurt` and `hit` may be left out

pub mod bugs;
pub mod export;
mod opener;
pub mod panel;
pub mod rules;

use std::sync::{Arc, LazyLock};

use glam::{IVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

use self::rules::{FrameBoxes, Pose};
use crate::assets::{Cut, Grid, Import, KEPT_SHEET, KEPT_SHEET_BYTES};
use crate::scene::art::Art;
use crate::scene::geometry::Corners;
use crate::scene::limits::{COORDINATE, coordinates, within};
use crate::scene::props::{HERO_FRAME, hero_sheet};
use crate::scene::{Facts, Role, Topic, Verdict, Vocabulary, vocabulary};
use crate::shapes::{Picture, Rect};
use crate::trace::{Trace, Value, include_twins, inspect, point_text, record};

include_twins!("hitboxes");

vocabulary! {
    slug = "hitboxes";
    parts {
        HURTBOX = ("hurtbox", A),
        HITBOX = ("hitbox", Hit),
        WALL_BOX = ("wall-box", Construction),
        PIVOT = ("pivot", Plain),
        MONSTER = ("monster", B),
        WALL = ("wall", B),
        FRAME = ("frame", Construction),
    }
    layers {
        FRAME = ("frame", "Frame slider"),
        FACING = ("facing", "Choice of facing"),
        HURTBOX = ("hurtbox", "Hurtbox"),
        HITBOX = ("hitbox", "Hitbox"),
        WALL = ("wall", "A wall, and its box"),
        PIVOT = ("pivot", "Pivot"),
        EDIT = ("edit", "Drawing your own boxes"),
        PICTURE = ("picture", "Button to load a sheet"),
    }
    listings {
        Hit = ("hit", "Hit"),
        Hurt = ("hurt", "Hurt"),
        Place = ("place", "Place"),
        Wall = ("wall", "Wall"),
        Frame = ("frame", "Frame"),
    }
    bugs {
        Unmirrored = ("unmirrored", "The boxes are not mirrored"),
        FollowsArt = ("follows-art", "The wall box follows the art"),
    }
}

pub const MOST_FRAMES: u32 = 400;
static HERO_SHEET: LazyLock<Art> = LazyLock::new(hero_sheet);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hitboxes {
    pub frame: u32,
    pub faces_left: bool,
    pub hero: Vec2,
    pub monster: Corners,
    pub wall: Corners,
    pub pivot: Vec2,
    pub wall_box: Corners,
    pub boxes: Vec<Boxes>,
    pub art: Option<Art>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boxes {
    pub frame: u32,
    pub hurt: Option<Corners>,
    pub hit: Option<Corners>,
}

impl Default for Hitboxes {
    fn default() -> Self {
        let boxes_of = |frame| Boxes {
            frame,
            hurt: Some(Corners::new(5.0, 9.0, 15.0, 22.0)),
            hit: match frame {
                4 => Some(Corners::new(18.0, 10.0, 32.0, 18.0)),
                5 => Some(Corners::new(20.0, 15.0, 34.0, 22.0)),
                _ => None,
            },
        };
        Self {
            frame: 1,
            faces_left: false,
            hero: vec2(50.0, 40.0),
            monster: Corners::new(68.0, 26.0, 90.0, 40.0),
            wall: Corners::new(60.0, 8.0, 76.0, 40.0),
            pivot: vec2(10.0, 24.0),
            wall_box: Corners::new(4.0, 8.0, 16.0, 24.0),
            boxes: (1..=6).map(boxes_of).collect(),
            art: None,
        }
    }
}

pub struct Outcome {
    /// The chosen frame, not mirrored.
    pub picture: Art,
    pub boxes: FrameBoxes,
    pub sword: Verdict,
    pub hurt: Verdict,
    pub stuck: Verdict,
    pub sword_test: Trace,
    pub hurt_test: Trace,
    pub wall_test: Trace,
}

/// The tightest box around the solid pixels.
fn solid_area(art: &Art) -> Rect {
    let size = art.size();
    let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
    let solid = pixels.filter(|at| art.mask().is_solid(at.x, at.y));
    let cells = solid.map(|at| Rect::from_corners(at.as_vec2(), (at + 1).as_vec2()));
    cells.reduce(Rect::union).unwrap_or(Rect::from_corners(Vec2::ZERO, size.as_vec2()))
}

impl Hitboxes {
    pub fn import(&self) -> Option<&Import> {
        Some(self.art.as_ref()?.import()?.0)
    }

    pub fn frame_count(&self) -> u32 {
        match self.art {
            None => (HERO_SHEET.size().x / HERO_FRAME[0]) as u32,
            Some(_) => self.import().map_or(1, Import::frame_count),
        }
    }

    /// In the pixels of the stage, which are fewer than the file's if a frame is very large.
    pub fn frame_size(&self) -> Vec2 {
        self.art.as_ref().map_or(HERO_FRAME.into(), Art::size).as_vec2()
    }

    pub fn columns(&self) -> u32 {
        let across = |import: &Import| Some(import.file()?.size.width / import.grid()?.width);
        self.import().and_then(across).unwrap_or(self.frame_count())
    }

    /// `frame` is within the count.
    pub fn picture_of(&self, frame: u32) -> Art {
        let Some(art) = &self.art else {
            let [width, height] = HERO_FRAME;
            let left = (frame as i32 - 1) * width;
            let pixel = |x, y| HERO_SHEET.picture().pixel(left + x, y);
            return Art::drawn(Picture::from_fn(width as u16, height as u16, pixel));
        };
        let recut = art.import().and_then(|(import, cutout)| {
            let other = import.recut(Cut { frame, is_flipped: false, ..import.cut }).ok()?;
            Some(Art::imported(Arc::new(other), cutout))
        });
        recut.unwrap_or_else(|| art.clone())
    }

    pub fn pose(&self) -> Pose {
        Pose { position: self.hero, pivot: self.pivot, faces_left: self.faces_left }
    }

    pub fn boxes_of(&self, frame: u32) -> Boxes {
        let placed = self.boxes.iter().find(|boxes| boxes.frame == frame);
        placed.copied().unwrap_or(Boxes { frame, hurt: None, hit: None })
    }

    pub fn set_boxes(&mut self, boxes: Boxes) {
        if boxes != self.boxes_of(boxes.frame) {
            self.boxes.retain(|own| own.frame != boxes.frame);
            self.boxes.push(boxes);
            self.boxes.sort_by_key(|own| own.frame);
        }
    }

    /// Takes a sheet. Unless its frames are like those of the last, the boxes start again.
    pub fn use_sheet(&mut self, art: Art) {
        let layout = |setup: &Self| (setup.art.is_some(), setup.frame_size(), setup.frame_count());
        let before = layout(self);
        let Rect { left, top, right, bottom } = solid_area(&art);
        self.art = Some(art);
        if layout(self) != before {
            self.frame = 1;
            self.boxes.clear();
            self.wall_box = Corners::new(left, top, right, bottom);
            self.pivot = vec2(((left + right) / 2.0).round(), bottom);
        }
    }
}

impl Topic for Hitboxes {
    const VOCABULARY: &'static Vocabulary = &VOCABULARY;

    type Bug = Bug;
    type Listing = Listing;
    type Outcome = Outcome;

    fn check(&self) -> Result<(), String> {
        if self.import().and_then(Import::file).is_some_and(|file| !file.is_kept()) {
            let (pixels, kilobytes) = (KEPT_SHEET.pixels, KEPT_SHEET_BYTES / 1000);
            return Err(format!("here, a sheet may have {pixels} pixels and {kilobytes} KB"));
        }
        within("the number of frames", self.frame_count(), 1..=MOST_FRAMES)?;
        within("frame", self.frame, 1..=self.frame_count())?;
        coordinates("hero", self.hero.to_array(), COORDINATE)?;
        coordinates("pivot", self.pivot.to_array(), COORDINATE)?;
        self.monster.check("monster", COORDINATE)?;
        self.wall.check("wall", COORDINATE)?;
        self.wall_box.check("wall_box", COORDINATE)?;
        if !self.boxes.is_sorted_by(|a, b| a.frame < b.frame) {
            return Err("`boxes` must have each frame once, and in order".to_owned());
        }
        self.boxes.iter().try_for_each(|boxes| {
            within("boxes.frame", boxes.frame, 1..=self.frame_count())?;
            boxes.hurt.iter().chain(&boxes.hit).try_for_each(|area| area.check("boxes", COORDINATE))
        })
    }

    fn work(&self) -> usize {
        let size = self.import().and_then(Import::file).map(|file| file.size);
        size.map_or(0, |Grid { width, height }| width as usize * height as usize / 20)
    }

    fn run(&self, bug: Option<Bug>) -> Outcome {
        let picture = self.picture_of(self.frame);
        let own = self.boxes_of(self.frame);
        let boxes = FrameBoxes {
            art: solid_area(&picture),
            wall_box: self.wall_box.rect(),
            hurtboxes: own.hurt.map(Corners::rect).into_iter().collect(),
            hitboxes: own.hit.map(Corners::rect).into_iter().collect(),
        };
        let pose = self.pose();
        let monster = self.monster.rect();
        let against_monster = |areas: &[Rect]| {
            let (hit, trace) = record(|| match bug {
                None | Some(Bug::FollowsArt) => twins::boxes_touch(areas, pose, monster),
                Some(Bug::Unmirrored) => twins::touch_unmirrored(areas, pose, monster),
            });
            (Verdict { hit, truth: rules::boxes_touch(areas, pose, monster) }, trace)
        };
        let (sword, sword_test) = against_monster(&boxes.hitboxes);
        let (hurt, hurt_test) = against_monster(&boxes.hurtboxes);
        let wall = self.wall.rect();
        let (hit, wall_test) = record(|| match bug {
            None | Some(Bug::Unmirrored) => twins::is_in_wall(&boxes, pose, wall),
            Some(Bug::FollowsArt) => twins::art_is_in_wall(&boxes, pose, wall),
        });
        let stuck = Verdict { hit, truth: rules::is_in_wall(&boxes, pose, wall) };
        Outcome { picture, boxes, sword, hurt, stuck, sword_test, hurt_test, wall_test }
    }

    fn facts(&self, outcome: &Outcome) -> Facts {
        let hitbox = outcome.boxes.hitboxes.first();
        let front = hitbox.map_or(0.0, |area| area.right - self.pivot.x);
        let tip = self.hero.x + if self.faces_left { -front } else { front };
        (outcome.sword.facts())
            .given("frame", Role::Construction, self.frame)
            .given("frames", Role::Plain, self.frame_count())
            .given("frame_width", Role::Plain, self.frame_size().x)
            .given("frame_left", Role::Construction, (self.frame - 1) as f32 * self.frame_size().x)
            .given("facing", Role::Plain, if self.faces_left { "left" } else { "right" })
            .given("x", Role::Plain, self.hero.x)
            .given("has_hitbox", Role::Hit, hitbox.is_some())
            .given("front", Role::Hit, front)
            .found("tip", Role::Hit, tip)
            .found("is_hurt", Role::A, outcome.hurt.hit)
            .found("is_stuck", Role::Hit, outcome.stuck.hit)
            .found("wrong", Role::Plain, outcome.sword.is_wrong() || outcome.stuck.is_wrong())
    }
}

inspect! {
    Pose => |it| Value::Text(format!("{} facing {}", point_text(it.position), if it.faces_left { "left" } else { "right" })),
    FrameBoxes => |_it| Value::Text("its boxes".to_owned()),
}
