use std::collections::BTreeSet;

/// The solid tiles of a level, as `[column, row]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileMap(pub BTreeSet<[i32; 2]>);

impl TileMap {
    pub fn is_solid(&self, column: i32, row: i32) -> bool {
        self.0.contains(&[column, row])
    }
}
