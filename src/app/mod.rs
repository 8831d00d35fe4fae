//! The window: header, lesson text and lab, and the way between lessons.

mod header;
mod menu;
mod reader;
pub mod window;

use std::collections::HashMap;

use egui::{CentralPanel, Frame, Key, Margin, Panel, ScrollArea, Ui, UiBuilder};

use self::reader::Turn;
use crate::panels::registry::COURSE;
use crate::panels::{Lab, Viewing};
use crate::ui::prose::Prose;
use crate::ui::theme::Palette;

/// Below this width, text, stage and code stack.
const NARROW: f32 = 860.0;
const STACKED_LAB_HEIGHT: f32 = 920.0;

pub struct App {
    /// An index into [`COURSE`].
    current: usize,
    /// The lessons that have been opened, as they were left.
    labs: HashMap<usize, Box<dyn Lab>>,
    prose: Prose,
    menu: menu::Menu,
    hide_verdict: bool,
}

impl App {
    /// Opens a lesson, given by its place in [`COURSE`]. The theme must be installed before it is shown.
    pub fn new(lesson: usize) -> Self {
        let mut app = Self {
            current: lesson,
            labs: HashMap::new(),
            prose: Prose::default(),
            menu: menu::Menu::default(),
            hide_verdict: false,
        };
        app.open(lesson);
        app
    }

    pub fn lab(&self) -> &dyn Lab {
        &*self.labs[&self.current]
    }

    fn open(&mut self, lesson: usize) -> &mut dyn Lab {
        self.current = lesson;
        let entry = &COURSE[lesson];
        &mut **self.labs.entry(lesson).or_insert_with(|| entry.open(entry.lesson()))
    }

    /// Turning past either end of a lesson goes on into its neighbour.
    fn turn(&mut self, turn: Turn) {
        let (lesson, step) = (self.current, self.lab().step());
        let is_last = step + 1 == self.lab().lesson().steps.len();
        match turn {
            Turn::To(step) => self.open(lesson).go_to(step),
            Turn::Back if step > 0 => self.open(lesson).go_to(step - 1),
            Turn::Next if !is_last => self.open(lesson).go_to(step + 1),
            Turn::Next if lesson + 1 < COURSE.len() => self.open(lesson + 1).go_to(0),
            Turn::Back if lesson > 0 => {
                let lab = self.open(lesson - 1);
                lab.go_to(lab.lesson().steps.len() - 1);
            }
            Turn::Back | Turn::Next => {}
        }
    }

    fn keys(&mut self, ui: &Ui) {
        if ui.text_edit_focused() {
            return;
        }
        let pressed = |key| ui.input(|input| input.key_pressed(key) && !input.modifiers.command);
        for (key, turn) in [(Key::PageUp, Turn::Back), (Key::PageDown, Turn::Next)] {
            if pressed(key) {
                self.turn(turn);
            }
        }
        self.hide_verdict ^= pressed(Key::H);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.keys(ui);
        let is_narrow = ui.available_width() < NARROW;

        Panel::top("header")
            .resizable(false)
            .frame(padded(ui, 16, 9))
            .show(ui, |ui| self.header(ui, is_narrow));
        let turn = if is_narrow { self.stacked(ui) } else { self.side_by_side(ui) };
        if let Some(turn) = turn {
            self.turn(turn);
            ui.request_repaint();
        }
    }

    fn side_by_side(&mut self, ui: &mut Ui) -> Option<Turn> {
        let width = (ui.available_width() * 0.28).clamp(300.0, 460.0);
        let text = Panel::left("text").resizable(false).exact_size(width).frame(padded(ui, 22, 18));
        let shown = text.show(ui, |ui| {
            let turn = self.pager(ui, 3);
            (turn, self.page().show(ui, |ui| self.text(ui)).inner)
        });
        let (turn, pointed) = shown.inner;
        let backdrop = Frame::new().fill(Palette::of(ui).backdrop).inner_margin(12);
        CentralPanel::default().frame(backdrop).show(ui, |ui| self.show_lab(ui, pointed));
        turn
    }

    /// The page scrolls, so that the stage keeps a size that can be worked in.
    fn stacked(&mut self, ui: &mut Ui) -> Option<Turn> {
        let turn = self.pager(ui, 12);
        CentralPanel::default().frame(Frame::new().fill(Palette::of(ui).backdrop)).show(ui, |ui| {
            self.page().show(ui, |ui| {
                let pointed = padded(ui, 16, 12).show(ui, |ui| self.text(ui)).inner;
                let (_, area) =
                    ui.allocate_space(egui::vec2(ui.available_width(), STACKED_LAB_HEIGHT));
                self.show_lab(
                    &mut ui.new_child(UiBuilder::new().id_salt("lab").max_rect(area.shrink(6.0))),
                    pointed,
                );
            });
        });
        turn
    }

    fn page(&self) -> ScrollArea {
        ScrollArea::vertical()
            .id_salt((self.current, self.lab().step()))
            .auto_shrink(false)
            .min_scrolled_height(0.0)
    }

    fn pager(&self, ui: &mut Ui, margin: i8) -> Option<Turn> {
        let foot = Panel::bottom("pager")
            .resizable(false)
            .show_separator_line(false)
            .frame(padded(ui, margin, 4));
        foot.show(ui, |ui| reader::pager(ui, self.lab(), self.current)).inner
    }

    /// Returns the part of the figure whose name is under the pointer.
    fn text(&mut self, ui: &mut Ui) -> Option<String> {
        ui.take_available_width();
        reader::text(ui, &mut self.prose, &*self.labs[&self.current], self.hide_verdict)
    }

    fn show_lab(&mut self, ui: &mut Ui, pointed: Option<String>) {
        let viewing = Viewing { hide_verdict: self.hide_verdict, pointed: pointed.as_deref() };
        self.open(self.current).show(ui, viewing);
    }
}

fn padded(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::new().fill(Palette::of(ui).paper).inner_margin(Margin::symmetric(x, y))
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}
