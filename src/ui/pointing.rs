//! What the learner points at. A finger cannot hover, so a tap points until the next touch.

use egui::{Pos2, TouchPhase, Ui};

/// Where the mouse is, or where the last tap was, if that is within `area` and not covered.
pub fn pointed_in(ui: &Ui, area: egui::Rect) -> Option<Pos2> {
    let id = egui::Id::unique("last tap");
    let (hover, tap) = ui.input(|input| {
        let tap = input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked());
        let is_ended = input.pointer.hover_pos().is_some() || !input.keys_down.is_empty();
        (input.pointer.hover_pos(), (tap.is_some() || is_ended).then_some(tap))
    });
    let last_tap = ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<Option<Pos2>>(id);
        *last = tap.unwrap_or(*last);
        *last
    });
    hover.or(last_tap).filter(|&at| {
        area.intersect(ui.clip_rect()).contains(at)
            && ui.layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())
    })
}

/// Every finger that is on the screen. egui's pointer follows only the first.
#[derive(Default)]
pub struct Fingers(std::collections::BTreeMap<egui::TouchId, Pos2>);

impl Fingers {
    /// Call it in every frame.
    pub fn follow(&mut self, ui: &Ui) {
        ui.input(|input| {
            for event in &input.events {
                if let egui::Event::Touch { id, pos, phase, .. } = *event {
                    match phase {
                        TouchPhase::Start | TouchPhase::Move => self.0.insert(id, pos),
                        TouchPhase::End | TouchPhase::Cancel => self.0.remove(&id),
                    };
                }
            }
            if !input.any_touches() {
                self.0.clear();
            }
        });
    }

    pub fn are_on(&self, area: egui::Rect) -> bool {
        self.0.values().any(|&finger| area.contains(finger))
    }
}
