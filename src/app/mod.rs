//! The window: header, lesson text and open lesson, the way between lessons, and saving.

mod autosave;
mod column;
mod dialogs;
mod earlier_work;
pub mod files;
mod glossary;
mod hand_in;
mod header;
mod keys;
mod language;
mod layout;
mod marking;
mod menu;
mod navigator;
mod notices;
#[cfg(not(target_arch = "wasm32"))]
pub mod offscreen;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod printing;
mod progress;
mod reader;
mod room;
mod sheet;
mod teachers;
mod view;
#[cfg(not(target_arch = "wasm32"))]
pub mod window;
mod writing;

use egui::{Event, InputState, Ui};

use self::autosave::Autosave;
use self::dialogs::Dialog;
use self::files::Files;
use self::navigator::{Navigator, Turn};
use self::notices::Notices;
use self::room::Room;
use self::view::View;
use crate::course::link::{self, Place, Target};
use crate::course::state::{Kept, Reason, Work};
use crate::host::{self, Storage};
use crate::player::{Opened, Request};
use crate::runner::Runner;
use crate::topics::registry::catalogue;
use crate::ui::prose::Prose;
use crate::ui::{keyboard, motion};

pub struct App {
    navigator: Navigator,
    autosave: Autosave,
    notices: Notices,
    files: Files,
    runner: Runner,
    view: View,
    prose: Prose,
    column: column::Heights,
    /// The part whose name is pointed at in the text of this frame.
    pointed: Option<String>,
    /// It waits for the end of the frame, so that what was typed on this step is not lost.
    pending_turn: Option<Turn>,
    /// It waits too, since it may open another lesson.
    asked_back: Option<Kept>,
    menu: menu::Menu,
    dialog: Option<Dialog>,
    /// What fills the window in place of the lesson.
    room: Option<Room>,
    /// Each lasts until the window closes, so that it can be left and come back to.
    marking: marking::MarkingRoom,
    writing: writing::WritingRoom,
    figure: egui::Rect,
    /// The step and the practice question that were drawn last.
    drawn: Option<(Place, Option<u32>)>,
}

