//! The badge that says hit or miss.

use egui::{Align2, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::Figure;
use super::handles::HANDLE_ROOM;
use crate::scene::Verdict;
use crate::ui::{fonts, spoken};

/// On a phone, the badge and its detail share a line this high, which the shapes keep clear of.
pub const SMALL_BADGE_ROOM: f32 = 34.0;

/// How far under the top of the canvas the badge ends.
pub fn badge_foot(is_small: bool) -> f32 {
    let (_, height, inset) = measures(is_small);
    inset.y + height
}

/// The size of its word, its height, and the way to it from the canvas's top right corner.
fn measures(is_small: bool) -> (f32, f32, Vec2) {
    if is_small { (15.0, 26.0, vec2(-5.0, 4.0)) } else { (18.0, 36.0, vec2(-12.0, 10.0)) }
}

pub struct Badge<'a> {
    pub word: &'a str,
    /// Whether it has the colour of a hit.
    pub is_lit: bool,
    /// Whether it is grey, since there is no answer yet.
    pub is_pending: bool,
    /// Goes under it.
    pub detail: &'a str,
    pub is_wrong: bool,
}

impl Figure<'_> {
    /// `detail` goes under the badge once the answer is out. A wrong answer says so instead.
    pub fn verdict(&mut self, ui: &Ui, verdict: Verdict, detail: &str) {
        let is_decided = self.options.is_decided();
        let word = match (is_decided, verdict.hit) {
            (true, true) => "Hit",
            (true, false) => "Miss",
            (false, _) => self.pending_word(),
        };
        let wrong = format!("Wrong! It is really a {}.", Verdict::word(verdict.truth));
        let detail = match is_decided {
            true if verdict.is_wrong() => &wrong,
            true => detail,
            false => "",
        };

        let is_lit = is_decided && verdict.hit;
        let is_wrong = verdict.is_wrong();
        self.badge(ui, &Badge { word, is_lit, is_pending: !is_decided, detail, is_wrong });
    }

    /// What a badge says while there is no answer.
    pub fn pending_word(&self) -> &'static str {
        if self.options.hide_verdict { "Hidden" } else { "Deciding…" }
    }

    /// A badge for a run, which says nothing while the answer is hidden.
    pub fn status(&mut self, ui: &Ui, word: &str, is_lit: bool, detail: &str) {
        let is_pending = self.options.hide_verdict;
        let (word, detail) = if is_pending { (self.pending_word(), "") } else { (word, detail) };
        let is_lit = is_lit && !is_pending;
        self.badge(ui, &Badge { word, is_lit, is_pending, detail, is_wrong: false });
    }

    pub fn badge(&mut self, ui: &Ui, badge: &Badge) {
        // On paper, nothing can bring a hidden answer out.
        if self.options.is_printing && self.options.hide_verdict {
            return;
        }
        let palette = self.palette;
        let &Badge { word, is_lit: is_hit, is_pending, detail, is_wrong } = badge;
        let (fill, ink) = match (is_hit, !is_pending) {
            (true, _) => (palette.hit, palette.paper),
            (false, true) => (palette.paper, palette.ink),
            (false, false) => (palette.paper, palette.muted),
        };
        let is_small = self.options.is_compact;
        let (size, height, inset) = measures(is_small);
        let text = self.painter.layout_no_wrap(word.to_owned(), fonts::bold(size), ink);
        let corner = self.camera.canvas.right_top() + inset;
        let badge = Align2::RIGHT_TOP
            .anchor_size(corner, vec2(text.size().x.max(2.3 * size) + 52.0, height));
        self.painter.rect(
            badge,
            18,
            fill,
            (1.5, if is_hit { fill } else { ink }),
            StrokeKind::Inside,
        );
        let dot = pos2(badge.left() + 22.0, badge.center().y);
        self.painter.circle_filled(dot, 7.5, ink);
        if !is_hit {
            self.painter.circle_filled(dot, 5.5, fill);
        }
        self.painter.galley(pos2(dot.x + 14.0, dot.y - text.size().y / 2.0), text, ink);
        self.taken.push(badge);

        if !detail.is_empty() {
            let (fill, ink) =
                if is_wrong { (palette.ink, palette.paper) } else { (palette.paper, palette.ink) };
            let text = self.painter.layout_no_wrap(detail.to_owned(), fonts::bold(14.0), ink);
            let size = text.size() + vec2(16.0, 8.0);
            let [beside, under] = [vec2(-badge.width() - 5.0, 0.0), vec2(0.0, height + 6.0)]
                .map(|offset| Align2::RIGHT_TOP.anchor_size(corner + offset, size));
            let has_room_beside = beside.left() - 3.0 > self.camera.canvas.left()
                && !self.taken.iter().any(|other| other.intersects(beside));
            let hides_a_handle =
                self.handles.iter().any(|handle| under.expand(HANDLE_ROOM).contains(handle.at));
            let note = if (is_small || hides_a_handle) && has_room_beside { beside } else { under };
            self.painter.rect(note, 6, fill, palette.rule(), StrokeKind::Inside);
            self.painter.galley(note.min + vec2(8.0, 4.0), text, ink);
            self.taken.push(note);
        }
        let sentences = format!("Verdict: {word}. {detail}");
        let description = sentences.trim_end_matches(['.', ' ']);
        spoken::say_of_badge(ui, description);
        let response = ui.interact(badge, ui.scope_id().with("verdict"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Status, true, description));
    }
}
