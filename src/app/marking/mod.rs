//! The room in which a teacher marks hand-ins. It changes nothing of the teacher's own work.

mod findings;
mod inspection;
mod table;

use std::sync::Arc;

use egui::{CentralPanel, Context, Panel, ProgressBar, RichText, ScrollArea, Ui};

use self::inspection::Inspection;
use super::App;
use super::dialogs::warn;
use super::files::DOCUMENT;
use super::layout::padded;
use super::room::{self, Room};
use crate::course::{Contents, MAX_BYTES};
use crate::host::{self, ChosenFile, Interpreter, Job, Wake};
use crate::marking::{MAX_PAPERS, Marking};
use crate::player::Viewing;
use crate::scene::Role;
use crate::topics::registry::catalogue;
use crate::ui::chip::Chip;
use crate::ui::controls::{line, switch};
use crate::ui::keyboard::scrollable;
use crate::ui::theme::Palette;
use crate::ui::{fonts, spoken};

pub struct MarkingRoom {
    marking: Marking,
    picking: Job<Vec<ChosenFile>>,
    /// The files that came together, which are added once all of them have been read.
    arriving: Vec<Arrival>,
    /// The title of the one lesson that is shown.
    group: Option<String>,
    /// On a phone, the table and the findings take turns.
    shows_findings: bool,
    inspection: Option<Inspection>,
}

struct Arrival {
    name: String,
    reading: Job<Result<Contents, String>>,
    contents: Option<Result<Contents, String>>,
}

impl Default for MarkingRoom {
    fn default() -> Self {
        Self {
            marking: Marking::new(catalogue(), Interpreter::IS_SANDBOXED),
            picking: Job::default(),
            arriving: Vec::new(),
            group: None,
            shows_findings: false,
            inspection: None,
        }
    }
}

impl App {
    pub(super) fn enter_marking(&mut self) {
        self.enter(Room::Marking);
        self.offer_own_lessons();
        self.marking.inspection = None;
        self.marking.marking.plan();
    }

    fn offer_own_lessons(&mut self) {
        for (id, saved) in &self.navigator.state.lessons {
            if let Some(text) = &saved.text {
                self.marking.marking.know_lesson(id.clone(), text.clone());
            }
        }
    }

    pub(super) fn receive_hand_ins(&mut self, ctx: &Context) {
        let room = &mut self.marking;
        let mut files = host::take_all_dropped(ctx);
        files.extend(room.picking.poll().unwrap_or_default());
        if room.marking.papers.len() + room.arriving.len() + files.len() > MAX_PAPERS {
            return self
                .notices
                .fault(format!("No file was added: a pile can have {MAX_PAPERS} at most."));
        }
        files.sort_by_key(|file| file.name().to_lowercase());
        for file in files {
            let name = file.name();
            let reading = file.read(ctx, MAX_BYTES as u64, move |bytes| {
                Contents::of_file(&name, bytes, &catalogue())
            });
            room.arriving.push(Arrival { name: file.name(), reading, contents: None });
        }
        for arrival in &mut room.arriving {
            arrival.contents = arrival.reading.poll().or(arrival.contents.take());
        }
        if !room.arriving.is_empty()
            && room.arriving.iter().all(|arrival| !arrival.reading.is_running())
        {
            // A yes was for the code that was there when it was given.
            room.marking.grader.may_run = Interpreter::IS_SANDBOXED;
            room.inspection = None;
            room.marking.add(
                room.arriving
                    .drain(..)
                    .filter_map(|arrival| Some((arrival.name, arrival.contents?))),
            );
        }
    }

    pub(super) fn marking_room(&mut self, ui: &mut Ui) {
        let is_compact = self.is_compact(ui);
        let viewing = Viewing { is_compact, language: self.language(), ..Viewing::default() };
        if let Some(inspection) = &mut self.marking.inspection {
            if inspection.show(
                ui,
                &self.marking.marking,
                viewing,
                &mut self.prose,
                &mut self.runner,
            ) {
                self.marking.inspection = None;
                ui.request_repaint();
            }
            return;
        }
        let context = ui.ctx().clone();
        let wake: Wake = Arc::new(move || context.request_repaint());
        self.marking.marking.grader.advance(&mut self.runner, &wake);

        if room::bar(ui, "Back to the lessons", "Marking", |ui| {
            self.marking_buttons(ui, is_compact)
        }) {
            self.room = None;
        }
        self.room_notices(ui);
        self.marking.show(ui, is_compact);
    }

