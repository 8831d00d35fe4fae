//! Pieces of a lesson file, for a teacher to start from, and changes that a button makes to one.

mod lost_id;
mod placing;
mod settings;

use toml::{Table, Value};

pub use self::lost_id::LostId;
pub use self::placing::{Placed, with_step, with_step_after, with_step_first};
use self::settings::comment_with;
pub use self::settings::{Change, Heading};
use super::document::readable_without_sections;
use super::{SavedScene, Step};
use crate::scene::Named;
use crate::scene::art::leave_out_large;

pub const START: &str = "# My lesson\n\nSay here what it is about. Then press “Add a step”.\n";

/// Each with what its button says.
pub const EXAMPLES: [(&str, &str); 4] = [
    ("Words alone", include_str!("../../../lessons/examples/words.md")),
    ("A choice of answers", include_str!("../../../lessons/examples/choice.md")),
    ("An open question", include_str!("../../../lessons/examples/question.md")),
    ("An exercise of my own", include_str!("../../../lessons/examples/exercise.md")),
];

/// A step that has `saved` on its stage, and shows what `step` shows.
pub fn step_with_stage(step: &Step, mut saved: SavedScene) -> String {
    leave_out_large(&mut saved.scene);
    let listings: Vec<&str> = step.listings.iter().map(|(name, _)| *name).collect();
    let mut art = Table::new();
    for (part, _) in &step.props {
        let names =
            step.props.iter().filter(|(owner, _)| owner == part).map(|(_, prop)| prop.name());
        art.insert((*part).to_owned(), names.collect::<Vec<_>>().into());
    }
    let settings = [
        ("panel", Some(Value::from(step.topic.slug()))),
        ("show", (!step.layers.is_empty()).then(|| step.layers.clone().into())),
        ("code", Some(listings.into())),
        ("bug", saved.bug.map(Value::from)),
        ("scene", Some(saved.scene.into())),
        ("art", (!art.is_empty()).then(|| art.into())),
    ];
    let given = settings.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let settings = comment_with(&readable_without_sections(&given.collect::<Table>()));
    format!("## Look at this\n{settings}\n\nSay here what to drag, and what to look for.\n")
}

/// A step that stands for the built-in ones at `address`.
pub fn step_using(title: &str, address: &str) -> String {
    format!("## {title}\n<!-- use = \"{address}\" -->\n")
}
