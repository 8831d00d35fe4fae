//! What buttons have written into a draft, so that it can be taken back by a button or by Ctrl+Z.

use egui::Ui;

use crate::ui::editor::markdown::{add_to_history, forget_history};

struct Press {
    before: String,
    after: String,
}

#[derive(Default)]
pub struct Presses {
    /// The latest ones, with no other change in between.
    run: Vec<Press>,
    /// The draft before each press that the editor's history does not have yet. On a phone, it may be out of sight.
    not_in_history: Vec<String>,
    /// The draft that the editor's history leads up to.
    end_of_history: String,
}

impl Presses {
    pub fn write(&mut self, draft: &mut String, after: String) {
        if !self.can_undo(draft) {
            self.run.clear();
        }
        self.run.push(Press { before: draft.clone(), after: after.clone() });
        self.replace(draft, after);
    }

    /// Not once the draft has changed in another way, by typing or in another tab: that would be lost.
    pub fn can_undo(&self, draft: &str) -> bool {
        self.run.last().is_some_and(|press| press.after == draft)
    }

    pub fn undo(&mut self, draft: &mut String) {
        if let Some(press) = self.run.pop_if(|press| press.after == *draft) {
            self.replace(draft, press.before);
        }
    }

    fn replace(&mut self, draft: &mut String, new: String) {
        let old = std::mem::replace(draft, new);
        self.not_in_history.push(old);
    }

    /// Makes a press one step for Ctrl+Z, which must never lead into a draft that was replaced.
    /// The editor was given `before_typing` in this frame, and has made `draft` of it.
    pub fn update_history(&mut self, ui: &Ui, before_typing: &str, draft: &str) {
        if self.not_in_history.first().map_or(before_typing, String::as_str) != self.end_of_history
        {
            forget_history(ui);
        }
        if !self.not_in_history.is_empty() {
            add_to_history(ui, std::mem::take(&mut self.not_in_history), before_typing);
        }
        draft.clone_into(&mut self.end_of_history);
    }
}
