use glam::IVec2;

use crate::rules::{Colour, Screen};

/// Whether any pixel under the player has the colour of a wall.
pub fn on_wall_colour(screen: &Screen, at: IVec2) -> bool {
    for y in at.y..at.y + Screen::PLAYER_SIZE {
        for x in at.x..at.x + Screen::PLAYER_SIZE {
            let colour = screen.pixel(x, y);
            if colour == Colour::WALL {
                return true;
            }
        }
    }
    false
}

/// Whether any pixel under the player is something other than floor.
pub fn off_the_floor(screen: &Screen, at: IVec2) -> bool {
    for y in at.y..at.y + Screen::PLAYER_SIZE {
        for x in at.x..at.x + Screen::PLAYER_SIZE {
            let colour = screen.pixel(x, y);
            if colour != Colour::FLOOR {
                return true;
            }
        }
    }
    false
}

/// Whether a move from where the player was last drawn is blocked.
pub fn erase_then_test(screen: &mut Screen, from: IVec2, to: IVec2) -> bool {
    screen.erase_player(from);
    off_the_floor(screen, to)
}
