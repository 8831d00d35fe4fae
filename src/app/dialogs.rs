//! The frame of every dialog, and three of them: sharing, opening a link, and the keys.

use egui::{Grid, Id, Label, Modal, RichText, ScrollArea, TextEdit, Ui};

use super::App;
use super::files::art_left_out;
use super::glossary::{OpenTerm, all_terms};
use crate::course::state::Kept;
use crate::course::{SharedScene, link};
use crate::host;
use crate::ui::chip::Chip;
use crate::ui::controls::{caption, overline, row};
use crate::ui::fonts;
use crate::ui::keyboard::{named_field, scrollable};
use crate::ui::theme::Palette;

pub enum Dialog {
    Keys,
    Share(Share),
    /// Holds what has been typed.
    OpenLink(String),
    Progress(super::progress::Question),
    /// Holds what has been deleted in it.
    EarlierWork(Vec<Kept>),
    Term(OpenTerm),
    Glossary,
    Teachers,
    Worksheet(super::printing::WorksheetForm),
    HandIn(super::hand_in::HandInForm),
}

pub struct Share {
    /// A link with no address before its `#`, and whether art was left out of it.
    packed: Result<(String, bool), String>,
    is_copied: bool,
    suggests_language: bool,
}

impl App {
    pub(super) fn share(&mut self) {
        let pack = |scene: SharedScene| Ok((link::to_scene("", &scene.text)?, scene.lacks_art));
        let packed = self.shared_scene().and_then(pack);
        self.dialog =
            Some(Dialog::Share(Share { packed, is_copied: false, suggests_language: false }));
    }

