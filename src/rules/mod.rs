//! The rules of the lessons' little games. The code view shows them, like the library.

mod ball;
mod motion;
mod placing;
mod relation;

pub use ball::Ball;
pub use motion::{GRAVITY, STIFFNESS, bounce_on_spring, coast, fall};
pub use placing::{boxes_hit, rect_relation, sprites_hit};
pub use relation::Relation;
