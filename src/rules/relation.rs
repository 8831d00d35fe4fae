/// How two rectangles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Apart,
    Touching,
    Overlapping,
    Inside,
}
