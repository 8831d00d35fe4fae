//! What topics share: the trait, facts, roles, geometry, art and limits. No drawing.

pub mod art;
mod facts;
pub mod geometry;
pub mod item;
pub mod limits;
mod topic;
mod verdict;
mod written;

pub use facts::{Fact, FactValue, Facts};
pub use topic::{AnyTopic, Bug, Role, Scene, Topic, Vocabulary};
pub use verdict::Verdict;
pub use written::{SetupError, read_setup, write_setup};
