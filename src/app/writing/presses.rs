//! What buttons have written into a draft, so that it can be taken back.

struct Press {
    before: String,
    after: String,
}

/// The latest run of presses with nothing else in between.
#[derive(Default)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn write(&mut self, draft: &mut String, after: String) {
        if !self.can_undo(draft) {
            self.0.clear();
        }
        let before = std::mem::replace(draft, after.clone());
        self.0.push(Press { before, after });
    }

    /// Not once the draft has changed in another way, by typing or in another tab: that would be lost.
    pub fn can_undo(&self, draft: &str) -> bool {
        self.0.last().is_some_and(|press| press.after == draft)
    }

    pub fn undo(&mut self, draft: &mut String) {
        if let Some(press) = self.0.pop_if(|press| press.after == *draft) {
            *draft = press.before;
        }
    }
}
