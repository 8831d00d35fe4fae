//! The code view: a shown function with the values of one run beside it.

mod bar;
mod cursor;
pub mod fit;
mod folded;
mod listing;
pub mod notes;
mod row;

use egui::{Align, Label, Layout, RichText, Ui};

use self::cursor::Cursor;
use self::listing::Follow;
use self::row::ROW_HEIGHT;
use super::DrawOptions;
use super::chip::Chip;
use super::controls::top_row;
use super::icon::Icon;
use super::language;
use super::theme::{Palette, bar, bar_height};
use crate::code::{CodeText, Language, code_text};
use crate::trace::{Moment, Trace};

/// The height of a folded card.
pub fn folded_height(ui: &Ui) -> f32 {
    bar_height(ui) + 1.0
}

/// How many lines the longest of some functions takes in each language.
pub fn lines_in_each_language(traces: &[Trace]) -> [usize; Language::ALL.len()] {
    let lines = |code: &CodeText| code.source.lines().count() + usize::from(code.reason.is_some());
    Language::ALL.map(|language| {
        traces
            .iter()
            .map(|trace| lines(code_text(trace.function.name, language)))
            .max()
            .unwrap_or(0)
    })
}

/// The height of an open card that has room for this many lines.
pub fn open_height(ui: &Ui, lines: usize) -> f32 {
    folded_height(ui) + ROW_HEIGHT * lines as f32 + 6.0
}

/// The button that folds the code and opens it. Returns whether it was pressed.
fn fold_button(ui: &mut Ui, is_open: bool) -> bool {
    let (name, icon) =
        if is_open { ("Fold the code", Icon::Unfolded) } else { ("Open the code", Icon::Folded) };
    Chip::new(name).shown_as("Code").icon(icon).clicked(ui)
}

/// The functions that a step offers, as name and label, and the one that is open.
pub struct Tabs<'a> {
    pub all: &'a [(&'static str, &'static str)],
    pub open: &'a mut &'static str,
}

#[derive(Default)]
pub struct Shown {
    /// The names to light up in the figure.
    pub spotlight: Vec<String>,
    pub is_fold_pressed: bool,
}

#[derive(Default)]
pub struct CodeView {
    cursor: Cursor,
    /// The function and line that the view last scrolled to, and its size then.
    followed: Option<((&'static str, Language), Option<usize>, egui::Vec2)>,
    /// The function whose text is on the clipboard.
    copied: Option<&'static str>,
}

impl CodeView {
    /// How far the scrubber is in the outermost function, unless it is at the end.
    pub fn steps(&self) -> Option<usize> {
        self.cursor.outer_steps()
    }

    /// Steps through `trace` from its start, in about two seconds.
    pub fn play_out(&mut self, trace: &Trace) {
        self.cursor.follow(trace);
        self.cursor.play_out();
    }

    /// Only the line that decided, or the latest to run.
    pub fn show_folded(&mut self, ui: &mut Ui, options: DrawOptions, trace: &Trace) -> Shown {
        self.cursor.follow(trace);
        self.cursor.advance(ui);
        let (call, steps) = self.cursor.innermost(trace);
        let code = code_text(call.function.name, language::of(ui));
        let lines =
            notes::annotate(visible_moment(&call, steps, options), code, options.hide_verdict);
        let line = &folded::line_among(&lines);
        let contents = |ui: &mut Ui| {
            let is_fold_pressed = fold_button(ui, false);
            folded::show(ui, code, line, options.vocabulary);
            ui.with_layout(Layout::right_to_left(Align::Center), language::button);
            Shown { is_fold_pressed, ..Shown::default() }
        };
        bar().show(ui, |ui| ui.horizontal(contents).inner).inner
    }

    pub fn show(&mut self, ui: &mut Ui, options: DrawOptions, trace: &Trace, tabs: Tabs) -> Shown {
        self.cursor.follow(trace);
        self.cursor.advance(ui);
        let is_fold_pressed = top_row(ui, "code bar", |ui| {
            // On a phone, the code has a tab of its own.
            let is_pressed = !options.is_compact && fold_button(ui, true);
            self.bar(ui, options, tabs);
            is_pressed
        });
        let (call, steps) = self.cursor.innermost(trace);
        let moment = visible_moment(&call, steps, options);
        let code = code_text(call.function.name, language::of(ui));
        if let Some(reason) = code.reason {
            let words =
                RichText::new(format!("{reason}, so this is in {}.", code.language.title()));
            bar().show(ui, |ui| ui.add(Label::new(words.color(Palette::of(ui).muted)).wrap()));
        }
        let lines = notes::annotate(moment, code, options.hide_verdict);
        let active = lines.iter().rposition(|line| line.is_active);
        let now = ((call.function.name, code.language), active, ui.available_size());
        let follow = match self.followed.replace(now) {
            Some(last) if last == now => Follow::No,
            Some((shown, ..)) if shown == now.0 => Follow::IfOutOfSight,
            _ => Follow::Afresh,
        };
        let shown = listing::show(ui, code, &lines, options.vocabulary, follow);
        if let Some(site) = shown.opened {
            self.cursor.open(site);
        }
        let attended = shown.hovered.or(active.filter(|_| !moment.is_end()));
        let spotlight = attended.map(|line| lines[line].names.clone()).unwrap_or_default();
        Shown { spotlight, is_fold_pressed }
    }

    /// Goes to the end of the run, so that a folded view never leaves the verdict undecided.
    pub fn finish(&mut self) {
        self.cursor = Cursor::default();
    }
}

fn visible_moment<'a>(call: &'a Trace, steps: usize, options: DrawOptions) -> Moment<'a> {
    if options.hide_verdict { Moment::before_deciding(call) } else { Moment::after(call, steps) }
}
