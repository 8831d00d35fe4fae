//! One lesson of the course, with the panel that it runs on.

use super::Panel;
use super::lesson_player::LessonPlayer;
use super::opened::OpenPlayer;
use crate::course::{Catalogue, Lesson, Overview, read_overview};
use crate::exercises::{EXERCISES, Exercise};
use crate::scene::AnyTopic;
use crate::toys::Opener;

pub struct Entry {
    /// The heading that the menu lists it under.
    pub chapter: &'static str,
    /// Whether it is on the path for those with one hour.
    pub is_on_short_path: bool,
    /// The lesson file.
    pub text: &'static str,
    pub topic: AnyTopic,
    pub opener: Opener,
    /// Runs those steps of a lesson that are on this panel.
    pub open: OpenPlayer,
}

impl Entry {
    pub const fn new<P: Panel>(chapter: &'static str, text: &'static str) -> Self {
        let topic = AnyTopic::of::<P::Topic>();
        Self {
            chapter,
            is_on_short_path: false,
            text,
            topic,
            opener: P::OPENER,
            open: LessonPlayer::<P>::open,
        }
    }

    pub const fn on_short_path(self) -> Self {
        Self { is_on_short_path: true, ..self }
    }

    pub fn slug(&self) -> &'static str {
        self.topic.vocabulary.panel
    }

    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        EXERCISES.iter().filter(|exercise| exercise.lesson == self.slug())
    }

    /// Title and summary, without running the lesson's scenes.
    pub fn overview(&self) -> Overview {
        read_overview(self.text).expect("the tests read every built-in lesson")
    }

    pub fn lesson(&self) -> Lesson {
        Catalogue(vec![(self.topic, self.text)])
            .built_in(self.slug())
            .unwrap_or_else(|cause| panic!("{cause}"))
    }
}