    pub(super) fn dialog(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let title = match &dialog {
            Dialog::Keys => "Keys",
            Dialog::Share(_) if self.current().lesson().own_text.is_some() => "Share this lesson",
            Dialog::Share(_) => "Share this scene",
            Dialog::OpenLink(_) => "Open a link",
            Dialog::Progress(_) => "Your progress",
            Dialog::EarlierWork(_) => "Earlier work",
            Dialog::Term(open) => open.term.name.as_str(),
            Dialog::Glossary => "Glossary",
            Dialog::Teachers => "For teachers",
            Dialog::Worksheet(_) => "Make a worksheet",
            Dialog::HandIn(_) => "Hand in your work",
        };
        let room =
            (ui.content_rect().size() - egui::vec2(56.0, 110.0)).max(egui::Vec2::splat(40.0));
        let mut next = None;
        let modal = Modal::new(Id::unique("dialog")).show(ui.ctx(), |ui| {
            ui.set_width(room.x.min(520.0));
            let heading =
                |ui: &mut Ui| ui.add(Label::new(RichText::new(title).font(fonts::bold(18.0))));
            if egui::Sides::new().show(ui, heading, |ui| Chip::new("Close").clicked(ui)).1 {
                ui.close();
            }
            let page = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y);
            page.show(ui, |ui| {
                match &mut dialog {
                    Dialog::Keys => keys(ui),
                    Dialog::Teachers => next = self.teachers(ui),
                    Dialog::Worksheet(form) => self.worksheet_form(ui, form),
                    Dialog::HandIn(form) => self.hand_in(ui, form),
                    Dialog::Term(open) => next = self.term(ui, open),
                    Dialog::Glossary => next = all_terms(ui),
                    Dialog::EarlierWork(deleted) => self.earlier_work(ui, deleted),
                    Dialog::Progress(question) => next = self.progress(ui, question),
                    Dialog::Share(share) => self.sharing(ui, share),
                    Dialog::OpenLink(typed) => self.opening(ui, typed),
                }
                scrollable(ui, "Scroll the dialog");
            });
        });
        self.dialog = (!modal.should_close()).then_some(next.unwrap_or(dialog));
        modal.response.accessible_name(title);
    }

    fn sharing(&mut self, ui: &mut Ui, share: &mut Share) {
        let (packed, lacks_art) = match &share.packed {
            Ok(packed) => packed,
            Err(cause) => return warn(ui, &format!("This scene cannot be shared: {cause}.")),
        };
        ui.label(if self.current().practice_number().is_some() {
            "A link opens this lesson at its prediction. The practice question is not in it."
        } else if self.current().lesson().own_text.is_some() && self.current().step() == 0 {
"The link holds your whole lesson, and opens it at its start. If you change the lesson, send a new link."
} else if self.current().lesson().own_text.is_some() {
"The link holds your whole lesson, and opens it at this step. If you change the lesson, send a new link."
} else if self.current().shown_step().is_opener {
            "A link opens this lesson at its start, with the bug switched on."
        } else {
            "A link opens this lesson at this step, with the stage exactly as it is now."
        });
        if self.current().open_step().exercise.is_some() {
            warn(ui, "Your code is not in it. To get help, copy that from the editor too.");
        }
        if *lacks_art {
            warn(ui, &art_left_out());
        }
        let site =
            host::own_site().or_else(|| ask_site(ui, &mut self.navigator.state.settings.site));
        let language = self.language();
        let label = format!("Show its code in {}", language.title());
        if ui.checkbox(&mut share.suggests_language, label).changed() {
            share.is_copied = false;
        }
        let packed = if share.suggests_language {
            link::with_language(packed, language)
        } else {
            packed.clone()
        };
        let link = site.map(|site| site + packed.as_str());
        if let Some(link) = &link {
            overline(ui, &format!("The link: {} characters", link.len()));
            // Laying out a megabyte would take seconds.
            let mut shown = if link.len() > 4000 { "It is too long to show here." } else { link };
            let field = TextEdit::singleline(&mut shown).font(fonts::mono(12.5));
            named_field(ui.add(field.desired_width(f32::INFINITY).margin(6)), "The link");
        }
        ui.add_space(4.0);
        row(ui, |ui| {
            if let Some(link) = link {
                let label =
                    if share.is_copied && host::has_copied() { "Copied" } else { "Copy link" };
                if Chip::new(label).primary().clicked(ui) {
                    ui.copy_text(link);
                    share.is_copied = true;
                }
            }
            if Chip::new("Save as a file…").clicked(ui) {
                self.save_scene(ui.ctx());
                ui.close();
            }
        });
    }

    fn opening(&mut self, ui: &mut Ui, typed: &mut String) {
        ui.label(
            "Paste a link that was made with Share. Nothing is fetched: the scene is in the link.",
        );
        let field = TextEdit::singleline(typed).desired_width(f32::INFINITY).margin(6);
        let field = named_field(ui.add(field), "Link to open");
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if typed.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if Chip::new("Open").primary().clicked_if(ui, !typed.is_empty()) || is_entered {
            self.follow(typed);
            ui.close();
        }
    }
}

/// Returns the address, once it is one.
fn ask_site(ui: &mut Ui, typed: &mut String) -> Option<String> {
    overline(ui, "Where your class's copy is hosted");
    let field = TextEdit::singleline(typed).hint_text("https://school.example/hitlab/");
    named_field(
        ui.add(field.char_limit(2000).desired_width(f32::INFINITY).margin(6)),
        "Address of the hosted copy",
    );
    match link::site(typed) {
        Ok(site) => return Some(site.to_owned()),
        Err(_) if typed.is_empty() => {
            caption(ui, "Type it once, and hitlab remembers it.");
        }
        Err(cause) => warn(ui, cause),
    }
    None
}

pub fn warn(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).color(Palette::of(ui).hit));
}

fn keys(ui: &mut Ui) {
    let column = (ui.available_width() - 150.0).max(40.0);
    Grid::new("keys").spacing([14.0, 2.0]).max_col_width(column).show(ui, |ui| {
        for (key, effect) in super::keys::LIST {
            ui.add(Label::new(RichText::new(*key).font(fonts::bold(13.0))).extend());
            ui.add(Label::new(*effect).wrap());
            ui.end_row();
        }
    });
    caption(ui, "On a Mac, Ctrl is Cmd.");
}
