//! The space duel: a world that a seed and the inputs of each update decide wholly.

mod pilot;
mod session;
mod world;

pub use pilot::Pilot;
pub use session::{HISTORY, Played, Session};
pub use world::{
    Collider, Fault, HULLS, Hit, POOL, RELOAD, RESPAWN, SHIP_RADIUS, SHOT_LIFE, Settings, World,
};
