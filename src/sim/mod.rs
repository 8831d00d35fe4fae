//! Seeded simulations: lag, lanes of frames, sprites and fitting. Each is a function of its inputs.

mod dice;
pub mod fit;
mod game_loop;
pub mod lag;
pub mod lane;
pub mod sprites;

pub use dice::Dice;
pub use game_loop::run_frame;
