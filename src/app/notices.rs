//! Messages above the text.

use egui::{Frame, Label, Margin, RichText, Ui};

use crate::course::state::Kept;
use crate::course::without_right_to_left;
use crate::ui::chip::Chip;
use crate::ui::icon::Icon;
use crate::ui::theme::Palette;

const MOST: usize = 3;
/// A cause can quote a file, and a file can be anything.
const LONGEST: usize = 600;

#[derive(Default)]
pub struct Notices {
    all: Vec<Notice>,
}

struct Notice {
    text: String,
    kind: Kind,
    /// Whether it was added in this frame.
    is_new: bool,
}

#[derive(PartialEq)]
enum Kind {
    News,
    Fault,
    Lasting,
    /// With how many changes have been saved since, the one that it tells of included.
    Undoable(Box<Kept>, usize),
}

impl Notices {
    /// It goes when the learner moves on, or at the next news.
    pub fn news(&mut self, text: String) {
        self.all.retain(|notice| notice.kind != Kind::News);
        self.add(text, Kind::News);
    }

    /// Says that something was refused. It goes when the learner moves on.
    pub fn fault(&mut self, text: String) {
        self.add(text, Kind::Fault);
    }

    /// A fault that stays true until it is withdrawn.
    pub fn lasting(&mut self, text: String) {
        self.add(text, Kind::Lasting);
    }

    /// Says that some work has made way, and offers it back.
    pub fn undoable(&mut self, text: String, kept: Kept) {
        self.add(text, Kind::Undoable(Box::new(kept), 0));
    }

    /// Drops what was said about earlier actions.
    pub fn move_on(&mut self) {
        self.all.retain(|notice| notice.kind == Kind::Lasting || notice.is_new);
    }

    /// Withdraws the messages that start with these words.
    pub fn withdraw(&mut self, start: &str) {
        self.all.retain(|notice| !notice.text.starts_with(start));
    }

    /// Withdraws the offers of work that is no longer among `kept`.
    pub fn count_change(&mut self, kept: &[Kept]) {
        self.all.retain_mut(|notice| {
            let Kind::Undoable(offered, changes) = &mut notice.kind else { return true };
            *changes += 1;
            kept.contains(offered)
        });
    }

    /// What Ctrl+Z brings back, if the latest change has put some work aside.
    pub fn just_kept(&self) -> Option<&Kept> {
        match &self.all.last()?.kind {
            Kind::Undoable(kept, ..=1) => Some(kept),
            _ => None,
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn latest(&self) -> Option<&str> {
        self.all.last().map(|notice| notice.text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn has_new(&self) -> bool {
        self.all.iter().any(|notice| notice.is_new)
    }

    pub fn begin_frame(&mut self) {
        self.all.iter_mut().for_each(|notice| notice.is_new = false);
    }

    fn add(&mut self, mut text: String, kind: Kind) {
        if let Some((end, _)) = text.char_indices().nth(LONGEST) {
            text.replace_range(end.., "…");
        }
        self.all.retain(|known| known.text != text);
        if self.all.len() == MOST {
            self.all.remove(0);
        }
        self.all.push(Notice { text, kind, is_new: true });
    }

    /// The latest comes first. Returns the work that is asked back.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Kept> {
        let palette = Palette::of(ui);
        let mut asked_back = None;
        let mut dismissed = None;
        for (index, notice) in self.all.iter().enumerate().rev() {
            let is_fault = matches!(notice.kind, Kind::Fault | Kind::Lasting);
            let text = RichText::new(without_right_to_left(&notice.text)).color(if is_fault {
                palette.hit
            } else {
                palette.ink
            });
            let words = |ui: &mut Ui| {
                ui.vertical(|ui| {
                    ui.add(Label::new(text).wrap());
                    if let Kind::Undoable(kept, _) = &notice.kind
                        && Chip::new("Bring it back").clicked(ui)
                    {
                        asked_back = Some(Kept::clone(kept));
                    }
                })
            };
            let close = |ui: &mut Ui| Chip::icon_only(Icon::Cross, "Dismiss").clicked(ui);
            let sides = egui::Sides::new().shrink_left().wrap();
            if frame(ui).show(ui, |ui| sides.show(ui, words, close).1).inner {
                dismissed = Some(index);
            }
        }
        if let Some(index) = dismissed {
            self.all.remove(index);
            ui.request_repaint();
        }
        asked_back
    }
}

pub fn frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(Palette::of(ui).highlight)
        .inner_margin(Margin::symmetric(10, 6))
        .corner_radius(8)
}