    fn marking_buttons(&mut self, ui: &mut Ui, is_compact: bool) {
        let has_papers = !self.marking.marking.papers.is_empty();
        if Chip::new("Add hand-ins…").primary().clicked(ui) {
            self.marking.picking = host::pick_several(ui.ctx(), &DOCUMENT);
        }
        let (done, total) = self.marking.marking.grader.progress();
        if Chip::new("Save as CSV…").clicked_if(ui, has_papers && done == total) {
            // Without the byte-order mark, Excel garbles accented names.
            let text =
                format!("\u{feff}{}", self.marking.marking.csv(&self.marking.shown_columns()));
            self.save_file(ui.ctx(), "marks.csv", text.into());
        }
        if Chip::new("Clear the table").clicked_if(ui, has_papers) {
            self.marking = MarkingRoom::default();
            self.offer_own_lessons();
        }
        if is_compact && has_papers {
            switch(ui, "Findings", &mut self.marking.shows_findings);
        }
    }
}

impl MarkingRoom {
    fn shown_columns(&self) -> Vec<usize> {
        let columns = &self.marking.columns;
        let is_shown =
            |index: &usize| self.group.as_ref().is_none_or(|group| *group == columns[*index].group);
        (0..columns.len()).filter(is_shown).collect()
    }

    fn show(&mut self, ui: &mut Ui, is_compact: bool) {
        let columns = self.shown_columns();
        if !is_compact && !self.marking.papers.is_empty() {
            let side = Panel::right("findings").resizable(false).exact_size(290.0);
            side.frame(padded(ui, 14, 10))
                .show(ui, |ui| findings::show(ui, &self.marking, &columns));
        }
        CentralPanel::default().frame(padded(ui, 10, 8)).show(ui, |ui| {
            if self.marking.papers.is_empty() {
                return invitation(ui);
            }
            self.state(ui);
            if is_compact && self.shows_findings {
                return findings::show(ui, &self.marking, &columns);
            }
            self.groups(ui);
            if let Some((row, column)) = table::show(ui, &self.marking, &columns) {
                self.inspection = Some(Inspection::new(&self.marking, row, column));
                ui.request_repaint();
            }
        });
    }

    /// How far the grading is, and what holds it up.
    fn state(&mut self, ui: &mut Ui) {
        let grader = &mut self.marking.grader;
        let (done, total) = grader.progress();
        let marked = self.marking.papers.iter().filter(|paper| paper.refusal.is_none()).count();
        let words = match done == total {
            true => format!(
                "Marked {marked} of {} files. Press a cell to see the work.",
                self.marking.papers.len()
            ),
            false => format!("Checking the code: {done} of {total} functions are done."),
        };
        spoken::say_of_code(ui, &words);
        ui.label(words);
        if done < total {
            let bar = ProgressBar::new(done as f32 / total as f32)
                .desired_height(8.0)
                .fill(Palette::of(ui).a);
            ui.add(bar).accessible_name("Checking");
        }
        grader.unavailable().into_iter().for_each(|cause| warn(ui, cause));
        if grader.held() > 0 {
            warn(
                ui,
                "The Python and JavaScript in these files has not been run. On this computer it could do all that you can, such as delete files. In a browser it cannot.",
            );
            if Chip::new("Yes, run my pupils' code").role(Role::Hit).clicked(ui) {
                grader.may_run = true;
                ui.request_repaint();
            }
        }
    }

    /// A hand-in has all of a pupil's work, so by the sixth week the whole table is very wide.
    fn groups(&mut self, ui: &mut Ui) {
        let mut groups: Vec<&String> =
            self.marking.columns.iter().map(|column| &column.group).collect();
        groups.dedup();
        if groups.len() < 2 {
            self.group = None;
            return;
        }
        ScrollArea::horizontal().id_salt("lessons to show").show(ui, |ui| {
            line(ui, |ui| {
                for group in [None].into_iter().chain(groups.into_iter().map(Some)) {
                    let label = group.map_or("All lessons", String::as_str);
                    if Chip::new(label)
                        .within(280.0)
                        .selected(group == self.group.as_ref())
                        .clicked(ui)
                    {
                        self.group = group.cloned();
                        ui.request_repaint();
                    }
                }
            });
            scrollable(ui, "Scroll the lessons");
        });
    }
}

fn invitation(ui: &mut Ui) {
    ui.add_space(ui.available_height() * 0.25);
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(520.0));
        ui.heading("Drop your class's hand-ins here");
        let words = "A pupil makes one with “Hand in…” in the top right menu. Their code is checked again here. Nothing leaves this device, and your own work stays as it is.";
        ui.label(RichText::new(words).font(fonts::regular(16.0)));
    });
}
