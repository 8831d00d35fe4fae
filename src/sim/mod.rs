//! Seeded simulations: lag, lanes of frames, and sprites. Each is a function of its inputs.

mod dice;
pub mod lag;
pub mod lane;
pub mod sprites;

pub use dice::Dice;
