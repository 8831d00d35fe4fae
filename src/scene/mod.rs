//! What topics share: the trait, facts, roles, geometry, art and limits. No drawing.

pub mod art;
mod facts;
pub mod geometry;
pub mod item;
pub mod limits;
mod plain_words;
pub mod props;
pub mod recording;
mod topic;
mod verdict;
mod vocabulary;
mod written;

pub use facts::{Fact, FactValue, Facts};
pub use plain_words::{in_plain_words, unknown};
pub use topic::{AnyTopic, Scene, Topic};
pub use verdict::Verdict;
pub(crate) use vocabulary::vocabulary;
pub use vocabulary::{Labelled, Layer, Named, Part, Role, Vocabulary};
pub use written::{SetupError, read_setup, write_setup};
