//! Beside the table: the mistakes that the class made most, and the notes on its files.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::course::without_right_to_left;
use crate::marking::{Marking, Trouble};
use crate::ui::controls::overline;
use crate::ui::fonts;
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;

const MOST_OF_A_KIND: usize = 5;

pub fn show(ui: &mut Ui, marking: &Marking, columns: &[usize]) {
    let (bugs, choices): (Vec<Trouble>, _) =
        marking.troubles(columns).into_iter().partition(|it| it.advice.is_some());
    ScrollArea::vertical().id_salt("findings").auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            overline(ui, "Classic bugs in the code");
            if bugs.is_empty() {
                ui.colored_label(Palette::of(ui).muted, "None so far.");
            }
            troubles(ui, marking, &bugs);
            let noted: Vec<_> =
                marking.papers.iter().filter(|paper| !paper.note().is_empty()).collect();
            if !noted.is_empty() {
                heading(ui, "Notes on the files");
            }
            for paper in noted {
                entry(ui, &paper.file, &paper.note());
            }
            if !choices.is_empty() {
                heading(ui, "Wrong first answers");
            }
            troubles(ui, marking, &choices);
            scrollable(ui, "Scroll the findings");
        },
    );
}

fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(14.0);
    overline(ui, words);
}

fn troubles(ui: &mut Ui, marking: &Marking, all: &[Trouble]) {
    for trouble in all.iter().take(MOST_OF_A_KIND) {
        let names: Vec<&str> =
            trouble.rows.iter().map(|&row| marking.papers[row].label()).collect();
        let count =
            if names.len() == 1 { "1 pupil".to_owned() } else { format!("{} pupils", names.len()) };
        entry(
            ui,
            &format!("{count}: {}", trouble.what),
            &format!("In “{}”: {}.", trouble.task, names.join(", ")),
        );
        if let Some(advice) = trouble.advice {
            ui.colored_label(Palette::of(ui).muted, advice.replace('`', ""));
        }
    }
}

fn entry(ui: &mut Ui, title: &str, words: &str) {
    ui.add_space(6.0);
    ui.add(Label::new(RichText::new(without_right_to_left(title)).font(fonts::bold(14.0))).wrap());
    ui.add(Label::new(without_right_to_left(words)).wrap());
}
