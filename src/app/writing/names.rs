//! The names that a step's words can use.

use egui::{Label, RichText, Ui};

use crate::player::Opened;
use crate::scene::Vocabulary;
use crate::ui::fonts;
use crate::ui::theme::lighten_selection;

pub fn show(ui: &mut Ui, opened: &Opened) {
    let Vocabulary { parts, .. } = opened.open_step().topic.vocabulary;
    let facts = opened.facts();
    let with_value = |name| Some(format!("{{{name}}} is {}", facts.get(name)?.value));
    let lists: [(&str, Vec<String>); 2] = [
        (
            "In the text, the name of a “fact” in braces gives its live value:",
            facts.names().filter_map(with_value).collect(),
        ),
        (
            "Words can point at a part of the figure:",
            parts.iter().map(|part| format!("[words](#{})", part.name)).collect(),
        ),
    ];
    lighten_selection(ui);
    for (advice, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
        ui.label(advice);
        ui.add(
            Label::new(RichText::new(names.join(",  ")).font(fonts::mono(12.5)))
                .selectable(true)
                .wrap(),
        );
        ui.add_space(4.0);
    }
}
