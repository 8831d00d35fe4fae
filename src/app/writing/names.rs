//! What a teacher can write in a step: the names that its panel has, and how each is used.

use egui::{Label, RichText, Ui};

use crate::player::Opened;
use crate::scene::Vocabulary;
use crate::ui::fonts;
use crate::ui::theme::lighten_selection;

pub fn show(ui: &mut Ui, opened: &Opened) {
    let Vocabulary { parts, layers, listings, bugs, .. } = opened.open_step().topic.vocabulary;
    let facts = opened.facts();
    let with_value = |name| Some(format!("{{{name}}} is {}", facts.get(name)?.value));
    let lists: [(&str, Vec<String>); 5] = [
        (
            "In the text, a name in braces gives a live value:",
            facts.names().filter_map(with_value).collect(),
        ),
        (
            "Words can point at a part of the figure:",
            parts.iter().map(|part| format!("[words](#{})", part.name)).collect(),
        ),
        (
            "In the settings, show = [\"…\"] adds to the figure:",
            layers.iter().map(|&layer| layer.to_owned()).collect(),
        ),
        (
            "code = [\"…\"] chooses the code:",
            listings.iter().map(|&(name, _)| name.to_owned()).collect(),
        ),
        (
            "bug = \"…\" switches a classic bug on:",
            bugs.iter().map(|&bug| bug.to_owned()).collect(),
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
