//! The course: every panel with its lesson, in order.

use std::rc::Rc;

use super::{
    bit_masks, broad_phase, circle_rect, circles, clocks, compound, duel, fixed_step, frame_rate,
    input, interpolation, pixel_masks, platformer, point_rect, polygons, rect_rect, response,
    sandbox, screen_colour, segments, spiral, start, tiles, tunnelling,
};
use crate::course::state::SavedLesson;
use crate::course::{Catalogue, FileError, Lesson, Overview, read_lesson, read_overview};
use crate::exercises::{EXERCISES, Exercise};
use crate::player::lesson_player::LessonPlayer;
use crate::player::{OpenLesson, Panel};
use crate::scene::AnyTopic;
use crate::workshop::Workshop;

pub struct Entry {
    pub part: &'static str,
    /// Whether it is on the path for those with one hour.
    pub is_core: bool,
    pub text: &'static str,
    pub topic: AnyTopic,
    open: fn(Rc<Lesson>, &SavedLesson) -> Box<dyn OpenLesson>,
}

pub static COURSE: &[Entry] = &[
    entry::<start::panel::StartPanel>("Start", include_str!("../../lessons/start.md")).core(),
    entry::<point_rect::panel::PointRectPanel>(
        "Shapes",
        include_str!("../../lessons/point-rect.md"),
    )
    .core(),
    entry::<rect_rect::panel::RectRectPanel>("Shapes", include_str!("../../lessons/rect-rect.md"))
        .core(),
    entry::<circles::panel::CirclesPanel>("Shapes", include_str!("../../lessons/circles.md"))
        .core(),
    entry::<circle_rect::panel::CircleRectPanel>(
        "Shapes",
        include_str!("../../lessons/circle-rect.md"),
    ),
    entry::<tiles::panel::TilesPanel>("Shapes", include_str!("../../lessons/tiles.md")),
    entry::<pixel_masks::panel::PixelMasksPanel>(
        "Sprites",
        include_str!("../../lessons/pixel-masks.md"),
    )
    .core(),
    entry::<bit_masks::panel::BitMasksPanel>("Sprites", include_str!("../../lessons/bit-masks.md")),
    entry::<screen_colour::panel::ScreenColourPanel>(
        "Sprites",
        include_str!("../../lessons/screen-colour.md"),
    ),
    entry::<compound::panel::CompoundPanel>("Sprites", include_str!("../../lessons/compound.md")),
    entry::<frame_rate::panel::FrameRatePanel>("Time", include_str!("../../lessons/frame-rate.md")),
    entry::<fixed_step::panel::FixedStepPanel>("Time", include_str!("../../lessons/fixed-step.md"))
        .core(),
    entry::<spiral::panel::SpiralPanel>("Time", include_str!("../../lessons/spiral.md")),
    entry::<interpolation::panel::InterpolationPanel>(
        "Time",
        include_str!("../../lessons/interpolation.md"),
    ),
    entry::<clocks::panel::ClocksPanel>("Time", include_str!("../../lessons/clocks.md")),
    entry::<input::panel::InputPanel>("Time", include_str!("../../lessons/input.md")),
    entry::<segments::panel::SegmentsPanel>("Motion", include_str!("../../lessons/segments.md")),
    entry::<polygons::panel::PolygonsPanel>("Motion", include_str!("../../lessons/polygons.md")),
    entry::<response::panel::ResponsePanel>("Motion", include_str!("../../lessons/response.md")),
    entry::<tunnelling::panel::TunnellingPanel>(
        "Motion",
        include_str!("../../lessons/tunnelling.md"),
    ),
    entry::<platformer::panel::PlatformerPanel>(
        "Motion",
        include_str!("../../lessons/platformer.md"),
    ),
    entry::<broad_phase::panel::BroadPhasePanel>(
        "Motion",
        include_str!("../../lessons/broad-phase.md"),
    ),
    entry::<duel::panel::DuelPanel>("Play", include_str!("../../lessons/duel.md")).core(),
    entry::<sandbox::panel::SandboxPanel>("Play", include_str!("../../lessons/sandbox.md")),
];

const fn entry<P: Panel>(part: &'static str, text: &'static str) -> Entry {
    Entry {
        part,
        is_core: false,
        text,
        topic: AnyTopic::of::<P::Topic>(),
        open: LessonPlayer::<P>::open,
    }
}

impl Entry {
    const fn core(self) -> Self {
        Self { is_core: true, ..self }
    }

    pub fn slug(&self) -> &'static str {
        self.topic.vocabulary.panel
    }

    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        EXERCISES.iter().filter(|exercise| exercise.lesson == self.slug())
    }

    /// Title and summary, without running the lesson's scenes.
    pub fn overview(&self) -> Overview {
        self.built_in(read_overview(self.text))
    }

    pub fn lesson(&self) -> Lesson {
        self.built_in(read_lesson(self.text, &[self.topic]))
    }

    /// The tests read every built-in lesson, so a fault in one is a fault of the build.
    fn built_in<T>(&self, read: Result<T, FileError>) -> T {
        read.unwrap_or_else(|error| panic!("lessons/{}.md, {error}", self.slug()))
    }
}

pub fn catalogue() -> Catalogue {
    Catalogue(COURSE.iter().map(|entry| (entry.topic, entry.text)).collect())
}

/// The id of each lesson, followed by those of its exercises.
pub fn path() -> Vec<String> {
    let ids = |entry: &'static Entry| {
        [entry.slug().to_owned()].into_iter().chain(entry.exercises().map(Exercise::id))
    };
    COURSE.iter().flat_map(ids).collect()
}

/// Runs a lesson on its panel, from where `record` left it.
pub fn open(lesson: Lesson, record: &SavedLesson) -> Box<dyn OpenLesson> {
    if let Some(exercise) = lesson.exercise {
        return Box::new(Workshop::new(exercise, Rc::new(lesson), record));
    }
    let entry = find(lesson.topic.vocabulary.panel).expect("a lesson's panel is in the course");
    (COURSE[entry].open)(Rc::new(lesson), record)
}

/// A lesson's place in [`COURSE`].
pub fn find(slug: &str) -> Option<usize> {
    COURSE.iter().position(|entry| entry.slug() == slug)
}
