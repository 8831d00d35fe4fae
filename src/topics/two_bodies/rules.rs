use glam::Vec2;

use crate::collide::{Both, Impact, Moving, bounce_both, sweep_rect};
use crate::shapes::Rect;

/// When two boxes that both move first meet.
pub fn sweep_two_rects(a: Rect, b: Rect, motion_a: Vec2, motion_b: Vec2) -> Option<Impact> {
    let seen_from_b = motion_a - motion_b;
    sweep_rect(a, b, seen_from_b)
}

/// A bounce in which a bump that is slower than `slack` only stops.
pub fn bounce_with_slack(a: Moving, b: Moving, normal: Vec2, restitution: f32, slack: f32) -> Both {
    let closing = (b.velocity - a.velocity).dot(normal);
    if closing < slack {
        return bounce_both(a, b, normal, 0.0); // no bounce
    }
    bounce_both(a, b, normal, restitution)
}
