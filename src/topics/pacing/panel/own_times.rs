//! Brings in real frame times: recorded in this window, pasted, or from a file.

use egui::{Label, RichText, TextEdit, Ui};

use crate::assets::frame_times::{MAX_BYTES, Table, Unit};
use crate::course::text_of;
use crate::host::{self, ChosenFile, FileKind, Job};
use crate::scene::limits::FRAME_MS;
use crate::sim::lag::LONGEST_PATTERN;
use crate::topics::pacing::layer;
use crate::trace::rounded;
use crate::ui::chip::Chip;
use crate::ui::control_box::ControlBox;
use crate::ui::controls::caption;
use crate::ui::keyboard::named_field;
use crate::ui::theme::Palette;

const FRAME_TIMES: FileKind =
    FileKind { name: "Frame times", extensions: &["csv", "tsv", "txt", "log"] };
const FIELD_HEIGHT: f32 = 58.0;
const RECORDED_MS: f64 = 3000.0;

#[derive(Default)]
pub struct OwnTimes {
    state: State,
    dialog: Job<Option<ChosenFile>>,
    reading: Job<Result<Table, String>>,
    /// What is ready to go into the scene.
    arrived: Option<Vec<f64>>,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    Recording(Vec<f64>),
    /// Holds what has been typed, and why it was last refused.
    Pasting(String, Option<String>),
    AskingColumn(Table),
    AskingUnit(Table, usize),
    Told(String),
    Refused(String),
}

fn note(ui: &mut Ui, words: impl Into<RichText>) {
    ui.add(Label::new(words.into()).wrap());
}

fn warning(ui: &mut Ui, cause: &str) {
    note(ui, RichText::new(format!("Not read: {cause}.")).color(Palette::of(ui).hit));
}

impl OwnTimes {
    pub fn controls(&mut self, controls: &mut ControlBox) {
        if matches!(self.state, State::Idle | State::Told(_) | State::Refused(_)) {
            controls.line(layer::OWN, |ui| self.buttons(ui));
        }
        if !matches!(self.state, State::Idle) {
            controls.question("question", |ui| {
                let state = std::mem::take(&mut self.state);
                self.state = self.ask(ui, state);
            });
        }
    }

    fn buttons(&mut self, ui: &mut Ui) {
        if Chip::new("Record this window").clicked(ui) {
            self.state = State::Recording(Vec::new());
        }
        if Chip::new("Paste").clicked(ui) {
            self.state = State::Pasting(String::new(), None);
        }
        if Chip::new("Open a file…").clicked_if(ui, !self.dialog.is_dialog_open()) {
            self.dialog = host::pick(ui.ctx(), &FRAME_TIMES);
        }
    }

    /// Shows a state's controls, and returns the state that follows.
    fn ask(&mut self, ui: &mut Ui, state: State) -> State {
        let way_out =
            if matches!(state, State::Told(_) | State::Refused(_)) { "OK" } else { "Cancel" };
        if Chip::new(way_out).clicked(ui) {
            return State::Idle;
        }
        match state {
            State::Idle => {}
            State::Told(ref remarks) => note(ui, remarks),
            State::Refused(ref cause) => warning(ui, cause),
            State::Recording(_) => _ = caption(ui, "Recording for 3 seconds…"),
            State::Pasting(text, refusal) => return self.paste_box(ui, text, refusal),
            State::AskingColumn(table) => {
                caption(ui, "Which column?");
                let pressed = (0..table.columns.len())
                    .filter(|&index| Chip::new(&table.columns[index].name).clicked(ui))
                    .last();
                return match pressed {
                    Some(column) => self.with_column(table, column),
                    None => State::AskingColumn(table),
                };
            }
            State::AskingUnit(table, column) => {
                let typical = table.columns[column].typical().unwrap_or_default();
                caption(ui, &format!("{} of what?", rounded(typical, 4)));
                let pressed =
                    Unit::ALL.into_iter().filter(|unit| Chip::new(unit.title()).clicked(ui)).last();
                return match pressed {
                    Some(unit) => self.with_unit(&table, column, unit),
                    None => State::AskingUnit(table, column),
                };
            }
        }
        state
    }

    fn paste_box(&mut self, ui: &mut Ui, mut text: String, mut refusal: Option<String>) -> State {
        let is_done = Chip::new("Use these").primary().clicked(ui);
        ui.end_row();
        // Under the box, a phone would have it out of sight.
        if let Some(cause) = &refusal {
            warning(ui, cause);
            ui.end_row();
        }
        let lines = egui::ScrollArea::vertical().max_height(FIELD_HEIGHT);
        lines.min_scrolled_height(FIELD_HEIGHT).show(ui, |ui| {
            let field = TextEdit::multiline(&mut text)
                .desired_rows(2)
                .desired_width(220.0)
                .hint_text("One number on each line");
            named_field(ui.add(field), "Frame times");
        });
        if is_done {
            match Table::read(&text).map_or_else(State::Refused, |table| self.with_table(table)) {
                // What was typed stays, so that it can be put right.
                State::Refused(cause) => refusal = Some(cause),
                next => return next,
            }
            ui.request_repaint();
        }
        State::Pasting(text, refusal)
    }

    fn with_table(&mut self, table: Table) -> State {
        match table.obvious_column() {
            Some(column) => self.with_column(table, column),
            None => State::AskingColumn(table),
        }
    }

    fn with_column(&mut self, table: Table, column: usize) -> State {
        match table.columns[column].obvious_unit() {
            Some(unit) => self.with_unit(&table, column, unit),
            None => State::AskingUnit(table, column),
        }
    }

    fn with_unit(&mut self, table: &Table, column: usize, unit: Unit) -> State {
        match table.columns[column].frame_times(unit) {
            Err(cause) => State::Refused(cause),
            Ok(times) => {
                self.arrived = Some(times.ms);
                if times.remarks.is_empty() { State::Idle } else { State::Told(times.remarks) }
            }
        }
    }

    /// Call it in every frame. Returns frame times that have just come in.
    pub fn poll(&mut self, ui: &Ui) -> Option<Vec<f64>> {
        match host::take_dropped(ui.ctx(), |_| true).map(Some).or_else(|| self.dialog.poll()) {
            Some(Some(file)) => {
                self.reading = file.read(ui.ctx(), MAX_BYTES, |bytes| {
                    let bytes = bytes.map_err(|error| error.to_string())?;
                    Table::read(&text_of(&bytes).map_err(|error| error.to_string())?)
                });
            }
            Some(None) => {
                self.state = State::Told(
                    "No file was chosen. You can also drop one on the window.".to_owned(),
                );
                ui.request_repaint();
            }
            None => {}
        }
        if let Some(read) = self.reading.poll() {
            self.state = read.map_or_else(State::Refused, |table| self.with_table(table));
            ui.request_repaint();
        }
        self.record(ui);
        self.arrived.take()
    }

    fn record(&mut self, ui: &Ui) {
        let State::Recording(times) = &mut self.state else { return };
        ui.request_repaint();
        let ms = f64::from(ui.input(|input| input.unstable_dt)) * 1000.0;
        times.push((ms.clamp(*FRAME_MS.start(), *FRAME_MS.end()) * 100.0).round() / 100.0);
        // The first is the time for which the window was idle before the press.
        let recorded = &times[1..];
        if recorded.iter().sum::<f64>() >= RECORDED_MS || recorded.len() == LONGEST_PATTERN {
            self.arrived = Some(recorded.to_vec());
            self.state = State::Idle;
        }
    }
}
