//! The ways back to work that was replaced or erased.

use egui::{Label, RichText, Ui};

use super::{App, notices};
use crate::course::read_overview;
use crate::course::state::{Kept, Reason, Work};
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, row};
use crate::ui::fonts;

/// How much of a script the list shows.
const PREVIEW_LINES: usize = 12;

impl App {
    pub(super) fn bring_back(&mut self, kept: Kept) {
        if matches!(kept.work, Work::Draft { .. }) {
            self.enter_with_another_draft(None);
        }
        if let Err(cause) = self.navigator.bring_back(kept) {
            self.notices.fault(format!("That was not brought back: {cause}."));
        }
    }

    pub(super) fn has_messages(&self) -> bool {
        !self.notices.is_empty()
            || self.navigator.scene_before_visit().is_some()
            || self.is_trying_draft()
    }

    /// The notices, and the way back from trying a draft, or from a step that a link has changed.
    pub(super) fn messages(&mut self, ui: &mut Ui) {
        if let Some(kept) = self.notices.show(ui) {
            self.asked_back = Some(kept);
        }
        if self.is_trying_draft() && Chip::new("← Back to my draft").clicked(ui) {
            self.enter_writing();
        }
        let Some(own) = self.navigator.scene_before_visit() else { return };
        let buttons = |ui: &mut Ui| {
            ui.take_available_width();
            ui.label("This scene came from a link or a file.");
            row(ui, |ui| {
                ["Back to my scene", "Keep this one"].map(|name| Chip::new(name).clicked(ui))
            })
        };
        match notices::frame(ui).show(ui, buttons).inner {
            [true, _] => self.asked_back = Some(own.clone()),
            [_, true] => self.navigator.stay_with_visit(own.clone()),
            _ => {}
        }
    }

    /// `deleted` holds what has been deleted since the dialog opened, so that it can be undone.
    pub(super) fn earlier_work(&mut self, ui: &mut Ui, deleted: &mut Vec<Kept>) {
        ui.label("Code, scenes and lessons come here when they are replaced or erased. If you bring one back, what it replaces comes here in turn.");
        if !deleted.is_empty() && Chip::new("Undo the deletion").clicked(ui) {
            self.navigator.state.kept.extend(deleted.pop());
        }
        if self.navigator.state.kept.is_empty() {
            caption(ui, "There is nothing here.");
        }
        let mut pressed = None;
        for (index, kept) in self.navigator.state.kept.iter().enumerate().rev() {
            ui.separator();
            pressed = entry(ui, kept).map(|press| (index, press)).or(pressed);
        }
        match pressed {
            Some((index, Press::BringBack)) => {
                self.asked_back = Some(self.navigator.state.kept[index].clone());
                ui.close();
            }
            Some((index, Press::Delete)) => deleted.push(self.navigator.state.kept.remove(index)),
            None => {}
        }
    }
}

enum Press {
    BringBack,
    Delete,
}

fn entry(ui: &mut Ui, kept: &Kept) -> Option<Press> {
    let (title, text) = match &kept.work {
        Work::Code { lesson, language, code } => {
            (format!("Code of {lesson}, in {}", language.title()), Some(code.text()))
        }
        Work::Scene { lesson, scene } => (format!("Scene of {lesson}/{}", scene.step), None),
        Work::Lesson { lesson, saved } => {
            let overview = saved.text.as_ref().and_then(|text| read_overview(text).ok());
            (
                format!("Lesson “{}”", overview.map_or(lesson.clone(), |overview| overview.title)),
                saved.text.as_deref(),
            )
        }
        Work::Draft { text } => {
            let first_line = text.lines().find(|line| line.contains(char::is_alphanumeric));
            let start: String = first_line.unwrap_or_default().chars().take(60).collect();
            (format!("Draft of a lesson: {start}"), Some(text.as_str()))
        }
        Work::Everything(_) => ("All progress, code and scenes".to_owned(), None),
    };
    let reason = match kept.reason {
        Reason::OtherWindow => "From another window",
        Reason::Imported => "From an imported file",
        Reason::Erased => "Erased",
        Reason::Replaced => "Replaced",
        Reason::Visited => "Yours, before a link was opened",
    };
    ui.add(Label::new(RichText::new(title).font(fonts::bold(15.0))).wrap());
    caption(ui, reason);
    if let Work::Code { code, .. } = &kept.work {
        let lines: Vec<&str> = code.text().lines().take(PREVIEW_LINES).collect();
        ui.add(Label::new(RichText::new(lines.join("\n")).font(fonts::mono(12.5))).wrap());
    }
    row(ui, |ui| {
        let is_asked_back = Chip::new("Bring back").primary().clicked(ui);
        if let Some(text) = text.filter(|_| Chip::new("Copy its text").clicked(ui)) {
            ui.copy_text(text.to_owned());
        }
        let is_deleted = Chip::new("Delete it").clicked(ui);
        is_asked_back.then_some(Press::BringBack).or(is_deleted.then_some(Press::Delete))
    })
}
