/// Something that moves along one line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub position: f32,
    pub velocity: f32,
}
