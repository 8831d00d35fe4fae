//! Arranges a step's controls for the place that the window has for them.

use egui::{Frame, Margin, ScrollArea, Ui};

use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::control_box::{ControlBox, Group, Kind, Wanted};
use crate::ui::controls::{line, row, row_end};
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;

const MORE_WIDTH: f32 = 68.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ControlsPlace {
    /// A box under the step's words.
    UnderText,
    /// A phone's Controls tab, which has all of them.
    OwnTab,
    /// Under a phone's text: a line for each control that the step asks for.
    InReach,
    /// A bar across the window, while the text is folded away.
    Bar,
}

#[derive(Default)]
pub struct StepControls {
    pub shows_more: bool,
}

impl StepControls {
    /// `asked` names the groups that the step's words are about. Without any, it is the first.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: DrawOptions,
        place: ControlsPlace,
        asked: &[&str],
        declare: &mut dyn FnMut(&mut ControlBox),
    ) {
        let mut add = |ui: &mut Ui, wanted| {
            let is_column = matches!(place, ControlsPlace::UnderText | ControlsPlace::OwnTab);
            let mut controls = ControlBox::new(ui, options, wanted, is_column);
            declare(&mut controls);
            controls.into_groups()
        };
        let groups = add(ui, Wanted::Nothing);
        let has_own = groups.iter().any(|group| group.kind != Kind::More);
        let has_more = groups.iter().any(|group| group.kind == Kind::More);
        // With nothing else in the way, what is under More needs no button.
        let offers_more = has_own && has_more && place != ControlsPlace::OwnTab;
        let mut all = |ui: &mut Ui| {
            if has_own {
                row(ui, |ui| {
                    add(ui, Wanted::ForTheStep);
                    if offers_more {
                        let more = Chip::new("More…").selected(self.shows_more);
                        self.shows_more ^= row_end(ui, MORE_WIDTH, |ui| more.clicked(ui));
                    }
                });
            }
            if has_more && (self.shows_more || !offers_more) {
                row(ui, |ui| add(ui, Wanted::UnderMore));
            }
        };
        match place {
            ControlsPlace::OwnTab => all(ui),
            ControlsPlace::UnderText if !groups.is_empty() => {
                let frame = Frame::new().fill(Palette::of(ui).backdrop).corner_radius(8);
                frame.inner_margin(8).show(ui, |ui| {
                    ui.take_available_width();
                    all(ui);
                });
            }
            ControlsPlace::Bar if has_own => {
                Frame::new().inner_margin(Margin::symmetric(8, 5)).show(ui, all);
            }
            ControlsPlace::InReach if has_own => {
                for index in asked_groups(&groups, asked) {
                    ui.push_id(index, |ui| {
                        // A question has words or a field, which need lines of their own.
                        if groups[index].kind == Kind::Question {
                            row(ui, |ui| add(ui, Wanted::One(index)));
                            return;
                        }
                        ScrollArea::horizontal().show(ui, |ui| {
                            line(ui, |ui| add(ui, Wanted::One(index)));
                            scrollable(ui, "Scroll the controls");
                        });
                    });
                }
            }
            ControlsPlace::UnderText | ControlsPlace::Bar | ControlsPlace::InReach => {}
        }
    }
}

/// Where a layer has a button as well as a line, as lag has "Stall now", the button is the action,
/// unless the lesson has asked for the layer.
fn asked_groups(groups: &[Group], asked: &[&str]) -> Vec<usize> {
    if let Some(question) = groups.iter().position(|group| group.kind == Kind::Question) {
        return vec![question];
    }
    let find =
        |name, kind| groups.iter().position(|group| group.name == name && group.kind == kind);
    let line_of = |name| find(name, Kind::Line).or(find(name, Kind::Button));
    let found: Vec<usize> = asked.iter().copied().filter_map(line_of).collect();
    if !found.is_empty() {
        return found;
    }
    let first = groups.iter().position(|group| group.kind != Kind::More).unwrap_or(0);
    vec![find(groups[first].name, Kind::Button).unwrap_or(first)]
}
