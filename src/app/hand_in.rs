//! The dialog in which a learner sees their hand-in, and saves it.

use egui::{Label, RichText, TextEdit, Ui};

use super::App;
use super::dialogs::warn;
use crate::course::{MAX_BYTES, ProgressFile, hyphenated};
use crate::ui::chip::Chip;
use crate::ui::controls::overline;
use crate::ui::fonts;

impl App {
    pub(super) fn hand_in(&mut self, ui: &mut Ui, date: &str) {
        ui.label(
            "This saves a file for your teacher. It has the date, the steps that you finished, your code and your answers. \
             It also has your first answer to each prediction, and says which hints and solutions you opened. \
             hitlab sends it nowhere: you do.",
        );
        let state = &mut self.navigator.state;
        let field = TextEdit::singleline(&mut state.settings.name)
            .hint_text("Your name (you may leave it out)");
        let field = field.char_limit(ProgressFile::MAX_NAME).desired_width(f32::INFINITY).margin(6);
        ui.add(field).accessible_name("Your name");

        let file = ProgressFile::hand_in(state, date.to_owned());
        let text = file.normalised();
        if text.len() > MAX_BYTES {
            return warn(
                ui,
                "The file would be larger than 1 MB, which is the limit. Remove a lesson that you no longer need.",
            );
        }
        if Chip::new("Save the file…").primary().clicked(ui) {
            let name = hyphenated(&format!("hand-in {}", file.name));
            self.save_file(ui.ctx(), &format!("{name}.toml"), text.clone().into());
            ui.close();
        }
        ui.add_space(4.0);
        overline(ui, "Exactly what is in the file");
        ui.add(Label::new(RichText::new(text).font(fonts::mono(12.0))).wrap());
    }
}
