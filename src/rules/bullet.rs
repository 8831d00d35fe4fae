use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: Vec2,
    pub velocity: Vec2,
    pub has_hit: bool,
}
