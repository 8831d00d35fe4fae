//! The controls above open code.

use egui::{Align, Layout, Popup, Slider, Ui};

use super::{CodeView, Tabs};
use crate::code::{copy_of, example_of};
use crate::trace::Function;
use crate::ui::DrawOptions;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, choice, group, rail, row_end};
use crate::ui::icon::Icon;
use crate::ui::language;

/// In a narrower bar, the tabs go into a menu.
const ROOMY: f32 = 820.0;
/// A run of more steps than this gets a slider too.
const FEW_STEPS: usize = 16;
/// Of the language's button and Copy.
const END_WIDTH: f32 = language::BUTTON_WIDTH + 74.0;
const COUNT_WIDTH: f32 = 86.0;

impl CodeView {
    pub(super) fn bar(&mut self, ui: &mut Ui, options: DrawOptions, tabs: Tabs) {
        match self.cursor.caller() {
            Some(caller) if Chip::new(&format!("← {}", options.spell(caller))).clicked(ui) => {
                self.cursor.close()
            }
            Some(_) => {}
            None => choose_tab(ui, tabs),
        }
        let Some((function, position, last)) = self.cursor.position() else { return };
        if options.hide_verdict {
            caption(ui, "The answer is hidden");
        } else {
            self.line_buttons(ui, position, last);
            self.progress(ui, position, last);
        }
        self.language_and_copy(ui, function);
    }

    /// They stay enabled at the ends, so that they keep the keyboard's focus.
    fn line_buttons(&mut self, ui: &mut Ui, position: usize, last: usize) {
        // On a phone, this keeps the bar to one row.
        let up = if ui.max_rect().width() < 420.0 { "↑" } else { "↑ Line" };
        if Chip::new("Previous line").shown_as(up).clicked(ui) {
            self.cursor.seek(position.saturating_sub(1).max(1));
        }
        if Chip::new("Next line").shown_as("↓ Line").clicked(ui) {
            self.cursor.seek((position + 1).min(last));
        }
        let walk = Chip::new("Walk through").selected(self.cursor.is_playing());
        if walk.shown_as("Walk").clicked(ui) {
            self.cursor.toggle_play();
        }
    }

    fn progress(&mut self, ui: &mut Ui, mut position: usize, last: usize) {
        let room = ui.available_size_before_wrap().x - END_WIDTH - 14.0;
        let has_count = room > COUNT_WIDTH;
        if has_count {
            group(ui, COUNT_WIDTH, |ui| caption(ui, &format!("{position} of {last}")));
        }
        if last > FEW_STEPS {
            let beside = room - if has_count { COUNT_WIDTH + 6.0 } else { 0.0 };
            let on_next_line = ui.max_rect().width() - END_WIDTH - 14.0;
            let width = if beside >= 60.0 { beside.min(240.0) } else { on_next_line.max(24.0) };
            let slider = Slider::new(&mut position, 1..=last).smart_aim(false);
            if group(ui, width, |ui| rail(ui, "Scrub the lines", width, slider)).changed() {
                self.cursor.seek(position);
            }
        }
    }

    fn language_and_copy(&mut self, ui: &mut Ui, function: &'static Function) {
        let contents = |ui: &mut Ui| {
            let is_copied = self.copied == Some(function.name) && crate::host::has_copied();
            let label = if is_copied { "Copied" } else { "Copy" };
            let button = ui
                .add(Chip::new(label))
                .on_hover_text("Copy this function, with the types and helpers it needs");
            if button.clicked() {
                let language = language::of(ui);
                let copy = copy_of(&[function.name], language).expect("it is a shown function");
                let example = self.cursor.open_call().and_then(|call| example_of(call, language));
                ui.copy_text(copy + example.as_deref().unwrap_or_default());
                self.copied = Some(function.name);
            } else if !button.hovered() && !button.has_focus() {
                self.copied = None;
            }
            language::button(ui);
        };
        row_end(ui, END_WIDTH, |ui| ui.with_layout(Layout::right_to_left(Align::Center), contents));
    }
}

fn choose_tab(ui: &mut Ui, Tabs { all, open }: Tabs) {
    if all.len() == 1 {
        return;
    }
    if ui.max_rect().width() >= ROOMY {
        choice(ui, open, all);
        return ui.add_space(10.0);
    }
    let label = all.iter().find(|(name, _)| name == open).map_or("", |(_, label)| label);
    let button = ui.add(Chip::new("Choose a function").shown_as(label).icon(Icon::Unfolded));
    Popup::from_toggle_button_response(&button).gap(4.0).show(|ui| choice(ui, open, all));
}
