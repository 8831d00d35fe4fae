use serde::{Deserialize, Serialize};

/// The sixteen colours of generated and painted sprites. Index 0 is transparent.
///
/// Blues are odd and oranges even, so the two outlines are colours 1 and 2: the pair that a
/// bitwise AND gets wrong.
pub const PALETTE: [[u8; 3]; 16] = [
    [0, 0, 0],
    [24, 62, 140],
    [128, 58, 10],
    [36, 94, 192],
    [184, 92, 16],
    [58, 132, 232],
    [230, 132, 36],
    [118, 178, 250],
    [250, 178, 88],
    [196, 226, 255],
    [255, 224, 170],
    [92, 232, 220],
    [255, 200, 48],
    [250, 250, 244],
    [26, 30, 46],
    [132, 144, 166],
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Team {
    #[default]
    Blue,
    Orange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The team's colour, from 0 (the outline) to 4 (a highlight).
    Hull(u8),
    Glass,
    Flame,
    White,
    Ink,
    Steel,
}

impl Paint {
    pub fn index(self, team: Team) -> u32 {
        match self {
            Self::Hull(tone) => 1 + 2 * u32::from(tone) + u32::from(team == Team::Orange),
            Self::Glass => 11,
            Self::Flame => 12,
            Self::White => 13,
            Self::Ink => 14,
            Self::Steel => 15,
        }
    }
}
