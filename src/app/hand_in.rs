//! The dialog in which a learner sees their hand-in, and saves it.

use egui::{Label, RichText, TextEdit, Ui};

use super::dialogs::warn;
use super::{App, Dialog};
use crate::course::{MAX_BYTES, ProgressFile, hyphenated};
use crate::player::Cached;
use crate::ui::chip::Chip;
use crate::ui::controls::{overline, switch};
use crate::ui::fonts;
use crate::ui::keyboard::named_field;

pub struct HandInForm {
    date: String,
    /// A lesson's file has its answers in it, so it is shown only on request.
    shows_lessons: bool,
    /// The whole file, and the part of it that is the learner's own.
    texts: Cached<ProgressFile, (String, String)>,
}

impl Dialog {
    pub(super) fn hand_in() -> Self {
        Self::HandIn(HandInForm {
            date: crate::host::date_now(),
            shows_lessons: false,
            texts: Cached::default(),
        })
    }
}

impl App {
    pub(super) fn hand_in(&mut self, ui: &mut Ui, form: &mut HandInForm) {
        ui.label(
            "This saves a file for your teacher. It has the date, the steps that you finished, your code and your answers. \
             It also has your first answer to each prediction, and says which hints and solutions you opened. \
             Nothing leaves this device until you send the file.",
        );
        let state = &mut self.navigator.state;
        let field = TextEdit::singleline(&mut state.settings.name)
            .hint_text("Your name (you may leave it out)");
        let field = field.char_limit(ProgressFile::MAX_NAME).desired_width(f32::INFINITY).margin(6);
        named_field(ui.add(field), "Your name");

        let file = ProgressFile::hand_in(state, form.date.clone());
        let name = hyphenated(&format!("hand-in {}", file.name));
        let (text, own_part) = form
            .texts
            .get(file.clone(), || (file.normalised(), file.without_lessons().normalised()));
        if text.len() > MAX_BYTES {
            return warn(
                ui,
                "The file would be larger than 1 MB, which is the limit. Remove a lesson that you no longer need.",
            );
        }
        if Chip::new("Save the file…").primary().clicked(ui) {
            self.save_file(ui.ctx(), &format!("{name}.toml"), text.clone().into());
            ui.close();
        }
        ui.add_space(4.0);
        overline(ui, "Exactly what is in the file");
        let has_lessons = own_part != text;
        let shown = if form.shows_lessons { text } else { own_part };
        ui.add(Label::new(RichText::new(shown.as_str()).font(fonts::mono(12.0))).wrap());
        if has_lessons {
            ui.label(
                "After that comes a copy of each lesson of your teacher's that you worked in.",
            );
            switch(ui, "Show those too", &mut form.shows_lessons);
        }
    }
}
