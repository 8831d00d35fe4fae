//! The window: header, lesson text and lab, and the way between lessons.

mod header;
mod menu;
mod reader;
pub mod window;

use std::collections::HashMap;

use egui::{CentralPanel, Frame, Key, Margin, Panel, Ui};

use self::reader::{Reader, Turn};
use crate::panels::registry::COURSE;
use crate::panels::{Lab, Viewing};
use crate::ui::theme::{self, Palette};

/// Below this width, text, stage and code stack.
const NARROW: f32 = 860.0;

pub struct App {
    /// An index into [`COURSE`].
    current: usize,
    /// The lessons that have been opened, as they were left.
    labs: HashMap<usize, Box<dyn Lab>>,
    reader: Reader,
    menu: menu::Menu,
    hide_verdict: bool,
}

impl App {
    /// Opens a lesson, given by its place in [`COURSE`].
    pub fn new(ctx: &egui::Context, lesson: usize) -> Self {
        theme::install(ctx);
        let mut app = Self {
            current: lesson,
            labs: HashMap::new(),
            reader: Reader::default(),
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
        let palette = Palette::of(ui);
        let is_narrow = ui.available_width() < NARROW;
        let padded = |x, y| Frame::new().fill(palette.paper).inner_margin(Margin::symmetric(x, y));

        Panel::top("header")
            .resizable(false)
            .frame(padded(16, 9))
            .show(ui, |ui| self.header(ui, is_narrow));
        let text = if is_narrow {
            Panel::top("text above").exact_size(ui.available_height() * 0.3).frame(padded(16, 8))
        } else {
            Panel::left("text")
                .exact_size((ui.available_width() * 0.28).clamp(300.0, 460.0))
                .frame(padded(22, 18))
        };
        let lab = &*self.labs[&self.current];
        let read = text
            .resizable(false)
            .show(ui, |ui| self.reader.show(ui, lab, self.current, self.hide_verdict))
            .inner;

        let viewing = Viewing { hide_verdict: self.hide_verdict, pointed: read.pointed.as_deref() };
        let backdrop =
            Frame::new().fill(palette.backdrop).inner_margin(if is_narrow { 6 } else { 12 });
        CentralPanel::default()
            .frame(backdrop)
            .show(ui, |ui| self.open(self.current).show(ui, viewing));
        if let Some(turn) = read.turn {
            self.turn(turn);
            ui.request_repaint();
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}