impl App {
    /// Opens where it was left. The theme must be installed before it is shown.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let mut notices = Notices::default();
        let (autosave, state) = Autosave::open(storage, &mut notices);
        Self {
            navigator: Navigator::new(state, &mut notices),
            autosave,
            notices,
            files: Files::default(),
            runner: Runner::default(),
            view: View::default(),
            prose: Prose::default(),
            column: column::Heights::default(),
            pointed: None,
            pending_turn: None,
            asked_back: None,
            menu: menu::Menu::default(),
            dialog: None,
            room: None,
            marking: Default::default(),
            writing: Default::default(),
            figure: egui::Rect::ZERO,
            drawn: None,
        }
    }

    pub fn current(&self) -> &Opened {
        self.navigator.current()
    }

    /// Where the figure was in the last frame.
    pub fn figure(&self) -> egui::Rect {
        self.figure
    }

    pub fn place(&self) -> Place {
        self.navigator.place()
    }

    /// What a refused target leaves open is what was open before.
    pub fn go(&mut self, target: Target) -> Result<(), String> {
        self.catch_up();
        self.notices.move_on();
        self.room = None;
        match target {
            Target::Place(place) => self.navigator.go(&place),
            Target::Visit(visit) => {
                self.navigator.visit(*visit, None, &mut self.notices);
                Ok(())
            }
        }
    }

    pub fn follow(&mut self, link: &str) {
        if let Err(cause) = self.open_link(link) {
            self.notices.fault(format!("The link was not opened: {cause}."));
        }
    }

    fn open_link(&mut self, link: &str) -> Result<(), String> {
        let (link, language) = link::split_language(link)?;
        if let Some(language) = language {
            self.suggest_language(language);
        }
        if link.is_empty() && language.is_some() {
            return Ok(());
        }
        self.go(link::read(link, &catalogue())?)
    }

    /// Whether the answer is hidden: by the H key, or until a prediction is made.
    fn hides_verdict(&self) -> bool {
        self.view.hide_verdict || self.current().awaits_answer(self.navigator.progress())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.notices.begin_frame();
        if ui.input(|input| input.events.iter().any(may_change_work)) {
            self.catch_up();
        }
        let before = self.place();
        self.navigator.set_presenting(self.view.presenting.is_some());
        self.prose.transcript.clear();
        self.pointed = None;
        keyboard::begin_frame(ui);
        crate::ui::language::set(ui.ctx(), self.language());
        self.size_controls(ui);
        self.keys(ui);
        self.receive_files(ui.ctx());
        // Code that hangs is ended even after its exercise has been left.
        if let Some(time_left) = self.runner.poll() {
            ui.ctx().request_repaint_after(time_left);
        }
        if self.room.is_none() {
            self.header(ui);
        }
        self.ease_in(ui);

        if self.dialog.is_some() {
            // A dialog only covers the page: keys would still reach the stage behind it.
            let mut behind = ui.new_child(egui::UiBuilder::new().id_salt("body"));
            let events = behind.input_mut(|input| std::mem::take(&mut input.events));
            self.room_or_lesson(&mut behind);
            ui.input_mut(|input| input.events = events);
        } else {
            self.room_or_lesson(&mut ui.new_child(egui::UiBuilder::new().id_salt("body")));
        }

        self.refuse_stray_drop(ui.ctx());
        if let Some(term) = self.prose.asked_term.take() {
            self.dialog = Some(Dialog::Term(glossary::OpenTerm::new(term)));
        }
        if let Some(Err(advice)) =
            self.prose.asked_address.take().as_deref().map(host::open_address)
        {
            self.notices.fault(advice);
        }
        self.save_figure_if_asked(ui);
        self.dialog(ui);
        self.act_on_language_request(ui.ctx());
        if self.act_on_requests() {
            ui.request_repaint();
        }
        keyboard::ring_text_field(ui);
        self.view.apply(ui.ctx(), &self.navigator.state.settings);

        // Waiting for the disk would make a drag or a run stutter, so each is saved when it ends.
        if !ui.input(is_holding_on) {
            self.save();
        }
        if self.place().lesson != before.lesson {
            self.view.on_new_lesson();
        }
        if self.place() != before {
            self.notices.move_on();
        }
        if self.place() != before || self.notices.has_new() {
            ui.request_repaint();
        }
    }

    /// Starts the easing, if this frame shows another step than the last one did.
    fn ease_in(&mut self, ui: &Ui) {
        motion::set_reduced(ui.ctx(), self.has_less_motion());
        let shown = (self.place(), self.current().practice_number());
        if self.drawn.replace(shown.clone()).is_some_and(|before| before != shown) {
            motion::begin_arrival(ui.ctx());
        }
    }

    fn has_less_motion(&self) -> bool {
        self.navigator.state.settings.less_motion.unwrap_or_else(host::prefers_less_motion)
    }

    /// Returns whether there were any.
    fn act_on_requests(&mut self) -> bool {
        let request = self.navigator.current_mut().take_request();
        let had_any = request.is_some() || self.asked_back.is_some() || self.pending_turn.is_some();
        match request {
            Some(Request::ShowEarlierWork) => self.dialog = Some(Dialog::EarlierWork(Vec::new())),
            Some(Request::Keep(scene)) => {
                let lesson = self.place().lesson;
                self.navigator.state.keep(Reason::Erased, Work::Scene { lesson, scene });
            }
            Some(Request::Report(fault)) => self.notices.fault(fault),
            Some(Request::WriteIn(language)) => {
                self.navigator.state.settings.exercises = Some(language)
            }
            Some(Request::StartOver(language)) => {
                if let Some(kept) = self.navigator.start_over(language) {
                    self.notices.undoable("Your code was put aside.".to_owned(), kept);
                }
            }
            None => {}
        }
        if let Some(kept) = self.asked_back.take() {
            self.bring_back(kept);
        }
        match self.pending_turn.take() {
            Some(Turn::HandIn) => self.dialog = Some(Dialog::hand_in()),
            Some(turn) => self.navigator.turn(turn),
            None => {}
        }
        had_any
    }

    /// Takes in what another window has saved.
    fn catch_up(&mut self) {
        self.navigator.note_changes();
        if self.autosave.refresh(&mut self.navigator.state, &mut self.notices) {
            self.navigator.follow_state();
        }
    }

    /// Does nothing unless something has changed.
    fn save(&mut self) {
        self.navigator.note_changes();
        self.navigator.end_visit_if_undone();
        if self.autosave.keep(&mut self.navigator.state, &mut self.notices) {
            self.navigator.follow_state();
            self.notices.count_change(&self.navigator.state.kept);
        }
    }
}

/// Before any of these, the window catches up with the others.
fn may_change_work(event: &Event) -> bool {
    matches!(
        event,
        Event::WindowFocused(true)
            | Event::PointerButton { pressed: true, .. }
            | Event::Key { pressed: true, repeat: false, .. }
            | Event::Text(_)
            | Event::Paste(_)
            | Event::Cut
            | Event::Ime(_)
            | Event::AccessKitActionRequest(_)
    )
}

/// A key's release can get lost, so any other press or release ends a hold too.
fn is_holding_on(input: &InputState) -> bool {
    let is_fresh = |event: &Event| {
        matches!(event, Event::Key { repeat: false, .. } | Event::PointerButton { .. })
    };
    input.pointer.any_down() || !(input.keys_down.is_empty() || input.events.iter().any(is_fresh))
}
