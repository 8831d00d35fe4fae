//! Seeded simulations: lag, lanes of frames, sprites, fitting, a maze, a crowd and the duel. Each is a function of its inputs.

pub mod crowd;
mod dice;
pub mod duel;
pub mod fit;
mod game_loop;
pub mod lag;
pub mod lane;
pub mod maze;
pub mod sprites;

pub use dice::Dice;
pub use game_loop::run_frame;
