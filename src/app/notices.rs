//! Messages under the header.

use egui::{Frame, Label, Margin, Panel, RichText, Sides, Ui};

use crate::ui::chip::Chip;
use crate::ui::theme::Palette;

const MOST: usize = 3;
/// A cause can quote a file, and a file can be anything.
const LONGEST: usize = 600;

#[derive(Default)]
pub struct Notices {
    all: Vec<Notice>,
    are_unseen: bool,
}

#[derive(PartialEq)]
struct Notice {
    text: String,
    is_fault: bool,
}

impl Notices {
    /// It stays until it is dismissed.
    pub fn fault(&mut self, text: String) {
        self.add(Notice { text, is_fault: true });
    }

    /// It goes when the page is turned, or at the next news.
    pub fn news(&mut self, text: String) {
        self.forget_news();
        self.add(Notice { text, is_fault: false });
    }

    pub fn forget_news(&mut self) {
        self.all.retain(|notice| notice.is_fault);
    }

    /// Withdraws the faults that start with these words, once they are mended.
    pub fn withdraw(&mut self, start: &str) {
        self.all.retain(|notice| !notice.text.starts_with(start));
    }

    #[cfg(target_arch = "wasm32")]
    pub fn latest(&self) -> Option<&str> {
        self.all.last().map(|notice| notice.text.as_str())
    }

    pub fn are_unseen(&self) -> bool {
        self.are_unseen
    }

    fn add(&mut self, mut notice: Notice) {
        if let Some((end, _)) = notice.text.char_indices().nth(LONGEST) {
            notice.text.replace_range(end.., "…");
        }
        self.all.retain(|known| *known != notice);
        if self.all.len() == MOST {
            self.all.remove(0);
        }
        self.all.push(notice);
        self.are_unseen = true;
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.are_unseen = false;
        let palette = Palette::of(ui);
        let frame = Frame::new().fill(palette.highlight).inner_margin(Margin::symmetric(16, 6));
        let mut dismissed = None;
        for (index, Notice { text, is_fault }) in self.all.iter().enumerate() {
            let text = RichText::new(text).color(if *is_fault { palette.hit } else { palette.ink });
            Panel::top(format!("notice {index}")).resizable(false).frame(frame).show(ui, |ui| {
                let sides = Sides::new().shrink_left().wrap();
                let words = |ui: &mut Ui| ui.add(Label::new(text).wrap());
                if sides.show(ui, words, |ui| Chip::new("Dismiss").clicked(ui)).1 {
                    dismissed = Some(index);
                }
            });
        }
        if let Some(index) = dismissed {
            self.all.remove(index);
            ui.request_repaint();
        }
    }
}
